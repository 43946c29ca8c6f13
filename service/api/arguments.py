"""Read a request's query and body for flask-smorest's `arguments` decorator."""

from typing import Any, NoReturn

import flask_smorest
from flask import Request, current_app, g
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from service.api.envelope import compressed, unique_fields, unwrap
from service.api.errors import ApiError, invalid_request
from service.serving import load

JSON_ARRAY_HINT = 'This is a JSON array. Join its lines into one string: {"input": "..."}.'


class ArgumentsParser(FlaskParser):
    def load_querystring(self, req: Request, schema: Schema) -> Any:
        g.queries = schema.fields.keys()  # each view reads its query before its body
        return unique_fields(req.args.items(multi=True))

    def load_json(self, req: Request, schema: Schema) -> Any:
        """webargs calls this for the body. Whatever its type, give it as {"input": text}."""
        body = read_body(req)
        if len(body) > load.SMALL_BYTES:
            load.wait_for_turn(is_large=True)
        return unwrap(body, req.environ.get("CONTENT_TYPE", ""), g.queries)

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        messages: Any = error.messages
        (by_field,) = messages.values()  # webargs files them under "query" or "json"
        invalid = invalid_request(by_field)
        sent = error.data.get("input") if isinstance(error.data, dict) else error.data
        if isinstance(sent, list):
            invalid.hint_code = "json_envelope"
            invalid.hint = JSON_ARRAY_HINT
        error.__traceback__ = None  # a reference cycle, which would hold on to a large body
        raise invalid


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = ArgumentsParser(unknown=None)  # else webargs drops unknown query keys


def read_body(request: Request) -> bytes:
    """Werkzeug's `get_data` would accept a truncated body, and that could get a wrong answer."""
    if request.environ.get("HTTP_CONTENT_ENCODING", "").strip().lower() not in ("", "identity"):
        raise compressed("Send it uncompressed, without Content-Encoding.")
    max_bytes = current_app.config["SETTINGS"].max_body_bytes
    declared = request.content_length or 0
    try:
        body = load.receive(max_bytes) if declared <= max_bytes else b""
    except OSError:
        detail = "The body stopped before its end, or its chunks are broken."
        raise ApiError("malformed_body", detail) from None
    g.log_entry["bytes"] = len(body)
    if max(declared, len(body)) > max_bytes:
        detail = f"The body is past the limit of {max_bytes} bytes (max_body_bytes)."
        raise ApiError("body_too_large", detail)
    if len(body) < declared:
        detail = f"The body was cut short: {len(body):,} bytes came of the {declared:,} declared."
        raise ApiError("malformed_body", detail)
    return body
