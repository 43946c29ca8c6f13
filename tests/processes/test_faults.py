"""Faults met by the service alone, with no proxy in front."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import servers
from reference import generators, maze
from samples import ANSWERS, CAVE, MAZE


@pytest.mark.parametrize("sent", servers.STALLS.values(), ids=servers.STALLS)
def test_eight_stalled_clients_do_not_block_a_healthy_one(sent):
    with servers.service("--workers", "1") as server, ExitStack() as stalled:
        for _ in range(8):
            stalled.enter_context(server.connect(sent))
        assert server.solve(CAVE, timeout=4)["answers"] == ANSWERS[CAVE]


def test_a_client_that_falls_silent_is_given_up():
    port = servers.free_port()
    script = "from service import cli, server; server.SILENT_CLIENT_SECONDS = 1; cli.main()"
    command = [servers.BIN / "python", "-c", script, "--bind", f"127.0.0.1:{port}"]
    with (
        servers.running(command, "127.0.0.1", port) as server,
        server.connect(servers.STALLS["in the body"]) as connection,
    ):
        assert servers.reply_on(connection)[1]["code"] == "malformed_body"


@pytest.mark.parametrize("threads", ["16", "1"])
def test_sigterm_lets_a_running_request_finish(threads):
    head = f"POST /v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: {len(CAVE)}\r\n"
    with servers.service("--threads", threads) as server:
        servers.wait_until(lambda: len(server.workers()) >= 2)
        with server.connect(f"{head}Expect: 100-continue\r\n\r\n".encode()) as connection:
            assert b"100 Continue" in connection.recv(100)  # a worker now has the request
            server.process.terminate()
            servers.wait_until(lambda: len(server.workers()) == 1)
            connection.sendall(CAVE.encode())
            assert servers.reply_on(connection)[1]["answers"] == ANSWERS[CAVE]
        assert server.process.wait(20) == 0
        assert not list(server.folder.glob("puzzle-metrics-*"))


def test_headers_never_come_without_their_body():
    with servers.service("--threads", "1") as server:
        for _ in range(300):
            with server.connect(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n") as connection:
                assert connection.recv(4096).endswith(b"}\n")


def test_a_killed_worker_is_replaced():
    with servers.service("--workers", "1") as server:
        (killed,) = server.workers()
        os.kill(killed, signal.SIGKILL)
        servers.wait_until(lambda: server.workers() - {killed})
        assert server.solve(MAZE)["answers"] == ANSWERS[MAZE]


def test_threads_do_not_mix_up_their_requests(server):
    texts = [generators.maze(seed, 20 + seed, 30) for seed in range(20)]
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(server.solve, texts * 10))
    assert [tuple(reply["answers"].values()) for reply in replies] == [
        *map(maze.answers, texts)
    ] * 10
