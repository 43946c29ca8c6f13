"""One worker among stalled and greedy clients, as a client with a real input sees it."""

import select
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice
from statistics import median

import servers
from benchmarks.inputs import MAZE
from benchmarks.report import held, held_to_reference, megabytes, row, table
from benchmarks.worst_cases import filled, loop_through_every_tile

STALL_SECONDS, FLOOD_SECONDS = 35, 20
HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"
LARGE_PICTURE = "/v1/draw?part=2", b"500,1410 -> 501,1410"


def timed(function, *arguments, **options):
    started = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - started


def wait_for_real_input(server, rotations):
    """The waits for a real maze and for /health."""
    text, answers = rotations[MAZE][0]
    reply, seconds = timed(server.solve, text, timeout=60)
    assert tuple(reply["answers"].values()) == answers
    return seconds, timed(server.request, "GET", "/health", timeout=60)[1]


def has_closed(connection):
    watcher = select.poll()
    watcher.register(connection, select.POLLRDHUP)
    return bool(watcher.poll(0))


def stalls(rotations):
    kinds = servers.STALLS | {
        "half a large body": servers.post(b" " * 4 * 2**20)[:120_000],
        "dripping": servers.post(b" " * 1000)[:-1000],
        "never closing": HEALTH,
        "never reading": servers.post(LARGE_PICTURE[1], LARGE_PICTURE[0]),
    }
    table("500 stalled clients", "slowest answer", "silent ones let go", "worker MB")
    with servers.service("--workers", "1") as server, ExitStack() as stack:
        clients = [
            (kind, stack.enter_context(server.connect(kinds[kind], small_window=True)))
            for kind in islice(cycle(kinds), 500)
        ]
        waits, end = [], time.monotonic() + STALL_SECONDS
        while time.monotonic() < end:
            waits += wait_for_real_input(server, rotations)
            for connection in (connection for kind, connection in clients if kind == "dripping"):
                connection.send(b" ")
            time.sleep(0.1)
        closed = [has_closed(connection) for kind, connection in clients if kind in servers.STALLS]
        memory = megabytes(*server.workers())
    row(
        held_to_reference([max(waits)], 10),
        held(f"{sum(closed)} of {len(closed)}", all(closed)),
        held(f"{memory:.0f}", memory < 200),
    )


def hoarders(rotations):
    """Clients that make the worker hold as many bytes as it will."""
    upload = servers.post(b" " * 4 * 2**20)[:-1]
    maze_picture = servers.post(loop_through_every_tile(2000).encode(), "/v1/draw?part=2")
    kinds = {
        "a 4 MiB upload, but for its last byte": upload,
        "for a picture of 4 MB, and never reads": servers.post(LARGE_PICTURE[1], LARGE_PICTURE[0]),
        "for a picture of 12 MB, and never reads": maze_picture,
    }
    table("100 clients that hold memory", "each sends", "slowest answer", "worker MB")
    for name, sent in kinds.items():
        with servers.service("--workers", "1") as server, ThreadPoolExecutor(100) as pool:
            clients = [pool.submit(server.connect, sent, small_window=True) for _ in range(100)]
            waits, end = [], time.monotonic() + 10
            while time.monotonic() < end:
                waits += wait_for_real_input(server, rotations)
                time.sleep(0.1)
            memory = megabytes(*server.workers())
            for client in clients:
                client.result().close()
        row(name, held_to_reference([max(waits)], 10), held(f"{memory:.0f}", memory < 300))


def fairness(rotations):
    full = loop_through_every_tile(2000).encode()
    jobs = {
        "the deepest cave": ("/v1/solve", b"499,9990 -> 501,9990"),
        "the largest picture of a cave": LARGE_PICTURE,
        "the largest picture of a maze": ("/v1/draw?part=2&format=json", full),
        "the largest maze": ("/v1/solve", full),
        "the largest cave": ("/v1/solve", filled("→1,0→1,9999", "490,3->510,3\n1,0").encode()),
    }
    columns = ["one job, s", "a real input waits, jobs", "answered", "shed", "slowest, s", "MB"]
    table("64 clients of costly work", "each sends", *columns)
    for name, (path, body) in jobs.items():
        with servers.service("--workers", "1") as server:
            job = median(timed(server.request, "POST", path, body)[1] for _ in range(3))
            waits, replies = flood(server, path, body, rotations)
            memory = megabytes(*server.workers())
        statuses, slowest = Counter(s for s, _ in replies), max(seconds for _, seconds in replies)
        assert set(statuses) <= {200, 503}, statuses
        row(
            name,
            f"{job:.2f}",
            held(f"{median(waits) / job:.1f}", median(waits) <= 2 * job),
            statuses[200],
            statuses[503],
            held(f"{slowest:.1f}", slowest <= 15),  # mostly the queue's 5 s, on any machine
            held(f"{memory:.0f}", memory < 300),
        )


def flood(server, path, body, rotations):
    """A real input's waits, and each costly request's status and seconds."""
    waits, replies, end = [], [], time.monotonic() + FLOOD_SECONDS

    def keep_sending():
        while time.monotonic() < end:
            response, seconds = timed(server.request, "POST", path, body, timeout=60)
            replies.append((response.status, seconds))

    with ThreadPoolExecutor(64) as pool:
        senders = [pool.submit(keep_sending) for _ in range(64)]
        while time.monotonic() < end:
            time.sleep(0.1)
            waits.append(wait_for_real_input(server, rotations)[0])
        for sender in senders:
            sender.result()
    return waits, replies
