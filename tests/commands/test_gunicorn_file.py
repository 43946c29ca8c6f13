"""A configuration file of gunicorn's works as it does under gunicorn's own command."""

import signal
from pathlib import Path

import psutil
import pytest

import servers
from samples import CAVE
from servers import run_command as run

HOOK = "def when_ready(master): master.log.info('Hello from a hook')"
METRICS = "PROMETHEUS_MULTIPROC_DIR"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PWD", str(tmp_path))
    Path("hooks.py").write_text(HOOK)
    return tmp_path


def service_in(folder, options, **env):
    port = servers.free_port()
    line = f'cd "$0" && exec {servers.COMMAND} --bind 127.0.0.1:{port} --workers 1'
    env |= {"GUNICORN_CMD_ARGS": options}
    return servers.running(["sh", "-c", line, folder], "127.0.0.1", port, env)


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("-c conf.py", "from hooks import when_ready"),
        ("-c python:hooks", ""),
        ("-c conf.py", "when_ready = 'hooks.when_ready'"),
    ],
    ids=["an import", "a module", "a hook as a string"],
)
def test_a_module_in_the_current_folder_is_found(folder, options, settings):
    Path("conf.py").write_text(settings)
    with service_in(folder, options) as server:
        assert "Hello from a hook" in server.output("stderr")


@pytest.mark.parametrize("options", ["--chdir there", "-c conf.py"])
def test_chdir_is_heeded_and_outlasts_a_reload(folder, options):
    Path("there").mkdir()
    Path("conf.py").write_text("chdir = 'there'")
    with service_in(folder, options) as server:
        old = server.workers()
        server.process.send_signal(signal.SIGHUP)
        servers.wait_until(lambda: server.is_up() and server.workers() - old)
        assert psutil.Process(server.process.pid).cwd() == str(folder / "there")


def test_with_no_option_of_gunicorns_nothing_is_imported_from_the_current_folder(folder):
    Path("stringprep.py").write_text("raise SystemExit('not the library')")  # imported late
    with service_in(folder, "") as server:
        assert server.solve(CAVE)["answers"]


SETS_THE_FOLDER = [
    f"import os; os.environ['{METRICS}'] = 'counts'",
    f"raw_env = ['{METRICS}=counts']",
]


@pytest.mark.parametrize("settings", SETS_THE_FOLDER, ids=["os.environ", "raw_env"])
def test_a_file_that_moves_the_metrics_stops_the_start_with_one_line(settings):
    Path("conf.py").write_text(settings)
    result = run("--bind", "127.0.0.1:0", GUNICORN_CMD_ARGS="-c conf.py")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert f"{METRICS} must be set in the environment that starts the service" in result.stderr


@pytest.mark.parametrize("settings", SETS_THE_FOLDER, ids=["os.environ", "raw_env"])
def test_a_file_may_repeat_the_folder_that_the_environment_names(folder, settings):
    Path("conf.py").write_text(settings)
    with service_in(folder, "-c conf.py", **{METRICS: "counts"}) as server:
        server.solve(CAVE)
        assert server.metric("puzzle_outcomes_total") == {"answered regolith-reservoir": 1}


def test_a_reload_does_not_silently_move_the_metrics(folder):
    Path("conf.py").touch()
    with service_in(folder, "-c conf.py") as server:
        Path("conf.py").write_text(SETS_THE_FOLDER[1])
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(20) != 0
        assert f"{METRICS} must be set in the environment" in server.output("stderr")


@pytest.mark.parametrize("option", ["--check-config", "--print-config"])
@pytest.mark.parametrize(
    ("settings", "status"),
    [("keepalive = 75", 0), ("keepalive = 'long'", 1), (SETS_THE_FOLDER[0], 2)],
)
def test_a_file_can_be_checked_while_the_service_holds_its_port(server, option, settings, status):
    Path("conf.py").write_text(settings)
    result = run("--bind", f"127.0.0.1:{server.port}", GUNICORN_CMD_ARGS=f"-c conf.py {option}")
    assert (result.returncode, "in use" in result.stderr) == (status, False)
    assert server.is_up()
