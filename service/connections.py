"""Serve a gevent worker's connections in turn, and close the idle ones when it stops."""

import os
import socket
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakSet

import gevent
import psutil
from flask import Flask, Response, request
from gevent import monkey

if TYPE_CHECKING:
    from gunicorn.workers.base import Worker

# A sleep this long lasts one round of gevent's loop, in which it looks at every socket.
# A sleep of 0 does not look at them.
ONE_ROUND_SECONDS = 1e-6
# A stopping worker closes a connection that has been between two requests for this long.
IDLE_SECONDS = 0.2
# A new connection's client would not try again. Its request has this much longer to come, after
# the worker stops accepting. gunicorn looks for open connections once a second from then on.
FIRST_REQUEST_SECONDS = 0.8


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
has_had_a_request: WeakSet[socket.socket] = WeakSet()


def init_app(app: Flask) -> None:
    app.before_request(start_request)
    app.after_request(end_request_once_sent)


def is_gevent() -> bool:
    return monkey.is_module_patched("socket")


def start_request() -> None:
    if is_gevent() and (connection := request.environ.get("gunicorn.socket")):
        in_a_request.add(connection)
        has_had_a_request.add(connection)
        # gunicorn accepts one connection a round, so a round that served every open connection
        # would starve new ones.
        arrivals.wait_for_own_round()


def end_request_once_sent(response: Response) -> Response:
    if connection := request.environ.get("gunicorn.socket"):
        response.call_on_close(partial(in_a_request.discard, connection))
    return response


def close_idle_on_stop(worker: "Worker") -> None:
    """gunicorn would wait for each idle connection until its keep-alive ends."""
    ports = {port_or_path(listener.getsockname()) for listener in worker.sockets}
    while worker.alive:
        time.sleep(IDLE_SECONDS)
    gevent.spawn(close_unused, worker.sockets[0], ports)
    while True:
        were_idle = set(has_had_a_request - in_a_request)
        time.sleep(IDLE_SECONDS)
        gevent.idle()  # first read each request that has come
        for connection in were_idle.difference(in_a_request):
            stop_reading(connection.fileno())


def close_unused(listener: socket.socket, ports: set[object]) -> None:
    """No hook sees a connection before its first request, so ask the system for them all."""
    while listener.fileno() >= 0:
        time.sleep(0.02)
    time.sleep(FIRST_REQUEST_SECONDS)
    gevent.idle()
    busy = {connection.fileno() for connection in in_a_request}
    for each in psutil.Process().net_connections("all"):
        if port_or_path(each.laddr) in ports and each.fd not in busy:
            stop_reading(each.fd)


def port_or_path(address: object) -> object:
    return address[1] if isinstance(address, tuple) and address else address


def stop_reading(descriptor: int) -> None:
    """gunicorn then reads the end of the stream, and closes the connection itself."""
    with suppress(OSError), socket.socket(fileno=os.dup(descriptor)) as connection:
        connection.getpeername()  # this raises for the listener, which the other workers share
        connection.shutdown(socket.SHUT_RD)
