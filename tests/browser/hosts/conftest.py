import pytest

from support.static_host import SITE, static_host


@pytest.fixture
def host():
    """A new address each time, so the browser knows nothing of it."""
    if not SITE.exists():
        pytest.skip("These tests need the static site: `make site`.")
    with static_host() as running:
        yield running
