"""Cards, moves and score sheets as the terminal shows them.

Everything is a rich Text, never markup, so a name from a record stays text.
"""

import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from pukka.messages import ENGLISH, english
from pukka.messages.speaker import Speaker
from pukka.rules.cards import RANKS, Card, without
from pukka.rules.deal import Result
from pukka.rules.errors import PukkaError, printable
from pukka.rules.knowledge import sweep_value
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.refusals import REFUSALS
from pukka.rules.table import Pile
from pukka.rules.view import View

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
# Four colours, since spades against clubs decides so much of the score.
_COLOURS = {"S": "bold", "H": "bold red", "D": "bold bright_blue", "C": "bold green"}


class Screen:
    def __init__(self, rules: Rules, names: Sequence[str], language: str = ENGLISH) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.rules, self.language = rules, language
        self.words = Speaker(language, rules.family, rules.name)
        self.names = [
            printable(name) + (f" {seat}" if names.count(name) > 1 else "")
            for seat, name in enumerate(names)
        ]
        self.sides = [
            self.words.join(self.names[side :: rules.sides]) for side in range(rules.sides)
        ]

    def say(self, *parts: str | Text, style: str = "") -> None:
        self.console.print(Text.assemble(*parts, style=style))

    def tell(self, key: str, /, style: str = "", **values: object) -> None:
        self.say(self.sentence(key, **values), style=style)

    def sentence(self, key: str, /, **values: object) -> Text:
        """A message of the catalogue, in which cards keep their colours."""
        parts = re.split(r"\{(\w+)\}", self.words.template(key, values.get("count")))
        filled = (values[part] if place % 2 else part for place, part in enumerate(parts))
        return Text.assemble(*(part if isinstance(part, Text) else str(part) for part in filled))

    def explain(self, error: PukkaError) -> str:
        """The library's errors are English, but a refusal has its sentence in each language."""
        if self.language == ENGLISH or error.code not in REFUSALS:
            return str(error)
        values = {"table": self.words("word.table"), "pile": self.words("word.pile")}
        if rank := error.details.get("rank"):
            values["key"] = self.words(f"rank.{rank}")
        return self.words(f"refusal.{error.code}", **values, **error.details)

    def advise(self, text: str, style: str) -> None:
        """Say something long, breaking it between words where there is a screen to fit."""
        self.console.print(Text(text, style), soft_wrap=not self.console.is_terminal)

    def cards(self, cards: Iterable[Card]) -> Text:
        plain = self.console.options.ascii_only
        return Text(" ").join(
            Text(RANKS[c.rank - 1] + (c.suit if plain else _SYMBOLS[c.suit]), _COLOURS[c.suit])
            for c in cards
        )

    def notation(self, move: Move) -> Text:
        """The move in the game's own words, as it may be typed."""
        verb = "call" if move.kind == "call" else english(f"word.{move.kind}", self.rules.family)
        head = " ".join(str(word) for word in (verb.lower(), move.value) if word)
        return Text.assemble(head, " ", self.cards((move.card, *move.cards) if move.card else ()))

    def new_deal(self, view: View) -> None:
        key = "terminal.dealOf" if self.rules.deals else "terminal.deal"
        self.say()
        self.tell(key, "bold", deal=view.deal, deals=self.rules.deals, name=self.names[view.dealer])
        if view.redeals:
            self.tell("terminal.redeal", count=view.redeals, why=self.words("terminal.redealWhy"))
        if view.stage != "call":
            self.table(view)

    def table(self, view: View) -> None:
        label = f"{self.words('word.table').capitalize()}:".ljust(6) + " "
        if view.stage == "call":
            self.say(label, self.words("terminal.faceDown"))
            return
        nothing = self.words("terminal.noLoose" if view.table.piles else "terminal.empty")
        self.say(label, self.cards(view.table.loose) or nothing)
        for pile in view.table.piles:
            self.say(" " * len(label), self._pile(pile))

    def hand(self, label: str, cards: Iterable[Card]) -> None:
        self.say(f"{label}:".ljust(6), " ", self.cards(cards))

    def move(self, before: View, move: Move, after: View) -> None:
        """Tell a move and all that follows from it, the score sheet included."""
        self.say(self._deed(before, move))
        if after.previous_deal and (after.deal > before.deal or after.to_move is None):
            self._score_sheet(after, after.previous_deal)
        elif move.kind == "call":
            self.table(after)
        elif after.stock < before.stock:
            last = after.stock == 0 and before.stage != "opening"
            self.tell("terminal.lastCards" if last else "terminal.moreCards", "italic")

    def totals(self, numbers: Iterable[int]) -> str:
        return ", ".join(f"{side} {n}" for side, n in zip(self.sides, numbers, strict=True))

    def _pile(self, pile: Pile) -> Text:
        key = "terminal.fixedPile" if pile.fixed else "terminal.pile"
        owners = ", ".join(self.names[owner] for owner in pile.owners)
        return self.sentence(key, value=pile.value, cards=self.cards(pile.cards), owners=owners)

    def _deed(self, view: View, move: Move) -> Text:
        assert view.to_move is not None
        name = self.names[view.to_move]
        if move.kind == "call":
            return self.sentence("terminal.called", name=name, value=move.value)
        card = self.cards([move.played])
        if move.kind == "trail":
            return self.sentence("terminal.trailed", name=name, card=card)
        if move.value is None:
            deed = self.sentence(
                "terminal.took", name=name, cards=self.cards(move.cards), card=card
            )
            if not without(view.table.cards, move.cards):
                points, cry = sweep_value(view, move.played), self.words("word.sweep")
                deed.append(f" {cry}! +{points}" if points else f" {cry}!", "bold yellow")
            return deed
        after = view.table.after(self.rules, view.to_move, move).pile(move.value)
        assert after is not None
        return self.sentence("terminal.built", name=name, card=card, pile=self._pile(after))

    def _score_sheet(self, view: View, result: Result) -> None:
        if result.leftovers:
            side = result.last_taker
            taker = self.words("terminal.nobody") if side is None else self.sides[side]
            self.tell("terminal.leftovers", name=taker, cards=self.cards(result.leftovers))
        sheet = Grid(box=box.SIMPLE_HEAD, show_edge=False)
        for heading in ("", *self.sides):
            sheet.add_column(Text(heading))
        singly = {prize.item for prize in self.rules.prizes if prize.kind == "each"}
        for line in result.lines:
            cells = []
            for points, count, cards in zip(line.points, line.counts, line.cards, strict=True):
                why = self.cards(cards) if line.item in singly else Text(f"({count})", "dim")
                cells.append(Text.assemble(f"{points:>3} ", why))
            sheet.add_row(self.words(f"table.item.{line.item}"), *cells)
        for key, sums in (("table.thisDeal", result.points), ("table.total", result.totals)):
            sheet.add_row(self.words(key), *(f"{points:>3}" for points in sums), style="bold")
        self.console.print(Padding(sheet, (1, 0), expand=False), soft_wrap=False)
        if result.final_sweep == 0 and self.rules.sweeps_score:
            self.tell("table.lastSweep")
        if result.baazi is not None:
            baazis = self.totals(view.baazis)
            self.tell("terminal.baazi", name=self.sides[result.baazi], totals=baazis)
        if view.winner is not None:
            self.tell("terminal.winner", "bold", name=self.sides[view.winner])
        elif view.to_move is None:
            self.tell("terminal.draw", "bold")
