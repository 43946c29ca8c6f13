"""Serve a gevent worker's connections in turn, and let them finish when it stops."""

import socket
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakSet

import gevent
from flask import Flask, Response, request
from gevent import monkey
from gevent.local import local

if TYPE_CHECKING:
    from gunicorn.http import Request
    from gunicorn.workers.base import Worker

# A sleep this long lasts one round of gevent's loop, in which it looks at every socket.
# A sleep of 0 does not look at them.
ONE_ROUND_SECONDS = 1e-6
# A stopping worker still answers its open connections for this long, since a request may be on its
# way. Each answer tells the client to connect again.
DRAIN_SECONDS = 3
POLL_SECONDS = 0.1


class Line:
    """Gives one caller a turn at a time, in the order of their arrival.

    A semaphore would not do: a newcomer can take it ahead of those who wait.
    """

    def __init__(self) -> None:
        self.gates: deque[threading.Lock] = deque()  # one for each caller; only the first is open
        self.lock = threading.Lock()

    @contextmanager
    def turn(self, timeout: float = -1) -> Iterator[bool]:
        """Wait until first in line. It gives False if the timeout ends before that."""
        gate = threading.Lock()
        with self.lock:
            if self.gates:
                gate.acquire()
            self.gates.append(gate)
        try:
            yield gate.acquire(timeout=timeout)
        finally:
            with self.lock:
                if self.gates[0] is gate and len(self.gates) > 1:
                    self.gates[1].release()
                self.gates.remove(gate)

    def wait_for_own_round(self) -> None:
        """Go on in a round of gevent's loop in which no other caller from this line does."""
        with self.turn():
            time.sleep(ONE_ROUND_SECONDS)


arrivals = Line()
in_a_request: WeakSet[socket.socket] = WeakSet()
current = local()  # gunicorn's own objects for this connection's request


def init_app(app: Flask) -> None:
    app.before_request(start_request)
    app.after_request(end_request_once_sent)


def is_gevent() -> bool:
    return monkey.is_module_patched("socket")


def start_request() -> None:
    if is_gevent() and (connection := request.environ.get("gunicorn.socket")):
        in_a_request.add(connection)
        # gunicorn accepts one connection a round, so a round that served every open connection
        # would starve new ones.
        arrivals.wait_for_own_round()


def note_request(worker: "Worker", message: "Request") -> None:
    """gunicorn's `pre_request` hook."""
    current.worker = worker
    current.message = message


def end_request_once_sent(response: Response) -> Response:
    if connection := request.environ.get("gunicorn.socket"):
        response.call_on_close(partial(in_a_request.discard, connection))
    # gunicorn sends `Connection: close` by itself only if the request began after the stop.
    if hasattr(current, "worker") and not current.worker.alive:
        current.message.force_close()
    return response


def drain_on_stop(worker: "Worker") -> None:
    """gunicorn would wait for each idle connection until its keep-alive ends."""
    while worker.alive:
        time.sleep(POLL_SECONDS)
    time.sleep(DRAIN_SECONDS)
    gevent.idle()  # first read each request that has come
    while any(connection.fileno() >= 0 for connection in in_a_request):
        time.sleep(POLL_SECONDS)
        gevent.idle()
    raise SystemExit
