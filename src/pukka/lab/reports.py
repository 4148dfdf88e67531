"""A match as JSON: what `pukka arena --json` prints, and the first line of a saved match."""

from typing import Literal, TypedDict

from pukka.rules.shapes import Options


class MatchSettings(TypedDict):
    rules: str
    options: Options
    a: str
    b: str
    seconds: float | None
    iterations: int | None
    seed: int


class Share(TypedDict):
    share: float
    low: float
    high: float


class Rates(TypedDict):
    cpu_per_move: float
    iterations_per_second: float | None


class MatchReport(TypedDict):
    pairs: int
    mean: float
    ci95: float | None
    raw_mean: float
    raw_ci95: float | None
    interval: Literal["anytime", "fixed"]
    deviation: float | None
    won: float
    drawn: float
    lost: float
    won_leading: Share
    won_dealing: Share
    effort: dict[str, Rates]
