"""Cards, moves and score sheets as the terminal shows them.

Everything is a rich Text, never markup, so a name from a record stays text.
"""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from pukka.cli.common import printable
from pukka.rules.cards import RANKS, Card, without
from pukka.rules.deal import Result
from pukka.rules.knowledge import sweep_value
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.refusals import WORDS
from pukka.rules.table import Pile
from pukka.rules.view import View

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
# Four colours, since spades against clubs decides so much of the score.
_COLOURS = {"S": "bold", "H": "bold red", "D": "bold bright_blue", "C": "bold green"}
_VERBS = {"take": "took", "pick up": "picked up", "trail": "trailed", "throw": "threw"}


class Screen:
    def __init__(self, rules: Rules, names: Sequence[str]) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.rules, self.words = rules, WORDS[rules.family]
        self.names = [
            printable(name) + (f" {seat}" if names.count(name) > 1 else "")
            for seat, name in enumerate(names)
        ]
        self.sides = [" and ".join(self.names[side :: rules.sides]) for side in range(rules.sides)]

    def say(self, *parts: str | Text, style: str = "") -> None:
        self.console.print(Text.assemble(*parts, style=style))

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
        head = " ".join(str(w) for w in (self.words.get(move.kind, move.kind), move.value) if w)
        return Text.assemble(head, " ", self.cards((move.card, *move.cards) if move.card else ()))

    def new_deal(self, view: View) -> None:
        of = f" of {self.rules.deals}" if self.rules.deals else ""
        self.say(f"\nDeal {view.deal}{of}. Dealer: {self.names[view.dealer]}.", style="bold")
        if view.redeals:
            why = "the caller had no high card" if self.rules.calls else "three kings turned up"
            times = f" {view.redeals} times" if view.redeals > 1 else ""
            self.say(f"The cards were dealt again{times}: {why}.")
        if view.stage != "call":
            self.table(view)

    def table(self, view: View) -> None:
        label = f"{self.words['table'].capitalize()}:".ljust(7)
        if view.stage == "call":
            self.say(label, "four cards, face down until the call")
            return
        self.say(
            label,
            self.cards(view.table.loose) or ("no loose cards" if view.table.piles else "empty"),
        )
        for pile in view.table.piles:
            self.say(" " * len(label), self._pile(pile))

    def hand(self, label: str, cards: Iterable[Card]) -> None:
        self.say(f"{label}:".ljust(6), " ", self.cards(cards))

    def move(self, before: View, move: Move, after: View) -> None:
        """Tell a move and all that follows from it, the score sheet included."""
        assert before.to_move is not None
        self.say(self.names[before.to_move], " ", self._deed(before, move))
        if after.previous_deal and (after.deal > before.deal or after.to_move is None):
            self._score_sheet(after, after.previous_deal)
        elif move.kind == "call":
            self.table(after)
        elif after.stock < before.stock:
            last = after.stock == 0 and before.stage != "opening"
            self.say("Last cards." if last else "More cards are dealt.", style="italic")

    def totals(self, numbers: Iterable[int]) -> str:
        return ", ".join(f"{side} {n}" for side, n in zip(self.sides, numbers, strict=True))

    def _pile(self, pile: Pile) -> Text:
        name = f"{self.words['fixed'] + ' ' if pile.fixed else ''}{self.words['pile']}"
        owners = ", ".join(self.names[owner] for owner in pile.owners)
        return Text.assemble(f"[{name} of {pile.value}: ", self.cards(pile.cards), f"] {owners}")

    def _deed(self, view: View, move: Move) -> Text:
        if move.kind == "call":
            return Text(f"called {move.value}.")
        card = self.cards([move.played])
        if move.kind == "trail":
            return Text.assemble(_VERBS[self.words["trail"]], " ", card, ".")
        if move.value is None:
            deed = Text.assemble(
                _VERBS[self.words["take"]], " ", self.cards(move.cards), " with ", card, "."
            )
            if not without(view.table.cards, move.cards):
                points = sweep_value(view, move.played)
                deed.append(f" Sweep! +{points}" if points else " Sweep!", "bold yellow")
            return deed
        after = view.table.after(self.rules, view.to_move or 0, move).pile(move.value)
        assert after is not None
        return Text.assemble("built with ", card, ": ", self._pile(after))

    def _score_sheet(self, view: View, result: Result) -> None:
        if result.leftovers:
            taker = "nobody" if result.last_taker is None else self.sides[result.last_taker]
            self.say("Left over, to ", taker, ": ", self.cards(result.leftovers))
        sheet = Grid(box=box.SIMPLE_HEAD, show_edge=False)
        for heading in ("", *self.sides):
            sheet.add_column(Text(heading))
        singly = {prize.item for prize in self.rules.prizes if prize.kind == "each"}
        for line in result.lines:
            cells = []
            for points, count, cards in zip(line.points, line.counts, line.cards, strict=True):
                why = self.cards(cards) if line.item in singly else Text(f"({count})", "dim")
                cells.append(Text.assemble(f"{points:>3} ", why))
            sheet.add_row(line.item.replace("_", " ").capitalize(), *cells)
        sheet.add_row("This deal", *(f"{points:>3}" for points in result.points), style="bold")
        sheet.add_row("Total", *(f"{points:>3}" for points in result.totals), style="bold")
        self.console.print(Padding(sheet, (1, 0), expand=False), soft_wrap=False)
        if result.final_sweep == 0 and self.rules.sweeps_score:
            self.say("A sweep with the last card of the deal scores nothing.")
        if result.baazi is not None:
            self.say(f"A baazi to {self.sides[result.baazi]}. Baazis: {self.totals(view.baazis)}.")
        if view.to_move is None:
            ending = "A draw" if view.winner is None else f"Winner: {self.sides[view.winner]}"
            self.say(f"Game over. {ending}.", style="bold")
