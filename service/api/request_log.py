"""One JSON line per request, on standard output. It never holds the caller's text."""

import json
import sys
import time
import traceback
from functools import lru_cache

from service.api.request import Request


def write(request: Request, status: int, seconds: float) -> None:
    entry = {
        "time": timestamp(int(time.time())),
        "request_id": request.id,
        "method": request.known_method,
        "route": request.route,
        "status": status,
        "puzzle": request.puzzle,
        "bytes": request.body_bytes,
        "duration_ms": round(seconds * 1000, 3),
        "error_code": request.error_code,
    }
    if request.traceback:
        entry["traceback"] = request.traceback
    # One write, so that the lines of several workers do not mix.
    sys.stdout.write(json.dumps(entry) + "\n")
    sys.stdout.flush()


@lru_cache(maxsize=1)
def timestamp(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


def traceback_of(error: BaseException) -> str:
    """The frames and the type. An exception's message is left out: it may quote the input."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
