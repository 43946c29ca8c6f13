"""Costly work queues, and is refused when too much waits. Real inputs are answered meanwhile."""

import http.client
import json
import os
import signal
import socket
import struct
import time
from collections import Counter
from contextlib import ExitStack, contextmanager

import pytest

import servers
from reference import generators, maze
from samples import ANSWERS, CAVE
from service.puzzles import COMPILED
from service.serving.load import BUDGET_BYTES

# Either takes about a tenth of a second.
DEEP_CAVE = b"499,9990 -> 501,9990" if COMPILED else b"499,900 -> 501,900"
LARGE_BODY = CAVE.encode().ljust(4 * 2**20)
# 16 MB of text, which is more than the system's socket buffers take in.
LARGE_PICTURE = servers.post(b"500,2800 -> 501,2800", "/v1/draw?part=2")
LARGER_PICTURES = {"PUZZLE_MAX_PICTURE_CELLS": "16000000"}
needs_compiled = pytest.mark.skipif(not COMPILED, reason="uncompiled, large pictures take minutes")


@contextmanager
def one_worker(**options):
    """A server, and a function that sends bytes on a new connection and leaves it open."""
    with servers.service("--workers", "1", **options) as server, ExitStack() as stack:
        yield server, lambda sent: stack.enter_context(server.connect(sent, small_window=True))


def held_bytes(server):
    return server.metric("puzzle_held_bytes")[""]


def test_a_real_input_overtakes_waiting_costly_work():
    with one_worker() as (server, send):
        waiting = [send(servers.post(DEEP_CAVE)) for _ in range(12)]
        for path in ["/v1/solve", "/v1/draw"]:
            assert server.request("POST", path, CAVE).status == 200
        assert server.metric("puzzle_waiting_requests")[""] > 0
        assert {servers.reply_on(connection)[0] for connection in waiting} <= {200, 503}
        assert server.metric("puzzle_waiting_requests") == {"": 0}


def test_costly_work_that_waits_too_long_gets_503_with_retry_after():
    with one_worker(env=servers.SHORT_LIMITS) as (server, send):
        responses = [http.client.HTTPResponse(send(servers.post(DEEP_CAVE))) for _ in range(40)]
        for response in responses:
            response.begin()
        shed = [response for response in responses if response.status != 200]
        assert 0 < len(shed) < len(responses)
        for response in shed:
            assert (response.status, json.load(response)["code"]) == (503, "overloaded")
            assert int(response.getheader("Retry-After")) > 0
        assert server.metric("puzzle_shed_requests_total")["overloaded"] == len(shed)


def test_waiting_work_is_dropped_for_a_reset_connection_but_not_for_a_half_closed_one():
    with one_worker() as (server, send):
        *_, reset, half_closed = (send(servers.post(DEEP_CAVE)) for _ in range(10))
        half_closed.shutdown(socket.SHUT_WR)
        servers.wait_until(lambda: server.metric("puzzle_waiting_requests")[""])
        reset.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        reset.close()
        assert servers.reply_on(half_closed)[1]["answers"]["part1"] == 1
        assert server.metric("puzzle_shed_requests_total")["client_gone"] == 1


def test_stalled_uploads_that_use_up_the_budget_shed_only_large_bodies(tmp_path):
    patient = tmp_path / "patient.py"  # so that a slow build sheds none for waiting too long
    patient.write_text("from service.serving import load\nload.MAX_WAIT_SECONDS = 300")
    with one_worker(env={"GUNICORN_CMD_ARGS": f"-c {patient}"}) as (server, send):
        stalled = [send(servers.post(LARGE_BODY)[:-1]) for _ in range(20)]
        servers.wait_until(lambda: held_bytes(server) >= BUDGET_BYTES)
        assert held_bytes(server) <= BUDGET_BYTES + len(LARGE_BODY)
        assert server.request("POST", "/v1/solve", LARGE_BODY).status == 503
        assert server.request("POST", "/v1/solve", DEEP_CAVE).status == 200
        real_picture = server.request("POST", "/v1/draw?format=json", generators.maze(1))
        assert (real_picture.status, len(real_picture.body) > 2**16) == (200, True)
        for connection in stalled:
            connection.sendall(b" ")
        statuses = Counter(servers.reply_on(connection)[0] for connection in stalled)
        assert (statuses.keys(), statuses[200] >= 15) == ({200, 503}, True)
        assert held_bytes(server) == 0


def test_slow_chunked_uploads_hold_only_the_bytes_that_have_come():
    head = b"POST /v1/solve HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n"
    text = generators.maze(1, 444, 444)
    with one_worker() as (server, send):
        for _ in range(30):
            send(head + b"20000\r\n" + b" " * 2**17 + b"\r\n")
        servers.wait_until(lambda: held_bytes(server) == 30 * 2**17)
        assert tuple(server.solve(text)["answers"].values()) == maze.answers(text)


@needs_compiled
def test_unread_pictures_that_use_up_the_budget_shed_only_large_pictures():
    with one_worker(env=LARGER_PICTURES) as (server, send):
        unread = []
        while (connection := send(LARGE_PICTURE)).recv(12) == b"HTTP/1.1 200":
            unread.append(connection)
            assert len(unread) < 30
        assert held_bytes(server) >= BUDGET_BYTES
        assert server.request("POST", "/v1/solve", "499,250 -> 501,250").status == 200
        assert server.request("POST", "/v1/draw?format=json", generators.maze(1)).status == 200
        for connection in unread:
            connection.close()
        servers.wait_until(lambda: held_bytes(server) == 0)


def test_held_bytes_return_to_zero_after_a_reload_and_a_killed_worker():
    with one_worker() as (server, send):
        first = server.workers()
        server.process.send_signal(signal.SIGHUP)
        servers.wait_until(lambda: server.workers() and not server.workers() & first)
        send(servers.post(LARGE_BODY)[:-1])
        servers.wait_until(lambda: held_bytes(server))
        os.kill(*server.workers(), signal.SIGKILL)
        servers.wait_until(server.is_up)
        assert held_bytes(server) == 0


@needs_compiled
def test_max_requests_lets_a_slow_upload_and_a_slow_download_finish():
    env = LARGER_PICTURES | {"GUNICORN_CMD_ARGS": "--max-requests 4"}
    with one_worker(env=env) as (server, send):
        first = server.workers()
        upload, download = send(servers.post(LARGE_BODY)[:-1]), send(LARGE_PICTURE)
        picture = http.client.HTTPResponse(download)
        picture.begin()
        server.solve(CAVE)
        servers.wait_until(lambda: "Autorestarting" in server.output("stderr"))
        time.sleep(2.5)  # the worker has stopped accepting by now
        upload.sendall(b" ")
        assert servers.reply_on(upload)[1]["answers"] == ANSWERS[CAVE]
        assert picture.read().count(b"o") == 2802**2 - 2
        upload.close(), picture.close(), download.close()
        servers.wait_until(lambda: server.workers() - first)
