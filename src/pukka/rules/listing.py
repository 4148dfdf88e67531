"""The legal moves, listed lazily: a crowded table has billions."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, islice, product

from pukka.rules.building import pile_fault, raise_fault
from pukka.rules.cards import Card, Cards, ordered
from pukka.rules.groups import Tally, gatherings, groups, has_group, less, splits, tally, totals
from pukka.rules.moves import Move
from pukka.rules.position import Position


@dataclass(frozen=True)
class Term:
    """What may stand in a sum: a loose card or, with piles_in_sums, an unfixed pile."""

    value: int
    cards: Cards


# Moves that differ only in which terms of equal value they use, the richest first.
Variants = Iterator[Move]
# All the moves that do one thing with one card, such as the takes of the nine of hearts.
Choice = Iterator[Variants]


def legal_moves(position: Position) -> Iterator[Move]:
    return _flatten(_choices(position))


def shortlist(position: Position, limit: int) -> tuple[list[Move], bool]:
    """At most `limit` legal moves, and whether that is all of them.

    A cut list has every card's every choice, each starting with its largest sets.
    """
    moves = list(islice(legal_moves(position), limit + 1))
    if len(moves) <= limit:
        return moves, True
    varied = _in_turn((next(variants) for variants in choice) for choice in _choices(position))
    return list(dict.fromkeys(chain(islice(varied, limit), moves)))[:limit], False


@lru_cache(maxsize=2048)  # a server asks for each card that it shows, and again when the move comes
def take_or_build(position: Position) -> Move | None:
    """One legal move that is not a trail, if there is any."""
    return next(_flatten(_takes_and_builds(position)), None)


def takes(position: Position, card: Card) -> Iterator[Move]:
    """The card's legal takes. The first is a large one, and a sweep if there is one."""
    return _flatten(_takes(position, card, terms(position, position.rules.piles_in_sums)))


def could_take(position: Position, card: Card) -> Move | None:
    """One of the card's takes. Most cards add up to nothing, which is quick to see."""
    rules, table = position.rules, position.table
    numbers = [*map(rules.value, table.loose), *(pile.value for pile in table.piles)]
    values = rules.taking_values(card)
    if values and not any(has_group(numbers, value) for value in values):
        return None
    return next(takes(position, card), None)


def terms(position: Position, piles_too: bool) -> list[Term]:
    """The table's terms, those worth most first."""
    rules, table = position.rules, position.table
    found = [Term(rules.value(card), (card,)) for card in table.loose]
    if piles_too:
        found += [Term(pile.value, pile.cards) for pile in table.piles if not pile.fixed]

    def worth(term: Term) -> int:
        return sum(
            1 + 4 * rules.card_points[c] + (c.suit == rules.counted_suit) for c in term.cards
        )

    return sorted(found, key=worth, reverse=True)


def _choices(position: Position) -> Iterator[Choice]:
    rules = position.rules
    if position.stage == "call":
        held = {rules.value(card) for card in position.hand}
        yield (iter([Move("call", value=value)]) for value in rules.pile_values if value in held)
    elif position.stage != "over":
        yield from _takes_and_builds(position)
        yield from (iter([iter([move])]) for move in _trails(position))


def _takes_and_builds(position: Position) -> Iterator[Choice]:
    rules, loose = position.rules, terms(position, piles_too=False)
    takeable = terms(position, piles_too=True) if rules.piles_in_sums else loose
    for card in position.hand:
        yield from _takes(position, card, takeable)
    yield from _builds(position, loose)


def _trails(position: Position) -> Iterator[Move]:
    rules, owned = position.rules, position.owned
    if (owned and not rules.owner_may_trail) or (
        rules.throw_last_resort and take_or_build(position)
    ):
        return
    for card in position.hand:
        if (
            position.allows_value(rules.value(card))
            and position.missing_key(owned, card) is None
            and not (rules.take_before_trail and could_take(position, card))
        ):
            yield Move("trail", card)


def _takes(position: Position, card: Card, takeable: list[Term]) -> Iterator[Choice]:
    rules, table = position.rules, position.table
    if not rules.value(card):
        matches = [other for other in table.loose if other.rank == card.rank]
        most = min(len(matches), 1) if rules.face_takes_one else len(matches)
        yield (
            (Move("take", card, cards=cards) for cards in combinations(matches, size))
            for size in range(most, 0, -1)
        )
    for value in filter(position.allows_value, rules.taking_values(card)):
        pile = table.pile(value)
        if not pile and not has_group([term.value for term in takeable], value):
            continue
        sums = [term for term in takeable if not pile or term.cards != pile.cards]
        counts = tally((term.value for term in sums), value)
        if pile and position.missing_key(set(position.owned) - {value}, card) is None:
            take = Move("take", card, cards=pile.cards)
            yield _choice(take, sums, counts, _leavings(position, counts, [()]))
        if (
            not (pile and rules.leave_nothing)
            and (starts := list(groups(counts, value)))
            and position.missing_key(position.owned, card) is None
        ):
            if rules.single_take:
                leavings: Iterable[Tally] = [
                    less(counts, group) for group in starts if not counts[value] or len(group) == 1
                ]
            else:
                leavings = _leavings(position, counts, starts)
            yield _choice(Move("take", card), sums, counts, leavings)


def _builds(position: Position, sums: list[Term]) -> Iterator[Choice]:
    """Most cards can build nothing, so cheap tests come first."""
    rules, piles = position.rules, {pile.value for pile in position.table.piles}
    keys = [value for card in position.hand for value in rules.taking_values(card)]
    values = [
        v for v in rules.pile_values if (v in keys or v in piles) and position.allows_value(v)
    ]
    made = reached = totals([term.value for term in sums])
    for pile in piles:
        reached |= (made if rules.loose_in_raises else 1) << pile
    for card in position.hand:
        number = rules.value(card)
        for value in values:
            only_key = number == value and value not in piles and keys.count(value) == 1
            rest = value - number
            if number and rest >= 0 and not only_key and reached >> rest & 1:
                yield from _builds_of(position, card, value, sums)


def _builds_of(position: Position, card: Card, value: int, sums: list[Term]) -> Iterator[Choice]:
    rules, table = position.rules, position.table
    number = rules.value(card)
    joined = table.pile(value)
    counts = tally((term.value for term in sums), value)
    lower = (pile for pile in table.piles if pile.value + number <= value)
    for raised in (None, *(p for p in lower if not raise_fault(position, card, value, p))):
        first = number + (raised.value if raised else 0)
        if raised or number < value or (joined and rules.multiple_builds):
            starts = list(groups(counts, value - first))
        else:
            starts = list(groups(counts, value)) if rules.multiple_builds else []
        if not starts or pile_fault(position, card, value, raised):
            continue
        if rules.multiple_builds:
            leavings = _leavings(position, counts, starts, first)
        else:
            leavings = (less(counts, group) for group in starts)
        cards = tuple(c for pile in (joined, raised) if pile for c in pile.cards)
        yield _choice(Move("build", card, value, cards), sums, counts, leavings)


def _leavings(
    position: Position, counts: Tally, starts: list[tuple[int, ...]], played: int = 0
) -> Iterator[Tally]:
    """What a move of any number of groups may leave, beginning with nothing if it can.

    `played` is what a build's card counts, with any pile that it raises.
    """
    value = len(counts) - 1
    everything = [*_numbers(counts), *([played] if played else [])]
    cleared = (0,) * len(counts) if starts and splits(everything, value) else None
    if cleared:
        yield cleared
    for left in gatherings(counts, starts):
        if left != cleared and not (
            position.rules.leave_nothing and has_group(_numbers(left), value)
        ):
            yield left


def _numbers(counts: Tally) -> list[int]:
    return [number for number, count in enumerate(counts) for _ in range(count)]


def _choice(base: Move, sums: list[Term], counts: Tally, leavings: Iterable[Tally]) -> Choice:
    """The moves that add to `base` the terms missing from each of the leavings."""

    def variants(left: Tally) -> Variants:
        picks = [
            combinations([term for term in sums if term.value == number], count - left[number])
            for number, count in enumerate(counts)
            if count > left[number]
        ]
        for picked in product(*picks):
            cards = [card for some in picked for term in some for card in term.cards]
            yield Move(base.kind, base.card, base.value, ordered((*base.cards, *cards)))

    return map(variants, leavings)


def _flatten(choices: Iterable[Choice]) -> Iterator[Move]:
    return chain.from_iterable(chain.from_iterable(choices))


def _in_turn(streams: Iterable[Iterator[Move]]) -> Iterator[Move]:
    waiting = deque(streams)
    while waiting:
        stream = waiting.popleft()
        if (move := next(stream, None)) is not None:
            yield move
            waiting.append(stream)
