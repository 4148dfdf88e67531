import gc
import sys
import weakref

import pytest

from pukka.server.collector import GROWTH, collect


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.disable()
    yield
    gc.enable()


def test_young_cycles_go_at_once_and_old_ones_when_memory_has_grown():
    kept, old = sys.getallocatedblocks(), Cycle()
    young_one, old_one = weakref.ref(Cycle()), weakref.ref(old)
    assert collect(kept) == kept
    assert young_one() is None

    del old
    assert collect(kept) == kept
    assert old_one() is not None

    long_ago = int(sys.getallocatedblocks() / GROWTH / 1.1)
    assert collect(long_ago) > long_ago
    assert old_one() is None
