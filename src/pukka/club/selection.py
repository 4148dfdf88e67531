"""Which moves a card makes with exactly these table cards, and why not the other kinds."""

from pukka.rules import referee
from pukka.rules.cards import Card, Cards, ordered
from pukka.rules.errors import IllegalMoveError
from pukka.rules.moves import Move
from pukka.rules.position import Position


def judge_selection(
    position: Position, card: Card, cards: Cards
) -> tuple[list[Move], dict[str, IllegalMoveError]]:
    chosen = ordered(set(cards) - {card})
    tries = {
        "take": [Move("take", card, cards=chosen)],
        "build": [Move("build", card, value, chosen) for value in _values(position, card, chosen)],
        "trail": [] if chosen else [Move("trail", card)],
    }
    moves: list[Move] = []
    refusals = {}
    for kind, candidates in tries.items():
        verdicts = [_judge(position, move) for move in candidates]
        legal = [verdict for verdict in verdicts if isinstance(verdict, Move)]
        moves += legal
        if verdicts and not legal and isinstance(verdicts[0], IllegalMoveError):
            refusals[kind] = verdicts[0]
    return moves, refusals


def _judge(position: Position, move: Move) -> Move | IllegalMoveError:
    try:
        return referee.check(position, move)
    except IllegalMoveError as error:
        return error.with_traceback(None)  # which would hold its frames in a cycle


def _values(position: Position, card: Card, chosen: Cards) -> list[int]:
    """The values that a build could have, the one most likely meant first."""
    rules = position.rules
    piles = [pile for pile in position.table.piles if set(pile.cards) & set(chosen)]
    added = sum(rules.value(c) for c in (card, *chosen) if c == card or c in position.table.loose)
    total = added + sum(pile.value for pile in piles)
    held = [
        value for other in position.hand if other != card for value in rules.taking_values(other)
    ]
    least = max(rules.value(c) for c in (card, *chosen))
    likely = [
        *(pile.value for pile in piles if pile.value >= least and added % pile.value == 0),
        *([total] if total in rules.pile_values else []),
        *(v for v in sorted(held, reverse=True) if v >= least and total % v == 0),
        total,
    ]
    return list(dict.fromkeys([*likely, *rules.pile_values]))
