"""Read a request's body whole, or refuse it.

Werkzeug's `get_data` hands over the part that it got of a cut or oversized body, and a cut cave
still parses. So the length is checked here.
"""

from flask import Request, current_app, g

from service import load
from service.api.error_codes import ApiError, body_too_large, compressed


def read_body(request: Request) -> bytes:
    if request.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower() not in ("", "identity"):
        raise compressed("Send it uncompressed, without Content-Encoding.")
    max_bytes = current_app.config["SETTINGS"].max_body_bytes
    declared = request.content_length or 0
    if declared > max_bytes:
        raise body_too_large(max_bytes)
    try:
        body = load.receive(max_bytes)
    except load.READ_ERRORS:
        detail = "The body stopped before its end, or its chunks are broken."
        raise ApiError("malformed_body", detail) from None
    g.body_bytes = len(body)
    if len(body) > max_bytes:
        raise body_too_large(max_bytes)
    if len(body) < declared:
        detail = f"The body was cut short: {len(body):,} bytes came of the {declared:,} declared."
        raise ApiError("malformed_body", detail)
    return body
