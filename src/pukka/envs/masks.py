"""Which actions lead on to a legal move, so that a mask has no dead end."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from pukka.envs.actions import FINISH, LOOSE, PILE, Path, items, move_of, path_of
from pukka.rules import referee
from pukka.rules.cards import Card
from pukka.rules.errors import IllegalMoveError
from pukka.rules.groups import Tally, gatherings, groups, less, tally
from pukka.rules.listing import shortlist
from pukka.rules.position import Position

LISTED = 300  # more than a hand has things to do, so that even a cut list shows each of them


class Masks:
    """The open actions of one position, after any beginning of a move."""

    def __init__(self, position: Position) -> None:
        self._position = position

    def after(self, path: Path) -> Path:
        listed, complete = self._listed
        depth = len(path)
        if complete or depth < 2:
            return tuple(sorted({whole[depth] for whole in listed if whole[:depth] == path}))
        return searched(self._position, path)

    @cached_property
    def _listed(self) -> tuple[list[Path], bool]:
        moves, complete = shortlist(self._position, LISTED)
        return [path_of(move, self._position.table) for move in moves], complete


def searched(position: Position, path: Path) -> Path:
    """What may follow a card, its verb and some items, without listing a crowded table's moves."""
    later = [item for item in items(position.table) if item > path[-1]]
    found = [
        item
        for index, item in enumerate(later)
        if any(_legal(position, way) for way in _ways(position, (*path, item), later[index + 1 :]))
    ]
    return (*found, FINISH) if _legal(position, path) else tuple(found)


def _legal(position: Position, path: Path) -> bool:
    move = move_of(path, position.table)
    try:
        return referee.check(position, move) == move  # unequal if a joining pile was skipped
    except IllegalMoveError:
        return False


def _ways(position: Position, path: Path, later: list[int]) -> Iterator[Path]:
    """Ways to go on that make whole groups, for the referee to judge.

    If any way on is legal then one of these is.
    """
    rules = position.rules
    move = move_of(path[:2], position.table)
    piles = [item for item in later if item < LOOSE]
    loose = [(item, rules.value(Card(item - LOOSE))) for item in later if item >= LOOSE]
    values = [move.value] if move.value else rules.taking_values(move.played)
    if not values:  # a face card takes by rank, and any part of such a take is one too
        yield path
    for value in values:
        spare = tally((number for _, number in loose), value)
        for more in (some for size in range(len(piles) + 1) for some in combinations(piles, size)):
            numbers = [rules.value(Card(item - LOOSE)) for item in path if item >= LOOSE]
            summed = [item - PILE + 1 for item in path + more if PILE <= item < LOOSE]
            summed = [number for number in summed if number != value]
            if move.kind == "take":
                numbers += summed
            else:  # the card, and with it any pile that it raises
                numbers.append(rules.value(move.played) + sum(summed))
            if not all(0 < number <= value for number in numbers):
                continue
            for covered in _coverings(tally(numbers, value), spare, set()):
                for left in gatherings(covered, [()]) if rules.leave_nothing else [covered]:
                    yield (*path, *more, *_used(loose, spare, left))


def _coverings(needed: Tally, spare: Tally, seen: set[tuple[Tally, Tally]]) -> Iterator[Tally]:
    """What is left of the spare numbers by each way to put all the needed ones in groups."""
    if (needed, spare) in seen:
        return
    seen.add((needed, spare))
    if not any(needed):
        yield spare
        return
    value, highest = len(needed) - 1, max(n for n, count in enumerate(needed) if count)
    needed = less(needed, [highest])
    if needed[value - highest]:  # two numbers that make the value can always go together
        yield from _coverings(less(needed, [value - highest]), spare, seen)
        return
    for group in groups(tuple(map(sum, zip(needed, spare, strict=True))), value - highest):
        owed = less(needed, group)  # below zero where the group draws on the spare numbers
        yield from _coverings(
            tuple(max(count, 0) for count in owed),
            tuple(count + min(debt, 0) for count, debt in zip(spare, owed, strict=True)),
            seen,
        )


def _used(loose: list[tuple[int, int]], spare: Tally, left: Tally) -> Iterator[int]:
    """Items whose numbers are those that went from the spare ones."""
    for number, count in enumerate(spare):
        yield from [item for item, its in loose if its == number][: count - left[number]]
