"""Scores a deal that was played elsewhere, from the cards that each side took."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from pukka.rules.cards import spelled, without
from pukka.rules.diagram import check_cards
from pukka.rules.errors import RulesError, quoted
from pukka.rules.house_rules import LARGEST
from pukka.rules.options import Rules
from pukka.rules.presets import rules_for
from pukka.rules.progress import Taken, read_captured
from pukka.rules.scoring import SWEEPS, Line, points_of, score_sheet


@dataclass(frozen=True)
class Score:
    points: list[int]  # by side
    lines: tuple[Line, ...]


def score(
    rules: str, captured: Taken, *, bonus: Sequence[int] | None = None, **options: object
) -> Score:
    """The score of a finished deal. One side's cards may be None, for all the rest.

    `bonus` is each side's points for sweeps. Raises RulesError unless every card is taken once.
    """
    return score_of(rules_for(rules, **options), captured, bonus)


def score_of(rules: Rules, captured: Taken, bonus: Sequence[int] | None = None) -> Score:
    taken = list(read_captured(rules, captured))
    check_cards(rules, chain(*taken))
    rest = without(rules.pack, chain(*taken))
    unnamed = [side for side, cards in enumerate(captured) if cards is None]
    if len(unnamed) > 1:
        raise RulesError("Only one side can have all the other cards.", "captured_rest")
    if unnamed:
        taken[unnamed[0]] = rest
    elif rest:
        raise RulesError(
            f"Nobody took {spelled(rest)}. Name every card, or give one side as None for the rest.",
            "cards_missing",
            {"cards": spelled(rest), "count": len(rest)},
        )

    nothing = ((),) * rules.sides
    lines = [line for line in score_sheet(rules, taken, nothing) if line.item != SWEEPS]
    sweeps = _read_bonus(rules, bonus)
    if rules.sweeps_score or any(sweeps):  # their points are told, and their number is not
        lines.append(Line(SWEEPS, sweeps, (0,) * rules.sides, nothing))
    return Score(points_of(lines), tuple(lines))


def _read_bonus(rules: Rules, bonus: object) -> tuple[int, ...]:
    if bonus is None:
        return (0,) * rules.sides
    if not (
        isinstance(bonus, list | tuple)
        and len(bonus) == rules.sides
        and all(type(points) is int and 0 <= points <= LARGEST for points in bonus)
    ):
        raise RulesError(
            f"bonus is a whole number of points, from 0, for each of the {rules.sides} sides, "
            f"not {quoted(bonus)}.",
            "bonus",
        )
    return tuple(bonus)
