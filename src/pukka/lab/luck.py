"""What the later hands of a deal were worth, which the arena can take out of its result.

Each time hands are dealt, the engine's networks appraise them, and hands that the same stock was
as likely to give. The difference averages zero whoever plays and however wrong the networks
are, so taking it away adds no bias. The first hands need no appraisal: a pair gives them to both.
"""

from random import Random

import numpy as np

from pukka.engine import encoding, prepare
from pukka.engine.kernel.playouts import play_out
from pukka.engine.kernel.records import MOVES, PLAYOUT_BREADTH, STATE, blank
from pukka.engine.kernel.stakes import STAKES
from pukka.engine.networks import STRONG, weights_for
from pukka.rules.deal import Deal

OTHER_HANDS = 64
HORIZONS = (1, 2, 4, 8)  # plays before the value judges; their mean is steadier than any one
TRUST = 0.75  # the slope of results on appraisals, in Cassino


def luck(deal: Deal, side: int, seed: str) -> float:
    """The margin that the later hands of a finished deal gave one of two sides."""
    prepare()
    rng, total = Random(f"luck:{seed}"), 0.0
    now = Deal.start(deal.rules, deal.dealer, deal.deck)
    for _, move in deal.moves:
        before, now = now, now.play(move)
        if before.stage == "play" and len(now.stock) < len(before.stock):
            surprise = _surprise(now, rng)
            total += surprise if deal.rules.side(now.to_move) == side else -surprise
    return total


def _surprise(deal: Deal, rng: Random) -> float:
    """How much better these new hands are than others, for the side to move."""
    rules, states = deal.rules, encoding.encode_deal(deal).repeat(1 + OTHER_HANDS)
    held = sum(map(len, deal.hands))
    cards = [*(card for hand in deal.hands for card in hand), *deal.stock]
    others = np.array([rng.sample(cards, len(cards)) for _ in range(OTHER_HANDS)])
    hands = (1 << others[:, :held]).reshape(OTHER_HANDS, rules.players, -1)
    states["hands"][1:, : rules.players] = hands.sum(axis=2)
    states["deck"][1:, : len(deal.stock)] = others[:, held:]

    given = encoding.encode_rules(rules), weights_for(rules, STRONG)[0], blank(STAKES, 1)[0], states
    work = encoding.new_work(rng.getrandbits(64), PLAYOUT_BREADTH)
    space = blank(STATE, 1)[0], blank(MOVES, 1)[0], work
    margins, own_choice = np.empty((len(HORIZONS), len(states), 1)), np.zeros(1, np.int64)
    for horizon, results in zip(HORIZONS, margins, strict=True):
        play_out(*given, own_choice, horizon, results, *space)
    return TRUST * float(margins[:, 0].mean() - margins[:, 1:].mean())
