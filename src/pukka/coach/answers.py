"""What the coach says, as JSON-ready data. Cards and moves are text, and amounts are points of
lead: the deal's final score of the mover's side, less its rivals'."""

from typing import TypedDict


class Fact(TypedDict):
    """`code` chooses the sentence, and `details` fills it."""

    code: str
    details: dict[str, int | str | list[str]]


class Choice(TypedDict):
    move: str
    reasons: list[Fact]


class Hint(TypedDict):
    best: Choice
    next_best: Choice | None  # None if there is no other move
    gap: float
    error: float
    close: bool  # the two are about equal


class Decision(TypedDict):
    deal: int
    number: int  # of the move within its deal, from 1
    seat: int
    move: str
    best: str
    cost: float
    error: float  # the standard error of the cost
    expected: float  # the lead at the end of the deal, after `move`
    exact: bool  # the ending was solved
    forced: bool
    clear: bool  # the cost can be told from nothing
    mistake: bool
    reasons: list[Fact]
    best_reasons: list[Fact]


class Remark(TypedDict, total=False):
    """On a move in a lesson or a puzzle."""

    gap: float
    reasons: list[Fact]


class DealStudy(TypedDict):
    """One seat's review of one deal, as far as it has got. It is stored in this form."""

    deal: int
    seat: int
    done: int  # steps of work, out of `total`
    total: int
    moves: int  # by all seats
    points: list[int] | None  # by side, if the deal was finished
    decisions: list[Decision]
    replays: list[list[int]]  # the points, with the expert in this seat


class Summary(TypedDict):
    seat: int
    deals: int
    scored: int
    conceded: float
    expert: float
    expert_error: float
    expert_conceded: float
    choices: int
    mean_cost: float
    mistakes: int
    mistakes_cost: float
