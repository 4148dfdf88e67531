"""What a hand card and some table cards can do together, and why not.

A player who selects cards names no value, and one who types them need not. So a refused build is
explained at the value that the cards make, never at one that the player did not mean.
"""

from collections.abc import Iterable

from pukka.rules import referee
from pukka.rules.cards import Card, Cards, ordered
from pukka.rules.errors import IllegalMoveError
from pukka.rules.groups import has_group, splits
from pukka.rules.moves import Kind, Move
from pukka.rules.notation import Reading, only, readings
from pukka.rules.position import Position


def judge_selection(
    position: Position, card: Card, cards: Iterable[Card]
) -> tuple[list[Move], dict[Kind, IllegalMoveError]]:
    """The legal moves of just these cards, and the reason for each kind of move that has none."""
    chosen = ordered(set(cards) - {card})
    tries: dict[Kind, list[Move]] = {
        "take": [Move("take", card, cards=chosen)],
        "build": builds(position, card, chosen),
        "trail": [] if chosen else [Move("trail", card)],
    }
    moves, refusals = [], {}
    for kind, candidates in tries.items():
        verdicts = [judge(position, move) for move in candidates]
        if legal := [verdict for verdict in verdicts if isinstance(verdict, Move)]:
            moves += legal
        elif verdicts and isinstance(verdicts[0], IllegalMoveError):
            refusals[kind] = verdicts[0]
    return moves, refusals


def typed_move(position: Position, text: str) -> Move:
    """The legal move that this text means, in its full form.

    Raises NotationError if it could be two, and otherwise the refusal of the likeliest reading.
    """
    verdicts = [judge(position, move) for each in readings(text) for move in _meant(position, each)]
    legal = [verdict for verdict in verdicts if isinstance(verdict, Move)]
    if not legal and isinstance(likeliest := verdicts[0], IllegalMoveError):
        raise likeliest
    return only(text, legal)


def judge(position: Position, move: Move) -> Move | IllegalMoveError:
    try:
        return referee.check(position, move)
    except IllegalMoveError as error:
        return error.with_traceback(None)  # which would hold its frames in a cycle


def builds(position: Position, card: Card, chosen: Cards) -> list[Move]:
    """Each build that these cards could be, and at least one. The likeliest comes first."""
    values = _made(position, card, chosen) or [_missed(position, card, chosen)]
    return [Move("build", card, value, chosen) for value in values]


def _meant(position: Position, reading: Reading) -> list[Move]:
    """The card played is the one in the hand, or failing that, one that is not on the table."""
    if not reading.cards:
        return [reading.playing(None)]
    table = position.table.cards
    card = min(reading.cards, key=lambda card: (card not in position.hand, card in table))
    move = reading.playing(card)
    return (
        builds(position, card, move.cards)
        if move.kind == "build" and move.value is None
        else [move]
    )


def _made(position: Position, card: Card, chosen: Cards) -> list[int]:
    """The pile values that the cards make by arithmetic alone, the likeliest first."""
    rules = position.rules
    numbers, piles = _numbers(position, card, chosen)
    held = _held(position, card)
    made = [
        value
        for value in rules.pile_values
        if splits([*numbers, *(pile for pile in piles if pile != value)], value)
    ]
    return sorted(
        made,
        key=lambda value: (position.allows_value(value), value in held, value in piles, value),
        reverse=True,
    )


def _missed(position: Position, card: Card, chosen: Cards) -> int:
    """The value that was aimed at by cards that make no pile."""
    rules = position.rules
    (played, *loose), piles = _numbers(position, card, chosen)
    if position.stage == "opening" and position.call:
        return position.call
    if rules.pile_values and not (played and all(loose) and chosen):
        # The sum is beside the point, so name a value that brings in no other pile.
        free = [value for value in rules.pile_values if not position.table.pile(value)]
        return next(iter(piles or free), played)
    if piles:
        pile = position.table.pile(piles[-1])
        raisable = rules.raising and pile and not pile.fixed and not loose
        return played + sum(piles) if raisable else piles[-1]
    # Some of the cards may make a value that is held, with others chosen by mistake.
    held = _held(position, card).intersection(rules.pile_values)
    near = [value for value in held if value > played and has_group(loose, value - played)]
    return max(near, default=played + sum(loose))


def _held(position: Position, played: Card) -> set[int]:
    rest = (card for card in position.hand if card != played)
    return {value for card in rest for value in position.rules.taking_values(card)}


def _numbers(position: Position, card: Card, chosen: Cards) -> tuple[list[int], list[int]]:
    """The values of the card and the loose cards chosen, and those of the piles chosen."""
    table = position.table
    loose = [other for other in chosen if other in table.loose]
    piles = [pile.value for pile in table.piles if not set(chosen).isdisjoint(pile.cards)]
    return [position.rules.value(each) for each in (card, *loose)], piles
