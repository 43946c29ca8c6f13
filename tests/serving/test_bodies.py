"""No body is cut in silence. Only a real server shows this."""

import json
import socket
import time

import pytest

import servers
from samples import ANSWERS, CAVE

LIMIT = 4 * 2**20
HEAD = b"POST /v1/solve HTTP/1.1\r\nHost: localhost\r\n"
CHUNKED = HEAD + b"Transfer-Encoding: chunked\r\n\r\n"
VALID_START = b"497,6 -> 497,8\n"


@pytest.fixture(scope="module", params=["command", "sync", "gthread"])
def server(request):
    is_ours = request.param == "command"
    plain = ["service.app:create_app()", "--worker-class", request.param]
    with servers.service() if is_ours else servers.gunicorn(*plain) as started:
        yield started


@pytest.mark.parametrize("send", [bytes, lambda body: iter([body])], ids=["length", "chunked"])
def test_the_body_limit_is_exact(server, send):
    body = CAVE.encode().ljust(LIMIT)
    assert (
        json.loads(server.request("POST", "/v1/solve", send(body)).body)["answers"] == ANSWERS[CAVE]
    )
    for extra in (1, 3 * LIMIT):  # the client reads nothing until it has sent it all
        response = server.request("POST", "/v1/solve", send(body + b" " * extra))
        assert (response.status, json.loads(response.body)["code"]) == (413, "body_too_large")


def test_any_early_refusal_reaches_a_client_that_is_still_sending(server):
    assert server.request("POST", "/v1/solve/sudoku", b" " * 3 * LIMIT).status == 404


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    with server.connect(HEAD + b"Content-Length: 99999999999\r\n\r\n") as connection:
        assert servers.reply_on(connection)[0] == 413


def test_an_endless_chunked_body_is_refused_at_the_limit(server):
    with server.connect(CHUNKED + b"fffffff\r\n" + b" " * (LIMIT + 2**17)) as connection:
        assert servers.reply_on(connection)[0] == 413


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(HEAD + b"Content-Length: 50\r\n\r\n" + VALID_START, id="short of its length"),
        pytest.param(CHUNKED + b"f\r\n" + VALID_START + b"\r\n", id="no last chunk"),
        pytest.param(CHUNKED + b"ff\r\n" + VALID_START, id="a cut chunk"),
        pytest.param(CHUNKED + b"f\r\n" + VALID_START + b"\r\nzz\r\n", id="a bad chunk size"),
        pytest.param(CHUNKED + b"f\r\n" + VALID_START + b"\r\n0\r\n?\r\n\r\n", id="a bad trailer"),
        pytest.param(
            CHUNKED + b"f\r\n" + VALID_START + b"\r\n0\r\n1,1 -> 1,2\r\n0\r\n\r\n",
            id="text after the end",
        ),
    ],
)
def test_a_cut_body_gets_no_answer(server, sent):
    with server.connect(sent) as connection:
        connection.shutdown(socket.SHUT_WR)
        status, problem = servers.reply_on(connection)
    assert (status, problem["code"]) == (400, "malformed_body")


@pytest.mark.parametrize(
    ("server", "piece"),
    [("command", b" " * 2**20), ("command", b" "), ("sync", b" " * 2**20)],
    ids=["flood", "drip", "flood of a sync worker"],
    indirect=["server"],
)
def test_a_refused_client_that_never_stops_sending_is_cut_off(server, piece):
    with server.connect(HEAD + b"Content-Length: 99999999999\r\n\r\n") as connection:
        assert servers.reply_on(connection)[0] == 413
        with pytest.raises(ConnectionError):
            for _ in range(120):  # 120 MiB, or 12 s
                connection.sendall(piece)
                time.sleep(0.1 if len(piece) == 1 else 0)


def test_chunk_extensions_and_trailing_fields_are_passed_over(server):
    chunks = b"f;a=b\r\n" + VALID_START + b"\r\n00;c\r\nDigest: x\r\n\r\n"
    with server.connect(CHUNKED + chunks) as connection:
        assert servers.reply_on(connection)[0] == 200
