"""When the server looks for reference cycles. Every table waits while it does.

Python decides by counting objects made less objects freed. A busy server frees as many as it makes,
so a low threshold spends a tenth of its time on requests in flight, and a high one lets the young
generation grow until a collection stalls it. The clock is a better guide. Without this, the 500
tables of `make load` fall seconds behind on a slow machine.
"""

import gc
import sys
from threading import Thread
from time import monotonic, sleep

YOUNG_SECONDS = 0.25
# Closed connections leave old cycles, which only a full collection finds. With thousands open that
# takes a second, so it waits for both time and some growth of memory, unless the growth is wild.
FULL_SECONDS = 600
SOME_GROWTH = 1.25
WILD_GROWTH = 3


class Collector:
    def __init__(self) -> None:
        self._blocks, self._when = sys.getallocatedblocks(), monotonic()

    def start(self) -> None:
        gc.freeze()  # the modules are here to stay
        gc.disable()
        Thread(target=self._run, name="collect", daemon=True).start()

    def collect(self) -> None:
        gc.collect(1)
        allowed = SOME_GROWTH if monotonic() > self._when + FULL_SECONDS else WILD_GROWTH
        if sys.getallocatedblocks() > allowed * self._blocks:
            gc.collect()
            self._blocks, self._when = sys.getallocatedblocks(), monotonic()

    def _run(self) -> None:
        while True:
            sleep(YOUNG_SECONDS)
            self.collect()
