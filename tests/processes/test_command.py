import os
import subprocess

import pytest

import servers
from samples import ANSWERS, CAVE
from service import __version__, settings


def run(*flags, **env):
    command = [servers.BIN / "puzzle-service", *flags]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=20)


def test_it_says_where_it_listens_and_is_itself_the_master(server):
    assert f"Listening at: {server.url} ({server.process.pid})" in server.output("stderr")
    assert "Using worker: gthread" in server.output("stderr")
    servers.wait_until(lambda: len(server.workers()) == settings.default_workers())


@pytest.mark.parametrize(
    ("cpus", "quota", "workers"),
    [(1, "max 100000", 2), (5, "max 100000", 5), (64, "", 8), (64, "250000 100000", 3)],
)
def test_there_is_a_worker_per_usable_cpu(monkeypatch, tmp_path, cpus, quota, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cpus), raising=False)
    monkeypatch.setattr(settings, "CPU_QUOTA", tmp_path / "cpu.max")
    settings.CPU_QUOTA.write_text(quota)
    assert settings.Settings().workers == workers


def test_version():
    assert run("--version").stdout == f"puzzle-service {__version__}\n"


def test_flags_win_over_variables():
    env = {"PUZZLE_WORKERS": "junk", "PUZZLE_THREADS": "1", "PUZZLE_MAX_DEPTH": "10"}
    with servers.service("--workers", "3", env=env) as server:
        servers.wait_until(lambda: len(server.workers()) == 3)
        assert "Using worker: sync" in server.output("stderr")
        assert server.solve(CAVE)["code"] == "limit_exceeded"


@pytest.mark.parametrize(
    ("flags", "env", "named"),
    [
        ([], {"PUZZLE_MAX_BODY_BYTES": "4MB"}, "PUZZLE_MAX_BODY_BYTES"),
        ([], {"PUZZLE_MAX_DEPTH": "1" + "0" * 20}, "PUZZLE_MAX_DEPTH"),
        ([], {"PUZZLE_BIND": "8000"}, "PUZZLE_BIND"),
        (["--bind", "localhost:65536"], {}, "--bind"),
        (["--workers", "0"], {}, "--workers"),
        (["--threads", "1_0"], {}, "--threads"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(flags, env, named):
    result = run(*flags, **env)
    assert result.returncode == 2
    assert result.stderr.startswith(f"puzzle-service: {named} must be ")
    assert result.stderr.count("\n") == 1


def test_so_does_a_port_in_use_or_a_folder_that_cannot_be_made(server):
    for result, cause in [
        (run("--bind", f"127.0.0.1:{server.port}"), "in use"),
        (run("--bind", "127.0.0.1:0", PROMETHEUS_MULTIPROC_DIR=f"{__file__}/x"), "writable folder"),
    ]:
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr


def test_the_wsgi_entry_reads_the_same_settings():
    with servers.gunicorn("service.app:create_app()", env={"PUZZLE_MAX_TILES": "3"}) as server:
        assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        assert server.solve("S7\nLJ")["code"] == "limit_exceeded"
