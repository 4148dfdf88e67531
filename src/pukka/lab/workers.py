"""Where many games are played: in this process, on all cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from threading import Thread, current_thread, main_thread
from typing import Any, TypeVar

import psutil

from pukka.bots.outside import end_all
from pukka.extras import require
from pukka.rules.errors import PukkaError, quoted

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

QUEUED = 4  # jobs handed out for each worker, so that none waits while a slow job finishes
CONNECTING = 10  # seconds to wait for a scheduler
STAFFING = 30  # and then for its first worker
WINDOWS_LIMIT = 61  # it can wait on no more processes than this


class WorkerError(PukkaError):
    """The workers could not be reached, or were lost."""


@dataclass(frozen=True)
class Workers:
    executor: Executor | None  # None: work in this process
    count: Callable[[], int]  # asked again and again, since a cluster grows and shrinks

    def map(self, work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[Outcome]:
        """Each job's outcome, in the jobs' order. Stopping early leaves the rest undone."""
        if self.executor is None:
            yield from map(work, jobs)
            return
        running: deque[Future[Outcome]] = deque()
        for job in jobs:
            running.append(self.executor.submit(work, job))
            while running and len(running) >= QUEUED * self.count():
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def hire(count: int | None = None, scheduler: str | None = None) -> AbstractContextManager[Workers]:
    """A cluster's workers, or `count` local ones: by default, one for each core."""
    if scheduler is not None:
        if count is not None:
            raise WorkerError("Give --workers or --scheduler, not both.")
        return _cluster(scheduler)
    if count is not None and count < 1:
        raise WorkerError(f"--workers must be at least 1, not {count}.")
    count = count or _cores()
    if sys.platform == "win32":
        count = min(count, WINDOWS_LIMIT)
    return _processes(count) if count > 1 else nullcontext(Workers(None, lambda: 1))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")  # forking is unsafe once threads run
    others = set(context.active_children())
    with ProcessPoolExecutor(count, context, _start_worker) as pool:
        try:
            with _deaf_to_ctrl_c():  # which the workers inherit, so it holds while they start
                for _ in range(count):
                    pool.submit(int)
            yield Workers(pool, lambda: count)
        except BrokenProcessPool:
            raise WorkerError("A worker process died, perhaps for lack of memory.") from None
        finally:  # the pool would wait for jobs that nobody wants any more
            ours = {worker.pid for worker in set(context.active_children()) - others}
            end_all([child for child in psutil.Process().children() if child.pid in ours])


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    if current_thread() is not main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    def watch() -> None:
        """A parent that is killed cannot end its workers, so they end themselves."""
        if parent := multiprocessing.parent_process():
            parent.join()
            end_all(psutil.Process().children())
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    require("distributed", extra="cluster")
    import distributed
    from distributed.comm.core import CommClosedError

    dask: Any = distributed  # its client has no type annotations
    try:
        dask.comm.get_address_host(address)  # the client hangs on an address that it cannot read
        client = dask.Client(address, timeout=CONNECTING, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkerError(f"Cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=STAFFING)
        except TimeoutError:
            raise WorkerError(f"The scheduler at {quoted(address)} has no workers.") from None
        try:
            # Dask would merge equal calls if it took them for pure.
            yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
        except dask.KilledWorker:
            raise WorkerError("One job killed several of the cluster's workers.") from None
        except (CancelledError, CommClosedError):
            raise WorkerError(f"Lost the scheduler at {quoted(address)}.") from None
