"""The engine's speed. Ratios come from measurements taken turn about in one run."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import NamedTuple

import numpy as np

from pukka import engine
from pukka.bots.searching import Expert
from pukka.engine import encoding
from pukka.engine.kernel.jit import entry
from pukka.engine.kernel.moves import generate
from pukka.engine.kernel.play import advance
from pukka.engine.kernel.records import MOVES, STATE, Record, blank, uniform
from pukka.engine.kernel.sparring import new_deal
from pukka.game import Game
from pukka.lab.intervals import Mean
from pukka.lab.ismcts import Ismcts
from pukka.rules.listing import shortlist
from pukka.rules.presets import PRESETS
from pukka.rules.view import View

GAMES = ("cassino", "seep")
MOVE_SECONDS = 0.1

_FIRST_MOVE = """
import psutil, pukka
game = pukka.Game("cassino", seed=1)
pukka.bot("expert", seconds=0.1).choose(game.view(game.to_move))
print(psutil.Process().memory_info().rss, flush=True)
"""


class Figure(NamedTuple):
    name: str
    unit: str
    value: float
    ci95: float | None = None  # over the rounds; None for a single measurement


def measure(rounds: int, cold: bool = False) -> Iterator[Figure]:
    engine.prepare()
    for game in GAMES:
        _random_moves(game, 0)  # compiles
        yield _mean(f"{game} random playouts", "moves/s", partial(_random_moves, game), rounds)
    yield from _baseline_speeds(rounds)
    yield _mean("two threads over one", "times", _thread_gain, rounds)
    yield from _overruns(rounds)
    starts = [_first_move(dict(os.environ)) for _ in range(rounds)]
    yield _mean("start to first move", "s", lambda turn: starts[turn][0], rounds)
    yield _mean("memory after it", "MB", lambda turn: starts[turn][1], rounds)
    if cold:
        with TemporaryDirectory() as empty:
            seconds, _ = _first_move(os.environ | {"PUKKA_CACHE": empty})
        yield Figure("the same with nothing compiled", "s", seconds)


def signature() -> str:
    """A hash of seeded searches in every preset. A mere refactoring must not change it."""
    digest = hashlib.sha256()
    for name in PRESETS:
        game, bots = Game(name, seed=0), (Expert(0, iterations=200), Ismcts(0, iterations=200))
        while not game.deals:
            view = game.view(game.to_move)
            moves = [bot.choose(view) for bot in bots]
            digest.update(f"{moves} {bots[0].searched}".encode())
            game.play(moves[0])
    return digest.hexdigest()[:12]


def _mean(name: str, unit: str, sample: Callable[[int], float], rounds: int) -> Figure:
    mean = Mean()
    for turn in range(rounds):
        mean.add(sample(turn))
    return Figure(name, unit, mean.value, mean.ci95 if rounds > 1 else None)


@entry
def _play_at_random(
    rules: Record, deals: int, empty: Record, state: Record, found: Record, work: Record
) -> int:
    moves = 0
    for _ in range(deals):
        new_deal(rules, state, empty, work)
        while state.left:
            generate(rules, state, state.hands[state.to_move], found, work)
            advance(rules, state, found.moves[int(uniform(work) * found.count)])
            moves += 1
    return moves


def _random_moves(game: str, seed: int) -> float:
    rules = PRESETS[game]
    record, empty = encoding.encode_rules(rules), encoding.before_dealing(rules)
    space = blank(STATE, 1)[0], blank(MOVES, 1)[0], encoding.new_work(seed)
    start = thread_time()
    return _play_at_random(record, 15_000, empty, *space) / (thread_time() - start)


def _first_play(name: str, seed: int) -> View:
    """The first play of a deal that offers a choice there."""
    for attempt in range(100 * seed, 100 * seed + 100):
        game = Game(name, seed=attempt)
        while (view := game.view(game.to_move)).stage == "call":
            game.play(next(view.legal_moves()))
        if len(shortlist(view.position, 2)[0]) > 1:
            break
    return view


def _iterations(name: str, seed: int) -> float:
    view, bot = _first_play(name, seed), Ismcts(seed, iterations=20_000)
    start = thread_time()
    bot.choose(view)
    return bot.searched / (thread_time() - start)


def _hearts_iterations(seed: int) -> float:
    import pyspiel

    rng, state = (
        Random(seed),
        pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state(),
    )
    while state.is_chance_node() or len(state.legal_actions()) < 2:
        state.apply_action(rng.choice(state.legal_actions()))
    iterations = 5000
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 10.0, iterations)
    start = thread_time()
    bot.step(state)
    return iterations / (thread_time() - start)


def _baseline_speeds(rounds: int) -> Iterator[Figure]:
    searches = {f"{game} ismcts": partial(_iterations, game) for game in GAMES}
    if find_spec("pyspiel"):
        searches["OpenSpiel hearts"] = partial(_hearts_iterations)
    _iterations(GAMES[0], 0)  # compiles
    speeds = np.array([[search(turn) for search in searches.values()] for turn in range(rounds)])
    for name, column in zip(searches, speeds.T, strict=True):
        yield _mean(name, "iterations/s", column.item, rounds)
    if len(searches) > len(GAMES):
        for game, column in zip(GAMES, speeds.T, strict=False):
            ratios = column / speeds[:, -1]
            yield _mean(f"{game} ismcts over OpenSpiel", "times", ratios.item, rounds)


def _thread_gain(seed: int) -> float:
    view = _first_play(GAMES[0], seed)

    def speed(threads: int) -> float:
        bots = [Ismcts(seed, iterations=40_000) for _ in range(threads)]
        start = perf_counter()
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(lambda bot: bot.choose(view), bots))
        return threads / (perf_counter() - start)

    return speed(2) / speed(1)


def _overruns(rounds: int) -> Iterator[Figure]:
    """Wall-clock time of expert moves, in ordinary deals and where others trail all they can."""
    for crowded in (False, True):
        times = []
        for turn in range(rounds):
            name = ("cassino", "cassino-royal", "seep-baazi" if crowded else "seep")[turn % 3]
            game, bot = Game(name, seed=turn), Expert(turn, seconds=MOVE_SECONDS)
            while not game.deals:
                view, start = game.view(game.to_move), perf_counter()
                move = bot.choose(view)
                times.append(perf_counter() - start)
                if crowded:
                    moves, _ = shortlist(view.position, 60)
                    move = next((other for other in moves if other.kind == "trail"), move)
                game.play(move)
        name = f"99th percentile of {len(times)} {'crowded' if crowded else 'ordinary'} moves"
        yield Figure(name, f"% of {MOVE_SECONDS} s", 100 * np.percentile(times, 99) / MOVE_SECONDS)


def _first_move(environment: dict[str, str]) -> tuple[float, float]:
    """Seconds from a new process's start to its first expert move, and megabytes by then."""
    command, start = [sys.executable, "-c", _FIRST_MOVE], perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout
        memory = int(child.stdout.readline())
        return perf_counter() - start, memory / 1e6
