"""Calls about the match at a table. One that has already been granted changes nothing."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval, Len

from pukka.club.callers import Caller
from pukka.club.club import Club, Receipt
from pukka.club.errors import RefusedError
from pukka.club.inputs import LARGEST_COUNT, CardNames, Count, MoveText, Word, bad_request
from pukka.club.opening import check_level
from pukka.club.rows import Entry, Member
from pukka.club.scenes import Choices, show_choices
from pukka.club.storage import StoreError, Update
from pukka.club.table import outcomes, turns
from pukka.club.table.audience import Live, Pong, Watcher
from pukka.club.table.events import (
    EntropyAdded,
    Event,
    Moved,
    Ready,
    StandInSet,
    TakeBackAnswered,
    TakeBackAsked,
    Undone,
    event_in,
)
from pukka.club.table.replay import Happening
from pukka.club.table.setup import Arrangement
from pukka.club.table.showing import EventMessage, StateMessage, TableState, show_event, show_state
from pukka.club.table.state import State
from pukka.rules.cards import spelled
from pukka.rules.errors import NotationError
from pukka.rules.notation import read_move
from pukka.rules.shapes import RecordData

Message = EventMessage | StateMessage | Live | Pong


class MoveReceipt(Receipt):
    repeat: bool  # it had been made before


async def see_table(club: Club, caller: Caller, table_id: str) -> TableState:
    """The turn and the view of the token's seat, or an onlooker's."""
    return show_state((await club.table(caller, table_id)).state, caller)


async def follow(
    club: Club, watcher: Watcher, table_id: str, after: int | None = None
) -> AsyncGenerator[Message, None]:
    """The events since number `after`, the state, and then all news. Close it when done."""
    caller = watcher.caller
    table = await club.table(caller, table_id)
    with suppress(StoreError):  # looking on needs no storage
        await table.act(lambda state: _come_back(state, caller))
        if table.state.seat_of(caller) is not None and outcomes.is_listed(table.state):
            mine = {"table_id": table_id, "device": caller.device, "listed": False}
            await club.storage.write(Update(Member, mine, {"listed": True}))
    state = table.state
    table.watch(watcher)
    try:
        with suppress(StoreError):
            for happening in [] if after is None else await table.missed(after, state):
                yield _told(happening, caller)
                await asyncio.sleep(0)  # a long catch-up must not hold up other tables
        yield {"type": "state", "n": state.n, "state": show_state(state, caller)}
        while news := await watcher.news.get():
            yield _told(news, caller) if isinstance(news, Happening) else news
        raise RefusedError("no_table")
    finally:
        table.leave(watcher)


async def move(
    club: Club, caller: Caller, table_id: str, turn: Count, move: MoveText
) -> MoveReceipt:
    """Answers once the move is stored, and again for a repeat of it."""

    def grant(state: State) -> list[Event]:
        seat = state.at_turn(caller, turn)
        others = [other for other in state.held_up_by if other != seat]
        if others and state.seats[seat].waits:
            raise RefusedError("waiting", seats=others)
        return turns.move(state, move, "player")

    table, repeat = await club.table(caller, table_id), False
    try:
        await table.act(grant)
    except RefusedError as error:
        stale = error.code == "stale"
        made = await club.storage.find(Entry, table_id=table_id, turn=turn) if stale else []
        repeat = any(_is_same(event_in(e), table.state.seated(caller), move) for e in made)
        if not repeat:
            raise
    return {"n": table.state.n, "turn": table.state.turn, "repeat": repeat}


async def judge_selection(
    club: Club, caller: Caller, table_id: str, card: Word, cards: CardNames | None = None
) -> Choices:
    """That card's moves which include these cards, and why not with exactly these."""
    state = (await club.table(caller, table_id)).state
    seat = state.seated(caller)
    return show_choices(state.in_play().view(seat), card, cards or [])


async def leave_score_sheet(club: Club, caller: Caller, table_id: str) -> Receipt:
    return await club.act(caller, table_id, lambda state: _ready(state, caller))


async def undo(club: Club, caller: Caller, table_id: str, turn: Count) -> Receipt:
    """Go back to before your last move of this deal, or ask the people whom that concerns.

    `turn` need not be the latest, since bots move on while the page is still showing them.
    """

    def grant(state: State) -> list[Event]:
        mover = state.last_to_move(state.seats_of(caller))
        seat = state.seated(caller) if mover is None else mover
        state.in_play()
        if turn > state.turn:
            raise RefusedError("stale", turn=state.turn)
        acted = max(state.acted.get(own, 0) for own in state.seats_of(caller))
        if turn < acted or (state.take_back and state.take_back.seat == seat):
            return []
        if (keep := state.undo_point(seat)) is None:
            raise RefusedError("nothing_to_undo")
        needs = tuple(turns.consent_needed(state, seat))
        return [
            *turns.lapse(state),
            TakeBackAsked(seat, seat, needs) if needs else Undone(seat, keep),
        ]

    return await club.act(caller, table_id, grant)


async def answer_take_back(club: Club, caller: Caller, table_id: str, agree: bool) -> Receipt:
    """All whose moves would go must agree, and one of each other side. The asker may withdraw."""

    def grant(state: State) -> list[Event]:
        seat, asked, side = state.seated(caller), state.take_back, state.rules.side
        if asked is None:
            return []
        if seat not in asked.needs and (agree or seat != asked.seat):
            raise RefusedError("no_take_back")
        movers, keep = turns.movers_since(state, asked.seat), state.undo_point(asked.seat)
        others = (other for other in asked.needs if agree and other != seat)
        needs = tuple(other for other in others if other in movers or side(other) != side(seat))
        answer = TakeBackAnswered(seat, asked.seat, needs, agree)
        granted = agree and not needs
        return [answer, Undone(asked.seat, keep)] if granted and keep is not None else [answer]

    return await club.act(caller, table_id, grant)


async def rematch(
    club: Club,
    caller: Caller,
    table_id: str,
    match: Count,
    swap: bool = False,
    order: Annotated[list[int], Len(0, 4)] | None = None,
    level: Word | None = None,
) -> Receipt:
    """Follow this finished match with another.

    `swap` replays the same cards from the next seat. `order` names, for each seat, the seat whose
    player moves there. `level` is that of the caller's rival bots from now on.
    """

    def grant(state: State) -> list[Event]:
        seat, ended, numbers = state.seated(caller), state.match, range(len(state.seats))
        if match < state.number:
            return _ready(state, caller)
        if ended is None or not ended.over or match > state.number:
            raise RefusedError("match_not_over")
        if level:
            check_level(level)
            for other in numbers:
                if state.seats[other].bot and state.rules.side(other) != state.rules.side(seat):
                    state = state.with_seat(other, bot=level)
        if swap:
            if not state.solo:
                raise RefusedError("not_solo")
            decks = tuple(spelled(deal.deck) for deal in ended.deals)
            again = Arrangement(ended.deals[0].dealer, decks, marks=("replayed",))
            return [turns.start(replace(state.reseated([n - 1 for n in numbers]), given=again))]
        if order and sorted(order) != list(numbers):
            raise bad_request("order", "it must name each seat once")
        state = state.reseated(order or numbers)
        waiting = tuple(n for n in state.readers if n not in state.seats_of(caller))
        return [turns.start(replace(state, given=Arrangement(), waiting=waiting))]

    return await club.act(caller, table_id, grant)


async def add_entropy(
    club: Club, caller: Caller, table_id: str, commitment: Word, entropy: Word
) -> Receipt:
    """A seat's first value for a deal stands, so nobody can be made to replace theirs."""

    def grant(state: State) -> list[Event]:
        added = randomness(state.seated(caller), entropy)
        if commitment != state.shuffler.commitment:
            raise RefusedError("stale_shuffle")
        return [] if state.shuffler.entropy[added.seat] else [added]

    return await club.act(caller, table_id, grant)


async def read_record(
    club: Club,
    caller: Caller,
    table_id: str,
    match: Annotated[int, Interval(ge=1, le=LARGEST_COUNT)] | None = None,
) -> RecordData:
    """The finished deals of a match, by default the latest."""
    table = await club.table(caller, table_id)
    return outcomes.record(await table.match_state(match or table.state.number))


def randomness(seat: int, entropy: str) -> EntropyAdded:
    if not re.fullmatch("[0-9a-f]{16,64}", entropy):
        raise bad_request("entropy", "it must be 16 to 64 hex digits, in lower case")
    return EntropyAdded(seat, entropy)


def _ready(state: State, caller: Caller) -> list[Event]:
    state.seated(caller)
    return [Ready(seat) for seat in state.seats_of(caller) if seat in state.waiting]


def _come_back(state: State, caller: Caller) -> list[Event]:
    """A stand-in that others called leaves when the seat's owner returns."""
    seat = state.seat_of(caller)
    if seat is None or not state.seats[seat].stand_in or state.seats[seat].resting:
        return []
    return [StandInSet(seat, None, seat)]


def _told(happening: Happening, caller: Caller) -> EventMessage:
    event, at, state = happening
    shown = show_event(event, state.n, at)
    return {"type": "event", "n": state.n, "event": shown, "state": show_state(state, caller)}


def _is_same(event: Event, seat: int, text: str) -> bool:
    """Whether a stored event is this seat's move, as it was sent or in its full form."""
    if not isinstance(event, Moved) or (event.seat, event.by) != (seat, "player"):
        return False
    forms = event.move, event.sent or event.move
    try:
        return text in forms or read_move(text) in map(read_move, forms)
    except NotationError:
        return False
