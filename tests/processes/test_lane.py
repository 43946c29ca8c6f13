"""Costly work takes turns, and is shed when too much waits. Cheap work never waits for it."""

import http.client
import json
import select
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import servers
from samples import ANSWERS, CAVE
from service.puzzles.parsed_input import ParsedInput

DEEP = b"499,900 -> 501,900"
LARGE = CAVE.encode().ljust(2**20)
# Work on the deep cave lasts until the test makes the file `go`.
HOLD_UP_DEEP_CAVES = """
import os, time
from service.puzzles.parsed_input import ParsedInput
solve = ParsedInput.solve
def held_up(reading):
    if reading.cells > 800_000:
        print("began", file=open("jobs", "a"), flush=True)
        while not os.path.exists("go"):
            time.sleep(0.01)
    return solve(reading)
ParsedInput.solve = held_up
open("jobs", "w")
"""


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(code=""):
            """A worker in the midst of a costly job, and a function to send it more."""
            server = stack.enter_context(servers.altered(HOLD_UP_DEEP_CAVES + code))

            def send(request):
                return stack.enter_context(server.connect(request))

            send(servers.post(DEEP))
            servers.wait_until(lambda: server.output("jobs"))
            return server, send

        yield started


def wait_for_queue(server, length):
    servers.wait_until(lambda: server.metric("puzzle_waiting_requests")[""] == length)


def test_costly_work_waits_its_turn_and_cheap_work_goes_first(start):
    server, send = start("lane.MAX_WAIT_SECONDS = 60")
    deep, large = send(servers.post(DEEP)), send(servers.post(LARGE))
    wait_for_queue(server, 2)
    send(servers.post(CAVE.encode(), "/v1/draw"))
    wait_for_queue(server, 3)
    assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
    assert server.output("jobs").count("began") == 1
    (server.folder / "go").touch()
    assert servers.reply_on(deep)[0] == 200
    assert servers.reply_on(large)[1]["answers"] == ANSWERS[CAVE]
    servers.wait_until(lambda: server.output().count("\n") == 5)
    routes = [json.loads(line)["route"] for line in server.output().splitlines()]
    assert routes == ["/v1/solve"] * 2 + ["/v1/draw"] + ["/v1/solve"] * 2
    assert server.metric("puzzle_held_bytes") == {"": 0}


def test_a_stream_of_pictures_does_not_starve_a_heavy_job(start):
    server, send = start("lane.MAX_WAIT_SECONDS = 60; lane.OVERTAKING_SECONDS = 0")
    send(servers.post(CAVE.encode(), "/v1/draw"))
    wait_for_queue(server, 1)
    send(servers.post(DEEP))
    wait_for_queue(server, 2)
    time.sleep(0.2)
    (server.folder / "go").touch()
    servers.wait_until(lambda: server.output().count("\n") == 3)
    entries = list(map(json.loads, server.output().splitlines()))
    assert [entry["route"] for entry in entries] == ["/v1/solve", "/v1/solve", "/v1/draw"]
    assert min(entry["duration_ms"] for entry in entries) > 200  # the wait counts


def test_a_huge_head_waits_in_the_lane_and_a_static_file_takes_no_room(start):
    server, send = start("lane.MAX_WAIT_SECONDS = 60")
    send(b"GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * 20).recv(1)
    send(b"GET /?" + b"a&" * 10_000 + b" HTTP/1.1\r\nHost: x\r\n\r\n")
    wait_for_queue(server, 1)
    assert server.metric("puzzle_held_bytes") == {"": 0}


def test_what_waits_too_long_is_shed(start):
    server, _ = start("lane.MAX_WAIT_SECONDS = 0.3; lane.ROOM_BYTES = 0")
    for body in [DEEP, LARGE]:
        response = server.request("POST", "/v1/solve", body)
        assert (response.status, json.loads(response.body)["code"]) == (503, "overloaded")
        assert int(response.getheader("Retry-After")) > 0
    assert server.metric("puzzle_shed_requests_total") == {"overloaded": 2, "client_gone": 0}
    assert server.metric("puzzle_waiting_requests") == {"": 0}


def test_work_is_dropped_for_a_client_that_has_gone_but_not_for_one_that_only_finished(start):
    server, send = start("lane.MAX_WAIT_SECONDS = 60")
    gone, finished = send(servers.post(DEEP)), send(servers.post(DEEP))
    wait_for_queue(server, 2)
    gone.close()
    finished.shutdown(socket.SHUT_WR)
    wait_for_queue(server, 2)
    (server.folder / "go").touch()
    assert servers.reply_on(finished)[1]["answers"]["part1"] == 1
    assert server.output("jobs").count("began") == 2
    assert server.metric("puzzle_shed_requests_total") == {"overloaded": 0, "client_gone": 1}


def test_bodies_past_the_room_wait_unread(start):
    code = "lane.MAX_WAIT_SECONDS = 60; lane.ROOM_BYTES = 0"  # which leaves room for two
    server, send = start(code)
    full = servers.post(CAVE.encode().ljust(4 * 2**20))
    send(full), send(full)
    wait_for_queue(server, 2)
    third = send(full[:100_000])
    wait_for_queue(server, 3)
    assert server.metric("puzzle_held_bytes") == {"": 8 * 2**20}
    (server.folder / "go").touch()
    third.sendall(full[100_000:])
    assert servers.reply_on(third)[1]["answers"] == ANSWERS[CAVE]


def test_what_a_waiting_client_sends_ahead_stays_unread(start):
    _, send = start("lane.MAX_WAIT_SECONDS = 60")
    connection = send(servers.post(DEEP))
    connection.settimeout(0.5)
    with pytest.raises(TimeoutError):
        for _ in range(200):
            connection.sendall(b" " * 2**17)
    assert select.select([], [connection], [], 0.5)[1] == []


def test_a_client_that_sits_on_room_gives_way():
    half = servers.post(b" " * 4 * 2**20)[:100_000]
    with (
        servers.altered("lane.ROOM_BYTES = 0; patience.PACE_SECONDS = 0.3") as server,
        server.connect(half) as first,
        server.connect(half),
    ):
        servers.wait_until(lambda: server.metric("puzzle_held_bytes")[""] == 8 * 2**20)
        assert server.solve(LARGE.decode())["answers"] == ANSWERS[CAVE]
        assert server.metric("puzzle_shed_requests_total")["overloaded"] >= 1
        first.close()


def test_one_that_keeps_reading_or_is_in_nobodys_way_does_not():
    code = "lane.ROOM_BYTES = 0; lane.MAX_WAIT_SECONDS = 60; patience.PACE_SECONDS = 0.6"
    with servers.altered(code, env={"PUZZLE_MAX_BODY_BYTES": "1000"}) as server:
        with server.connect(servers.post(b"500,900 -> 501,900", "/v1/draw?part=2")) as reader:
            response = http.client.HTTPResponse(reader)
            response.begin()
            time.sleep(1.2)
            picture = response.read(400_000)
            time.sleep(0.3)
            with server.connect(servers.post(DEEP)) as waiting:
                while piece := response.read(40_000):
                    picture += piece
                    time.sleep(0.05)
                assert servers.reply_on(waiting)[0] == 200
        assert picture.count(b"o") == 902**2 - 2


def test_unread_replies_stop_heavy_jobs_but_not_a_real_picture():
    code = "lane.ROOM_BYTES = 0; lane.MAX_WAIT_SECONDS = 0.5; patience.PACE_SECONDS = 60"
    picture = servers.post(b"500,1400 -> 501,1400", "/v1/draw?part=2&format=json")
    with (
        servers.altered(code, env={"PUZZLE_MAX_BODY_BYTES": "1000"}) as server,
        server.connect(picture),
    ):
        servers.wait_until(lambda: server.metric("puzzle_held_bytes")[""], 60)
        assert server.request("POST", "/v1/solve", DEEP).status == 503
        assert server.request("POST", "/v1/draw", CAVE).status == 200


def test_under_other_servers_threads_heavy_jobs_take_turns_too(client, monkeypatch):
    running, most = [], []

    def solve(reading, real=ParsedInput.solve):
        running.append(reading)
        time.sleep(0.05)
        most.append(len(running))
        running.pop()
        return real(reading)

    monkeypatch.setattr(ParsedInput, "solve", solve)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda body: client.post("/v1/solve", data=body), [DEEP, LARGE] * 2))
    assert most == [1] * 4
