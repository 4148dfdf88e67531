"""What requests may carry."""

import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from pukka.rules.options import Rules
from pukka.rules.presets import rules_for

LONGEST_NAME = 40
LONGEST_CHAT = 200
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _plain(text: str) -> str:
    """One line that shows something, and that can steer neither a terminal nor its neighbours."""
    text = " ".join(text.split())
    if any(unicodedata.category(c) == "Cc" or c in _REORDERING for c in text):
        raise ValueError("it may not hold control characters")
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in text):
        raise ValueError("it may not be blank")
    return text


Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_plain)]
Line = Annotated[str, Field(min_length=1, max_length=LONGEST_CHAT), AfterValidator(_plain)]
Word = Annotated[str, Field(max_length=100)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Entropy = Annotated[str, Field(pattern="^[0-9a-f]{16,64}$")]
Reaction = Literal["clap", "laugh", "wow", "oops", "think", "thanks"]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Screen(Body):
    path: Annotated[str, Field(pattern="^/[!-~]*$", max_length=1500)]


class RulesChoice(Body):
    rules: Word = Field(examples=["seep"])
    options: dict[Word, Any] = Field(default={}, max_length=40)

    def read(self) -> Rules:
        return rules_for(self.rules, **self.options)


class TableSettings(Body):
    """Only the fields that are sent count."""

    hints: bool = False
    memory_aids: bool = False
    clock: Annotated[int, Field(ge=10, le=600)] | None = None

    def changes(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class NewTable(RulesChoice):
    seats: list[Word] = Field(max_length=8, examples=[["human", "casual", "casual", "casual"]])
    settings: TableSettings = TableSettings()


class Join(Body):
    name: Name
    waits: bool = False
    entropy: Entropy | None = None


class Play(Body):
    turn: Count
    move: str = Field(max_length=1000, examples=["trail 4H"])


class Selection(Body):
    card: Word
    cards: list[Word] = Field(default=[], max_length=52)


class Undo(Body):
    turn: Count


class Answer(Body):
    agree: bool


class Rematch(Body):
    match: Count
    swap: bool = False


class Randomness(Body):
    commitment: Word
    entropy: Entropy


class Player(Body):
    player: Word


class StandIn(Body):
    level: Word | None


class Code(Body):
    code: Word


class Chat(Body):
    text: Line | None = None
    reaction: Reaction | None = None

    @model_validator(mode="after")
    def _one(self) -> Self:
        if (self.text is None) == (self.reaction is None):
            raise ValueError("send either text or a reaction")
        return self


class ProfileChange(Body):
    name: Name | None = None


class RulesCard(RulesChoice):
    name: Name
