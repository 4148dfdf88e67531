"""Rule sets and random games for tests of any layer."""

from itertools import islice
from random import Random

from pukka.rules.cards import BY_NAME, PACK, names
from pukka.rules.match import Match
from pukka.rules.presets import PRESETS, rules_for
from pukka.rules.shuffle import seeded

# Every preset, then enough changes that each option is played both ways in each family.
VARIANTS = [(name, {}) for name in PRESETS] + [
    ("cassino", {"players": 3, "raising": True, "sweep_points": 1}),
    ("cassino", {"players": 4, "multiple_builds": True, "piles_in_sums": True}),
    ("cassino-21", {"players": 4, "raise_own": False}),
    ("cassino-21", {"multiple_builds": False, "face_takes_one": False, "piles_in_sums": True}),
    ("cassino-royal", {"players": 3, "last_builder_owns": False, "piles_in_sums": True}),
    ("seep", {"players": 2, "raising": False, "most_cards_points": 4}),
    ("seep", {"piles_in_sums": True, "max_piles": 2, "raise_own": False}),
    ("seep-baazi", {"players": 2, "piles_in_sums": True, "max_piles": 1, "baazis": 2}),
    ("cassino", {"raising": True, "loose_in_raises": True, "take_before_trail": True}),
    ("cassino-royal", {"loose_in_raises": True, "most_spades_points": 2, "big_cassino_points": 0}),
    ("cassino", {"most_cards_points": 0, "little_cassino_points": 20}),
    ("seep", {"loose_in_raises": True}),
]


def label(variant):
    name, options = variant
    return "-".join([name, *(f"{option}={value}" for option, value in options.items())])


def random_deal(variant, seed):
    """The match before each move of one deal, and after its last. Builds are favoured."""
    rules = rules_for(variant[0], **variant[1])
    rng, shuffles = Random(seed), seeded(rules.pack, seed)
    match = Match.start(rules, seed % rules.players, shuffles)
    yield match
    while not match.deals:
        moves = list(islice(match.view(match.to_move).legal_moves(), 300))
        builds = [move for move in moves if move.kind == "build"]
        match = match.play(rng.choice(builds if builds and rng.random() < 0.6 else moves), shuffles)
        yield match


def deck(front, pack=PACK):
    """A card order that starts with these cards."""
    first = [BY_NAME[name] for name in front.split()]
    return names(first + [card for card in pack if card not in first])


def play_out(game, bot, deals=None):
    """Let one bot play every seat, to the end or for so many deals."""
    while not game.over and len(game.deals) != deals:
        game.play(bot.choose(game.view(game.to_move)))
    return game
