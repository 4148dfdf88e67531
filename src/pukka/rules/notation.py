"""Reads cards, moves and tables as people type them. Each of those prints itself.

Every word is looked up in one table, which the catalogue fills in all its languages.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Literal, NamedTuple, cast, get_args

from pukka.messages import catalogue, languages
from pukka.rules.cards import BY_NAME, RANKS, SUITS, Card, Cards, ordered
from pukka.rules.errors import NotationError, either, quoted
from pukka.rules.moves import Kind, Move
from pukka.rules.table import Pile, Table

LONGEST_TEXT = 1000

_EXAMPLES = {
    "call": "call 11",
    "take": "take 9H 4C 5D",
    "build": "build 8 3H 5C",
    "trail": "trail 4H",
}
_SIGNS = {"S": "♠♤", "H": "♥♡", "D": "♦♢", "C": "♣♧"}
_UNSEEN = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b")
_GAPS = re.compile(r"[\s,+&=;]+|(?<=[^\W\d])-(?=[^\W\d])|[.!।]\s*$")
_PILE = re.compile(r"\[([^][]*)\]")

Part = Literal["card", "rank", "suit", "number", "verb", "filler", "unknown"]


class Word(NamedTuple):
    part: Part
    meaning: str
    typed: str

    @property
    def value(self) -> int | None:
        """What it counts, if it can be the value of a call or a pile."""
        if self.part == "rank":
            return RANKS.index(self.meaning) + 1
        return int(self.meaning) if self.part == "number" else None


class Reading(NamedTuple):
    """What a move's text may say. The cards are in the order written."""

    kind: Kind
    value: int | None
    cards: Cards

    def playing(self, card: Card | None) -> Move:
        return Move(self.kind, card, self.value, ordered(c for c in self.cards if c != card))


def read_card(text: str) -> Card:
    if len(cards := read_cards(text)) != 1:
        raise _not_a_card(text)
    return cards[0]


def read_cards(cards: str | Iterable[object]) -> Cards:
    """Cards in the order given, from one text or from a list of them."""
    if isinstance(cards, list | tuple):
        cards = " ".join(map(str, cards))
    return _cards(_words(cards))


def read_move(move: Move | str) -> Move:
    """The move as written, with its first card the one played and no hand to check it against."""
    # A Move made by hand may be malformed, so it is read from its text like any other.
    text = str(move) if isinstance(move, Move) else move
    moves = [each.playing(each.cards[0] if each.cards else None) for each in readings(text)]
    if moves[0].kind == "build" and moves[0].value is None:
        raise NotationError(f"A build needs its value. Write it like this: {_EXAMPLES['build']}.")
    return only(text, moves)


def read_own_move(text: str) -> Move:
    """The reverse of `str(move)`, for text that Pukka wrote. It needs no vocabulary."""
    kind, *words = text.split()
    value = int(words.pop(0)) if kind in ("call", "build") else None
    cards = tuple(BY_NAME[word] for word in words)
    return Move(cast(Kind, kind), cards[0] if cards else None, value, cards[1:])


def readings(text: str) -> list[Reading]:
    """Each way to read a move: "build 8 ♥ 3 ♣ 5" has several. A build's value may be left out."""
    words = _words(text)
    kinds = {kind for kind in get_args(Kind) for word in words if word[:2] == ("verb", kind)}
    if len(kinds) != 1:
        found = f", not {quoted(text.strip())}" if words else ""
        raise NotationError(f"A move says one of take, build, trail or call{found}.")
    (kind,), words = kinds, [word for word in words if word.part != "verb"]
    valued = []
    for at, word in enumerate(words if kind in ("call", "build") else ()):
        if word.value is not None:
            with suppress(NotationError):
                valued.append(
                    Reading(kind, word.value, _cards(words[:at]) + _cards(words[at + 1 :]))
                )
    return [_whole(each, text) for each in valued or [Reading(kind, None, _cards(words))]]


def only(text: str, moves: Iterable[Move]) -> Move:
    """The one move that the text means. Nothing ambiguous is guessed."""
    move, *others = moves = dict.fromkeys(moves)
    if others:
        raise NotationError(f"{quoted(text)} could mean {either(moves)}. Say which.", "ambiguous")
    return move


def read_table(text: str) -> Table:
    text = _plain(text)
    loose = _PILE.sub(" ", text)
    if "[" in loose or "]" in loose:
        raise NotationError("A pile's brackets do not match. Write it like this: [10 6H 4S @1].")
    piles = sorted(map(_read_pile, _PILE.findall(text)), key=lambda pile: pile.value)
    return Table(ordered(read_cards(loose)), tuple(piles))


def repeated(cards: Iterable[Card]) -> Card | None:
    """The first card that comes twice, if any."""
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None


def _whole(reading: Reading, text: str) -> Reading:
    kind, value, cards = reading
    if twice := repeated(cards):
        raise NotationError(f"{twice} is named twice in {quoted(text)}.")
    if kind == "call":
        fault = "names no card" if cards else "needs its value" if value is None else ""
    else:
        many = kind == "trail" and cards[1:]
        fault = "is of one card" if many else "" if cards else "needs the card that you play"
    if fault:
        raise NotationError(f"A {kind} {fault}: write {_EXAMPLES[kind]!r}, not {quoted(text)}.")
    return reading


def _read_pile(text: str) -> Pile:
    contents, _, seats = text.partition("@")
    words, owners = _words(contents), [word.typed for word in _words(seats)]
    if not words or words[0].value is None or not owners or not all(map(_is_number, owners)):
        raise NotationError(
            f"The pile {quoted(f'[{text}]')} needs a value, cards and owners: [10 6H 4S @1]."
        )
    return Pile(words[0].value, ordered(_cards(words[1:])), tuple(sorted(set(map(int, owners)))))


def _cards(words: Sequence[Word]) -> Cards:
    """Each is one word, or a rank and a suit in either order."""
    cards, rest = [], iter(words)
    for word in rest:
        other = word if word.part == "card" else next(rest, word)
        parts = {word.part: word.meaning, other.part: other.meaning}
        if word.part == "card":
            cards.append(BY_NAME[word.meaning])
        elif parts.keys() == {"rank", "suit"}:
            cards.append(BY_NAME[parts["rank"] + parts["suit"]])
        else:
            raise _not_a_card(next((w for w in words if w.part == "unknown"), word).typed)
    return tuple(cards)


def _not_a_card(typed: str) -> NotationError:
    return NotationError(f"{quoted(typed)} is not a card. Write cards like AS, 10D or QH.")


def _words(text: object) -> list[Word]:
    known, words = _vocabulary(), []
    for typed in filter(None, _GAPS.split(_plain(text))):
        other: tuple[Part, str] = ("number" if _is_number(typed) else "unknown", typed)
        words.append(Word(*known.get(typed.upper(), other), typed))
    return [word for word in words if word.part != "filler"]


def _is_number(typed: str) -> bool:
    return typed.isdecimal() and len(typed) <= 3


def _plain(text: object) -> str:
    if not isinstance(text, str):
        raise NotationError(f"Expected text, not {quoted(text)}.")
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"That text is too long: the limit is {LONGEST_TEXT:,} characters.")
    return unicodedata.normalize("NFKC", text).translate(_UNSEEN)


@cache
def _vocabulary() -> dict[str, tuple[Part, str]]:
    """What each word means, in capitals. The notation's own come last, so none is overridden."""
    known: dict[str, tuple[Part, str]] = {}

    def learn(words: str, part: Part, meaning: str = "") -> None:
        known.update(dict.fromkeys(_plain(words).upper().split(), (part, meaning)))

    for messages in map(catalogue, languages()):
        learn(messages["typed.filler"], "filler")
        for kind in get_args(Kind):
            learn(messages[f"typed.{kind}"], "verb", kind)
        for number, word in enumerate(messages["typed.numbers"].split(), 1):
            learn(word, "rank" if str(number) in RANKS else "number", str(number))
        for rank in RANKS:
            learn(messages[f"rank.{rank}"], "rank", rank)
        for suit in SUITS:
            learn(messages[f"typed.suit.{suit}"], "suit", suit)
    for name, card in BY_NAME.items():
        rank, suit = name[:-1], card.suit
        for short in (rank, "T") if rank == "10" else (rank,):
            learn(short, "rank", rank)
            for sign in suit + _SIGNS[suit]:
                learn(sign, "suit", suit)
                learn(f"{short}{sign} {sign}{short}", "card", name)
    return known
