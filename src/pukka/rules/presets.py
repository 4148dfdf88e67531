"""The games, and which of their options a table may change."""

from dataclasses import replace
from typing import Any

from pukka.rules.cards import ACE, BY_NAME, PACK
from pukka.rules.errors import RulesError, either, quoted
from pukka.rules.house_rules import ENDINGS as ENDINGS
from pukka.rules.house_rules import LARGEST, check_option, ending
from pukka.rules.options import Rules
from pukka.rules.prizes import Prize, each, most
from pukka.rules.titles import preset_titled

_BUILDING = (
    *("multiple_builds", "raising", "raise_own", "loose_in_raises"),
    *("last_builder_owns", "piles_in_sums"),
)
_POINTS = ("most_cards_points", "most_spades_points", "big_cassino_points", "little_cassino_points")
_CASSINO = (*_BUILDING, "take_before_trail", "sweep_points", *_POINTS)
_SEEP = ("players", *ENDINGS, "baazis", *_BUILDING, "throw_last_resort", "nine_is_enough")
_SWEEPS = ("sweep_points", "first_sweep_points", "last_sweep_points")

_ACES = [card for card in PACK if card.rank == ACE]
_SPADES = [card for card in PACK if card.suit == "S"]
_FORTY = tuple(card for card in PACK if card.rank not in (8, 9, 10))
_PRIMES = (0, 16, 12, 13, 14, 15, 18, 21, 0, 0, 0, 10, 10, 10)  # by rank


def _cassino_scoring(rules: Rules) -> tuple[Prize, ...]:
    return (
        most("most_cards", PACK, rules.most_cards_points),
        most("most_spades", _SPADES, rules.most_spades_points),
        each("ten_of_diamonds", {BY_NAME["10D"]: rules.big_cassino_points}),
        each("two_of_spades", {BY_NAME["2S"]: rules.little_cassino_points}),
        each("aces", dict.fromkeys(_ACES, 1)),
    )


def _seep_scoring(rules: Rules) -> tuple[Prize, ...]:
    return (
        most("most_cards", PACK, rules.most_cards_points),
        each("spades", {card: card.rank for card in _SPADES}),
        each("aces", {ace: 1 for ace in _ACES if ace.suit != "S"}),
        each("ten_of_diamonds", {BY_NAME["10D"]: 6 - rules.most_cards_points}),
    )


def _seep_30_scoring(rules: Rules) -> tuple[Prize, ...]:
    return (
        most("most_cards", PACK, rules.most_cards_points),
        each("ten_of_diamonds", {BY_NAME["10D"]: 12}),
        each("nine_of_spades", {BY_NAME["9S"]: 9}),
        each("two_of_spades", {BY_NAME["2S"]: 1}),
        each("aces", dict.fromkeys(_ACES, 1)),
        Prize("all_points", "all", 30, {}),
    )


def _scopa_scoring(rules: Rules) -> tuple[Prize, ...]:
    return (
        most("most_cards", _FORTY, rules.most_cards_points),
        most("most_diamonds", (card for card in _FORTY if card.suit == "D"), 1),
        each("seven_of_diamonds", {BY_NAME["7D"]: 1}),
        Prize("primiera", "best", 1, {card: _PRIMES[card.rank] for card in _FORTY}),
    )


CASSINO = Rules(
    name="cassino",
    title="Cassino",
    family="cassino",
    option_names=("players", "deals", "target", "face_takes_one", *_CASSINO),
    player_counts=(2, 3, 4),
    choices=tuple((option, range(21)) for option in _POINTS),
    players=2,
    deals=3,
    values=(*range(11), 0, 0, 0),
    pile_values=range(1, 11),
    owner_may_trail=False,
    clockwise=True,
    scoring=_cassino_scoring,
    most_cards_points=3,
    most_spades_points=1,
    big_cassino_points=2,
    little_cassino_points=1,
)
CASSINO_21 = replace(
    CASSINO,
    name="cassino-21",
    title="Cassino to 21",
    deals=None,
    target=21,
    face_takes_one=True,
    multiple_builds=True,
    raising=True,
    last_builder_owns=True,
)
CASSINO_ROYAL = replace(
    CASSINO_21,
    name="cassino-royal",
    title="Royal Cassino",
    option_names=("players", "deals", "target", *_CASSINO),
    face_takes_one=False,
    values=tuple(range(14)),
    high_ace=True,
    pile_values=range(1, 15),
)

SEEP = Rules(
    name="seep",
    title="Seep to 500",
    family="seep",
    option_names=(*_SEEP, *_SWEEPS, "max_piles", "most_cards_points"),
    fixed_options=("multiple_builds", "last_builder_owns"),
    player_counts=(2, 4),
    choices=(("most_cards_points", (0, 4)),),
    players=4,
    target=500,
    multiple_builds=True,
    raising=True,
    throw_last_resort=True,
    sweep_points=50,
    first_sweep_points=50,
    last_sweep_points=50,
    values=tuple(range(14)),
    pile_values=range(9, 14),
    calls=True,
    leave_nothing=True,
    take_before_trail=True,
    hand_size=12,
    scoring=_seep_scoring,
    baazi_minimum=9,
)
SEEP_BAAZI = replace(
    SEEP,
    name="seep-baazi",
    title="Seep baazi",
    target=None,
    lead=100,
    baazis=1,
    raise_own=False,
    throw_last_resort=False,
    nine_is_enough=True,
    first_sweep_points=25,
    last_sweep_points=0,
)
SEEP_30 = replace(
    SEEP_BAAZI,
    name="seep-30",
    title="30-point Seep",
    option_names=(*_SEEP, "max_piles"),
    choices=(),
    lead=30,
    baazi_minimum=0,
    scoring=_seep_30_scoring,
    most_cards_points=4,
    sweep_scores_card=True,
    sweep_points=0,
    first_sweep_points=None,
    last_sweep_points=None,
    never_face_up=(BY_NAME["9S"], BY_NAME["10D"]),
)

SCOPONE = Rules(
    name="scopone",
    title="Scopone",
    family="scopa",
    option_names=("players", "target"),
    fixed_options=("players",),
    player_counts=(4,),
    players=4,
    target=11,
    sweep_points=1,
    last_sweep_points=0,
    pack=_FORTY,
    values=(*range(8), 0, 0, 0, 8, 9, 10),
    take_before_trail=True,
    single_take=True,
    kings_redeal=True,
    first_hand=9,
    hand_size=9,
    scoring=_scopa_scoring,
    most_cards_points=1,
)
SCOPA = replace(
    SCOPONE, name="scopa", title="Scopa", player_counts=(2,), players=2, first_hand=3, hand_size=3
)

PRESETS = {
    rules.name: rules
    for rules in (CASSINO, CASSINO_21, CASSINO_ROYAL, SEEP, SEEP_BAAZI, SEEP_30, SCOPONE, SCOPA)
}
_EVERY_OPTION = {option for rules in PRESETS.values() for option in rules.option_names}


def adjustable(name: str) -> tuple[str, ...]:
    """The options that a table of this preset may change."""
    return _preset(name).adjustable


def rules_for(name: str, /, **options: object) -> Rules:
    """A preset with some options changed. Raises RulesError with the reason."""
    preset = _preset(name)
    for option, value in options.items():
        check_option(preset, option, value, _EVERY_OPTION)
    changes: Any = options | ending(preset, options)
    return replace(preset, **changes)


def for_points(rules: Rules) -> Rules:
    """The rules with the match's end out of reach, so that no bot gives up points to win it."""
    return replace(rules, deals=None, lead=None, baazis=None, target=LARGEST)


def one_deal(rules: Rules) -> Rules:
    """These rules for a single deal. In Scopa, which counts no deals, a tie is played off."""
    way = "deals" if "deals" in rules.option_names else "target"
    kept = {name: v for name, v in rules.options.items() if name not in (*ENDINGS, "baazis")}
    return rules_for(rules.name, **kept, **{way: 1})


def _preset(name: object) -> Rules:
    found = isinstance(name, str) and (
        name if name in PRESETS else preset_titled(name, tuple(PRESETS))
    )
    if not found:
        raise RulesError(f"There is no game called {quoted(name)}. Choose {either(PRESETS)}.")
    return PRESETS[found]
