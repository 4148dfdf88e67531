"""What the page is told about a view so that it needs no rules. These see the view alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pukka.rules import referee, scoring
from pukka.rules.cards import RANKS, Card, Cards, names, ordered
from pukka.rules.errors import IllegalMoveError
from pukka.rules.groups import split
from pukka.rules.listing import shortlist
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.position import Position
from pukka.rules.view import View
from pukka.tables.state import changed_options

MOST_MOVES = 300


@lru_cache(maxsize=256)
def show_rules(rules: Rules) -> dict[str, Any]:
    return {
        "name": rules.name,
        "family": rules.family,
        "options": rules.options,
        "changed": changed_options(rules),
        "sides": rules.sides,
        "clockwise": rules.clockwise,
        "pile_values": list(rules.pile_values),
        "values": dict(zip(RANKS, rules.values[1:], strict=True)),
        "card_points": {str(c): rules.card_points[c] for c in rules.pack if rules.card_points[c]},
        "counted_suit": rules.raced_suit,
        "scoring": scoring.describe(rules),
    }


def show_piles(view: View) -> list[dict[str, Any]]:
    return [
        {"value": p.value, "fixed": p.fixed, "stacks": list(map(names, split(p.cards, p.value)))}
        for p in view.table.piles
    ]


def show_legal(view: View) -> dict[str, Any] | None:
    if view.to_move is None or view.seat != view.to_move:
        return None
    return _legal(view.position)


@lru_cache(maxsize=256)  # a crowded table takes milliseconds to list, and a program may poll it
def _legal(position: Position) -> dict[str, Any]:
    moves, complete = shortlist(position, MOST_MOVES)
    trails = (Move("trail", card) for card in position.hand if position.stage != "call")
    return {
        "moves": list(map(str, moves)),
        "complete": complete,
        "no_trail": {
            str(trail.card): show_refusal(verdict)
            for trail in trails
            if trail not in moves
            and isinstance(verdict := _judge(position, trail), IllegalMoveError)
        },
    }


def show_choices(view: View, card: Card, cards: Sequence[Card]) -> dict[str, Any]:
    """The moves of a card that include these table cards, and why not exactly these."""
    position, chosen = view.position, ordered(set(cards) - {card})
    tries = {
        "take": [Move("take", card, cards=chosen)],
        "build": [Move("build", card, value, chosen) for value in _values(view, card, chosen)],
        "trail": [] if chosen else [Move("trail", card)],
    }
    moves: list[Move] = []
    refusals = {}
    for kind, candidates in tries.items():
        verdicts = [_judge(position, move) for move in candidates]
        legal = [verdict for verdict in verdicts if isinstance(verdict, Move)]
        moves += legal
        if verdicts and not legal and isinstance(verdicts[0], IllegalMoveError):
            refusals[kind] = show_refusal(verdicts[0])
    listed, _ = shortlist(position, MOST_MOVES)
    moves += [move for move in listed if move.card == card and set(chosen) <= set(move.cards)]
    return {"moves": list(map(str, dict.fromkeys(moves))), "refusals": refusals}


def show_refusal(error: IllegalMoveError) -> dict[str, Any]:
    return {"code": error.code, "message": str(error), "details": error.details}


def _judge(position: Position, move: Move) -> Move | IllegalMoveError:
    try:
        return referee.check(position, move)
    except IllegalMoveError as error:
        return error.with_traceback(None)  # which would hold its frames in a cycle


def _values(view: View, card: Card, chosen: Cards) -> list[int]:
    """The values that a build could have, the one most likely meant first."""
    rules = view.rules
    piles = [pile for pile in view.table.piles if set(pile.cards) & set(chosen)]
    added = sum(rules.value(c) for c in (card, *chosen) if c == card or c in view.table.loose)
    total = added + sum(pile.value for pile in piles)
    held = [value for other in view.hand if other != card for value in rules.taking_values(other)]
    least = max(rules.value(c) for c in (card, *chosen))
    likely = [
        *(pile.value for pile in piles if pile.value >= least and added % pile.value == 0),
        *([total] if total in rules.pile_values else []),
        *(v for v in sorted(held, reverse=True) if v >= least and total % v == 0),
        total,
    ]
    return list(dict.fromkeys([*likely, *rules.pile_values]))
