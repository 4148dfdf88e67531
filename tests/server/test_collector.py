import gc
import weakref

import pytest

from pukka.server import collector
from pukka.server.collector import FULL_SECONDS, Collector


class Cycle:
    def __init__(self):
        self.me = self


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(
    ("seconds", "growth", "full"),
    [(1, 2, False), (FULL_SECONDS + 1, 1.1, False), (FULL_SECONDS + 1, 1.3, True), (1, 4, True)],
)
def test_young_cycles_go_at_once_and_old_ones_when_it_is_worth_the_wait(
    monkeypatch, seconds, growth, full
):
    def pretend(seconds, growth):
        monkeypatch.setattr(collector, "monotonic", lambda: seconds)
        monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: 1000 * growth)

    def old_cycle():
        cycle = Cycle()
        gc.collect(1)
        return weakref.ref(cycle)

    pretend(0, 1)
    keeper, old, young = Collector(), old_cycle(), weakref.ref(Cycle())
    pretend(seconds, growth)
    keeper.collect()
    assert (young() is None, old() is None) == (True, full)

    old = old_cycle()
    keeper.collect()
    assert old() is not None
