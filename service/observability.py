"""Give each request an id, a JSON line of log and a count in the metrics.

The log never holds the caller's text: no input, path or query. Views add to it through `g.puzzle`,
`g.body_bytes`, `g.error_code` and `g.traceback`.
"""

import json
import logging
import os
import re
import sys
import time
from typing import Any

from flask import Flask, Response, g, request
from gevent import monkey

from service import metrics

PLAIN_TOKEN = re.compile(r"[A-Za-z0-9._-]{1,64}")
# W3C Trace Context, such as 00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01
TRACEPARENT = re.compile(
    r"""
    (?!ff|00-.{53}) [0-9a-f]{2}   # the version; ff is invalid, and 00 allows no further fields
    -(?!0{32}) ([0-9a-f]{32})     # the trace id
    -(?!0{16}) [0-9a-f]{16}       # the parent's id
    -[0-9a-f]{2} (-.*)?           # the flags, and any fields of a later version
    """,
    re.VERBOSE,
)
METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
PROBES = {"/health", "/metrics"}
# How those of gunicorn's messages start that go on to quote the request.
QUOTING_MESSAGES = ("Invalid request", "Error handling request", "Ignored premature client")

logger = logging.getLogger("service.requests")
# gevent's own `select` would switch to another request in the middle of writing a line.
select = monkey.get_original("select", "select")


def init_app(app: Flask) -> None:
    app.before_request(start_request)
    app.after_request(record_request)
    if not logger.handlers:  # an operator's logging configuration may have given it one
        logger.addHandler(StdoutHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False
    logging.getLogger("gunicorn.error").addFilter(without_request_text)


def start_request() -> None:
    g.started = time.perf_counter()
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    g.request_id = given if PLAIN_TOKEN.fullmatch(given) else os.urandom(16).hex()


def record_request(response: Response) -> Response:
    response.headers.add("X-Request-ID", g.request_id)
    entry = log_entry(response.status_code)
    if metrics.can_count():
        count(entry)
    if entry["status"] != 200 or entry["route"] not in PROBES:
        logger.info(json.dumps(entry))
    return response


def log_entry(status: int) -> dict[str, Any]:
    # A caller's own path or method would put its text in the log, and make endless labels.
    rule, method = request.url_rule, request.method
    entry = {
        "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        "request_id": g.request_id,
        "method": method if method in METHODS else "other",
        "route": re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule) if rule else "unmatched",
        "status": status,
        "puzzle": g.get("puzzle"),
        "bytes": g.get("body_bytes", 0),
        "duration_ms": round((time.perf_counter() - g.started) * 1000, 3),
        "error_code": g.get("error_code"),
    }
    if traceparent := TRACEPARENT.fullmatch(request.environ.get("HTTP_TRACEPARENT", "")):
        entry["trace_id"] = traceparent[1]
    if "traceback" in g:
        entry["traceback"] = g.traceback
    return entry


def count(entry: dict[str, Any]) -> None:
    metrics.REQUESTS.labels(entry["route"], entry["method"], entry["status"]).inc()
    metrics.DURATIONS.labels(entry["route"]).observe(entry["duration_ms"] / 1000)
    if entry["puzzle"] or entry["error_code"]:
        metrics.OUTCOMES.labels(entry["puzzle"] or "none", entry["error_code"] or "answered").inc()


class StdoutHandler(logging.Handler):
    """If stdout is blocked, broken or closed, drop the line so that the request still completes."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            if not is_writable(sys.stdout):
                raise BlockingIOError
            # One unbuffered write, so that several workers' lines do not mix.
            os.write(sys.stdout.fileno(), f"{record.getMessage()}\n".encode())
        except (OSError, ValueError):
            if metrics.can_count():
                metrics.DROPPED_LINES.inc()


def is_writable(stream: object) -> bool:
    return stream is not None and bool(select([], [stream], [], 0)[1])


def without_request_text(record: logging.LogRecord) -> bool:
    """Cut the request's text out of gunicorn's own messages."""
    for opening in QUOTING_MESSAGES:
        if str(record.msg).startswith(opening):
            record.msg, record.args = opening, ()
    # Letting a stalled client go is routine, but gunicorn would print a traceback for it.
    return not (record.exc_info and record.exc_info[0] is TimeoutError)
