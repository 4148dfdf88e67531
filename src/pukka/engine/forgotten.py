"""A written position may leave out who took some cards, and who took last."""

from random import Random

from pukka.engine.encoding import mask
from pukka.engine.kernel.records import Array
from pukka.rules.knowledge import unaccounted, unseen
from pukka.rules.view import View


def leaves_something_out(view: View) -> bool:
    return bool(unaccounted(view)) or (view.last_taker is None and any(view.captured))


def fill_in(view: View, samples: Array, rng: Random) -> None:
    """Share the unseen cards that are in no hand between the stock and the sides, at random."""
    rules, hidden = view.rules, unseen(view)
    for sample in samples:
        held = sum(sample["hands"].tolist())
        rest = [card for card in hidden if not held >> card & 1]
        rng.shuffle(rest)
        sample["deck"][: view.stock], gone = rest[: view.stock], rest[view.stock :]
        takers = rng.choices(range(rules.sides), k=len(gone))
        for side in set(takers):
            cards = [card for card, taker in zip(gone, takers, strict=True) if taker == side]
            sample["captured"][side] |= mask(cards)
            sample["points"][side] += sum(rules.card_points[card] for card in cards)
        if view.last_taker is None:
            sample["last_taker"] = rng.choice(sample["captured"].nonzero()[0].tolist())
