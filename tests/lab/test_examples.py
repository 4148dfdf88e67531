import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.command import run
from support.extras import extra

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_my_bot_is_short_beats_random_at_cassino_and_plays_seep():
    bot = EXAMPLES / "my_bot.py"
    assert len(bot.read_text().splitlines()) <= 30
    side = f'cmd:"{sys.executable}" "{bot}"'
    flags = ["--batch", 12, "--seed", 1, "--workers", 1, "--json"]
    facts = json.loads(run("arena", "cassino", side, "random", "--pairs", 12, *flags).stdout)
    assert facts["mean"] > facts["ci95"]
    assert run("arena", "seep", side, "random", "--pairs", 1, *flags).returncode == 0


@pytest.mark.slow
def test_the_agent_learns_to_beat_random():
    extra("pettingzoo", "pettingzoo")
    said = subprocess.check_output([sys.executable, EXAMPLES / "learn_cassino.py"], text=True)
    (before, doubt), (after, error) = [
        map(float, figures) for figures in re.findall(r": (\S+) \+/- (\S+) points", said)
    ]
    assert after - error > max(before + doubt, 0)


@pytest.mark.slow
def test_the_search_bot_is_short_and_beats_beginner():
    bot = EXAMPLES / "search_bot.py"
    assert len(bot.read_text().splitlines()) < 60
    flags = ["--pairs", 6, "--seed", 1, "--json"]
    facts = json.loads(run("arena", "cassino", f"py:{bot}:Searcher", "beginner", *flags).stdout)
    assert facts["mean"] > 0
