"""No client holds up another, and none is waited for without end."""

import time
from contextlib import ExitStack
from itertools import cycle, islice

import pytest

import servers
from samples import ANSWERS, CAVE

HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\n"


@pytest.fixture(scope="module")
def impatient():
    with servers.service("--workers", "1", env=servers.SHORT_LIMITS) as server:
        yield server


def test_500_stalled_clients_do_not_block_a_healthy_one():
    never_closes = HEALTH + b"Connection: close\r\n\r\n"
    never_reads = b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * 20
    stalls = [*servers.STALLS.values(), never_closes] * 5 + [never_reads]
    with servers.service("--workers", "1") as server, ExitStack() as stalled:
        for sent in islice(cycle(stalls), 500):
            stalled.enter_context(server.connect(sent))
        assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        assert "Traceback" not in server.output("stderr")


@pytest.mark.parametrize("stall", servers.STALLS)
def test_a_client_that_falls_silent_is_let_go(impatient, stall):
    with impatient.connect(servers.STALLS[stall]) as connection:
        connection.settimeout(4.5)  # less than the time allowed for the whole body
        if stall == "in the body":
            assert servers.reply_on(connection)[1]["code"] == "malformed_body"
        assert connection.recv(1) == b""


def test_a_slow_client_is_answered_but_one_that_never_finishes_is_let_go(impatient):
    request = servers.post(CAVE.encode())
    with impatient.connect(request[:-4]) as connection:
        for byte in request[-4:]:
            time.sleep(0.4)
            connection.sendall(bytes([byte]))
        assert servers.reply_on(connection)[1]["answers"] == ANSWERS[CAVE]
        connection.sendall(servers.STALLS["in the body"])
        with pytest.raises(ConnectionError):
            for _ in range(60):
                connection.sendall(b"x")
                time.sleep(0.2)


def test_a_client_that_never_reads_is_let_go(impatient):
    request = servers.post(b"500,1400 -> 501,1400", "/v1/draw?part=2&format=json")
    with impatient.connect(request, small_window=True):
        servers.wait_until(lambda: impatient.metric("puzzle_held_bytes")[""] > 0)
        servers.wait_until(lambda: impatient.metric("puzzle_held_bytes")[""] == 0)
    assert "Traceback" not in impatient.output("stderr")


def test_an_idle_connection_is_reused_until_keep_alive_ends(impatient):
    with impatient.connect() as connection:
        for _ in range(2):
            connection.sendall(servers.post(CAVE.encode()))
            assert servers.reply_on(connection)[0] == 200
        assert connection.recv(1) == b""
