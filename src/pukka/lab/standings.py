"""What the pairs of a match add up to, as data and in words."""

from collections import Counter
from math import isfinite
from statistics import fmean

from pukka.lab.arena import Effort, Outcome, Pair
from pukka.lab.intervals import Mean, wilson
from pukka.lab.reports import MatchReport, Rates, Share


class Standings:
    """Side A's results so far. `anytime` is for a match that stops once it is decided."""

    def __init__(self, anytime: bool = False, without_luck: bool = False) -> None:
        self.anytime, self.without_luck = anytime, without_luck
        self.raw = Mean()  # with the luck left in
        self.margin = Mean()  # a sample for each pair, since its deals are not independent
        self._deals: Counter[str] = Counter()
        self._won_leading = self._won_dealing = 0
        self._a = self._b = Effort()

    def add(self, pair: Pair) -> None:
        margin, luck = fmean(deal.margin for deal in pair), fmean(deal.luck for deal in pair)
        self.raw.add(margin)
        self.margin.add(margin - luck * self.without_luck)
        self._deals.update(map(_verdict, pair))
        self._won_leading += _verdict(pair[0]) == "won"
        self._won_dealing += _verdict(pair[-1]) == "won"
        self._a = sum((deal.a for deal in pair), self._a)
        self._b = sum((deal.b for deal in pair), self._b)

    @property
    def ci95(self) -> float:
        return self.margin.anytime_ci95 if self.anytime else self.margin.ci95

    @property
    def decided(self) -> bool:
        return self.anytime and self.margin.decided

    def __str__(self) -> str:
        return f"{self.margin.value:+.2f}" + (f" ± {self.ci95:.2f}" if isfinite(self.ci95) else "")

    def to_dict(self) -> MatchReport:
        pairs, deals = self.margin.count, self._deals.total()
        return {
            "pairs": pairs,
            "mean": self.margin.value,
            "ci95": _finite(self.ci95),
            "raw_mean": self.raw.value,
            "raw_ci95": _finite(self.raw.anytime_ci95 if self.anytime else self.raw.ci95),
            "interval": "anytime" if self.anytime else "fixed",
            "deviation": _finite(self.margin.deviation),
            "won": self._deals["won"] / deals,
            "drawn": self._deals["drawn"] / deals,
            "lost": self._deals["lost"] / deals,
            "won_leading": _share(self._won_leading, pairs),
            "won_dealing": _share(self._won_dealing, pairs),
            "effort": {"a": _rates(self._a), "b": _rates(self._b)},
        }

    def lines(self, a: str, b: str) -> list[str]:
        """The report, given the sides' names."""
        facts = self.to_dict()
        note = " (95% interval)" if isfinite(self.ci95) else " (too few pairs for an interval)"
        lines = [
            f"Points a deal     {self}{note}",
            "Deals             {won:.1%} won, {drawn:.1%} drawn, {lost:.1%} lost".format(**facts),
        ]
        if self.without_luck and facts["raw_ci95"] is not None:
            lines.insert(1, "With the luck     {raw_mean:+.2f} ± {raw_ci95:.2f}".format(**facts))
        for role, share in ("leading", facts["won_leading"]), ("dealing", facts["won_dealing"]):
            lines.append(
                f"Won when {role}  " + "{share:.1%} ({low:.1%} to {high:.1%})".format(**share)
            )
        for name, rates in zip((a, b), facts["effort"].values(), strict=True):
            speed = rates["iterations_per_second"]
            lines.append(
                f"CPU a move        {rates['cpu_per_move'] * 1000:.2f} ms for {name}"
                + (f", at {speed:,.0f} iterations a second" if speed else "")
            )
        if self.anytime:
            lines.append(
                f"{'Decided' if self.decided else 'Not decided'}. The interval is widened to stay "
                "true wherever the match stops; stopping early tends to overstate the mean."
            )
        return lines


def _verdict(deal: Outcome) -> str:
    ours, best = deal.points[0], max(deal.points[1:])
    return "won" if ours > best else "drawn" if ours == best else "lost"


def _finite(number: float) -> float | None:
    return number if isfinite(number) else None


def _share(wins: int, deals: int) -> Share:
    low, high = wilson(wins, deals)
    return {"share": wins / deals, "low": low, "high": high}


def _rates(effort: Effort) -> Rates:
    counted = effort.iterations and effort.seconds
    return {
        "cpu_per_move": effort.seconds / effort.moves,
        "iterations_per_second": effort.iterations / effort.seconds if counted else None,
    }
