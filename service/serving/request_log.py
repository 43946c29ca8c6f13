"""Give each request an id, a JSON line of log and a count in the metrics.

The log never holds the caller's text: no input, path or query. The API adds what it learns to
the request's line through `g.log_entry`.
"""

import json
import logging
import os
import re
import sys
import time
from functools import cache
from typing import Any

from flask import Flask, Response, g, request
from gevent import monkey

from service.serving import metrics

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
# gunicorn's log messages that start like this go on to quote the request.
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
    environ, rule = request.environ, request.url_rule
    given_id, method = environ.get("HTTP_X_REQUEST_ID", ""), environ["REQUEST_METHOD"]
    g.started = time.perf_counter()
    g.log_entry = {  # each None is filled in later, if at all
        "time": None,
        "request_id": given_id if PLAIN_TOKEN.fullmatch(given_id) else os.urandom(16).hex(),
        # A caller's own path or method would put its text in the log, and make endless labels.
        "method": method if method in METHODS else "other",
        "route": route_label(rule.rule) if rule else "unmatched",
        "status": None,
        "puzzle": None,
        "bytes": 0,
        "duration_ms": None,
        "error_code": None,
    }
    if match := TRACEPARENT.fullmatch(environ.get("HTTP_TRACEPARENT", "")):
        g.log_entry["trace_id"] = match[1]


@cache
def route_label(rule: str) -> str:
    """A Flask rule as OpenAPI writes it: /v1/solve/{puzzle}."""
    return re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule)


def record_request(response: Response) -> Response:
    entry = g.log_entry
    entry["time"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    entry["status"] = response.status_code
    entry["duration_ms"] = round((time.perf_counter() - g.started) * 1000, 3)
    response.headers.add("X-Request-ID", entry["request_id"])
    if metrics.can_count():
        count(entry)
    if entry["status"] != 200 or entry["route"] not in PROBES:
        logger.info(json.dumps(entry))
    return response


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
