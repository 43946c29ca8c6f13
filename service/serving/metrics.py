"""The Prometheus metrics. Each worker counts in files of its own, and a scrape adds them up."""

from __future__ import annotations

import atexit
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import psutil
from prometheus_client import Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

from service.serving.gunicorn_environment import (
    METRICS_VARIABLE,
    OWN_FOLDER_PREFIX,
    has_room,
    remove_with_master,
)

if TYPE_CHECKING:  # the commands import this module, and these two do not load on Windows
    from gunicorn.arbiter import Arbiter
    from gunicorn.workers.base import Worker

FOLDER = os.environ.get(METRICS_VARIABLE, "")
IS_OWN_FOLDER = Path(FOLDER).name.startswith(OWN_FOLDER_PREFIX)

REQUESTS = Counter("puzzle_http_requests", "Requests answered.", ["route", "method", "status"])
DURATIONS = Histogram(
    "puzzle_http_request_duration_seconds",
    "Time from a request's headers to its response.",
    ["route"],
    buckets=[0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 5],
)
OUTCOMES = Counter("puzzle_outcomes", "Inputs answered, and errors by code.", ["puzzle", "outcome"])
WAITING = Gauge(
    "puzzle_waiting_requests", "Costly requests that wait.", multiprocess_mode="livesum"
)
HELD_BYTES = Gauge("puzzle_held_bytes", "Large bodies and responses.", multiprocess_mode="livesum")
SHED = Counter("puzzle_shed_requests", "Costly requests that were refused.", ["reason"])
DROPPED_LINES = Counter("puzzle_dropped_log_lines", "Log lines that could not be written.")
for reason in ("overloaded", "client_gone"):  # start at 0, or rate() misses the first increase
    SHED.labels(reason)


def can_count() -> bool:
    """Ask before each change to a metric: writing to a full folder would kill the worker."""
    return not FOLDER or has_room(FOLDER)


def exposition() -> bytes:
    if not FOLDER:
        return generate_latest()
    Path(FOLDER).mkdir(0o700, parents=True, exist_ok=True)  # a clean-up job may have removed it
    all_workers = MultiProcessCollector(None, FOLDER)  # type: ignore[no-untyped-call]
    with suppress(FileNotFoundError):  # a new worker has just renamed a file, so read again
        return generate_latest(all_workers)
    return generate_latest(all_workers)


# gunicorn's hooks, which look after the workers' files. Each is named like `counter_PID.db`.


def on_starting(master: Arbiter) -> None:
    if not master.master_pid:  # after SIGUSR2, the new master carries on the old one's counts
        for file, pid in files_with_pids("*"):
            if pid != master.pid:
                file.unlink()
    if IS_OWN_FOLDER:
        os.chown(FOLDER, master.cfg.uid, master.cfg.gid)  # for --user


def post_fork(_master: Arbiter, worker: Worker) -> None:
    """Carry on a dead worker's counts. New files for each restart would slow every scrape."""
    for kind in ("counter", "histogram"):
        for file, pid in files_with_pids(kind):
            if not psutil.pid_exists(pid):
                with suppress(FileNotFoundError):  # another new worker took it first
                    file.rename(file.with_stem(f"{kind}_{worker.pid}"))
                    break


def child_exit(_master: Arbiter, worker: Worker) -> None:
    mark_process_dead(worker.pid, FOLDER)  # type: ignore[no-untyped-call]


def on_exit(master: Arbiter) -> None:
    if master.master_pid or master.reexec_pid:  # after SIGUSR2, the other master still needs it
        atexit.unregister(remove_with_master)
    elif IS_OWN_FOLDER:
        shutil.rmtree(FOLDER, ignore_errors=True)


def files_with_pids(kind: str) -> Iterator[tuple[Path, int]]:
    for file in Path(FOLDER).glob(f"{kind}_*.db") if FOLDER else ():
        if match := re.fullmatch(r"(?:counter|histogram|gauge_livesum)_(\d+)", file.stem):
            yield file, int(match[1])
