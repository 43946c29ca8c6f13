"""The API's errors, and how any exception becomes a problem+json response (RFC 9457)."""

import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import groupby

from flask import Response, g, jsonify, request
from marshmallow import fields
from werkzeug import exceptions

from service.api.fields import open_enum, optional, required
from service.api.schemas import SkipNoneSchema
from service.puzzles import OptionError, PuzzleError
from service.puzzles.errors import excerpt
from service.puzzles.hints import HINT_CODES

STATUS_BY_CODE = {
    "malformed_body": 400,
    "unknown_puzzle": 404,
    "not_found": 404,
    "method_not_allowed": 405,
    "precondition_failed": 412,
    "body_too_large": 413,
    "unsupported_encoding": 415,
    "invalid_request": 422,
    "empty_input": 422,
    "unrecognized_input": 422,
    "syntax_error": 422,
    "invalid_puzzle": 422,
    "limit_exceeded": 422,
    "internal_error": 500,
    "bad_gateway": 502,  # this and 504 come from the bundled proxy
    "overloaded": 503,
    "gateway_timeout": 504,
}
URL_ENCODED = "application/x-www-form-urlencoded"
API_HINT_CODES = ("list_routes", "multipart_boundary", "use_post")
# The library's hints are true of a file too. These sentences add what holds for a request.
HINT_ENDINGS = {
    "escaped_line_ends": "In a shell, write $'...' or use printf.",
    "file_name": 'With curl, put @ before it: --data-binary "@input.txt", or -F input=@input.txt.',
    "form_encoding": f"A form must start with input=, and have the Content-Type {URL_ENCODED}.",
    "json_envelope": 'Or send {"input": "..."} with the header Content-Type: application/json.',
    "lines_joined": 'curl -d drops them: use --data-binary "@input.txt".',
    "not_utf8": "Or declare its charset, as in Content-Type: text/plain; charset=utf-16le.",
}
# RFC 9110's names, which Python has only from 3.13.
TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
OUT_OF_MEMORY = (
    "The input needs more memory than this service has, though it is within the limits that "
    "were set (max_depth, max_tiles, max_picture_cells)."
)
# Few enough that the log line fits the 4 KiB that a pipe takes in one write.
TRACEBACK_FRAMES = 12


class ProblemSchema(SkipNoneSchema):
    type = fields.String(dump_default="about:blank", **required("Always `about:blank`."))
    title = fields.String(**required("The name of the status."))
    status = fields.Integer(required=True)
    code = open_enum("What is wrong, for a program.", STATUS_BY_CODE)
    detail = fields.String(**required("What is wrong, for a person."))
    line = fields.Integer(**optional("Counted from 1 in the text as sent."))
    column = fields.Integer(**optional("Counted from 1, in code points."))
    excerpt = fields.String(**optional("The line, or the part of it around the column."))
    hint = fields.String(**optional("What to do, when the cause is known."))
    hint_code = open_enum("Which hint it is.", HINT_CODES + API_HINT_CODES, is_required=False)
    errors = fields.Dict(
        fields.String(),
        fields.List(fields.String()),
        **optional("For `invalid_request`: each field's messages."),
    )
    request_id = fields.String(**required("The same as the `X-Request-ID` header."))


@dataclass(eq=False)
class ApiError(Exception):
    """A fault of the request rather than of the puzzle's text, which is a `PuzzleError`."""

    code: str
    detail: str
    hint_code: str | None = None
    hint: str | None = None
    errors: Mapping[str, list[str]] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)


def invalid_request(errors: Mapping[str, list[str]]) -> ApiError:
    errors = {excerpt(name): errors[name] for name in sorted(errors)}
    alike = groupby(errors, key=lambda name: " ".join(errors[name]))  # so that each is said once
    summary = " ".join(f"{', '.join(map(repr, names))}: {message}" for message, names in alike)
    return ApiError("invalid_request", f"The request is not valid. {summary}", errors=errors)


def handle_error(exception: Exception) -> Response:
    error = to_known_error(exception)
    g.log_entry["error_code"] = error.code
    if error.code == "internal_error":
        g.log_entry["traceback"] = format_traceback(exception)
    # A traceback forms a reference cycle, which would keep a large body in memory for a while.
    exception.__traceback__ = exception.__context__ = None
    status = STATUS_BY_CODE[error.code]
    title = TITLES.get(status) or HTTPStatus(status).phrase
    request_id = g.log_entry["request_id"]
    problem = vars(error) | {"title": title, "status": status, "request_id": request_id}
    response = jsonify(ProblemSchema().dump(problem))
    response.status_code = status
    response.content_type = "application/problem+json"
    if isinstance(error, ApiError):
        response.headers.update(error.headers)
    elif error.puzzle:
        g.log_entry["puzzle"] = error.puzzle
    return response


def to_known_error(error: Exception) -> ApiError | PuzzleError:
    match error:
        case PuzzleError(hint_code=code) if code in HINT_ENDINGS:
            error.hint = f"{error.hint} {HINT_ENDINGS[code]}"
            return error
        case ApiError() | PuzzleError():
            return error
        case OptionError():
            return invalid_request({error.field: [error.message]})
        case MemoryError():
            return ApiError("limit_exceeded", OUT_OF_MEMORY)
        case exceptions.NotFound():
            hint = f"GET {request.script_root}/ lists the routes."
            return ApiError("not_found", "There is no such route.", "list_routes", hint)
        case exceptions.MethodNotAllowed():
            return method_not_allowed(sorted(error.valid_methods or []))
        case exceptions.PreconditionFailed():
            return ApiError("precondition_failed", "The file does not meet If-Match.")
        case exceptions.ServiceUnavailable(retry_after=seconds):
            detail = f"Too much costly work is waiting. Try again in {seconds} seconds."
            return ApiError("overloaded", detail, headers={"Retry-After": str(seconds)})
        case exceptions.BadRequest():
            return ApiError("invalid_request", "A header, such as Host, is not valid.")
    return ApiError("internal_error", "The service failed. Please report the request id.")


def method_not_allowed(methods: list[str]) -> ApiError:
    allow = ", ".join(methods)
    error = ApiError("method_not_allowed", f"This route takes {allow}.", headers={"Allow": allow})
    if "POST" in methods:
        error.hint_code = "use_post"
        error.hint = 'Post the input: curl --data-binary "@input.txt" URL'
    return error


def format_traceback(error: Exception) -> str:
    """The innermost frames and the type. The message is left out: it may quote the input."""
    frames = "".join(traceback.format_tb(error.__traceback__, -TRACEBACK_FRAMES))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
