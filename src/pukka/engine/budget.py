"""How long a search may go on, and how much to do between looks at the clock."""

from collections.abc import Iterator
from time import perf_counter

from pukka.engine.kernel.jit import thread_time

GRACE = 1.0  # seconds that a busy machine may add to the wait
STRIDE = 0.08  # the share of the budget for one batch, at most


class Budget:
    """Either a count of playouts, which is repeatable, or seconds of this thread's CPU time."""

    def __init__(self, seconds: float | None, iterations: int | None) -> None:
        if (seconds is None) == (iterations is None):
            raise ValueError("A search needs seconds or iterations, and not both.")
        self._seconds, self._iterations = seconds or 0.0, iterations
        self._cpu, self._wall = thread_time(), perf_counter()
        self.playouts = 0.0

    @property
    def used(self) -> float:
        """The share that has gone."""
        if self._iterations:
            return self.playouts / self._iterations
        cpu, wall = thread_time() - self._cpu, perf_counter() - self._wall
        return max(cpu / self._seconds, wall / (self._seconds + GRACE))

    def batches(self, until: float = 1.0) -> Iterator[int]:
        """Sizes of batches, at least one, until this share has gone.

        The caller adds each batch's cost to `playouts`. Sizes follow the pace of the last batch.
        """
        size, before = 1, self.used
        while True:
            yield size
            used = self.used
            pace, before = (used - before) / size, used
            if used + pace / 2 >= until:
                return
            room = min(STRIDE, 0.7 * (until - used))
            # A coarse clock can miss a whole batch, so growth has a limit of its own.
            size = max(1, min(4 * size, 4096, int(room / pace) if pace else 2 * size))
