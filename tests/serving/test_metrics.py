import json
import os
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

import servers
from samples import CAVE

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
STARTS = {
    "command": lambda: servers.service("--workers", "2"),
    "gunicorn": lambda: servers.gunicorn("service.app:create_app()", "--workers", "2"),
    "preload": lambda: servers.gunicorn("service.app:create_app()", "--workers", "2", "--preload"),
}


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_counts_are_summed_over_workers_living_and_dead(start):
    with start() as server:
        servers.wait_until(lambda: len(server.workers()) == 2)
        for _ in range(10):
            server.solve(CAVE)
        killed = server.workers()
        for worker in killed:
            os.kill(worker, signal.SIGKILL)
        servers.wait_until(lambda: len(server.workers() - killed) == 2)
        for _ in range(5):
            server.solve(CAVE)
        assert server.metric("puzzle_http_requests_total")["POST /v1/solve 200"] == 15
        assert server.metric("puzzle_http_request_duration_seconds_count")["/v1/solve"] == 15
        assert server.metric("puzzle_outcomes_total") == {"answered regolith-reservoir": 15}


def test_callers_cannot_make_new_labels():
    with servers.service() as server:
        for number in range(5):
            server.request(f"VERB{number}", f"/path{number}")
            server.request("POST", f"/v1/solve/puzzle{number}")
        assert server.metric("puzzle_http_requests_total") == {
            "GET /health 200": 1,
            "other unmatched 404": 5,
            "POST /v1/solve/{puzzle} 404": 5,
        }
        assert server.metric("puzzle_outcomes_total") == {
            "not_found none": 5,
            "unknown_puzzle none": 5,
        }


def test_an_error_is_not_counted_as_an_answer():
    with servers.service() as server:
        for text in [CAVE, CAVE + "?", CAVE + "?"]:
            server.solve(text)
        assert server.metric("puzzle_outcomes_total") == {
            "answered regolith-reservoir": 1,
            "syntax_error regolith-reservoir": 2,
        }
        servers.wait_until(lambda: server.output().count("\n") == 3)
        seconds = [json.loads(line)["duration_ms"] / 1000 for line in server.output().splitlines()]
        name = "puzzle_http_request_duration_seconds"
        assert server.metric(f"{name}_sum")["/v1/solve"] == pytest.approx(sum(seconds), abs=1e-5)
        buckets = server.metric(f"{name}_bucket")
        for bound in (0.00025, 0.001, 0.01, 5.0):
            below = buckets[f"{bound} /v1/solve"]
            assert sum(s < bound - 1e-6 for s in seconds) <= below
            assert below <= sum(s <= bound + 1e-6 for s in seconds)


def test_counts_outlast_a_new_master_and_their_folder_goes_with_the_last_one():
    with servers.service("--workers", "1") as server:
        folder = servers.metrics_folder(server.process)
        server.solve(CAVE)
        server.process.send_signal(signal.SIGUSR2)
        servers.wait_until(lambda: server.output("stderr").count("Booting worker") == 2)
        server.process.terminate()
        server.process.wait(20)
        server.solve(CAVE)
        assert server.metric("puzzle_http_requests_total")["POST /v1/solve 200"] == 2
        servers.wait_until(lambda: "promoted" in server.output("stderr"))
        assert folder.exists()
        os.killpg(server.process.pid, signal.SIGTERM)
        servers.wait_until(lambda: not folder.exists())


@pytest.mark.parametrize("options", ["", "--none", "--pid /none/pid", "-c /none.py"])
def test_a_refused_start_leaves_no_folder(server, options):
    bind = f"127.0.0.1:{0 if options else server.port}"
    status, _, is_left = servers.failed_start("--bind", bind, GUNICORN_CMD_ARGS=options)
    assert (status > 0, is_left) == (True, False)


@pytest.mark.parametrize("start", ["command", "preload"])
def test_the_folder_outlasts_a_worker_and_goes_with_its_master(start):
    with STARTS[start]() as server:
        stopped = min(server.workers())
        os.kill(stopped, signal.SIGTERM)
        servers.wait_until(lambda: stopped not in server.workers())
        assert servers.metrics_folder(server.process).exists()
        server.process.terminate()
        server.process.wait(20)
        assert not servers.metrics_folder(server.process).exists()


def test_a_named_folder_starts_from_zero_and_does_not_grow_with_restarts(tmp_path):
    folder = tmp_path / "new"
    for _ in range(2):
        with servers.service("--workers", "1", env={VARIABLE: str(folder)}) as server:
            for _ in range(3):
                server.solve(CAVE)
                os.kill(*server.workers(), signal.SIGKILL)
                servers.wait_until(server.is_up)
            assert server.metric("puzzle_outcomes_total") == {"answered regolith-reservoir": 3}
            assert len(list(folder.glob("histogram_*"))) == 1


def test_a_lost_folder_costs_no_answer(tmp_path):
    with servers.service("--workers", "1", env={VARIABLE: str(tmp_path / "lost")}) as server:
        shutil.rmtree(tmp_path / "lost")
        os.kill(*server.workers(), signal.SIGKILL)
        servers.wait_until(server.is_up)
        assert server.solve("499,250 -> 501,250")["answers"]["part1"] == 1
        assert server.request("GET", "/metrics").status == 200


@pytest.fixture
def small_disk(tmp_path):
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", tmp_path]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.mark.parametrize("variable", ["TMPDIR", VARIABLE])
def test_a_full_folder_costs_no_answer(small_disk, variable):
    for _ in ("it fills up while the service runs", "it is full from the start"):
        with servers.service("--workers", "1", env={variable: str(small_disk)}) as server:
            with suppress(OSError):
                (small_disk / "filler").write_bytes(bytes(2**20))
            os.kill(*server.workers(), signal.SIGKILL)
            servers.wait_until(server.is_up)
            assert server.solve("499,250 -> 501,250")["answers"]["part1"] == 1
            assert server.request("GET", "/metrics").status == 200
