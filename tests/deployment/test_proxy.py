"""Two replicas behind nginx, as docker-compose.yml runs them."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice

import pytest
import yaml

import servers
from proxy import NGINX, proxy
from samples import ANSWERS, CAVE, MAZE, ROOT
from service.settings import Settings

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")

HOSTS = ["127.0.0.2", "127.0.0.3"]
EXAMPLES = yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))["components"]["examples"]


@pytest.fixture
def replicas():
    port = servers.free_port()
    flags = ["--workers", "2"]
    with ExitStack() as stack:
        yield [stack.enter_context(servers.service(*flags, host=host, port=port)) for host in HOSTS]


@pytest.fixture
def front(replicas):
    with proxy(HOSTS, replicas[0].port) as started:
        yield started


def solved_by(replica):
    return replica.output().count('"/v1/solve"')


def signal_all(replica, number):
    os.killpg(replica.process.pid, number)


def assert_problem(response, status, code):
    problem = json.loads(response.body)
    assert response.getheader("Content-Type") == "application/problem+json"
    assert (response.status, problem["status"], problem["code"]) == (status, status, code)
    assert problem["request_id"] == response.getheader("X-Request-ID")
    assert {"type", "title", "detail"} <= problem.keys()


def assert_as_in_the_spec(response, code):
    shown = EXAMPLES[code]["value"]
    assert_problem(response, shown["status"], code)
    assert json.loads(response.body) | {"request_id": shown["request_id"]} == shown


def test_a_new_replica_gets_its_share_without_a_reload(replicas):
    addresses = HOSTS[:1]
    with proxy(addresses, replicas[0].port) as front:
        addresses.append(HOSTS[1])
        time.sleep(3.1)  # past the 2 whole seconds for which nginx keeps an answer
        for _ in range(200):
            front.solve(MAZE)
    assert min(map(solved_by, replicas)) > 50


@pytest.mark.parametrize(("given", "kept"), [("trace-7", True), ('"<b>', False)])
def test_one_request_id_is_in_the_reply_and_both_logs(front, replicas, given, kept):
    used = front.request("GET", "/", headers={"X-Request-ID": given}).getheader("X-Request-ID")
    assert (used == given) == kept
    servers.wait_until(lambda: any(used in replica.output() for replica in replicas))
    servers.wait_until(lambda: used in front.output())
    assert json.loads(front.output().splitlines()[-1])["request_id"] == used


@pytest.mark.parametrize(
    ("headers", "scheme"),
    [
        ({}, "http"),
        ({"X-Forwarded-Proto": "https"}, "https"),
        ({"X-Forwarded-Ssl": "on"}, "https"),
        ({"X-Forwarded-Protocol": "ssl"}, "https"),
        ({"X-Forwarded-Proto": "https", "X-Forwarded-Protocol": "https"}, "https"),
        ({"X-Forwarded-Proto": "http", "X-Forwarded-Ssl": "off"}, "http"),
    ],
)
def test_a_replica_set_up_as_in_compose_believes_the_scheme_from_its_proxy(headers, scheme):
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["service"]
    trusted = {"FORWARDED_ALLOW_IPS": compose["environment"]["FORWARDED_ALLOW_IPS"]}
    # The replica sees the proxy at an address that gunicorn does not trust by default.
    elsewhere = "location / { proxy_bind 127.0.0.9;"
    with (
        servers.service(env=trusted) as replica,
        proxy([replica.host], replica.port, location=elsewhere) as front,
    ):
        usage = json.loads(front.request("GET", "/", headers=headers).body)["usage"]
    assert f" {scheme}://" in usage


def test_the_proxys_own_refusals_are_problems(front):
    for path in [
        "/metrics",
        "/metrics/",
        "/puzzles/metrics",
        "//metrics",
        "/%6detrics?x",
        "/.problem",
    ]:
        assert_as_in_the_spec(front.request("GET", path), "not_found")
    assert_problem(front.request("TRACE", "/"), 405, "method_not_allowed")
    assert_problem(front.request("GET", "/", headers={"Big": "x" * 9000}), 400, "malformed_body")
    assert_problem(front.request("GET", "/?input=" + "x" * 20_000), 400, "malformed_body")
    chunked = {"Transfer-Encoding": "chunked"}
    assert_problem(front.request("POST", "/v1/solve", b"zz\r\n", chunked), 400, "malformed_body")
    limit = Settings.max_body_bytes
    assert front.solve(CAVE.ljust(limit))["answers"] == ANSWERS[CAVE]
    for body in [b" " * (limit + 1), iter([b" " * (limit + 1)])]:
        response = front.request("POST", "/v1/solve", body)
        assert_as_in_the_spec(response, "body_too_large")
        assert str(limit).encode() in response.body


def test_frozen_replicas_give_504_and_dead_ones_502(replicas):
    with proxy(HOSTS, replicas[0].port, read_timeout="500ms") as front:
        for replica in replicas:
            signal_all(replica, signal.SIGSTOP)
        assert_as_in_the_spec(front.request("POST", "/v1/solve", CAVE), "gateway_timeout")
        for replica in replicas:
            signal_all(replica, signal.SIGKILL)
            replica.process.wait()
        assert_as_in_the_spec(front.request("POST", "/v1/solve?secret", CAVE), "bad_gateway")
        servers.wait_until(lambda: '"status": 502' in front.output())
        assert "secret" not in front.output() + front.output("stderr")


def test_500_stalled_clients_do_not_block_a_healthy_one(front):
    with ExitStack() as stalled:
        for sent in islice(cycle(servers.STALLS.values()), 500):
            stalled.enter_context(front.connect(sent))
        assert front.solve(CAVE, timeout=4)["answers"] == ANSWERS[CAVE]


FAULTS = {
    "a replica is stopped": lambda replica: replica.process.terminate(),
    "a replica is killed": lambda replica: signal_all(replica, signal.SIGKILL),
    "a worker is killed": lambda replica: os.kill(min(replica.workers()), signal.SIGKILL),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_no_request_of_5000_fails(front, replicas, fault):
    def post(number):
        if number == 1000:
            fault(replicas[0])
        return front.solve([CAVE, MAZE][number % 2]).get("answers")

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(post, range(5000))) == [ANSWERS[CAVE], ANSWERS[MAZE]] * 2500
    assert min(map(solved_by, replicas)) > 100
