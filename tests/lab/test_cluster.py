"""The arena on a Dask cluster, all of it on loopback."""

import json
import socket
import subprocess

import numpy as np
import psutil
import pytest

from pukka.engine import networks
from pukka.lab import workers
from support.command import PUKKA, complaint, run
from support.extras import extra
from support.programs import command
from support.waiting import until

pytestmark = pytest.mark.slow
distributed = extra("distributed", "cluster")


def cluster_of(count):
    return distributed.LocalCluster(
        n_workers=count,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        silence_logs=100,
    )


def points(path):
    pairs = [json.loads(line) for line in path.read_text().splitlines()[1:]]
    return [[deal["points"] for deal in pair["deals"]] for pair in pairs]


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(tmp_path):
    gate = tmp_path / "gate"
    gate.mkdir()
    match = ["arena", "cassino", "expert", f"cmd:{command('wait', gate)}", "--iterations", "30"]
    match += ["--pairs", "8", "--seed", "4", "--timeout", "200"]
    with cluster_of(2) as cluster:
        address = ["--scheduler", cluster.scheduler_address]
        running = subprocess.Popen([*PUKKA, *match, *address, "--save", tmp_path / "cluster"])
        until(lambda: len(list(gate.iterdir())) == 2, seconds=300)  # each worker is in a deal
        ours = [psutil.Process(), *psutil.Process().children()]
        hosts = {c.laddr.ip for p in ours for c in p.net_connections() if c.status == "LISTEN"}
        assert hosts == {"127.0.0.1"}
        victim = psutil.Process(int(next(gate.iterdir()).name))
        assert victim.pid in [nanny.pid for nanny in cluster.workers.values()]
        victim.kill()
        (gate / "open").touch()
        assert running.wait(timeout=300) == 0

        said = complaint(run("arena", "scopa", f"cmd:{command('crash')}", "random", *address))
        assert "ended with status 1" in said
    assert run(*match, "--workers", 1, "--save", tmp_path / "local").returncode == 0
    assert len(points(tmp_path / "local")) == 8
    assert points(tmp_path / "cluster") == points(tmp_path / "local")


def test_an_absent_scheduler_is_explained(monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setattr(workers, "CONNECTING", 0.2)
        absent = workers.hire(scheduler=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(workers.WorkerError, match="Cannot reach a Dask scheduler"), absent:
            pass


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:1", "127.0.0.1:port"])
def test_an_unreadable_address_is_explained(address):
    with pytest.raises(workers.WorkerError, match="Cannot reach"), workers.hire(scheduler=address):
        pass


def test_a_scheduler_with_no_workers_is_explained(monkeypatch):
    monkeypatch.setattr(workers, "STAFFING", 0.2)
    with (
        cluster_of(0) as cluster,
        pytest.raises(workers.WorkerError, match="has no workers"),
        workers.hire(scheduler=cluster.scheduler_address),
    ):
        pass


def test_training_on_a_cluster_gives_the_local_weights(tmp_path):
    course = ["train", "scopa", "--scale", 0.001, "--out"]
    assert run(*course, tmp_path / "local", "--workers", 1).returncode == 0
    with cluster_of(1) as cluster:
        done = run(*course, tmp_path / "cluster", "--scheduler", cluster.scheduler_address)
    assert done.returncode == 0, done.stderr
    local, remote = (networks.load(tmp_path / way / "scopa.npz") for way in ("local", "cluster"))
    assert local[3:].any()
    np.testing.assert_equal(remote, local)
