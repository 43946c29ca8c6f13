"""Keep a worker responsive and within its memory, whatever its clients send or fail to read.

Under gevent, a worker runs one request at a time and switches only where a request waits. So costly
work waits in a queue (`Lane`), large bodies and unsent responses share a `Budget` of bytes, and
slow clients meet time limits. What does not fit is answered with 503.
"""

import errno
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from functools import partial
from io import BytesIO
from typing import IO, NoReturn

import gevent
from flask import Flask, Response, g, request
from werkzeug.exceptions import ServiceUnavailable

from service.serving import metrics
from service.serving.connections import Line, is_gevent

# Up to these sizes an input is small. Real ones are under 31 KB and 33,000 cells.
SMALL_BYTES = 64 * 1024
SMALL_CELLS = 40_000

# A request that has waited this long in the lane gets 503.
MAX_WAIT_SECONDS = 5
RETRY_AFTER_SECONDS = 2

# Once a worker holds this many bytes of large bodies and unsent responses, further ones get 503.
BUDGET_BYTES = 64 * 2**20
# Responses to small inputs may hold this much more, so that large inputs cannot block them.
RESERVE_BYTES = 32 * 2**20

# A client is let go if it sends nothing for this long.
SILENT_SECONDS = 20
# The time allowed for a whole body, and again for a whole response.
TRANSFER_SECONDS = 120

# A refused body is read and thrown away, up to this size and for this long, so that its sender
# sees the refusal. After a 503 the worker is busy, and reads more slowly.
DISCARD_BYTES = 64 * 2**20
DISCARD_SECONDS, DISCARD_SECONDS_AFTER_503 = 2, 20

# A body is read in pieces of this size. After reading for this long, it lets other requests run.
PIECE_BYTES = 32 * 1024
READING_SECONDS = 0.0004


class Lane:
    """Runs one costly job at a time. A job on a small input waits for at most one large one."""

    def __init__(self) -> None:
        self.large_gate = Line()  # only one large job may wait for `running`
        self.running = Line()
        self.rest_until = 0.0

    @contextmanager
    def turn(self, is_large: bool) -> Iterator[None]:
        queues = [self.large_gate, self.running] if is_large else [self.running]
        deadline = time.monotonic() + MAX_WAIT_SECONDS
        with ExitStack() as acquired:
            with metrics.WAITING.track_inprogress() if metrics.can_count() else nullcontext():
                for queue in queues:
                    if not acquired.enter_context(queue.turn(max(0, deadline - time.monotonic()))):
                        shed("overloaded")
                self.rest()
            started = time.monotonic()
            yield
            self.rest_until = time.monotonic() + (time.monotonic() - started)

    def rest(self) -> None:
        """While cheap requests or uploads need the CPU, give them as long as the last job took."""
        if is_gevent() and (seconds := self.rest_until - time.monotonic()) > 0:
            with suppress(TimeoutError), time_limit(seconds):
                gevent.idle()


class Budget:
    """Counts the bytes that a worker holds in large bodies and in responses not yet sent."""

    def __init__(self) -> None:
        self.held = 0
        self.lock = threading.Lock()

    def add(self, size: int) -> None:
        with self.lock:
            self.held += size
            if metrics.can_count():
                metrics.HELD_BYTES.set(self.held)


lane = Lane()
budget = Budget()
uploads = Line()


def init_app(app: Flask) -> None:
    app.after_request(prepare_to_send)
    app.teardown_request(release)


def shed(reason: str) -> NoReturn:
    if metrics.can_count():
        metrics.SHED.labels(reason).inc()
    raise ServiceUnavailable(retry_after=RETRY_AFTER_SECONDS)


def wait_for_turn(*, is_large: bool) -> None:
    """Wait in the lane. The request then keeps its turn until its response is built."""
    if "turn" in g:
        return
    g.turn, g.is_large = ExitStack(), is_large
    g.turn.enter_context(lane.turn(is_large))
    connection = request.environ.get("gunicorn.socket")
    if connection and connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        shed("client_gone")  # it reset the connection while it waited


def hold(size: int) -> None:
    """Count `size` more bytes as this request's, or refuse it if others have used the budget."""
    own = g.get("held_bytes", 0)
    is_large = g.get("is_large", True)  # a body that is still arriving has had no turn yet
    limit = BUDGET_BYTES if is_large else BUDGET_BYTES + RESERVE_BYTES
    if budget.held - own >= limit:  # so that one body larger than the budget is still served
        shed("overloaded")
    g.held_bytes = own + size
    budget.add(size)


def hold_until_sent(response: Response) -> None:
    size = response.content_length or 0
    if size > SMALL_BYTES:
        hold(size)
        g.held_bytes -= size  # `release` runs before the response is sent, which is too soon
        response.call_on_close(partial(budget.add, -size))


def release(_error: BaseException | None) -> None:
    if "turn" in g:
        g.turn.close()
    if "held_bytes" in g:
        budget.add(-g.held_bytes)


def receive(max_bytes: int) -> bytes:
    """The request's body, cut off a little past `max_bytes`. If broken, it raises OSError."""
    if connection := request.environ.get("gunicorn.socket"):
        connection.settimeout(SILENT_SECONDS)
    body = BytesIO()  # a list of pieces would leave as much memory again in fragments
    with time_limit(TRANSFER_SECONDS):
        for piece in read_in_pieces(request.stream, max_bytes):
            body.write(piece)
            if body.tell() > SMALL_BYTES:
                hold(body.tell() - g.get("held_bytes", 0))
    g.has_read_body = body.tell() <= max_bytes
    return body.getvalue()


def read_in_pieces(stream: IO[bytes], max_bytes: int) -> Iterator[bytes]:
    started = time.monotonic()
    while max_bytes >= 0 and (piece := read_piece(stream)):
        max_bytes -= len(piece)
        yield piece
        if len(piece) == PIECE_BYTES and time.monotonic() > started + READING_SECONDS:
            uploads.wait_for_own_round()  # else a socket that always has data blocks all others
            started = time.monotonic()


def read_piece(stream: IO[bytes]) -> bytes:
    try:
        return stream.read(PIECE_BYTES)
    except Exception:  # each server has errors of its own for a broken body
        raise ConnectionError from None


def time_limit(seconds: float) -> AbstractContextManager[object]:
    """Limit a block's whole time, under gevent. A socket's timeout restarts with each byte."""
    if is_gevent():
        return gevent.Timeout(seconds, TimeoutError)
    return nullcontext()


def prepare_to_send(response: Response) -> Response:
    """Set the response's time limit, and have any unread body discarded afterwards."""
    if connection := request.environ.get("gunicorn.socket"):
        connection.settimeout(TRANSFER_SECONDS)
        response.direct_passthrough = False  # a file's response would skip the callbacks below
        if hasattr(socket, "TCP_CORK") and connection.family != socket.AF_UNIX:
            # Send headers and body together: if a worker dies between them, a proxy cannot retry.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)
            uncork = partial(connection.setsockopt, socket.IPPROTO_TCP, socket.TCP_CORK, 0)
            response.call_on_close(uncork)
        if not g.get("has_read_body"):
            seconds = DISCARD_SECONDS_AFTER_503 if response.status_code == 503 else DISCARD_SECONDS
            response.call_on_close(partial(discard_body, request.stream, connection, seconds))
        response.call_on_close(partial(connection.settimeout, None))
    return response


def discard_body(stream: IO[bytes], connection: socket.socket, seconds: float) -> None:
    """Read the rest of a refused body, so that its sender sees the refusal and no broken pipe."""
    connection.settimeout(seconds)
    try:
        with time_limit(seconds):
            has_ended = sum(map(len, read_in_pieces(stream, DISCARD_BYTES))) <= DISCARD_BYTES
    except OSError:
        has_ended = False
    if not has_ended:  # this makes gunicorn close the connection, where it would read on for ever
        raise ConnectionResetError(errno.ECONNRESET, "The refused body did not end.")
