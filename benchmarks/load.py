"""`make load`: many Seep tables against one `pukka serve` with SQLite, all on loopback.

Each seat acts as the page does, with its own cookie, socket and HTTP connection. Tables are first
played to a random point of a deal, and then each makes a move every two seconds.
"""

import argparse
import asyncio
import gc
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from pukka.server.running import allow_many_files

PATIENCE = 120
KEEP_ALIVE = 60  # less than the server allows


class Phone:
    """A bare HTTP client: a full one would cost more than the server that it measures."""

    def __init__(self, port: int, address: str) -> None:
        self.port, self.headers = port, {"X-Forwarded-For": address}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def post(self, path: str, **body: object) -> Any:
        if not self._streams or time.monotonic() > self._used + KEEP_ALIVE:
            if self._streams:
                self._streams[1].close()
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        self._used = time.monotonic()
        reader, writer = self._streams
        text = json.dumps(body)
        headers = {"Content-Type": "application/json", "Content-Length": len(text), **self.headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{lines}\r\n{text}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        answer = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        if not head.startswith("HTTP/1.1 20"):
            raise SystemExit(f"{path} was refused: {answer.decode()}")
        for cookie in re.findall(r"set-cookie: ([^;]+)", head):
            self.headers["Cookie"] = cookie
        return json.loads(answer)


class Table:
    def __init__(self, number: int, port: int, seats: list[str]) -> None:
        address = f"10.0.{number // 256}.{number % 256}"  # as a proxy would tell it: one family
        self.phones = [Phone(port, address) for seat in seats if seat == "human"]
        self.seats, self.rng = seats, Random(number)
        self.sockets: list[ClientConnection] = []
        self.state: dict[str, Any] = {}
        self.told: list[float] = []
        self.bots: list[float] = []

    async def open(self) -> None:
        for phone in self.phones:
            await phone.post("/api/profile")
        options = {"target": 100_000}
        made = await self.phones[0].post(
            "/api/tables", rules="seep", options=options, seats=self.seats
        )
        self.path = f"/api/tables/{made['id']}"
        for seat, phone in enumerate(self.phones):
            await phone.post(f"{self.path}/seats/{seat}", name=f"Seat {seat}")
        for phone in self.phones:
            url = f"ws://127.0.0.1:{phone.port}{self.path}/events"
            socket = await connect(
                url, additional_headers=phone.headers, proxy=None, ping_interval=None
            )
            await socket.send("{}")
            self.sockets.append(socket)
        await self._hear()
        await self._await_bots()

    async def move(self, due: float) -> None:
        """Timed from when it was due, so that a server that falls behind cannot hide it."""
        state, move = self.state, self.rng.choice(self.state["legal"]["moves"])
        phone = self.phones[state["you"]["seat"]]
        await phone.post(f"{self.path}/moves", turn=state["turn"], move=move)
        await self._hear()
        self.told.append(time.perf_counter() - due)
        await self._await_bots()

    async def play(self, seconds: float, pace: float) -> None:
        self.told, self.bots, start = [], [], time.perf_counter()
        due = start + self.rng.uniform(0, pace)
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await self.move(due)
            due = pace + (time.perf_counter() if self.bots else due)

    async def _await_bots(self) -> None:
        while not self.state["legal"]:
            since = time.perf_counter()
            await self._hear()
            self.bots.append(time.perf_counter() - since)

    async def _hear(self) -> None:
        """Wait until every seat has the next state, and keep that of the seat to move."""
        texts = []
        for socket in self.sockets:
            while b'"state":' not in (text := await socket.recv(decode=False)):
                pass
            texts.append(text)
        mover = next((text for text in texts if b'"legal":null' not in text), texts[0])
        self.state = json.loads(mover)["state"]


@contextmanager
def server() -> Iterator[tuple[psutil.Process, int]]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "pukka", "serve", "--no-browser", "--port=0"]
        own = ["--host=127.0.0.1", f"--database=sqlite:///{data}/pukka.db"]
        with subprocess.Popen([*command, *own], stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                port = int(re.findall(r":(\d+)", process.stdout.readline())[0])
                yield psutil.Process(process.pid), port
            finally:
                process.kill()


async def measure(
    process: psutil.Process, port: int, count: int, bots: bool, seconds: float, pace: float
) -> None:
    against_experts = ["human", "expert", "expert", "expert"]
    engine = Table(count, port, against_experts)  # its memory counts, and its loading must be over
    await engine.open()
    await engine.move(0)
    tables = [Table(n, port, against_experts if bots else ["human"] * 4) for n in range(count)]
    few = asyncio.Semaphore(50)

    async def prepare(table: Table) -> None:
        async with few, asyncio.timeout(PATIENCE):
            await table.open()
            for _ in range(table.rng.randrange(13 if bots else 49)):
                await table.move(0)

    await asyncio.gather(*map(prepare, tables))
    gc.disable()  # this program's own pauses would be blamed on the server
    cpu, start, memory = sum(process.cpu_times()[:2]), time.perf_counter(), 0
    playing = asyncio.gather(*(table.play(seconds, pace) for table in tables))
    while not playing.done() and time.perf_counter() < start + seconds + PATIENCE:
        memory = max(memory, process.memory_info().rss)
        await asyncio.wait([playing], timeout=0.5)
    await asyncio.wait_for(playing, 0)
    gc.enable()
    load = (sum(process.cpu_times()[:2]) - cpu) / (time.perf_counter() - start)
    told, thought = (
        [wait for t in tables for wait in getattr(t, name)] for name in ("told", "bots")
    )
    print(
        f"| {count}{' of experts' if bots else ''} | {sum(len(t.sockets) for t in tables):,} "
        f"| {(len(told) + len(thought)) / seconds:.0f} | {percentiles(told)} "
        f"| {percentiles(thought)} | {load:.0%} | {memory / 1e6:.0f} |",
        flush=True,
    )
    for table in (engine, *tables):
        for socket in table.sockets:
            socket.transport.abort()


def percentiles(waits: list[float]) -> str:
    ordered = sorted(waits)
    marks = (ordered[int(share * (len(waits) - 1))] for share in (0.5, 0.99, 1) if waits)
    return " / ".join(f"{1000 * mark:.0f}" for mark in marks) or "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="*", default=[50, 125, 250, 500])
    parser.add_argument("--experts", type=int, nargs="*", default=[1, 50], help="tables of bots")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's moves")
    arguments = parser.parse_args()
    allow_many_files()
    print("Times are the median, the 99th percentile and the worst, in ms.\n")
    print("| Tables | Sockets | Moves a second | All seats told | A bot's turn | CPU | MB |")
    print("|---|---|---|---|---|---|---|")
    for counts, bots in ((arguments.tables, False), (arguments.experts, True)):
        for count in counts:
            with server() as (process, port):
                asyncio.run(measure(process, port, count, bots, arguments.seconds, arguments.pace))


if __name__ == "__main__":
    main()
