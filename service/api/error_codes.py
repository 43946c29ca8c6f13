"""Every error that a caller can get: its code, its status and when it comes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from service.puzzles.errors import excerpt
from service.puzzles.hints import HINT_CODES as LIBRARY_HINT_CODES

ERRORS = {
    "malformed_body": (400, "Broken JSON, form, multipart or chunks; not text; a body cut short."),
    "unknown_puzzle": (404, "No puzzle has that id. The detail lists those that exist."),
    "not_found": (404, "No route has that path."),
    "method_not_allowed": (405, "The route takes another method, which `Allow` names."),
    "precondition_failed": (412, "A page or static file does not meet `If-Match`."),
    "body_too_large": (413, "The body is past `max_body_bytes`."),
    "unsupported_encoding": (415, "The body is compressed, or its charset is unknown."),
    "invalid_request": (422, "The envelope or the query fails its schema; see `errors`."),
    "empty_input": (422, "The text is nothing but white space."),
    "unrecognized_input": (422, "No puzzle was named and the text resembles none."),
    "syntax_error": (422, "A character or token cannot stand where it does."),
    "invalid_puzzle": (422, "The text is well formed, but against the puzzle's rules."),
    "limit_exceeded": (422, "The puzzle or its picture is past the limit that is named."),
    "internal_error": (500, "A bug. The log holds its traceback under the request id."),
    "bad_gateway": (502, "From the bundled proxy: no replica could be reached."),
    "overloaded": (503, "Too much costly work is waiting. Try again after `Retry-After`."),
    "gateway_timeout": (504, "From the bundled proxy: no replica answered in time."),
}
HINT_CODES = sorted(
    [*LIBRARY_HINT_CODES, "compressed_file", "list_routes", "multipart_boundary", "use_post"]
)


@dataclass(eq=False)
class ApiError(Exception):
    """A fault of the request rather than of the puzzle's text, which is a `PuzzleError`."""

    code: str
    detail: str
    hint_code: str | None = None
    hint: str | None = None
    errors: Mapping[str, list[str]] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    line: int | None = None
    column: int | None = None
    excerpt: str | None = None


def invalid_request(errors: Mapping[str, list[str]]) -> ApiError:
    errors = {excerpt(name): errors[name] for name in sorted(errors)}
    summary = " ".join(f"{name!r}: {' '.join(messages)}" for name, messages in errors.items())
    return ApiError("invalid_request", f"The request is not valid. {summary}", errors=errors)


def body_too_large(max_bytes: int) -> ApiError:
    detail = f"The body is past the limit of {max_bytes} bytes (max_body_bytes)."
    return ApiError("body_too_large", detail)


def compressed(hint: str) -> ApiError:
    headers = {"Accept-Encoding": "identity"}
    detail = "The body is compressed."
    return ApiError("unsupported_encoding", detail, "compressed_file", hint, headers=headers)
