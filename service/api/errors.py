"""Turn any exception into an `application/problem+json` response (RFC 9457)."""

import traceback
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, g, jsonify
from werkzeug import exceptions

from service.api.error_codes import ERRORS, ApiError, invalid_request
from service.api.schemas.problem import ProblemSchema
from service.puzzles import OptionError, PuzzleError

MEDIA_TYPE = "application/problem+json"
# RFC 9110's names, which Python has only from 3.13.
TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
OUT_OF_MEMORY = (
    "The input needs more memory than this service has, though it is within the limits that "
    "were set (max_depth, max_tiles, max_picture_cells)."
)
# Few enough that the log line fits the 4 KiB that a pipe takes in one write.
TRACEBACK_FRAMES = 12
SCHEMA = ProblemSchema()


def init_app(app: Flask) -> None:
    app.register_error_handler(Exception, handle_error)
    app.register_error_handler(exceptions.HTTPException, handle_error)


def handle_error(exception: Exception) -> Response:
    error = to_known_error(exception)
    g.error_code = error.code
    if error.code == "internal_error":
        g.traceback = format_traceback(exception)
    # These form reference cycles, which would hold on to a large body until the next collection.
    exception.__traceback__ = exception.__context__ = None
    response = jsonify(dump_problem(error, g.request_id))
    response.status_code, response.content_type = ERRORS[error.code][0], MEDIA_TYPE
    if isinstance(error, ApiError):
        response.headers.update(error.headers)
    else:
        g.puzzle = error.puzzle or g.get("puzzle")
    return response


def dump_problem(error: ApiError | PuzzleError, request_id: str) -> Any:
    status, _ = ERRORS[error.code]
    title = TITLES.get(status) or HTTPStatus(status).phrase
    return SCHEMA.dump(vars(error) | {"title": title, "status": status, "request_id": request_id})


def to_known_error(error: Exception) -> ApiError | PuzzleError:
    match error:
        case ApiError() | PuzzleError():
            return error
        case OptionError():
            return invalid_request({error.field: [error.message]})
        case MemoryError():
            return ApiError("limit_exceeded", OUT_OF_MEMORY)
        case exceptions.NotFound():
            hint = "GET / lists the routes."
            return ApiError("not_found", "There is no such route.", "list_routes", hint)
        case exceptions.MethodNotAllowed():
            return method_not_allowed(sorted(error.valid_methods or []))
        case exceptions.PreconditionFailed():
            return ApiError("precondition_failed", "The file does not meet If-Match.")
        case exceptions.ServiceUnavailable(retry_after=seconds):
            detail = f"Too much costly work is waiting. Try again in {seconds} seconds."
            return ApiError("overloaded", detail, headers={"Retry-After": str(seconds)})
        case exceptions.BadRequest():  # such as a Host that is no host
            return ApiError("invalid_request", f"A header cannot be honoured: {error.name}.")
    return ApiError("internal_error", "The service failed. Please report the request id.")


def method_not_allowed(methods: list[str]) -> ApiError:
    allow = ", ".join(methods)
    error = ApiError("method_not_allowed", f"This route takes {allow}.", headers={"Allow": allow})
    if "POST" in methods:
        error.hint_code = "use_post"
        error.hint = "Post the input: curl --data-binary @input.txt URL"
    return error


def format_traceback(error: Exception) -> str:
    """The innermost frames and the type. The message is left out: it may quote the input."""
    frames = "".join(traceback.format_tb(error.__traceback__, -TRACEBACK_FRAMES))
    return f"Traceback (most recent call last):\n{frames}{type(error).__name__}"
