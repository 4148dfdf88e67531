"""When the server looks for reference cycles. Every table waits while it does.

Python decides by counting objects made less objects freed. A busy server frees as many as it makes,
so a low threshold spends a tenth of its time on requests in flight, and a high one lets the young
generation grow until a collection stalls it. The clock is a better guide.
"""

import gc
import sys
import time
from threading import Thread

SECONDS = 0.25
GROWTH = 1.5  # of memory since the last full collection, which calls for another


def collect_by_the_clock() -> None:
    gc.freeze()  # the modules are here to stay
    gc.disable()
    Thread(target=_keep_collecting, name="collect", daemon=True).start()


def _keep_collecting() -> None:
    kept = sys.getallocatedblocks()
    while True:
        time.sleep(SECONDS)
        kept = collect(kept)


def collect(kept: int) -> int:
    """Takes, and gives back, the blocks of memory that the last full collection left."""
    gc.collect(1)
    if sys.getallocatedblocks() < GROWTH * kept:
        return kept
    gc.collect()
    return sys.getallocatedblocks()
