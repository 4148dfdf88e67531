"""One pass through the pack. A Deal knows every card, so it never leaves the referee's side."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from pukka.rules import referee
from pukka.rules.cards import KING, Cards, names, ordered, without
from pukka.rules.moves import Move
from pukka.rules.options import FLOOR_SIZE, Rules
from pukka.rules.position import Position
from pukka.rules.scoring import Line, points_of, score_sheet
from pukka.rules.shapes import ScoreData, Stage
from pukka.rules.table import Table

T = TypeVar("T")


@dataclass(frozen=True)
class Result:
    """How a deal ended. All of it is public."""

    last_seat: int
    last_move: Move
    final_sweep: int | None  # its points, if the last play was a sweep
    leftovers: Cards
    last_taker: int | None  # the side that got the leftovers
    lines: tuple[Line, ...]
    # The match adds these two.
    totals: tuple[int, ...] = ()  # the running totals, before a baazi restarts them
    baazi: int | None = None  # the side that won a baazi with this deal

    @property
    def points(self) -> list[int]:
        return points_of(self.lines)

    def to_dict(self) -> ScoreData:
        return {
            "final_play": {"seat": self.last_seat, "move": str(self.last_move)},
            "final_sweep": self.final_sweep,
            "leftovers": names(self.leftovers),
            "last_taker": self.last_taker,
            "lines": [line.to_dict() for line in self.lines],
            "points": self.points,
            "totals": list(self.totals),
            "baazi": self.baazi,
        }


@dataclass(frozen=True, repr=False)
class Deal:
    rules: Rules
    dealer: int
    deck: Cards
    redeals: int
    hands: tuple[Cards, ...]
    stock: Cards  # until the call, the floor is its first four cards
    table: Table
    captured: tuple[Cards, ...]  # by side
    sweeps: tuple[tuple[int, ...], ...]  # by side, what each was worth
    stage: Stage
    to_move: int
    call: int | None = None
    last_taker: int | None = None
    moves: tuple[tuple[int, Move], ...] = ()

    @staticmethod
    def start(rules: Rules, dealer: int, deck: Cards, redeals: int = 0) -> "Deal":
        """Deal from the front of the deck: a packet to each seat in turn, then the table's."""
        deal = Deal(
            rules=rules,
            dealer=dealer,
            deck=deck,
            redeals=redeals,
            hands=((),) * rules.players,
            stock=deck,
            table=Table(),
            captured=((),) * rules.sides,
            sweeps=((),) * rules.sides,
            stage="call" if rules.calls else "play",
            to_move=rules.next_seat(dealer),
        )._hand_out(rules.first_hand)
        return deal if rules.calls else deal._turn_up()

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def position(self) -> Position:
        hand = self.hands[self.to_move]
        return Position(self.rules, self.to_move, hand, self.table, self.stage, self.call)

    @cached_property
    def result(self) -> Result:
        """The score of a deal that is over."""
        leftovers, captured = self.table.cards, self.captured
        if (side := self.last_taker) is not None:
            captured = _with(captured, side, ordered(captured[side] + leftovers))
        sweep = None if leftovers else self.rules.sweep_value(self.moves[-1][1].played, last=True)
        lines = score_sheet(self.rules, captured, self.sweeps)
        return Result(*self.moves[-1], sweep, leftovers, side, lines)

    @property
    def points(self) -> list[int]:
        return self.result.points

    def play(self, move: Move) -> "Deal":
        """The deal after this move. Raises IllegalMoveError."""
        move = referee.check(self.position, move)
        rules, seat = self.rules, self.to_move
        moves = (*self.moves, (seat, move))
        if move.kind == "call":
            return replace(self, moves=moves, call=move.value, stage="opening")._turn_up()

        hands = _with(self.hands, seat, without(self.hands[seat], [move.played]))
        table = self.table.after(rules, seat, move)
        last = not self.stock and not any(hands)
        captured, sweeps, taker = self.captured, self.sweeps, self.last_taker
        if move.kind == "take":
            taker = rules.side(seat)
            captured = _with(captured, taker, ordered((*captured[taker], move.played, *move.cards)))
            if table.empty:
                worth = rules.sweep_value(move.played, first=self.stage == "opening", last=last)
                sweeps = _with(sweeps, taker, (*sweeps[taker], worth))
        deal = replace(
            self,
            hands=hands,
            table=table,
            captured=captured,
            sweeps=sweeps,
            last_taker=taker,
            moves=moves,
            stage="over" if last else "play",
            to_move=rules.next_seat(seat),
        )
        if self.stage == "opening":
            return deal._hand_out(rules.hand_size - rules.first_hand)
        return deal if any(hands) or last else deal._hand_out(rules.hand_size)

    def _hand_out(self, count: int) -> "Deal":
        hands, stock, seat = list(self.hands), self.stock, self.dealer
        for _ in hands:
            seat = self.rules.next_seat(seat)
            hands[seat], stock = ordered(hands[seat] + stock[:count]), stock[count:]
        return replace(self, hands=tuple(hands), stock=stock)

    def _turn_up(self) -> "Deal":
        floor = Table(ordered(self.stock[:FLOOR_SIZE]))
        return replace(self, table=floor, stock=self.stock[FLOOR_SIZE:])

    def __repr__(self) -> str:
        return f"<Deal {self.points if self.over else 'in play'}>"


def needs_redeal(rules: Rules, deck: Cards) -> bool:
    """Whether this card order voids the deal, whoever deals it."""
    floor = deck[rules.players * rules.first_hand :][:FLOOR_SIZE]
    return void_hand(rules, deck[: rules.first_hand]) or void_floor(rules, floor)


def void_hand(rules: Rules, hand: Cards) -> bool:
    """Whether the caller's first cards have nothing to call."""
    enough = rules.pile_values.start + (not rules.nine_is_enough)
    return rules.calls and all(rules.value(card) < enough for card in hand)


def void_floor(rules: Rules, floor: Cards) -> bool:
    kings = sum(card.rank == KING for card in floor)
    return (rules.kings_redeal and kings >= 3) or any(card in rules.never_face_up for card in floor)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
