"""`pukka arena`, as a user runs it."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import psutil
import pytest

from support.command import PUKKA, complaint, run
from support.programs import command
from support.waiting import alive, until

QUICK = ["arena", "cassino", "beginner", "random", "--workers", "1"]
SAMPLE = Path(__file__).parent / "samples" / "match-1.jsonl"

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals")


def result(*arguments):
    """The JSON result, less the timings."""
    done = run(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    facts = json.loads(done.stdout)
    del facts["effort"]
    return facts


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


def test_the_report():
    lines = run(*QUICK, "--pairs", 8, "--seed", 1).stdout.splitlines()
    assert lines[0] == "beginner against random at cassino, seed 1, 8 pairs"
    assert re.fullmatch(r"Points a deal +\+\d\.\d\d ± \d\.\d\d \(95% interval\)", lines[1])
    assert re.fullmatch(r"CPU a move +\d+\.\d\d ms for random", lines[-1])


def test_results_do_not_depend_on_the_workers():
    match = ["arena", "seep", f"expert+cmd:{command('plain')}", "ismcts", "--iterations", 30]
    match += ["--pairs", 4, "--seed", 3, "--set", "throw_last_resort=no"]
    alone = result(*match, "--workers", 1)
    assert alone["ci95"] > 0 and alone["options"]["throw_last_resort"] is False
    assert result(*match, "--workers", 2) == alone


def test_a_match_stops_once_decided_and_widens_its_interval():
    early = result(*QUICK, "--pairs", 5000, "--seed", 1, "--until-decided")
    fixed = result(*QUICK, "--pairs", early["pairs"], "--seed", 1, "--batch", 7)
    assert (early["pairs"], early["interval"], fixed["interval"]) == (30, "anytime", "fixed")
    assert early["mean"] == fixed["mean"] > early["ci95"] > 1.5 * fixed["ci95"]


def test_a_saved_match_goes_on_after_a_crash_and_can_be_extended(tmp_path):
    save = tmp_path / "match.jsonl"
    short = result(*QUICK, "--pairs", 4, "--save", save)
    save.write_bytes(save.read_bytes()[:-20])
    kept = save.read_text().splitlines()[:4]
    longer = result(*QUICK, "--pairs", 7, "--save", save)
    assert save.read_text().splitlines()[:4] == kept and lines_in(save) == 8
    assert longer == result(*QUICK, "--pairs", 7, "--seed", short["seed"])
    assert result(*QUICK, "--pairs", 4, "--save", save) == short


def test_a_match_saved_in_format_1_opens(tmp_path):
    save = shutil.copy(SAMPLE, tmp_path)
    facts = result(*QUICK, "--pairs", 2, "--save", save)
    assert (facts["seed"], facts["mean"]) == (1, 6.0)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text.replace('"random"', '"casual"'), "its b is 'casual', not 'random'"),
        (lambda text: text.replace('"raising": false', '"raising": true'), "its raising is True"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "a later release"),
        (lambda text: text.replace('"points": [', '"points": ["x", '), "damaged at line 2"),
        (lambda text: "my notes", "is not a saved match"),
    ],
)
def test_another_file_is_refused_and_left_as_it_is(tmp_path, change, message):
    save, text = tmp_path / "match.jsonl", change(SAMPLE.read_text())
    save.write_text(text)
    assert message in complaint(run(*QUICK, "--save", save))
    assert save.read_text() == text


@posix_only
def test_ctrl_c_reports_so_far_and_loses_nothing(tmp_path):
    log = tmp_path / "log"
    match = ["arena", "scopa", f"cmd:{command('log', log)}", "random", "--seed", "1"]
    running = subprocess.Popen(
        [*PUKKA, *match, "--pairs", "9999", "--workers", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    until(lambda: lines_in(log) > 2 * 36)
    running.send_signal(signal.SIGINT)
    out, advice = running.communicate(timeout=120)
    assert running.returncode == 130
    pairs, save = json.loads(out)["pairs"], re.search(r"--save (.+)", advice)[1]

    log.unlink()
    resumed = result(*match, "--pairs", pairs + 1, "--workers", 1, "--save", save)
    assert 0 < lines_in(log) <= 36
    assert resumed == result(*match, "--pairs", pairs + 1, "--workers", 1)


@pytest.mark.parametrize("victim", ["arena", "worker"])
def test_killing_a_process_leaves_no_worker_behind(tmp_path, victim):
    match = ["arena", "cassino", "beginner", "random", "--pairs", "99999", "--workers", "2"]
    save = tmp_path / "match.jsonl"
    running = psutil.Popen([*PUKKA, *match, "--save", save], stderr=subprocess.PIPE, text=True)
    until(lambda: lines_in(save) > 2)
    workers = [child for child in running.children() if "spawn_main" in str(child.cmdline())]
    assert len(workers) == 2
    (running if victim == "arena" else workers[0]).kill()
    _, said = running.communicate(timeout=120)
    until(lambda: not any(alive(worker.pid) for worker in workers))
    if victim == "worker":
        assert said == "A worker process died, perhaps for lack of memory.\n"


def test_one_faulty_program_stops_the_others_too(tmp_path):
    hung, crashing = f"cmd:{command('hang', tmp_path)}", f"cmd:{command('crash', tmp_path)}"
    done = run("arena", "cassino", crashing, hung, "--workers", 2, "--seed", 1)
    *programs_own, said = done.stderr.splitlines()
    assert done.returncode != 0 and not done.stdout
    assert said.startswith("Pair 1 of seed 1: ") and "ended with status 1" in said
    assert programs_own[-1] == r"RuntimeError: out of \x1b[31mideas"
    assert done.stderr.count("Traceback") == 1 and "pukka/lab" not in done.stderr
    until(lambda: not any(alive(int(file.stem)) for file in tmp_path.glob("*.pid")))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("casual+random random", "with 2 players a side has one seat"),
        ("random random --pairs 0", "--pairs must be above 0"),
        ("random random --timeout nan", "--timeout must be above 0"),
        ("random random --seconds 1 --iterations 1", "not both"),
        ("random random --workers 0", "--workers must be"),
        ("random random --workers 2 --scheduler 127.0.0.1:1", "not both"),
        ("random random --save .", "Cannot use .: it is not a file"),
        ("random random --save no/such/folder", "Cannot use no"),
    ],
)
def test_a_mistake_gets_a_plain_line(arguments, message):
    assert message in complaint(run("arena", "cassino", *arguments.split()))
