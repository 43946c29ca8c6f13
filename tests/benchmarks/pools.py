"""What a new client sees while other services keep a pool of connections open."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import servers
from benchmarks.inputs import MAZE
from benchmarks.load import timed
from benchmarks.report import held, row, table
from benchmarks.serving import wrk
from benchmarks.worst_cases import loop_through_every_tile

CROWD_SECONDS = 12
# A new connection may wait so many times the crowd's mean latency.
TIMES_MEAN = 4
STOP_SECONDS = 5


def crowds(rotations):
    maze = rotations[MAZE][0][0].encode()
    requests = {
        "/health": ("GET", "/health"),
        "solve": ("POST", "/v1/solve", maze),
        "check": ("POST", "/v1/check?part1=1&part2=1", maze),
        "picture": ("POST", "/v1/draw?part=2&format=png", maze),
        "1 MB solve": ("POST", "/v1/solve", loop_through_every_tile(1000).encode()),
    }
    title = "The slowest request on a new connection, in s and as times the crowd's mean latency"
    table(title, "busy connections", "requests a second", "mean", *requests)
    for connections in (64, 256, 900):
        with servers.service("--workers", "2") as server, ThreadPoolExecutor(1) as pool:
            servers.wait_until(lambda: len(server.workers()) == 2)
            time.sleep(1)  # for the second worker to boot, or the first gets the whole crowd
            crowd = pool.submit(wrk, server, rotations[MAZE], connections, seconds=CROWD_SECONDS)
            time.sleep(1)  # for the crowd to connect
            rounds = []
            while not crowd.done():
                rounds.append([seconds_for(server, *request) for request in requests.values()])
        rate = crowd.result()[0] / CROWD_SECONDS
        mean, slowest = connections / rate, map(max, zip(*rounds, strict=True))
        waits = [held(f"{s:.2f}, {s / mean:.1f}x", s <= TIMES_MEAN * mean) for s in slowest]
        row(connections, f"{rate:,.0f}", f"{mean:.3f}", *waits)


def seconds_for(server, *request):
    response, seconds = timed(server.request, *request, timeout=60)
    assert response.status == 200
    return seconds


def stops(_rotations):
    table("One worker with 50 idle connections", "", "seconds")
    env = {"GUNICORN_CMD_ARGS": "--max-requests 100"}
    with servers.service("--workers", "1", env=env) as server, ExitStack() as stack:

        def open_pool():
            for _ in range(50):
                servers.reply_on(stack.enter_context(server.connect(servers.post(b"S7\nLJ"))))

        open_pool()
        first, waits = server.workers(), []
        while server.workers() & first or len(waits) < 100:
            waits.append(seconds_for(server, "GET", "/health"))
        row("slowest request across --max-requests", held_to_stop_limit(max(waits)))
        open_pool()
        server.process.terminate()
        row("from SIGTERM to the exit", held_to_stop_limit(timed(server.process.wait)[1]))


def held_to_stop_limit(seconds):
    return held(f"{seconds:.1f}", seconds < STOP_SECONDS)
