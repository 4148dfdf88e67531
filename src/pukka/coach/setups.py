"""Positions for the analysis board, in which seat 0 is always the one to move."""

from dataclasses import replace
from typing import TypeVar

from pukka import engine
from pukka.bots.levels import bot
from pukka.coach.answers import Setup
from pukka.coach.moments import Moment
from pukka.rules.cards import spelled
from pukka.rules.diagram import view_of
from pukka.rules.match import Match, Standing
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.shapes import Options
from pukka.rules.table import Table
from pukka.rules.view import View

T = TypeVar("T")
PLAYOUTS = 500  # for each answer of the other seats


def view_for(rules: Rules, setup: Setup) -> View:
    """Raises RulesError, which says what is wrong with the position, or NotationError."""
    start = view_of(rules, setup["hand"], setup["table"], call=setup["call"])
    played = range(rules.players - setup["turn"], rules.players)
    sizes = [len(start.hand) - (seat in played) for seat in range(rules.players)]
    captured = setup["captured"] or [""] * rules.sides
    progress = captured, sizes, setup["stock"], setup["last_taker"]
    return view_of(rules, setup["hand"], setup["table"], 0, setup["call"], *progress)


def setup_of(view: View, options: Options) -> Setup:
    """All that can be written down of seat 0's view. The order of the moves so far is lost."""
    return {
        "rules": view.rules.name,
        "options": options,
        "hand": spelled(view.hand),
        "table": str(view.table),
        "captured": list(map(spelled, view.captured)),
        "turn": (-view.dealer - 1) % view.rules.players,
        "stock": view.stock,
        "last_taker": view.last_taker,
        "call": view.call if view.stage == "opening" else None,
    }


def from_seat_zero(view: View) -> View:
    """The same view, with the seats and the sides counted from the one to move."""
    rules, first = view.rules, view.position.seat

    def seat(old: int) -> int:
        return (old - first) % rules.players

    def turned(each: tuple[T, ...]) -> tuple[T, ...]:
        return each[first % len(each) :] + each[: first % len(each)]

    piles = (replace(p, owners=tuple(sorted(map(seat, p.owners)))) for p in view.table.piles)
    return replace(
        view,
        seat=0,
        to_move=0,
        dealer=seat(view.dealer),
        table=Table(view.table.loose, tuple(piles)),
        captured=turned(view.captured),
        hand_sizes=turned(view.hand_sizes),
        moves=tuple((seat(mover), move) for mover, move in view.moves),
        scores=turned(view.scores),
        baazis=turned(view.baazis),
        sweep_values=turned(view.sweep_values),
        last_taker=None if view.last_taker is None else rules.side(seat(view.last_taker)),
        previous_deal=None,
    )


def round_after(view: View, move: Move, seed: int) -> list[Moment]:
    """The move and the others' answers, with the unseen cards dealt at random."""
    from pukka.engine.lines import deal_of, lines_after  # loading the engine takes a second

    engine.prepare()
    [sample] = lines_after(view, [move], 1, seed).starts
    # Who took the cards that nobody remembers was imagined too, and must not become known.
    deal = replace(deal_of(view, sample), captured=view.captured, last_taker=view.last_taker)
    nothing = (0,) * view.rules.sides
    line = [Moment(Match(view.rules, Standing(nothing, nothing, view.dealer), deal), move)]
    player = bot("expert", seed=seed, iterations=PLAYOUTS)
    while seat := (match := line[-1].following).to_move:
        line.append(Moment(match, player.choose(match.view(seat))))
    return line
