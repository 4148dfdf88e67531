"""The legal moves of a state, each once."""

from .bits import each, lowest, size
from .groups import find_groups, join_groups, richest_group, richest_groups, sums
from .jit import inner
from .records import (
    BUILD,
    CALL,
    CALLING,
    MAX_MOVES,
    OPENING,
    TAKE,
    TRAIL,
    Record,
    pack_move,
)

ACES = 0b1111
BOTH_ACE_VALUES = 1 << 1 | 1 << 14
SPARE = 192  # slots kept back so that each later card and value still gets its richest move


@inner
def held_values(rules: Record, hand: int) -> int:
    """The values that these cards can take."""
    # Squeeze each rank's four bits into one. A loop would stall on a branch, at every play.
    ranks = (hand | hand >> 1 | hand >> 2 | hand >> 3) & 0x1111111111111
    ranks = (ranks | ranks >> 3) & 0x03030303030303
    ranks = (ranks | ranks >> 6) & 0x000F000F000F000F
    ranks = (ranks | ranks >> 12) & 0xFF000000FF
    ranks = (ranks | ranks >> 24) << 1 & 0x3FFE
    return ranks & 0xFF | ranks >> (8 + rules.gap) << 8 | (hand & rules.keys[14] != 0) << 14


@inner
def loose_totals(rules: Record, state: Record) -> int:
    """The totals that loose cards reach, zero among them."""
    return state.summed | held_values(rules, state.loose) & ~(1 << 14) | 1


@inner
def side_owns(rules: Record, state: Record, seat: int) -> int:
    """The values of the piles that a seat or its partner owns."""
    return state.owned[seat] | state.owned[seat ^ 2 if rules.players == 4 else seat]


@inner
def keeps_keys(rules: Record, hand: int, owned: int) -> bool:
    """Whether the hand can still take every pile that its seat owns."""
    for value in each(owned):
        if not hand & rules.keys[value]:
            return False
    return owned & BOTH_ACE_VALUES != BOTH_ACE_VALUES or size(hand & ACES) > 1


@inner
def _add(found: Record, move: int, cards: int, first: bool) -> None:
    """Add a move for each of these cards, which are of one rank."""
    for card in each(cards):
        if found.count < (MAX_MOVES if first else MAX_MOVES - SPARE):
            found.moves[found.count] = move | pack_move(0, card, 0, 0)
            found.count += 1
        else:
            found.complete = False


@inner
def _put_first(cards: int, count: int, work: Record) -> int:
    """Put a set at the end of `work.sets`, which is read backwards, unless it is there already."""
    for index in range(count):
        if work.sets[index] == cards:
            work.sets[index] = work.sets[count - 1]
            count -= 1
            break
    work.sets[count] = cards
    return count + 1


@inner
def _takes(
    rules: Record, state: Record, cards: int, value: int, found: Record, work: Record
) -> None:
    # A pile stands in the pool as its lowest card, with the pile's value.
    piles = state.built & (1 << value | (~state.fixed if rules.piles_in_sums else 0))
    values, pool = work.values, state.loose & rules.up_to[value]
    for pile in each(piles):
        pool |= state.piles[pile] & -state.piles[pile]
    equal = state.loose & rules.keys[value] if value < 14 else 0
    face = value > rules.max_sum
    if face or (rules.single_take and equal):
        pool = equal
    work.crowded = False
    if rules.single_take or (face and rules.face_takes_one):
        count = find_groups(values, pool, value, work.sets, work)
        if work.crowded:
            count = _put_first(richest_group(rules, values, pool, value, work), count, work)
    else:
        forced = (equal | state.piles[value]) & pool if rules.leave_nothing else 0
        work.sets[0] = forced
        count = join_groups(values, pool & ~forced, value, 1, work)
        if work.crowded:
            count = _put_first(richest_groups(rules, values, pool, value, work), count, work)
    found.complete &= not work.crowded

    hand, before = state.hands[state.to_move] & ~(cards & -cards), found.count
    for index in range(count - 1, -1, -1):
        taken, owned = work.sets[index], state.owned[state.to_move]
        if not taken or (rules.leave_nothing and sums(values, pool & ~taken) >> value & 1):
            continue
        for pile in each(piles):
            if taken & state.piles[pile]:
                taken |= state.piles[pile]
                owned &= ~(1 << pile)
        if keeps_keys(rules, hand, owned):
            _add(found, pack_move(TAKE, 0, 0, taken), cards, found.count == before)


@inner
def _builds(
    rules: Record, state: Record, cards: int, value: int, raised: int, found: Record, work: Record
) -> None:
    """Builds of one value: raises of the pile `raised`, or with loose cards if that is 0."""
    seat, values, loose = state.to_move, rules.values, state.loose & rules.up_to[value]
    owned = state.owned[seat] & ~(1 << raised)
    if rules.last_builder_owns or not side_owns(rules, state, seat) >> value & 1:
        owned |= 1 << value
    if not keeps_keys(rules, state.hands[seat] & ~(cards & -cards), owned):
        return
    if size(state.built & ~(1 << raised) | 1 << value) > rules.max_piles:
        return

    lacking = value - raised - values[lowest(cards)]
    work.crowded = False
    work.sets[0], count = 0, 1
    if lacking:
        count = find_groups(values, loose & rules.up_to[lacking], lacking, work.sets, work)
    elif not raised and not rules.multiple_builds:
        return
    if rules.multiple_builds:
        count = join_groups(values, loose, value, count, work)
    if work.crowded:
        richest = richest_group(rules, values, loose, lacking, work)
        if rules.multiple_builds:
            richest |= richest_groups(rules, values, loose & ~richest, value, work)
        count = _put_first(richest, count, work)
        found.complete = False

    before = found.count
    for index in range(count - 1, -1, -1):
        used = work.sets[index]
        if rules.leave_nothing and sums(values, loose & ~used) >> value & 1:
            continue
        used |= state.piles[value] | state.piles[raised]
        if used:
            _add(found, pack_move(BUILD, 0, value, used), cards, found.count == before)


@inner
def _allowed(state: Record) -> int:
    """The values that the move may take, build or trail."""
    return 1 << state.call if state.stage == OPENING else -1


@inner
def generate_takes(rules: Record, state: Record, cards: int, found: Record, work: Record) -> int:
    """Fill `found` with the takes of these cards. Returns the cards that have one."""
    found.count, found.complete = 0, True
    takeable = loose_totals(rules, state)
    for pile in each(state.built & ~state.fixed if rules.piles_in_sums else 0):
        takeable |= takeable << pile & 0xFFFF
    takeable = (takeable | state.built) & held_values(rules, cards) & _allowed(state)
    if not takeable:
        return 0
    for card in each(state.loose):
        work.values[card] = rules.values[card]
    for pile in each(state.built):
        work.values[lowest(state.piles[pile])] = pile
    takers = 0
    for value in each(takeable):
        before = found.count
        _takes(rules, state, cards & rules.keys[value], value, found, work)
        if found.count > before:
            takers |= rules.keys[value]
    return takers


@inner
def generate(rules: Record, state: Record, cards: int, found: Record, work: Record) -> None:
    """Fill `found` with the moves that play one of these cards, takes first and trails last.

    A call names the lowest card of its value, to give the network something to look at.
    """
    seat = state.to_move
    held, allowed = held_values(rules, state.hands[seat]), _allowed(state)
    if state.stage == CALLING:
        found.count, found.complete = 0, True
        for value in each(held & rules.pile_values):
            keys = state.hands[seat] & rules.keys[value]
            _add(found, pack_move(CALL, 0, value, 0), keys & -keys, True)
        return

    takers = generate_takes(rules, state, cards, found, work)
    reached = loose_totals(rules, state)
    raisable = state.built & ~state.fixed if rules.raising else 0
    if not rules.raise_own:
        raisable &= ~state.owned[seat]
    helping = reached if rules.loose_in_raises else 1
    buildable = (held | side_owns(rules, state, seat)) & rules.pile_values & allowed
    for own in each(held_values(rules, cards) & ~(1 << 14) if buildable else 0):
        rank = cards & rules.keys[own]
        for value in each(reached << own & buildable):
            _builds(rules, state, rank, value, 0, found, work)
        for pile in each(raisable):
            for value in each(helping << (pile + own) & buildable):
                _builds(rules, state, rank, value, pile, found, work)

    if rules.throw_last_resort and found.count:
        return
    if rules.owner_may_trail or not state.owned[seat]:
        trails = cards & ~takers if rules.take_before_trail else cards
        if state.stage == OPENING:
            trails &= rules.keys[state.call]
        _add(found, pack_move(TRAIL, 0, 0, 0), trails, True)


@inner
def distinct_cards(rules: Record, hand: int) -> int:
    """The hand without cards that play and score just like the one before them."""
    if rules.best_suits:
        return hand
    kept, last = 0, -1
    for card in each(hand):
        if last < 0 or card >> 2 != last >> 2 or rules.worth[card] != rules.worth[last]:
            kept |= 1 << card
        last = card
    return kept
