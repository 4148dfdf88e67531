"""What is kept besides the events: a table's summary, its ledger, its records, people's results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from pukka.bots.levels import LEVELS
from pukka.rules import record as records
from pukka.store import results
from pukka.store.events import Change, Event
from pukka.store.results import Result
from pukka.tables.replay import Step
from pukka.tables.state import State, changed_options

FIRST_LEVEL = "beginner"


def change(before: State | None, steps: Sequence[Step]) -> Change:
    """All that must be stored for these steps."""
    state = steps[-1][1]
    members = _members(state)
    return Change(
        state.id,
        [event for event, _ in steps],
        _summary(state),
        None if before and _members(before) == members else members,
        [r for event, then in steps if event.kind == "finish" for r in _results(then, event.at)],
    )


def finish(state: State) -> Event:
    """The ledger's line for a match that has just ended."""
    assert state.match is not None
    standing, deals = state.match.standing, state.match.deals
    line = {
        "match": state.number,
        "seats": _people(state),
        "scores": standing.scores,
        "winner": standing.winner,
        "baazis": standing.baazis,
        "sweeps": [sum(len(d.sweeps[side]) for d in deals) for side in range(state.rules.sides)],
        "deals": len(deals),
    }
    return Event("finish", line)


def ledger(state: State, finishes: Sequence[Event]) -> dict[str, Any]:
    lines: list[dict[str, Any]] = [event.data | {"finished": event.at} for event in finishes]
    sides = range(state.rules.sides)
    totals = {
        "matches": len(lines),
        "wins": [sum(line["winner"] == side for line in lines) for side in sides],
        "baazis": [sum(line["baazis"][side] for line in lines) for side in sides],
        "sweeps": [sum(line["sweeps"][side] for line in lines) for side in sides],
    }
    return {"matches": lines, "totals": totals}


def record(state: State) -> dict[str, Any]:
    """The match's finished deals, which anyone may see."""
    assert state.match is not None
    deals = range(1, len(state.match.deals) + 1)
    notes = records.Notes(
        tuple(seat.bot + records.BOT if seat.bot else seat.name or "" for seat in state.seats),
        {deal: {*state.given.marks, *state.marks.get(deal, ())} for deal in deals},
        state.proofs,
    )
    return dict(records.write(state.match, notes, finished_only=True))


def with_bests(connection: Connection, start: Event) -> Event:
    """A match's first event, with the Best that each person has to beat."""
    state = State.from_checkpoint(start.data)
    rules, options = state.rules.name, changed_options(state.rules)
    for number, seat in enumerate(state.seats):
        if seat.device:
            best = results.best(connection, seat.device, rules, options, state.level(number))
            state = state.with_seat(number, replace(seat, best=best))
    return replace(start, data=start.data | state.checkpoint())


def verdict(state: State, seat: int) -> dict[str, Any]:
    """How a match that is over went for this seat."""
    assert state.match is not None
    standing, side, best = state.match.standing, state.rules.side(seat), state.seats[seat].best
    outcome = "drawn" if standing.winner is None else "won" if standing.winner == side else "lost"
    level = state.level(seat)
    ordinary = state.given.tag is None
    higher = level_after([level]) if ordinary and outcome == "won" and level in LEVELS else level
    better = best is None or standing.scores[side] > best
    return {
        "outcome": outcome,
        "new_best": ordinary and better and not state.all_marks,
        "next_level": None if higher == level else higher,
    }


def level_after(beaten: Iterable[str]) -> str:
    """The level to offer someone who has beaten these."""
    earned = [LEVELS.index(level) + 1 for level in beaten if level in LEVELS]
    return LEVELS[min(max([LEVELS.index(FIRST_LEVEL), *earned]), len(LEVELS) - 1)]


def _people(state: State) -> list[dict[str, Any]]:
    return [{"name": seat.name, "bot": seat.bot} for seat in state.seats]


def _summary(state: State) -> dict[str, Any]:
    match = state.match
    return {
        "rules": state.rules.name,
        "family": state.rules.family,
        "options": changed_options(state.rules),
        "status": state.status,
        "seats": _people(state),
        "scores": match and match.standing.scores,
        "deal": match and match.deal_number,
        "to_move": match and match.to_move,
        "solo": state.solo,
        "tag": state.given.tag,
    }


def _members(state: State) -> dict[str, int | None]:
    """Whose lists this table belongs on. A finished solo game belongs to history instead."""
    if state.solo and state.status == "over":
        return {}
    host = {state.host_device: None} if state.host_device and not state.solo else {}
    return {**host, **{seat.device: n for n, seat in enumerate(state.seats) if seat.device}}


def _results(state: State, finished: float) -> list[Result]:
    assert state.match is not None
    scores = list(state.match.standing.scores)
    return [
        Result(
            device=seat.device,
            table_id=state.id,
            match=state.number,
            seat=number,
            rules=state.rules.name,
            options=changed_options(state.rules),
            level=state.level(number),
            points=scores[state.rules.side(number)],
            scores=scores,
            outcome=verdict(state, number)["outcome"],
            marks=state.all_marks,
            tag=state.given.tag,
            finished=finished,
        )
        for number, seat in enumerate(state.seats)
        if seat.device
    ]
