"""Connections are served in turn, and a worker that stops loses no request."""

import http.client
import json
import os
import re
import signal
import socket
import ssl
import struct
import subprocess
import time
from collections import Counter
from contextlib import ExitStack

import pytest

import servers
from samples import ANSWERS, CAVE

REQUEST = servers.post(CAVE.encode())
# So long that a worker which waited for an idle connection would outlast the test.
PATIENT = "--keep-alive 300 --graceful-timeout 300"


def named_request(name, path):
    return servers.post(CAVE.encode(), path, f"X-Request-ID: {name}")


def ids_in_log(server):
    ids = [json.loads(line)["request_id"] for line in server.output().split("\n")[:-1]]
    return [name for name in ids if name.startswith(("old", "new"))]


@pytest.mark.parametrize("path", ["/v1/solve", "/v1/check?part1=1"])
def test_busy_connections_and_new_ones_are_served_in_turn(path):
    with servers.service("--workers", "2") as server, ExitStack() as stack:
        servers.wait_until(lambda: len(server.workers()) == 2)
        # One of several workers accepts a single connection at a time. The other stays frozen.
        worker, other = server.workers()
        os.kill(other, signal.SIGSTOP)
        crowd = [stack.enter_context(server.connect(REQUEST)) for _ in range(10)]
        assert {servers.reply_on(connection)[0] for connection in crowd} == {200}
        os.kill(worker, signal.SIGSTOP)  # so that all of the following arrive at once
        for number, connection in enumerate(crowd):
            connection.sendall(named_request(f"old{number}", path) * 20)
        for _ in range(3):
            stack.enter_context(server.connect(named_request("new", path)))
        os.kill(worker, signal.SIGCONT)
        servers.wait_until(lambda: len(ids_in_log(server)) == 203)
        order = ids_in_log(server)
    old = [name for name in order if name != "new"]
    # The connection that the worker was last busy with may start one turn ahead.
    lap = old[10:20]
    assert (len(set(lap)), old[10:190]) == (10, lap * 18)
    assert order[:24].count("new") == 3


def idle_connections(server, stack):
    """One that has been used, and one that has sent nothing yet."""
    unused, used = (stack.enter_context(server.connect(sent)) for sent in (b"", REQUEST))
    assert servers.reply_on(used)[0] == 200
    return [unused, used]


STOPS = {
    "SIGTERM": lambda server: server.process.terminate(),
    "SIGHUP": lambda server: server.process.send_signal(signal.SIGHUP),
    "--max-requests": lambda server: [server.solve(CAVE) for _ in range(6)],
}


def last_answers_on(connection):
    """The answers, from a response that tells the client not to use the connection again."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    assert (response.status, response.headers["Connection"]) == (200, "close")
    return json.loads(response.read())["answers"]


@pytest.mark.parametrize("stop", STOPS)
def test_a_stopping_worker_answers_its_open_connections_and_then_exits(stop):
    env = {"GUNICORN_CMD_ARGS": f"{PATIENT} --max-requests 10"}
    large = servers.post(CAVE.encode() * 7000)
    with servers.service("--workers", "1", env=env) as server, ExitStack() as stack:
        first, slow = server.workers(), stack.enter_context(server.connect(REQUEST[:-1]))
        pooled, idle = idle_connections(server, stack), idle_connections(server, stack)
        STOPS[stop](server)
        time.sleep(1.5)  # past the second within which the worker stops accepting
        for connection in pooled:
            connection.sendall(large)
        assert list(map(last_answers_on, pooled)) == [ANSWERS[CAVE]] * 2
        time.sleep(2.5)  # past the time for which it waits for idle connections
        slow.sendall(REQUEST[-1:])
        assert last_answers_on(slow) == ANSWERS[CAVE]
        assert [connection.recv(1) for connection in idle] == [b"", b""]
        if stop == "SIGTERM":
            assert server.process.wait(20) == 0
        else:
            servers.wait_until(lambda: not server.workers() & first)
            assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        assert "Traceback" not in server.output("stderr")


def test_a_stopping_worker_leaves_a_unix_socket_open_for_the_next(tmp_path):
    def ask():
        connection = stack.enter_context(socket.socket(socket.AF_UNIX))
        connection.settimeout(20)
        servers.wait_until(lambda: connection.connect_ex(str(tmp_path / "s")) == 0)
        connection.sendall(REQUEST)
        assert servers.reply_on(connection)[0] == 200
        return connection

    command = [servers.COMMAND, "--bind", f"unix:{tmp_path}/s", "--workers", "1"]
    env = os.environ | {"GUNICORN_CMD_ARGS": f"{PATIENT} --max-requests 2"}
    with subprocess.Popen(command, env=env) as process, ExitStack() as stack:
        stack.callback(process.terminate)
        idle, _ = ask(), ask()
        assert idle.recv(1) == b""
        ask()


def test_a_tls_handshake_that_never_happens_logs_no_traceback(tmp_path):
    pem, port = tmp_path / "both.pem", servers.free_port()
    make = f"openssl req -x509 -newkey ed25519 -nodes -subj /CN=x -keyout {pem} -out {pem}"
    subprocess.run(make.split(), check=True, capture_output=True)
    client = ssl.create_default_context(cafile=pem)
    client.check_hostname = False
    command = [servers.COMMAND, "--bind", f"127.0.0.1:{port}", "--workers", "1"]
    env = os.environ | {"GUNICORN_CMD_ARGS": f"{PATIENT} --certfile {pem}"}
    with (
        subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process,
        ExitStack() as stack,
    ):
        stack.callback(process.terminate)
        next(line for line in process.stderr if "Booting worker" in line)
        probe, reset, plain, _silent, secure = (
            stack.enter_context(socket.create_connection(("127.0.0.1", port), 20)) for _ in range(5)
        )
        reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        probe.close(), reset.close(), plain.sendall(REQUEST)
        secure = stack.enter_context(client.wrap_socket(secure))
        secure.sendall(REQUEST)
        assert servers.reply_on(secure)[1]["answers"] == ANSWERS[CAVE]
        process.terminate()
        errors = process.communicate(timeout=20)[1]
    assert [line for line in errors.splitlines() if "[INFO]" not in line] == []


OWN_HOOKS = """
import signal, sys
def say(*words): print("theirs:", *words, file=sys.stderr, flush=True)
def on_starting(master): say("on_starting")
def post_fork(master, worker): say("post_fork")
def ours_has_run(): return signal.getsignal(signal.SIGINT) == signal.SIG_IGN
def post_worker_init(worker): say("post_worker_init", ours_has_run())
def pre_request(worker, request): say("pre_request")
def child_exit(master, worker): say("child_exit")
def on_exit(master): say("on_exit")
"""


def test_an_operators_hooks_run_once_each_after_ours_so_a_stop_still_drains(tmp_path):
    (tmp_path / "hooks.py").write_text(OWN_HOOKS)
    env = {"GUNICORN_CMD_ARGS": f"{PATIENT} -c {tmp_path}/hooks.py"}
    with servers.service("--workers", "1", env=env) as server, ExitStack() as stack:
        first = server.workers()
        server.process.send_signal(signal.SIGHUP)  # which reads the file again
        servers.wait_until(lambda: server.output("stderr").count("post_worker_init") == 2)
        servers.wait_until(lambda: not server.workers() & first)
        idle_connections(server, stack)
        server.process.terminate()
        assert server.process.wait(20) == 0
        said = Counter(re.findall("theirs: (.*)", server.output("stderr")))
        assert not servers.metrics_folder(server.process).exists()
    assert said.pop("pre_request") >= 2
    assert said.pop("child_exit") in (1, 2)  # gunicorn may not call it for the last worker
    assert said == {"on_starting": 1, "post_fork": 2, "post_worker_init True": 2, "on_exit": 1}
