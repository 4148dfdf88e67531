"""The lessons' positions. Their words are in the catalogue, under the same names."""

from dataclasses import dataclass, replace

from pukka.coach.answers import Habit
from pukka.rules.cards import Cards, ordered, without
from pukka.rules.deal import Deal
from pukka.rules.listing import legal_moves
from pukka.rules.match import Match, Standing
from pukka.rules.moves import Move
from pukka.rules.notation import read_cards, read_table
from pukka.rules.position import Stage
from pukka.rules.presets import PRESETS
from pukka.rules.shuffle import shuffled
from pukka.rules.table import Table


@dataclass(frozen=True)
class Problem:
    """One step of a lesson. Seat 0 is to move, and `right` has the moves that pass."""

    hand: str
    table: str
    right: str
    rival: str = ""  # cards with which the next player punishes a wrong move
    gone: str = ""  # cards already captured
    stage: Stage = "play"
    call: int | None = None
    ending: bool = False  # the stock is used up, and seat 0 plays last


# By preset, then by name, in the order in which they are taught.
LESSONS: dict[str, dict[str, list[Problem]]] = {
    "cassino": {
        "take": [
            Problem("7H KC", "7S 2D QH", "take 7H 7S"),
            Problem("9H JC", "4C 5D KS", "take 9H 4C 5D"),
            Problem("QS 3C", "QH 5D 7C", "take QS QH"),
        ],
        "groups": [
            Problem("8D KH", "8S 5H 3C JD", "take 8D 3C 5H 8S"),
            Problem("10H 4S", "7C 3D 6S 2H 2C KH", "take 10H 2H 2C 3D 6S 7C"),
        ],
        "build": [
            Problem("3H 8S", "5C KD", "build 8 3H 5C"),
            Problem("8S 2D", "KD JH [8 3H 5C @0]", "take 8S 3H 5C"),
            Problem("6D JC", "QH [6 4S 2H @1]", "take 6D 2H 4S"),
        ],
        "trail": [Problem("4H KS", "9C QD", "trail 4H; trail KS")],
        "points": [
            Problem("10H JC", "10D JH 6C", "take 10H 10D"),
            Problem("7D 9C", "2S 5H 9D", "take 7D 2S 5H"),
            Problem("6H KC", "6S KD 8H", "take 6H 6S"),
        ],
        "guard": [
            Problem("AH 3C", "6D QH", "trail 3C", rival="7S"),
            Problem("10D 2S 4H", "JC 9H", "trail 4H", rival="10C 2H"),
            Problem("9C KH", "AD 8H KS", "take 9C AD 8H", rival="9S"),
        ],
        "volume": [
            Problem("9D 10C", "10H 2C 3H 4D", "take 9D 2C 3H 4D", rival="9H"),
            Problem("7H 8C", "8D 7C 5H 2D", "take 7H 2D 5H 7C", rival="7D"),
        ],
        "low": [
            Problem("3H 9C", "KD QH", "trail 3H"),
            Problem("3S 4D 9H", "JC KH", "trail 4D", rival="3C"),
        ],
        "commit": [
            Problem("8S 4D JH", "QD [8 3H 5C @0]", "take 8S 3H 5C"),
            Problem("2H 3D 8S 9S", "6C KD", "build 9 3D 6C", rival="8H", gone="9H 9D 9C 5S 4H"),
        ],
        "last": [Problem("KS 5H", "KH 5C 9D 7H", "take 5H 5C", rival="5D", ending=True)],
    },
    "seep": {
        "take": [
            Problem("QD 3C", "7H 5C KC", "take QD 5C 7H"),
            Problem("10H 6C", "10S 6D KH", "take 10H 10S"),
            Problem("2D KS", "QH 7C", "trail 2D", rival="KH"),
        ],
        "call": [
            Problem("JS JH 4D 9C", "7C 3H KD QH", "call 11", stage="call"),
            Problem("JS JH 4D 9C", "7C 3H KD QH", "build 11 4D 7C", stage="opening", call=11),
        ],
        "piles": [
            Problem("4H 10C KH", "6S KD QC", "build 10 4H 6S"),
            Problem("10C 3D 3H", "3C KD [10 6S 4H @0]", "take 10C 4H 6S"),
            Problem("QH 5C", "5D KC [12 9S 3H @1]", "take QH 3H 9S", rival="QD"),
        ],
        "raise": [
            Problem("2H QC 5D", "KH 5C [10 7S 3S @1]", "build 12 2H 3S 7S", rival="10H"),
            Problem("AH 10C 6D", "QC 6H [9 5S 4S @1]", "build 10 AH 4S 5S", rival="9D"),
        ],
        "fix": [
            Problem("JH JD 3C", "KD 4C [11 8S 3H @0]", "build 11 JH 3H 8S; build 11 JD 3H 8S"),
            Problem("4C QS 2D", "8H KC [12 10S 2H @0]", "build 12 4C 2H 8H 10S"),
        ],
        "partner": [
            Problem("6S 2D", "7H 2C QD [13 9S 4D @2]", "build 13 6S 4D 7H 9S"),
            Problem("3S 8D", "8C KH [11 7D 4H @2]", "build 11 3S 4H 7D 8C"),
        ],
        "sweep": [
            Problem("QH 5D", "7C 5S", "take QH 5S 7C"),
            Problem("KD 4H", "KH 4C 5D", "take 4H 4C", rival="9S KS"),
        ],
    },
    "scopa": {
        "take": [
            Problem("5H AC", "5S 2D 3C", "take 5H 5S"),
            Problem("QH 2C", "4S 5C KD", "take QH 4S 5C"),
            Problem("7H KC", "7D KS 6H", "take 7H 7D", rival="7C"),
        ],
        "sweep": [
            Problem("KH 3S", "6C 3D AH", "take KH AH 3D 6C"),
            Problem("6H 2C", "6S 2D 5H", "take 2C 2D", rival="7S"),
        ],
    },
}

# By family, the lesson that treats each kind of mistake.
PRACTICE: dict[str, dict[Habit, str]] = {
    "cassino": {
        "misses_points": "points",
        "gives_points": "guard",
        "misses_cards": "volume",
        "gives_cards": "low",
        "piles": "commit",
        "last_take": "last",
    },
    "seep": {
        "leaves_sweeps": "sweep",
        "misses_sweeps": "sweep",
        "misses_points": "take",
        "gives_points": "take",
        "piles": "piles",
    },
    "scopa": {"leaves_sweeps": "sweep", "misses_sweeps": "sweep", "misses_points": "take"},
}


def match_of(preset: str, problem: Problem) -> Match:
    """A match at the problem's position, with the cards that it leaves open filled in."""
    rules, table = PRESETS[preset], read_table(problem.table)
    hand, rival, gone = (read_cards(cards) for cards in (problem.hand, problem.rival, problem.gone))
    rest = shuffled(without(rules.pack, (*hand, *rival, *gone, *table.cards)), "lessons")
    size, rest = len(hand) - problem.ending, rival + rest
    others = [ordered(rest[size * n :][:size]) for n in range(rules.players - 1)]
    rest = rest[size * len(others) :]
    captured: tuple[Cards, ...] = ((), ordered(gone))
    if problem.ending:
        captured, rest = (ordered(rest[::2]), ordered(rest[1::2])), ()
    if problem.stage == "call":
        table, rest = Table(), table.cards + rest
    dealer = 0 if problem.ending else rules.players - 1
    deal = replace(
        Deal.start(rules, dealer, rules.pack),
        hands=(ordered(hand), *others),
        stock=rest,
        table=table,
        captured=captured,
        stage=problem.stage,
        call=problem.call,
        to_move=0,
    )
    nothing = (0,) * rules.sides
    return Match(rules, Standing(nothing, nothing, dealer), deal)


def solutions(problem: Problem) -> list[str]:
    return problem.right.split("; ")


def punishment(problem: Problem, deal: Deal) -> Move | None:
    """The richest take that the problem's rival cards have, once the learner has moved."""
    rival, points = read_cards(problem.rival), deal.rules.card_points
    takes = [m for m in legal_moves(deal.position) if m.kind == "take" and m.card in rival]
    return max(takes, key=lambda m: sum(1 + points[card] for card in m.cards), default=None)
