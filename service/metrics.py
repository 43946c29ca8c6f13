"""The Prometheus metrics. Each worker counts in files of its own, and a scrape adds them up."""

import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from service.gunicorn_environment import METRICS_VARIABLE, has_room

FOLDER = os.environ.get(METRICS_VARIABLE)
REGISTRY = CollectorRegistry()

REQUESTS = Counter(
    "puzzle_http_requests", "Requests answered.", ["route", "method", "status"], registry=REGISTRY
)
DURATIONS = Histogram(
    "puzzle_http_request_duration_seconds",
    "Time from a request's headers to its response.",
    ["route"],
    buckets=[0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 5],
    registry=REGISTRY,
)
OUTCOMES = Counter(
    "puzzle_outcomes",
    "Inputs answered, and errors by code.",
    ["puzzle", "outcome"],
    registry=REGISTRY,
)
WAITING = Gauge(
    "puzzle_waiting_requests",
    "Costly requests that wait for their turn.",
    multiprocess_mode="livesum",
    registry=REGISTRY,
)
HELD_BYTES = Gauge(
    "puzzle_held_bytes",
    "Bytes held in large bodies and unsent responses.",
    multiprocess_mode="livesum",
    registry=REGISTRY,
)
SHED = Counter(
    "puzzle_shed_requests", "Costly requests that were refused.", ["reason"], registry=REGISTRY
)
DROPPED_LINES = Counter(
    "puzzle_dropped_log_lines", "Log lines that could not be written.", registry=REGISTRY
)
for reason in ("overloaded", "client_gone"):  # rate() needs to see the zero before the first one
    SHED.labels(reason)


def can_count() -> bool:
    """Ask before each change to a metric. A full or lost folder must not cost an answer."""
    return not FOLDER or has_room(FOLDER)


def exposition() -> bytes:
    if not FOLDER:
        return generate_latest(REGISTRY)
    Path(FOLDER).mkdir(0o700, parents=True, exist_ok=True)  # a clean-up job may have removed it
    all_workers = MultiProcessCollector(None, FOLDER)  # type: ignore[no-untyped-call]
    with suppress(FileNotFoundError):  # a new worker has just renamed a file
        return generate_latest(all_workers)
    return generate_latest(all_workers)
