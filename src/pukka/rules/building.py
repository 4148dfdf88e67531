"""What a build needs, whichever loose cards it uses. The referee and the listing share it."""

from pukka.rules.cards import Card
from pukka.rules.errors import IllegalMoveError
from pukka.rules.position import Position
from pukka.rules.refusals import refusal
from pukka.rules.table import Pile


def raise_fault(position: Position, card: Card, value: int, pile: Pile) -> IllegalMoveError | None:
    """Why the card may not raise this pile to the value, if there is a reason."""
    rules = position.rules
    total = pile.value + rules.value(card)
    if not rules.raising:
        return refusal(rules, "no_raising")
    if pile.fixed:
        return refusal(rules, "raise_fixed", value=pile.value)
    if total != value and not rules.loose_in_raises:
        return refusal(rules, "raise_sum", total=total)
    if total > value:
        return refusal(rules, "raise_over", card=str(card), total=total)
    if not rules.raise_own and position.seat in pile.owners:
        return refusal(rules, "raise_own")
    return None


def pile_fault(
    position: Position, card: Card, value: int, raised: Pile | None
) -> IllegalMoveError | None:
    """Why the seat may not leave a pile of this value on the table, if there is a reason."""
    rules, table = position.rules, position.table
    others = [pile for pile in table.piles if pile.value != value and pile is not raised]
    if rules.max_piles is not None and len(others) >= rules.max_piles:
        return refusal(rules, "max_piles", limit=rules.max_piles)
    owned = [pile.value for pile in others if position.seat in pile.owners]
    if position.seat in table.owners_after_build(rules, position.seat, value):
        owned.append(value)
    if (missing := position.missing_key(owned, card)) is not None:
        return refusal(
            rules, "keep_key" if missing in position.owned else "need_key", value=missing
        )
    return None
