"""Game records: options, card orders and moves, from which the rest is derived."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from pukka.rules.cards import Cards, names, without
from pukka.rules.deal import Deal, needs_redeal
from pukka.rules.errors import PukkaError, RecordError, RulesError, quoted
from pukka.rules.match import Match
from pukka.rules.notation import read_cards, read_move, repeated
from pukka.rules.options import Rules
from pukka.rules.presets import rules_for
from pukka.rules.shapes import DealData, RecordData
from pukka.rules.shuffle import Shuffles

FORMAT = 1
LARGEST_FILE = 2_000_000  # bytes, of a record from a stranger
_CUT_SHORT = "The record is cut short: the file ends in the middle."
MOST_REDEALS = 1000
LONGEST_NAME = 100
BOT = " (bot)"  # follows the level in the name of a seat that a bot played

Unchecked = Mapping[str, object]  # a record, or a deal of one, as it came
T = TypeVar("T")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


@dataclass(frozen=True)
class Notes:
    """What a record says about a game besides its play."""

    names: tuple[str, ...] = ()  # by seat
    marks: Mapping[int, Iterable[str]] = field(default_factory=dict)  # by deal number
    proofs: Mapping[int, object] = field(default_factory=dict)  # by deal number


def bot_name(name: str) -> str:
    """A seat's name for a bot. A program's may be a long command, which is cut to fit."""
    return name[: LONGEST_NAME - len(BOT)] + BOT


def write(match: Match, notes: Notes, finished_only: bool = False) -> RecordData:
    """The record of a match. Unless `finished_only`, it shows the cards of the deal in play."""
    deals = match.deals if match.over or finished_only else (*match.deals, match.deal)
    return {
        "format": FORMAT,
        "rules": match.rules.name,
        "options": match.rules.options,
        "names": list(notes.names),
        "deals": [_write_deal(deal, number, notes) for number, deal in enumerate(deals, 1)],
    }


def _write_deal(deal: Deal, number: int, notes: Notes) -> DealData:
    return {
        "dealer": deal.dealer,
        "deck": names(deal.deck),
        "redeals": deal.redeals,
        "moves": [str(move) for _, move in deal.moves],
        "marks": sorted(notes.marks.get(number, ())),
        "proof": notes.proofs.get(number),
    }


def decode(data: bytes, largest: int = LARGEST_FILE) -> Unchecked:
    """The record in a file's bytes, in UTF-8, UTF-16 or UTF-32, with or without a BOM."""
    if len(data) > largest:
        raise RecordError(f"The record is too large: the limit is {largest:,} bytes.")
    if not data.strip():
        raise RecordError("The record is empty.")
    try:
        record = json.loads(data)
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if text.startswith("{") and text.count("{") > text.count("}"):
            raise RecordError(_CUT_SHORT, "cut_short") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"The record is not valid JSON: {error.msg} at {where}.") from None
    except UnicodeDecodeError as error:
        if error.end >= len(error.object):
            raise RecordError(_CUT_SHORT, "cut_short") from None
        raise RecordError("The record is not text in UTF-8 or UTF-16.") from None
    except (ValueError, RecursionError):
        raise RecordError("The record holds a number or a nesting too large to read.") from None
    return _typed(record, dict, "A record")


def read_rules(record: object) -> Rules:
    """The rules that a record was played by."""
    record = _typed(record, dict, "A record")
    version = _field(record, "format", int)
    if version > FORMAT:
        raise RecordError(
            f"The record is in the newer format {quoted(version)}, and this Pukka reads format "
            f"{FORMAT}. Upgrade Pukka to open it."
        )
    if version < 1:
        raise RecordError(f"There is no record format {quoted(version)}.")
    # Presets keep the behaviour from before an option existed, so one that is absent is safe.
    options = {str(name): value for name, value in _field(record, "options", dict, {}).items()}
    name = _field(record, "rules", str)
    with located("The record's rules"):
        return rules_for(name, **options)


def read_notes(record: Unchecked) -> Notes:
    """The names, marks and proofs of a record that `replay` has accepted."""
    people = tuple(_typed(name, str, "A name") for name in _field(record, "names", list, []))
    if len(people) not in (0, read_rules(record).players):
        raise RecordError("The record needs one name for each seat, or none.")
    if any(len(name) > LONGEST_NAME for name in people):
        raise RecordError(f"A name is too long: the limit is {LONGEST_NAME} characters.")
    deals = dict(enumerate(_field(record, "deals", list), 1))
    marks = {
        number: [_typed(mark, str, "A mark") for mark in _field(deal, "marks", list, [])]
        for number, deal in deals.items()
    }
    return Notes(people, marks, {number: deal.get("proof") for number, deal in deals.items()})


def replay(record: Unchecked, later: Shuffles) -> Iterator[Match]:
    """The match at the start, and after each move. `later` shuffles a deal that is not recorded."""
    rules = read_rules(record)
    entries = _field(record, "deals", list)
    if not entries:
        raise RecordError("The record holds no deals.")
    deals = []
    for number, entry in enumerate(entries, 1):
        with located(f"Deal {number}"):
            deals.append(_read_deal(rules, _typed(entry, dict, "A deal")))

    def shuffles(number: int, attempt: int) -> Cards:
        if number > len(deals):
            return later(number, attempt)
        # Voided shuffles are only counted, so any order that voids a deal stands in for them.
        deal = deals[number - 1]
        return _void_deck(rules) if attempt < deal.redeals else deal.deck

    with located("Deal 1"):
        match = Match.start(rules, deals[0].dealer, shuffles)
    yield match
    for number, deal in enumerate(deals, 1):
        if match.over:
            raise RecordError(f"Deal {number} comes after the end of the match.")
        if match.deal_number < number:
            stopped = f"it stops after move {len(match.deal.moves)}"
            raise RecordError(f"Deal {number - 1} is cut short: {stopped}, but another follows.")
        if deal.dealer != match.deal.dealer:
            due = f"seat {match.deal.dealer} deals it, not {quoted(deal.dealer)}"
            raise RecordError(f"Deal {number}: {due}.")
        for count, text in enumerate(deal.moves, 1):
            with located(f"Deal {number}, move {count} ({quoted(text)})"):
                if len(match.deals) == number:
                    raise RecordError("The deal was already over.")
                match = match.play(read_move(text), shuffles)
            yield match


def read_deck(rules: Rules, deck: object) -> Cards:
    if not isinstance(deck, str | list | tuple):
        raise RulesError(f"A deck is a list of cards, not {quoted(deck)}.")
    cards = read_cards(deck)
    if twice := repeated(cards):
        raise RulesError(f"The deck has {twice} twice.")
    if strange := without(cards, rules.pack):
        raise RulesError(f"{strange[0]} is not in the pack for {rules.name}.")
    if missing := without(rules.pack, cards):
        raise RulesError(f"The deck has {len(cards)} of {len(rules.pack)} cards: no {missing[0]}.")
    return cards


@contextmanager
def located(where: str) -> Iterator[None]:
    """Turn any mistake found inside into a RecordError that says where it is."""
    try:
        yield
    except PukkaError as error:
        raise RecordError(f"{where}: {error}") from error


@dataclass(frozen=True)
class _Entry:
    dealer: int
    deck: Cards
    redeals: int
    moves: list[str]


def _read_deal(rules: Rules, entry: Unchecked) -> _Entry:
    deck = read_deck(rules, _field(entry, "deck", object))
    if needs_redeal(rules, deck):
        raise RecordError("These cards should have been dealt again.")
    redeals = _field(entry, "redeals", int, 0)
    most = MOST_REDEALS if needs_redeal(rules, _void_deck(rules)) else 0
    if not 0 <= redeals <= most:
        raise RecordError(f"redeals must be from 0 to {most:,}, not {quoted(redeals)}.")
    return _Entry(_field(entry, "dealer", int), deck, redeals, _field(entry, "moves", list))


def _void_deck(rules: Rules) -> Cards:
    """Low cards for the first seat and kings for the table."""
    dealt = rules.players * rules.first_hand
    return rules.pack[:dealt] + rules.pack[dealt:][::-1]


def _field(holder: Unchecked, key: str, kind: type[T], default: T | None = None) -> T:
    if holder.get(key) is not None:
        return _typed(holder[key], kind, f'"{key}"')
    if default is None:
        raise RecordError(f'The record has no "{key}".')
    return default


def _typed(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise RecordError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value
