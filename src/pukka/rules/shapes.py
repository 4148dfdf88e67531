"""The shapes of what the rules give as JSON-ready data. Cards and moves are in their notation."""

from typing import Literal, NotRequired, TypedDict

Options = dict[str, bool | int | None]
Details = dict[str, int | str]  # the values that an error's sentence mentions

# "opening" is the caller's first play, which must be of the called value.
Stage = Literal["call", "opening", "play", "over"]


class PileData(TypedDict):
    value: int
    cards: list[str]
    owners: list[int]


class PlayData(TypedDict):
    seat: int
    move: str


class PrizeData(TypedDict):
    """A row of a game's scoring. Its first four kinds are a `Prize`'s."""

    item: str
    kind: Literal["each", "most", "best", "all", "sweep", "sweep_card"]
    points: int  # all that the row can score; for a sweep, what one usually scores
    cards: list[str] | None  # those that count, or None if any does


class LineData(TypedDict):
    item: str
    points: list[int]
    counts: list[int]
    cards: list[list[str]]


class ScoreData(TypedDict):
    final_play: PlayData
    final_sweep: int | None
    leftovers: list[str]
    last_taker: int | None
    lines: list[LineData]
    points: list[int]
    totals: list[int]
    baazi: int | None


class ViewData(TypedDict):
    rules: str
    options: Options
    seat: int | None
    to_move: int | None
    dealer: int
    hand: list[str]
    loose: list[str]
    piles: list[PileData]
    captured: list[list[str]]
    hand_sizes: list[int]
    stock: int
    stage: Stage
    call: int | None
    moves: list[PlayData]
    scores: list[int]
    winner: int | None
    baazis: list[int]
    deal: int
    redeals: int
    sweeps: list[int]
    sweep_points: list[int]
    last_taker: int | None
    previous_deal: ScoreData | None


class DealData(TypedDict):
    dealer: int
    deck: list[str]
    redeals: int
    moves: list[str]
    marks: list[str]
    proof: object  # of a fair shuffle: the rules carry it, and never read it


class RecordData(TypedDict):
    format: int
    rules: str
    options: Options
    names: list[str]
    deals: list[DealData]
    seed: NotRequired[int]
    decks: NotRequired[list[list[str]]]
