"""The whole service under gunicorn: throughput, latency, memory, start-up and pictures."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

import servers
from benchmarks.report import held, held_to_reference, megabytes, row, table
from samples import ROOT

ONE_WORKER = ["--workers", "1"]
# Our requests for each second of CPU, as a share of an empty route's.
MIN_THROUGHPUT_RATIO = 0.28
# The paths to time, and the most that their median may take, in runs of the reference work.
# Wrong numbers make a check run every known mistake.
REQUESTS = {
    **{
        f"{form} picture": ([f"/v1/draw?part={part}&format={form}" for part in (1, 2)], limit)
        for form, limit in {"text": 0.5, "png": 1, "json": 0.5}.items()
    },
    "check of both parts": (["/v1/check?part1=1&part2=1"], 0.5),
}


def wrk(server, inputs, connections, checked=True, seconds=1):
    """The requests answered, and the 50th and 99th percentiles of latency in µs."""
    with tempfile.TemporaryDirectory() as folder:
        for number, (text, (part1, part2)) in enumerate(inputs, 1):
            Path(folder, f"{number}.txt").write_bytes(text.encode())
            Path(folder, f"{number}.answers").write_text(
                json.dumps({"part1": part1, "part2": part2})
            )
        script = Path(__file__).with_name("rotation.lua")
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s", "-s", script]
        command = ["wrk", *options, server.url, "--"]
        output = subprocess.check_output([*command, folder, str(len(inputs)), "checked" * checked])
    *figures, failed = map(float, output.splitlines()[-1].split())
    assert not failed, f"{failed} requests failed or had a wrong answer"
    return figures


def per_cpu_second(server, inputs, checked=True):
    """Requests answered for each second of CPU that the one worker used."""
    worker = psutil.Process(*server.workers())
    before = sum(worker.cpu_times()[:2])
    requests, *_ = wrk(server, inputs, 4, checked)
    return requests / (sum(worker.cpu_times()[:2]) - before)


def throughput(rotations):
    columns = ["requests a CPU second", "empty route", "ratio", "p50 µs", "p99 µs", "worker MB"]
    table("One worker, beside an empty Flask route on a sync worker", "", *columns)
    tests = {"PYTHONPATH": str(ROOT / "tests")}
    with (
        servers.service(*ONE_WORKER) as ours,
        servers.gunicorn("benchmarks.empty_app:app", env=tests) as empty,
    ):
        for name, inputs in rotations.items():
            pairs = [
                (per_cpu_second(ours, inputs), per_cpu_second(empty, inputs, checked=False))
                for _ in range(15)
            ]
            ratio = median(our_rate / empty_rate for our_rate, empty_rate in pairs)
            rates = [f"{median(rates):,.0f}" for rates in zip(*pairs, strict=True)]
            _, p50, p99 = map(median, zip(*[wrk(ours, inputs, 1) for _ in range(3)], strict=True))
            figures = f"{p50:.0f}", f"{p99:.0f}", f"{megabytes(*ours.workers()):.0f}"
            row(name, *rates, held(f"{ratio:.2f}", ratio >= MIN_THROUGHPUT_RATIO), *figures)


def pictures_and_checks(rotations):
    table("A real-sized input over HTTP", "", "request", "median")
    with servers.service(*ONE_WORKER) as server:
        for name, inputs in rotations.items():
            for what, (paths, limit) in REQUESTS.items():
                runs = (seconds_for(server, path, text) for text, _ in inputs for path in paths)
                row(name, what, held_to_reference(runs, limit))


def seconds_for(server, path, text):
    started = perf_counter()
    response = server.request("POST", path, text.encode())
    assert response.status == 200
    return perf_counter() - started


def start_up(_rotations):
    seconds = []
    for _ in range(5):
        started = perf_counter()
        with servers.service():
            seconds.append(perf_counter() - started)
    print(f"\nFrom the command to the first reply: {median(seconds):.2f} s.")
