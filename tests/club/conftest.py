import secrets
from contextlib import closing
from random import Random

import pytest

from pukka.store.database import Database
from pukka.store.engines import database_url
from support.club import open_house
from support.postgres import postgres  # noqa: F401


@pytest.fixture(autouse=True)
def seeded(monkeypatch, request):
    """The same cards, codes and bots' moves on every run."""
    rng = Random(request.node.name)
    fakes = {"token_bytes": rng.randbytes, "randbelow": rng.randrange, "randbits": rng.getrandbits}
    for name, fake in (fakes | {"choice": rng.choice}).items():
        monkeypatch.setattr(secrets, name, fake)


@pytest.fixture
def house(caplog):
    with open_house() as house:
        yield house
    assert not [r.message for r in caplog.get_records("call") if "  File " in r.message]


@pytest.fixture(params=["memory", "sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def storage(request, tmp_path):
    """Each kind of storage, empty. None stands for one in memory."""
    if request.param == "memory":
        yield None
        return
    url = request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
    with closing(Database(database_url(tmp_path, url))) as database:
        yield database


@pytest.fixture
def any_house(storage):
    with open_house(storage) as house:
        yield house
