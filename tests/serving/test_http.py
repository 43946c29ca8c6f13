"""What clients and proxies see of the server, apart from the routes."""

import json
import re
import subprocess
import time
from itertools import pairwise
from random import Random

import pytest

import servers
from reference import generators, maze
from samples import ANSWERS, CAVE, MAZE

CLOSE = b"Host: x\r\nConnection: close\r\n\r\n"


def everything(server, sent):
    with server.connect(sent) as connection:
        return connection.makefile("rb").read()


def test_requests_sent_ahead_are_answered_in_order(server):
    deep = servers.post(b"500,900 -> 501,900")
    sent = servers.post(CAVE.encode()) + deep + servers.post(MAZE.encode()) * 300
    replies = everything(server, sent + b"HEAD /health HTTP/1.1\r\n" + CLOSE)
    answers = [json.loads(found) for found in re.findall(rb'"answers": (.*?}),', replies)]
    assert answers == [ANSWERS[CAVE], {"part1": 0, "part2": 902**2 - 2}, *[ANSWERS[MAZE]] * 300]
    assert replies.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    "options",
    [["--http1.0"], ["--http2"], ["-HTransfer-Encoding: chunked"], ["-HExpect: 100-continue"]],
    ids=str,
)
@servers.needs_curl
def test_each_of_curls_protocol_options_gets_the_answer(server, options):
    command = ["curl", "-s", *options, "--data-binary", "@-", f"{server.url}/v1/s%6Flve?"]
    output = subprocess.check_output(command, input=CAVE.ljust(100_000).encode())
    assert json.loads(output)["answers"] == ANSWERS[CAVE]


def test_gunicorns_own_log_quotes_no_request():
    with servers.service() as server:
        for head in [b"GET /secret?secret\r\n", b"GET / HTTP/1.1\r\nsecret\r\n", b"secret / x\r\n"]:
            assert everything(server, head + CLOSE).startswith(b"HTTP/1.1 400")
        assert server.output("stderr").count("Invalid request") == 3
        assert "secret" not in server.output("stderr") + server.output()


@pytest.mark.parametrize(
    ("head", "status"),
    [
        (b"GET http://x/health?a=/b HTTP/1.1\r\n", 200),
        (b"GET /health\r\n", 400),
        (b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\n", 414),
        (b"\x16\x03\x01 / HTTP/1.1\r\n", 400),
        (b"POST /v1/solve HTTP/1.1\r\nContent-Length: " + b"9" * 5000 + b"\r\n", 400),
        (b"POST /v1/solve HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n", 400),
        (b"GET /health HTTP/1.1\r\nBig: " + b"x" * 9000 + b"\r\n", 431),
        (b"GET /health HTTP/1.1\r\n" + b"Small: x\r\n" * 101, 431),
    ],
    ids=range(8),
)
def test_a_malformed_or_oversized_head_gets_gunicorns_own_refusal(server, head, status):
    assert everything(server, head + CLOSE).startswith(b"HTTP/1.1 %d" % status)


def test_a_query_of_8000_bytes_reaches_the_app(server):
    response = server.request("POST", f"/v1/check?part1={'9' * 8000}", CAVE)
    assert list(json.loads(response.body)["errors"]) == ["part1"]


def test_an_underscore_does_not_pass_for_a_dash(server):
    response = server.request("GET", "/", headers={"X_Request_ID": "mine"})
    assert response.getheader("X-Request-ID") != "mine"


@pytest.mark.parametrize(
    ("trusted", "root"), [("127.0.0.0/8", "https://x/"), ("127.9.9.9", "http://x/")]
)
def test_only_a_trusted_proxy_can_give_the_scheme(trusted, root):
    says = {"X-Forwarded-Proto": "https"}
    with servers.service(env={"FORWARDED_ALLOW_IPS": trusted}) as server:
        index = server.request("GET", "/", headers=says | {"Host": "x"}).body
    assert json.loads(index)["usage"].endswith(f" {root}v1/solve")


def test_a_large_reply_arrives_whole(server, client):
    cave = b"500,1400 -> 501,1400"
    for method, path in [("POST", "/v1/draw?part=2"), ("GET", "/docs/swagger-ui-bundle.js")]:
        expected = client.open(path, method=method, data=cave, buffered=True).data
        assert server.request(method, path, cave).body == expected


@pytest.mark.parametrize("framing", ["length", "chunks"])
def test_a_body_is_the_same_however_it_is_cut_up(server, framing):
    random, text = Random(1), generators.maze(1, 300, 300)
    cuts = [0, *sorted(random.sample(range(1, len(text)), 60)), len(text)]

    def pieces():
        for start, end in pairwise(cuts):
            time.sleep(random.choice([0, 0.002]))
            yield text[start:end].encode()

    headers = {"Content-Length": str(len(text))} if framing == "length" else {}
    reply = json.loads(server.request("POST", "/v1/solve", pieces(), headers).body)
    assert tuple(reply["answers"].values()) == maze.answers(text)
