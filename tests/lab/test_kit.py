"""What a bot's writer needs: their class as a side, its output, records and their own weights."""

import json
import shutil
from pathlib import Path

import pytest

import pukka
from pukka.bots.imported import Imported
from pukka.bots.outside import Program, ProgramError
from pukka.cli.company import Company
from pukka.coach.moments import levels_of, moments
from pukka.engine.networks import STRONG
from pukka.lab.arena import Arena
from pukka.lab.players import read_side, side_name, with_weights
from pukka.rules.presets import PRESETS
from support.command import run
from support.programs import command

VIEW = pukka.position("cassino", hand="9H 2C", table="4C 5D KS")
BOTS = """
class First:
    def choose(self, view):
        print("thinking")
        return str(next(view.legal_moves()))

class Seeded:
    def __init__(self, seed):
        self.choose = lambda view: list(view.legal_moves())[seed]

class Cheat:
    def choose(self, view):
        return "take 9H KS"

class Mute:
    def choose(self, view):
        pass

class Broken:
    def choose(self, view):
        return 1 / 0

Idle = object
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    """A module in the current folder."""
    (tmp_path / "kit_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(__file__).parent)  # so that the path is put back
    return "kit_bots"


def test_a_class_may_answer_in_text_and_gets_a_seed_if_it_asks(bots, capsys):
    assert str(Imported(f"{bots}:First", seed=1).choose(VIEW)) == "take 9H 4C 5D"
    assert capsys.readouterr() == ("", "thinking\n")
    assert str(Imported(f"{bots}.py:Seeded", seed=1).choose(VIEW)) == "trail 2C"


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("kit_bots", "Write py:MODULE:NAME"),
        ("no_such_bots:First", "No module named 'no_such_bots'"),
        ("kit_bots:Last", "no class or function 'Last'"),
        ("kit_bots:Idle", "has no choose"),
        ("kit_bots:Cheat", "answered 'take 9H KS', which is not legal"),
        ("kit_bots:Mute", "answered None"),
        ("kit_bots:Broken", r'(?s)kit_bots.py", line \d+, in choose.*ZeroDivisionError'),
    ],
)
def test_a_faulty_class_gets_a_clear_message(bots, where, cause):
    with pytest.raises(ProgramError, match=cause):
        Imported(where).choose(VIEW)


def test_what_a_program_says_is_passed_on_as_plain_text(capsys):
    with pytest.raises(ProgramError), Program(command("crash"), 120) as bot:
        bot.choose(VIEW)
    said = capsys.readouterr().err
    assert said.startswith("Traceback") and said.endswith("RuntimeError: out of \\x1b[31mideas\n")


def test_the_arena_writes_each_deal_as_a_finished_game(bots, tmp_path):
    side, flags = f"py:{bots}:First+casual", ["--seed", 5, "--workers", 2, "--json"]
    result = run("arena", "seep", side, "random", "--pairs", 2, "--records", "a/b", *flags)
    files, leads = sorted(tmp_path.glob("a/b/*")), []
    assert [file.stem for file in files] == [f"seep_5_000{n}{x}" for n in "12" for x in "ab"]
    for record in (json.loads(file.read_text()) for file in files):
        game, ours = pukka.Game.from_record(record), levels_of(record).index("casual") % 2
        assert game.over and len(moments(record)) == 1
        assert record["names"][ours] == f"py:{bots}:First (bot)"
        leads.append(game.scores[ours] - game.scores[1 - ours])
    assert json.loads(result.stdout)["mean"] == sum(leads) / 4


@pytest.mark.parametrize("name", ["scopa", "cassino"])
def test_a_recorded_deal_opens_whatever_the_game_and_however_long_the_command(name):
    rules = PRESETS[name]
    sides = [read_side(text, rules) for text in (f"cmd:{command('any', 'x' * 200)}", "random")]
    for deal in Arena(rules, *sides, seed=1, timeout=120, recorded=True).play(range(1))[0]:
        assert sorted(pukka.Game.from_record(deal.record).scores) == sorted(deal.points)


def test_you_can_play_and_resume_against_your_own_bots(bots, data_folder):
    rivals = f"py:{bots}:First+cmd:{command('any', 'x' * 200)}"
    assert (
        run("play", "Sweep", "--bot", rivals, "--partner", "random", typed="1\n1\n").returncode == 0
    )
    result = run("play", "seep", "--resume", typed="1\n" * 1000)
    assert result.returncode == 0 and "Game over" in result.stdout
    (file,) = data_folder.glob("terminal/*.json")
    names = json.loads(file.read_text())["names"]
    assert [name[:4] for name in names] == ["You", "py:k", "rand", "cmd:"]


def test_weights_go_to_the_first_side_that_searches(tmp_path):
    rules = PRESETS["cassino"]
    shutil.copy(STRONG[0] / "scopa.npz", tmp_path / "cassino.npz")  # sound, and plays otherwise

    def sides(*texts):
        return with_weights(
            [read_side(text, rules, iterations=20) for text in texts], rules, tmp_path
        )

    assert [*map(side_name, sides("casual", "strong"))] == ["casual", f"strong with {tmp_path}"]
    game, differed = pukka.Game("cassino", seed=1), False
    bots = [side[0].make(seed=1) for side in sides("expert", "expert")]
    while not game.deals:
        trained, usual = (bot.choose(game.view(game.to_move)) for bot in bots)
        differed |= trained != game.play(usual)
    assert differed
    assert Company("expert", "", str(tmp_path)).players(rules, 1)[0].name.endswith(str(tmp_path))


@pytest.mark.parametrize(
    ("rivals", "file", "cause"),
    [
        ("casual", "cassino.npz", "neither is playing"),
        ("expert", "seep.npz", "no cassino.npz in"),
        ("expert", "cassino.npz", "holds no weights"),
    ],
)
def test_weights_are_never_silently_unused(tmp_path, rivals, file, cause):
    (tmp_path / file).write_text("not weights")
    with pytest.raises(pukka.PukkaError, match=cause):
        Company(rivals, "", str(tmp_path)).players(PRESETS["cassino"], None)
