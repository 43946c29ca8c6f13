import json
import os
import socket
import subprocess
from functools import partial

import pytest

import servers
from samples import ANSWERS, CAVE
from servers import run_command as run
from service import __version__, settings


def test_the_command_is_the_master_of_stock_gevent_workers(server):
    assert "Using worker: gevent" in server.output("stderr")
    assert f"Listening at: {server.url} ({server.process.pid})" in server.output("stderr")
    servers.wait_until(lambda: len(server.workers()) == settings.default_workers())


@pytest.mark.parametrize(
    ("cpus", "quotas", "workers"),
    [
        (1, {}, 2),
        (5, {".": "max 100000"}, 5),
        (64, {}, 8),
        (64, {".": "250000 100000"}, 3),
        (64, {"slice/unit": "400000 100000", "other": "100000 100000"}, 4),
        (64, {"slice/unit": "max 100000", "slice": "500000 100000"}, 5),
    ],
)
def test_there_is_a_worker_per_usable_cpu(monkeypatch, tmp_path, cpus, quotas, workers):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cpus), raising=False)
    monkeypatch.setattr(settings, "CGROUPS", tmp_path)
    monkeypatch.setattr(settings, "OWN_CGROUP", tmp_path / "cgroup")
    settings.OWN_CGROUP.write_text("0::/slice/unit\n")
    for group, quota in quotas.items():
        (tmp_path / group).mkdir(parents=True, exist_ok=True)
        (tmp_path / group / "cpu.max").write_text(quota)
    assert settings.Settings().workers == workers


def test_version_flag_prints_the_version():
    assert run("--version").stdout == f"puzzle-service {__version__}\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "--turbo 4",
        "--turbo=4",
        "--workers 2 --turbo 4 --bind :0",
        "--turbo 4 solve cave.txt",
        "solve --turbo 4 cave.txt",
        "test --turbo 4 --puzzle pipe-maze -- python --version",
    ],
)
def test_an_unknown_option_is_named_itself(arguments):
    result = run(*arguments.split())
    assert result.returncode == 2
    assert result.stderr.endswith("error: there is no option --turbo\n")


@pytest.mark.parametrize("arguments", ["--keep-alive 75", "--check-config", "-c conf.py", "-w4"])
def test_an_option_of_gunicorns_is_told_where_it_belongs(arguments):
    result = run(*arguments.split(), WEB_CONCURRENCY="junk")
    assert result.returncode == 2
    assert result.stderr.endswith("so put it in the variable GUNICORN_CMD_ARGS.\n")


def test_there_is_no_variable_for_threads():
    assert settings.load_settings({"PUZZLE_THREADS": "junk"}) == settings.Settings()


def test_each_setting_is_read_from_its_variable_under_any_gunicorn():
    limits = {"max_body_bytes": 900, "max_depth": 80, "max_tiles": 70, "max_picture_cells": 600}
    env = {f"PUZZLE_{name.upper()}": str(value) for name, value in limits.items()}
    port = servers.free_port()
    serving = {"PUZZLE_BIND": f"127.0.0.1:{port}", "PUZZLE_WORKERS": "1"}
    for started in [
        servers.running([servers.COMMAND], "127.0.0.1", port, env | serving),
        servers.gunicorn("service.app:create_app()", env=env),
    ]:
        with started as server:
            cave, maze = json.loads(server.request("GET", "/v1/puzzles").body)["puzzles"]
            assert limits.items() <= (cave["limits"] | maze["limits"]).items()
            assert len(server.workers()) == 1


def test_flags_win_over_variables():
    env = {"PUZZLE_WORKERS": "junk", "PUZZLE_MAX_DEPTH": "10"}
    with servers.service("--workers", "3", env=env) as server:
        servers.wait_until(lambda: len(server.workers()) == 3)
        assert server.solve(CAVE)["code"] == "limit_exceeded"


@pytest.mark.parametrize(
    ("flags", "env", "named"),
    [
        ([], {"PUZZLE_MAX_BODY_BYTES": "4MB"}, "PUZZLE_MAX_BODY_BYTES"),
        ([], {"PUZZLE_MAX_DEPTH": "1" + "0" * 20}, "PUZZLE_MAX_DEPTH"),
        ([], {"PUZZLE_BIND": "8000"}, "PUZZLE_BIND"),
        (["--bind", "localhost:65536"], {}, "--bind"),
        ([], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        ([], {"PUZZLE_URL_PREFIX": "puzzles"}, "PUZZLE_URL_PREFIX"),
        ([], {"PUZZLE_URL_PREFIX": '/"><b>'}, "PUZZLE_URL_PREFIX"),
        ([], {"PUZZLE_CORS_ORIGINS": "example.com"}, "PUZZLE_CORS_ORIGINS"),
        ([], {"GUNICORN_CMD_ARGS": "--keep-alive long"}, "GUNICORN_CMD_ARGS"),
        ([], {"GUNICORN_CMD_ARGS": "--none"}, "GUNICORN_CMD_ARGS"),
        (["--workers", "0"], {}, "--workers"),
        (["--workers", "1_0"], {}, "--workers"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(flags, env, named):
    result = run(*flags, **env)
    assert result.returncode == 2
    assert result.stderr.startswith(f"puzzle-service: {named} must be ")
    assert result.stderr.count("\n") == 1


def test_an_unusable_address_folder_or_certificate_stops_the_start_with_one_line(server):
    certificate = f"--certfile {__file__}"
    for result, cause in [
        (run("--bind", f"127.0.0.1:{server.port}"), "in use"),
        (run("--bind", f"unix:{__file__}/x"), "cannot listen on unix:"),
        (run("--bind", "127.0.0.1:0", PROMETHEUS_MULTIPROC_DIR=f"{__file__}/x"), "writable folder"),
        (run("--bind", "127.0.0.1:0", GUNICORN_CMD_ARGS=certificate), "--certfile"),
    ]:
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert cause in result.stderr


def test_the_wsgi_entry_reads_the_same_settings():
    with servers.gunicorn("service.app:create_app()", env={"PUZZLE_MAX_TILES": "3"}) as server:
        assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        assert server.solve("S7\nLJ")["code"] == "limit_exceeded"


@pytest.mark.parametrize(
    ("env", "workers"),
    [
        ({"WEB_CONCURRENCY": "1"}, 1),
        ({"WEB_CONCURRENCY": "1", "GUNICORN_CMD_ARGS": "--workers 3 --bind 127.0.0.1:1"}, 3),
        ({"WEB_CONCURRENCY": "junk", "GUNICORN_CMD_ARGS": "-w 3", "PUZZLE_WORKERS": "1"}, 1),
    ],
)
def test_gunicorns_own_settings_count_unless_ours_are_given(tmp_path, env, workers):
    hook = "def when_ready(master): master.log.info(f'{master.num_workers} in all')"
    (tmp_path / "conf.py").write_text(hook)
    more = f" -c {tmp_path}/conf.py --access-logfile -"
    env = env | {"GUNICORN_CMD_ARGS": env.get("GUNICORN_CMD_ARGS", "") + more}
    with servers.service(env=env) as server:
        assert f" {workers} in all" in server.output("stderr")
        servers.wait_until(lambda: '"GET /health HTTP/1.1" 200' in server.output())


def test_a_port_alone_means_every_interface():
    assert settings.load_settings({}, bind=":8123").bind == "0.0.0.0:8123"


@servers.needs_curl
def test_a_unix_socket_is_taken_over_only_if_nobody_listens_on_it(tmp_path):
    with socket.socket(socket.AF_UNIX) as stale:
        stale.bind(str(tmp_path / "s"))
    curl = ["curl", "-s", "--unix-socket", tmp_path / "s", "--data-binary", CAVE, "x/v1/solve"]
    with subprocess.Popen([servers.COMMAND, "--bind", f"unix:{tmp_path}/s"]) as process:
        try:
            servers.wait_until(lambda: subprocess.run(curl, capture_output=True).stdout)
            second = run("--bind", f"unix:{tmp_path}/s")
            assert (second.returncode, second.stderr.count("\n")) == (2, 1)
            assert "in use" in second.stderr
            assert json.loads(subprocess.check_output(curl))["answers"] == ANSWERS[CAVE]
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("plain", "worker"), [(False, "gevent"), (False, "gthread"), (True, "sync")]
)
def test_script_name_is_a_prefix_on_every_stock_worker(plain, worker):
    env = {"SCRIPT_NAME": "/puzzles", "GUNICORN_CMD_ARGS": f"-k {worker} -w 1"}
    start = partial(servers.gunicorn, "service.app:create_app()") if plain else servers.service
    with start(env=env) as server:
        for path in ["/health", "/puzzles/health"]:
            assert server.request("GET", path).status == 200
        assert server.solve("499,250 -> 501,250")["answers"]["part1"] == 1
        assert b'"/puzzles/docs"' in server.request("GET", "/").body


def test_importing_the_app_patches_nothing_and_sets_no_variable():
    script = (
        "import os; before = dict(os.environ); "
        "import service.app, service.commands.main, gevent.monkey; "
        "assert not gevent.monkey.is_anything_patched() and dict(os.environ) == before"
    )
    assert subprocess.run([servers.BIN / "python", "-Pc", script]).returncode == 0


@pytest.mark.parametrize(
    ("env", "bind"),
    [
        ({"PORT": "81"}, "127.0.0.1:8000"),
        ({settings.IN_IMAGE: "1"}, "0.0.0.0:8000"),
        ({settings.IN_IMAGE: "1", "PORT": "81"}, "0.0.0.0:81"),
        ({settings.IN_IMAGE: "1", "PORT": "junk", "PUZZLE_BIND": "[::1]:82"}, "[::1]:82"),
    ],
)
def test_port_counts_in_the_image_alone(env, bind):
    assert settings.load_settings(env).bind == bind


def test_the_images_health_check_tells_up_from_down(server):
    def is_healthy(port):
        command = [servers.BIN / "python", "-Pm", "service.commands.health_check"]
        env = os.environ | {"PUZZLE_BIND": f"127.0.0.1:{port}"}
        return subprocess.run(command, env=env, capture_output=True).returncode == 0

    assert is_healthy(server.port)
    assert not is_healthy(servers.free_port())
