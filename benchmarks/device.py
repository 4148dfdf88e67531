"""The static site in Chromium, against its targets: `make site-speed`."""

import gzip
import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from threading import Event, Thread
from typing import Any

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))  # the tests' way of driving the page

from support.browser import open_browser
from support.drivers import unwatched_chromium
from support.player import Player, player_in
from support.static_host import SITE, static_host

VISITS = 7
ROUNDS = 5
PAUSE = 5
MB = 1e6

# Run by both Pythons. The positions come from seeded games between casual bots.
SEARCHES = """
import json, pukka

def positions(name, count):
    views, casual = [], pukka.bot("casual", seed=1)
    for seed in range(count):
        game = pukka.Game(name, seed=seed)
        for _ in range(seed * 7 % 44):
            game.play(casual.choose(game.view(game.to_move)))
        views.append(game.view(game.to_move))
    return views

VIEWS = positions("cassino", 50) + positions("seep", 50)

def search(first, step):
    expert = pukka.bot("expert", seed=1, iterations=3000)
    return json.dumps([str(expert.choose(view)) for view in VIEWS[first::step]])

def review(seed):
    from pukka.coach.moments import moments
    from pukka.coach.review import Study
    game, casual = pukka.Game("seep", seed=seed), pukka.bot("casual", seed=1)
    while not game.deals:
        game.play(casual.choose(game.view(game.to_move)))
    return len(list(Study(moments(game.record())[0], 0).steps()))
"""

# In place of Pyodide's loader, so that the worker's Python can be reached.
LOADER = """import * as pyodide from "./pyodide.js?itself";
export const loadPyodide = async (how) => globalThis.python = await pyodide.loadPyodide(how);"""
RUN_PYTHON = "(code) => python.runPython(code)"


def processes(kind: str = "") -> list[psutil.Process]:
    """The browser's: all of them, or those of one kind."""
    children = psutil.Process().children(recursive=True)
    return [p for p in children if "chrom" in p.name() and kind in " ".join(p.cmdline())]


def cpu_seconds(kind: str = "") -> float:
    return sum(sum(process.cpu_times()[:4]) for process in processes(kind))


def gzipped(paths: set[Path]) -> int:
    return sum(len(gzip.compress(path.read_bytes())) for path in paths if path.is_file())


def sizes(page: Any, host: Any) -> Iterator[str]:
    host.cut, host.held = {"pyodide.bin"}, True
    page.goto(host.url)
    player_in(page).until(".game-tile")
    home = {path for path in host.sent if path.parent.name != "python"}
    host.cut = set()
    host.held = False
    yield f"The home screen: {gzipped(home) / 1000:.0f} kB gzipped, in {len(home)} files"
    yield f"The whole site: {gzipped(set(SITE.rglob('*'))) / MB:.2f} MB gzipped"


def repeat_visits(page: Any, host: Any) -> Iterator[str]:
    player = player_in(page)
    page.goto(host.url)
    player.start("cassino", "expert")
    player.move()  # until then, each visit shows the bot's opening move again
    player.hand()
    player.offline_ready()
    host.online, table, spent = False, page.url, []
    for _ in range(VISITS):
        page.goto("about:blank")
        page.wait_for_timeout(2000)
        before = time.perf_counter(), cpu_seconds("renderer"), cpu_seconds()
        page.goto(table, wait_until="commit")
        player.hand()
        after = time.perf_counter(), cpu_seconds("renderer"), cpu_seconds()
        spent.append([end - start for start, end in zip(before, after, strict=True)])
    names = "by the clock", "of CPU in the page and its worker", "of CPU in the whole browser"
    for name, seconds in zip(names, zip(*spent, strict=True), strict=True):
        yield f"A repeat visit, to a card that can be played, seconds {name}: {spread(seconds)}"


def searches(page: Any, host: Any) -> Iterator[str]:
    page.context.route(
        "**/pyodide.js", lambda r: r.fulfill(body=LOADER, content_type="text/javascript"), times=1
    )
    page.goto(host.url)
    player_in(page).api("GET", "/api/profile/history")
    [worker] = page.workers
    native: dict[str, Callable[..., str]] = {}
    exec(SEARCHES, native)
    worker.evaluate(RUN_PYTHON, f"{SEARCHES}\nsearch(0, 10)")  # each loads its kernel and warms up
    native["search"](0, 10)
    ratios, same = [], []
    for turn in range(ROUNDS):
        start = cpu_seconds("renderer")
        theirs = worker.evaluate(RUN_PYTHON, f"search({turn}, {ROUNDS})")
        in_browser, start = cpu_seconds("renderer") - start, time.process_time()
        ours = native["search"](turn, ROUNDS)
        ratios.append(in_browser / (time.process_time() - start))
        same += [a == b for a, b in zip(json.loads(theirs), json.loads(ours), strict=True)]
    yield f"expert's CPU time over native, at equal playouts: {spread(ratios)}"
    yield f"The same move: {sum(same)} of {len(same)}"
    spent = []
    for seed in range(ROUNDS):
        start = cpu_seconds("renderer")
        worker.evaluate(RUN_PYTHON, f"review({seed})")
        in_browser, start = cpu_seconds("renderer") - start, time.process_time()
        native["review"](seed)
        spent.append((in_browser, time.process_time() - start))
    for where, seconds in zip(
        ("in the browser", "natively"), zip(*spent, strict=True), strict=True
    ):
        yield f"A review of one seat's deal of Seep, CPU seconds {where}: {spread(seconds)}"


def thinking(page: Any, host: Any) -> Iterator[str]:
    player = player_in(page)
    page.goto(host.url)
    player.start("seep", "expert")
    player.hand()
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["toplevel"])
    player.deal()
    player.review()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {
        (e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"
    }
    tasks = [e for e in events if (e["pid"], e["tid"]) in main and "tdur" in e]
    wall, cpu = (max(task[length] for task in tasks) / 1000 for length in ("dur", "tdur"))
    yield f"The longest task in a deal and its review: {cpu:.0f} ms of CPU, {wall:.0f} by the clock"


def memory(tab: Any, host: Any, pause: float = 0) -> Iterator[str]:
    player, done = Player(tab), Event()
    seen: list[Any] = []

    def watch() -> None:
        while not done.wait(0.3):
            with suppress(psutil.Error):
                seen.extend(process.memory_full_info() for process in processes("renderer"))

    player.arrive(host.url)
    Thread(target=watch, daemon=True).start()
    player.start("seep", "expert")
    while player.move():
        time.sleep(pause)
    player.review()
    done.set()
    own, whole = max(m.rss - m.shared for m in seen) / MB, max(m.pss for m in seen) / MB
    yield f"The most memory in a first visit, a deal and its review, resting {pause} s a move:"
    yield f"  {own:.0f} MB of the tab's own, and {whole:.0f} with its share of the browser's code"


def memory_at_leisure(tab: Any, host: Any) -> Iterator[str]:
    return memory(tab, host, PAUSE)


@contextmanager
def watched_chromium() -> Iterator[Any]:
    with open_browser() as browser:
        yield browser.new_page(motion=True, speed="fast")


def spread(values: Any) -> str:
    return f"{median(values):.2f} (from {min(values):.2f} to {max(values):.2f})"


def main() -> None:
    every = sizes, repeat_visits, searches, thinking, memory, memory_at_leisure
    measures = {each.__name__: each for each in every}
    for name in sys.argv[1:] or measures:
        chromium = unwatched_chromium if name.startswith("memory") else watched_chromium
        with static_host() as host, chromium() as tab:
            for line in measures[name](tab, host):
                print(line, flush=True)
    print(f"Load on {psutil.cpu_count()} cores: {psutil.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
