"""A table in memory. It writes an event, waits for the commit, and only then tells anyone."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pukka.store import events as log
from pukka.store.database import Database
from pukka.store.errors import ConflictError, StoreError
from pukka.store.events import Event
from pukka.tables import outcomes, playing, replay
from pukka.tables.audience import Audience, Count, Watcher
from pukka.tables.autoplay import Autoplay, Request
from pukka.tables.errors import TableError
from pukka.tables.keys import Caller
from pukka.tables.replay import Step
from pukka.tables.state import State
from pukka.tables.thinker import Thinker

MOST_MISSED = 200
MOST_ATTEMPTS = 20


async def commit(database: Database, state: State | None, events: Sequence[Event]) -> list[Step]:
    """Number the events and store them, with all that follows from them."""
    steps: list[Step] = []

    def add(event: Event) -> None:
        before = steps[-1][1] if steps else state
        event = replace(event, n=before.n + 1 if before else 1, at=time.time())
        steps.append((event, replay.apply(before, event)))

    for event in events:
        add(await database.read(outcomes.with_bests, event) if event.kind == "start" else event)
        if event.kind == "move" and steps[-1][1].status == "over":
            add(outcomes.finish(steps[-1][1]))
    await database.append(outcomes.change(state, steps))
    return steps


class LiveTable:
    def __init__(
        self,
        state: State,
        database: Database,
        thinker: Thinker,
        report: Callable[[str, Count], None],
    ) -> None:
        self.state = state
        self.client = ""  # the address that its bots' work is charged to
        self.used = time.monotonic()
        self._database, self._report = database, report
        self._lock = asyncio.Lock()
        self._audience = Audience()
        self._autoplay = Autoplay(thinker, self.act, self._announce)
        self._count = self._reported = Count()

    @property
    def present(self) -> frozenset[int]:
        return self._count.present

    @property
    def idle(self) -> bool:
        return not (self._audience.watchers or self._autoplay.busy or self._lock.locked())

    async def act(self, request: Request) -> State:
        """Grant a request, or raise its refusal. Returns once it is on disk."""
        async with self._lock:
            for _ in range(MOST_ATTEMPTS):
                try:
                    if events := request(self.state):
                        self._advance(await commit(self._database, self.state, events))
                    return self.state
                except ConflictError:  # another server was first, so judge the request again
                    await self._catch_up(foreign=self._database.shared)
            raise StoreError("The table is changing too fast to write to.")

    async def move(self, caller: Caller, turn: int, text: str) -> bool:
        """Make a move, and say whether it was new rather than a repeat."""
        try:
            await self.act(lambda state: playing.move(state, caller, turn, text))
        except TableError as error:
            if error.code != "stale":
                raise
            event = await self._database.read(log.at_turn, self.state.id, turn)
            if not event or not playing.is_repeat(event, self.state.seated(caller), text):
                raise
            return False
        return True

    async def catch_up(self) -> None:
        """Learn what other servers have stored."""
        async with self._lock:
            await self._catch_up(foreign=True)

    async def missed(self, after: int, state: State) -> list[Step]:
        """The steps from event number `after` to this state, unless they are too many."""
        if not 0 < state.n - after <= MOST_MISSED:
            return []
        events = await self._database.read(log.from_checkpoint, state.id, after, state.n)
        return await asyncio.to_thread(lambda: [s for s in replay.steps(events) if s[0].n > after])

    async def match_state(self, number: int) -> State:
        """The table as this match ended, or as it stands."""
        state = self.state
        if not 1 <= number <= state.number:
            raise TableError("no_match")
        if number == state.number:
            return state
        starts = await self._database.read(log.of_kind, state.id, "start")
        first, following = starts[number - 1].n, starts[number].n
        events = await self._database.read(log.after, state.id, first - 1, following - 1)
        return await asyncio.to_thread(replay.final, events) or state

    def watch(self, watcher: Watcher) -> None:
        """The watcher is told of every event after the present state."""
        self._audience.watchers.add(watcher)
        if not self.refresh():
            watcher.tell(self._live())

    def leave(self, watcher: Watcher) -> None:
        self._audience.watchers.discard(watcher)
        self.used = time.monotonic()
        self.refresh()

    def hear(self, server: str, count: Count) -> None:
        """Another server has said who it has at this table."""
        if self._audience.hear(server, count):
            self.report()
        self.refresh(foreign=True)

    def report(self) -> None:
        if self._audience.watchers:
            self._report(self.state.id, self._reported)

    def refresh(self, foreign: bool = False) -> bool:
        """Follow a change of state or of watchers, and say whether presence changed."""
        if self._database.shared and (here := self._audience.here(self.state)) != self._reported:
            self._reported = here
            self._report(self.state.id, here)
        before, self._count = self._count, self._audience.everywhere(self.state)
        self._autoplay.follow(self.state, bool(self.present), self.client, foreign)
        if self._count != before:
            self._announce()
        return self._count != before

    def close(self) -> None:
        self._autoplay.stop()

    async def _catch_up(self, foreign: bool) -> None:
        if events := await self._database.read(log.after, self.state.id, self.state.n):
            self._advance(list(replay.steps(events, self.state)), foreign)

    def _advance(self, steps: Sequence[Step], foreign: bool = False) -> None:
        self.state, self.used = steps[-1][1], time.monotonic()
        for step in steps:
            self._audience.tell(step)
        self.refresh(foreign)

    def _announce(self) -> None:
        self._audience.tell(self._live())

    def _live(self) -> dict[str, Any]:
        count = {"present": sorted(self.present), "onlookers": self._count.onlookers}
        return {"type": "live", **count, **self._autoplay.status()}
