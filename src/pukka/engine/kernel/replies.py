"""What each seat could do with a table, and whether that would leave the next seat a sweep.

The policy works this out from the chances that it gives the other hands, and the value from the
hands themselves. It is rough: it goes by totals, and lists no moves. Arrays end in the four roles,
so that each loop over them compiles to one SIMD instruction.
"""

from numpy import float32

from .bits import each, lowest, size
from .features import Layout, note
from .jit import inlined, inner
from .moves import loose_totals, side_owns
from .play import seat_after
from .records import OUTLOOKS, VALUES, Record

ONE = float32(1)

# A reply is open if it leaves a table that one card could sweep, and otherwise closed. An open one
# is bad if the next seat holds that card, and good if not.
NO_CLOSED_TAKE, NO_CLOSED_BUILD, NO_OPEN_MOVE, NO_GOOD_THROW = range(4)  # chances, as products
BAD_TAKE, GOOD_TAKE, BAD_BUILD, GOOD_BUILD, SETS_UP, FEEDS, COMPLETES, BAD_THROW = range(
    4, OUTLOOKS
)

_rows = Layout("replies")
OUTLOOK = _rows.block(OUTLOOKS, 4)
MUST_THROW = _rows.block(3, 4)
FORCED = _rows.block(3, 4)
REPLY_ROWS = _rows.end


@inner
def seat_chances(rules: Record, value: int, work: Record) -> None:
    """Copy a value's `work.holds` to `work.chances`."""
    for step in range(rules.players):
        for later in range(3):
            role = rules.roles[seat_after(rules, step, later)]
            work.chances[value, later, rules.roles[step]] = work.holds[role, value]


@inner
def exposed(rules: Record, state: Record, value: int, total: int) -> int:
    """The value that could sweep what a take with this one leaves, or 0.

    `total` is that of the loose cards.
    """
    total -= value * (size(state.loose & rules.keys[value]) + (state.summed >> value & 1))
    piles = state.built & ~(1 << value)
    if not piles:
        return total if 0 < total < VALUES else 0
    pile: int = lowest(piles)
    return pile if piles == 1 << pile and (total == 0 or total == pile) else 0


@inlined
def _takes(rules: Record, state: Record, takers: int, total: int, work: Record) -> None:
    for value in each(takers & 0x7FFF):
        sweeper, prize = exposed(rules, state, value, total), work.prizes[value]
        opens = float32(sweeper > 0)
        for role in range(4):
            chance, swept = work.chances[value, 0, role], work.chances[sweeper, 1, role]
            work.outlook[NO_CLOSED_TAKE, role] *= ONE - chance * (ONE - opens)
            work.outlook[NO_OPEN_MOVE, role] *= ONE - chance * opens
            work.outlook[BAD_TAKE, role] += chance * swept
            work.outlook[GOOD_TAKE, role] += chance * opens * (ONE - swept) * prize


@inlined
def _builds(rules: Record, state: Record, seat: int, pile: int, total: int, work: Record) -> None:
    """Builds of one value: with loose cards, or by raising a pile."""
    standing, others = state.built >> pile & 1, state.built & ~(1 << pile)
    parts = loose_totals(rules, state) & ~1 if standing or size(others) < rules.max_piles else 0
    raisable = others & ~state.fixed if rules.raising else 0
    parts = (parts | raisable) & (1 << pile) - 1
    if not parts:
        return
    clearing = 0  # the part that leaves nothing but the pile, if there is one
    if not others:
        clearing = total if total < pile else total - pile
    elif others == raisable and size(others) == 1 and not total:
        clearing = lowest(others)
    last = pile - clearing if 0 < clearing < pile and parts >> clearing & 1 else 0
    ours = float32(side_owns(rules, state, seat) >> pile & 1)
    theirs = float32(side_owns(rules, state, seat_after(rules, seat, 1)) >> pile & 1)
    owned = ours, theirs, ours, theirs
    a = b = c = d = ONE  # by role, the chance of holding no card for a closed build
    for part in each(parts & ~(1 << pile - last)):
        a *= ONE - work.chances[pile - part, 0, 0]
        b *= ONE - work.chances[pile - part, 0, 1]
        c *= ONE - work.chances[pile - part, 0, 2]
        d *= ONE - work.chances[pile - part, 0, 3]
    lacks = a, b, c, d
    for role in range(4):
        key, swept = work.chances[pile, 0, role], work.chances[pile, 1, role]
        may, completes = key + owned[role] * (ONE - key), work.chances[last, 0, role]
        closed, opened = may * (ONE - lacks[role]), may * completes
        work.outlook[NO_CLOSED_BUILD, role] *= ONE - closed
        work.outlook[NO_OPEN_MOVE, role] *= ONE - opened
        work.outlook[BAD_BUILD, role] += opened * swept
        work.outlook[GOOD_BUILD, role] += opened * (ONE - swept)
        work.outlook[SETS_UP, role] += opened * (ONE - swept) * work.chances[pile, 2, role]
        work.outlook[FEEDS, role] += closed * owned[role]
        work.outlook[COMPLETES, role] += completes * float32(standing)


@inlined
def _throws(total: int, work: Record) -> None:
    """On a table with no pile, a low card leaves a total that one card takes."""
    for value in range(1, VALUES - 1):
        sweeper = value + total if value + total < VALUES else 0
        for role in range(4):
            chance, swept = work.chances[value, 0, role], work.chances[sweeper, 1, role]
            work.outlook[NO_GOOD_THROW, role] *= ONE - chance * (ONE - swept)
            work.outlook[BAD_THROW, role] += chance * swept * float32(0.25)


@inlined
def _note_some(work: Record, row: int, amount: float) -> None:
    """Leave out what is nearly nothing, without a branch."""
    before = work.features
    note(work, row, amount)
    work.features = before if amount < 0.02 else work.features


@inner
def note_replies(
    rules: Record, state: Record, seat: int, start: int, takers: int, total: int, work: Record
) -> None:
    """Note REPLY_ROWS rows from `start`, for a state in which `seat` has just moved."""
    for kind in range(OUTLOOKS):
        for role in range(4):
            work.outlook[kind, role] = kind < NO_GOOD_THROW
    _takes(rules, state, takers, total, work)
    for pile in each(rules.pile_values):
        _builds(rules, state, seat, pile, total, work)
    if not state.built and total < VALUES - 2:
        for role in range(4):
            work.outlook[NO_GOOD_THROW, role] = 1
        _throws(total, work)
    piles = 4 * min(size(state.built), 2)
    for step in range(rules.players):
        role = rules.roles[step]
        no_closed = work.outlook[NO_CLOSED_TAKE, role] * work.outlook[NO_CLOSED_BUILD, role]
        swept = min(work.outlook[BAD_TAKE, role] + work.outlook[BAD_BUILD, role], ONE)
        _note_some(
            work, start + MUST_THROW + piles + role, no_closed * work.outlook[NO_OPEN_MOVE, role]
        )
        _note_some(work, start + FORCED + piles + role, no_closed * swept)
        for kind in range(OUTLOOKS):
            amount = work.outlook[kind, role]
            _note_some(
                work,
                start + OUTLOOK + 4 * kind + role,
                ONE - amount if kind < NO_GOOD_THROW else amount,
            )
