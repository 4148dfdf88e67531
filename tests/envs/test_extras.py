import subprocess
import sys

import pytest

import pukka
from pukka.envs import aec_env, openspiel_game
from pukka.lab.players import read_side
from pukka.lab.workers import hire
from pukka.rules.presets import PRESETS
from pukka.store.engines import connect, database_url

USES = [
    ("pettingzoo", "pettingzoo", lambda: aec_env("cassino")),
    ("pyspiel", "openspiel", lambda: openspiel_game("cassino")),
    ("pyspiel", "openspiel", lambda: read_side("openspiel", PRESETS["cassino"])),
    ("distributed", "cluster", lambda: hire(scheduler="127.0.0.1:1").__enter__()),
    ("psycopg", "postgres", lambda: connect(database_url(None, "postgresql:///x"), writes=True)),
]


@pytest.mark.parametrize(("module", "extra", "use"), USES)
def test_a_missing_extra_gives_its_install_command(monkeypatch, module, extra, use):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(pukka.PukkaError, match=rf'pip install "\.\[{extra}\]"$') as caught:
        use()
    assert isinstance(caught.value, ImportError)


def test_so_does_one_that_is_there_but_cannot_load(monkeypatch, tmp_path):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "psycopg", raising=False)
    with pytest.raises(pukka.PukkaError, match="postgres extra"):
        connect(database_url(None, "postgresql:///x"), writes=True)


def test_the_game_and_the_arena_need_no_extra():
    program = """
import sys
sys.modules.update(dict.fromkeys(["pettingzoo", "gymnasium", "pyspiel", "distributed", "dask"]))
import pukka.envs
from pukka.cli.main import main
sys.argv[1:] = "arena seep beginner random --pairs 1 --workers 1".split()
main()
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert "Points a deal" in run.stdout
