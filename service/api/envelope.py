"""Turn each way of sending the text into the same envelope, `{"input": text}`."""

import json
import re
from collections.abc import Iterable, Set
from io import BytesIO
from urllib.parse import unquote

from multipart import MultipartError, MultipartParser, parse_options_header

from service.api.errors import ApiError, invalid_request
from service.puzzles import PuzzleError, decoding
from service.puzzles.errors import excerpt

# An envelope has one field. These stop megabytes of junk from becoming millions of objects.
MAX_FIELDS = 100
MAX_NAME_BYTES = 100
MAX_JSON_BRACKETS = 100_000

INPUT_KEY = re.compile(rb"(i|%69)(n|%6[Ee])(p|%70)(u|%75)(t|%74)=")  # any letter may be escaped
STRAY_PERCENT = re.compile(rb"%(?![0-9A-Fa-f]{2})")
# Text after an & that may be the rest of the input, though it could pass for a field with no value.
PIECE_OF_INPUT = re.compile(
    rb"""
    ^\#?\w+;                                  # an HTML entity: gt;
    | \d\s*+,\s*+-?\d | -> | \xe2\x86\x92     # a point or an arrow of a cave: 498,6
    | ^(?![ljfsio]+$)[-|LJFSIOljfsio.\d,>\s]+$  # only tiles or digits, unless a word like foo
    """,
    re.VERBOSE,
)


def unwrap(body: bytes, content_type: str, queries: Set[str]) -> object:
    """`queries` names the route's options, which belong in the URL and not in the body."""
    media_type, options = parse_options_header(content_type)
    charset = options.get("charset") or "utf-8"
    match media_type:
        case "application/json":
            envelope = from_json(decode(body, charset))
            if isinstance(envelope, dict):
                refuse_options(envelope, queries)
            return envelope
        case "multipart/form-data":
            return {"input": from_multipart(body, options.get("boundary", ""), charset, queries)}
        case "application/x-www-form-urlencoded":  # which curl calls any body
            if b"&" in body:
                refuse_options(field_names(body), queries)
            body = from_form(body) if INPUT_KEY.match(body) else body
    return {"input": decode(body, charset)}


def decode(data: bytes, charset: str) -> str:
    try:
        return decoding.decode(data, charset)
    except LookupError:
        detail = f"The charset {excerpt(charset)!r} is unknown. Try utf-8, utf-16le or iso-8859-1."
        raise ApiError("unsupported_encoding", detail) from None
    except PuzzleError as error:
        if error.hint_code == "compressed_file":
            raise compressed(error.hint) from None
        raise


def compressed(hint: str | None) -> ApiError:
    headers = {"Accept-Encoding": "identity"}
    detail = "The body is compressed."
    return ApiError("unsupported_encoding", detail, "compressed_file", hint, headers=headers)


def from_json(text: str) -> object:
    detail = "The JSON is nested too deeply, or holds too many brackets."
    if text.count("[") + text.count("{") <= MAX_JSON_BRACKETS:
        try:
            # No number is valid in this body, so its value does not matter, and `len` gives some
            # integer cheaply. The default, `int`, raises an error for thousands of digits.
            return json.loads(text, object_pairs_hook=unique_fields, parse_int=len)
        except json.JSONDecodeError as error:
            detail = f"The body is not JSON. {error}."
        except RecursionError:
            pass
    hint = 'Send {"input": "..."}, or send the text itself with Content-Type: text/plain.'
    raise ApiError("malformed_body", detail, "json_envelope", hint)


def unique_fields(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """The fields as a dict. A repeated one is refused, since either value may be the one meant."""
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise invalid_request({name: ["Given more than once."]})
        if len(fields) == MAX_FIELDS:
            raise invalid_request({name: [f"More than {MAX_FIELDS} fields."]})
        fields[name] = value
    return fields


def refuse_options(names: Iterable[str], queries: Set[str]) -> None:
    """To ignore one, like a form's other fields, would answer another question than was asked."""
    if found := queries & set(names):
        raise invalid_request({name: [f"Put it in the URL, as ?{name}=VALUE."] for name in found})


def field_names(form: bytes) -> list[str]:
    fields = form.split(b"&", MAX_FIELDS + 1)
    return [unquote(field[:MAX_NAME_BYTES].partition(b"=")[0].strip()) for field in fields]


def from_form(body: bytes) -> bytes:
    """The field `input`. Werkzeug's `request.form` would cut it silently at an unescaped &."""
    value, *others = body.partition(b"=")[2].split(b"&", MAX_FIELDS + 1)
    if any(map(INPUT_KEY.match, others)):
        raise invalid_request({"input": ["Given more than once."]})
    if len(others) > MAX_FIELDS:
        raise ApiError("malformed_body", f"The form has more than {MAX_FIELDS} other fields.")
    if any(map(may_belong_to_input, others)) or STRAY_PERCENT.search(value):
        detail = "The form is not URL-encoded: an & starts no field, or a % starts no escape."
        hint = "Use curl --data-urlencode input@input.txt."
        raise ApiError("malformed_body", detail, "form_encoding", hint)
    return unescape(value)


def may_belong_to_input(field: bytes) -> bool:
    name, has_value, value = field.rstrip().partition(b"=")
    if not STRAY_PERCENT.search(name):
        name = unescape(name)
    if re.search(rb"[\r\n]", name + value):  # a form escapes the line ends in its values
        return True
    return not has_value and bool(PIECE_OF_INPUT.search(name))


def unescape(value: bytes) -> bytes:
    r"""URL-decode by turning %0A into \x0A. `unquote_to_bytes` needs 315 MB for 4 MiB of them."""
    escaped = value.replace(b"+", b" ").replace(b"\\", b"\\\\").replace(b"%", b"\\x")
    return escaped.decode("unicode_escape").encode("latin-1")


def from_multipart(body: bytes, boundary: str, charset: str, queries: Set[str]) -> str:
    size = len(body) + 1  # so that no part is spooled to disk
    limits = {"part_limit": MAX_FIELDS, "spool_limit": size, "memory_limit": size}
    try:
        # Latin-1 reads a file name in any encoding, and we never use it.
        parts = MultipartParser(BytesIO(body), boundary, charset="latin1", **limits).parts()
    except MultipartError as error:
        detail = f"The multipart body is broken: {excerpt(str(error))}."
        hint = "Let your client set the Content-Type, so that it names the right boundary."
        raise ApiError("malformed_body", detail, "multipart_boundary", hint) from None
    refuse_options((part.name for part in parts), queries)
    chosen = parts if len(parts) == 1 else [part for part in parts if part.name == "input"]
    if len(chosen) != 1:
        message = f"Expected one part, or exactly one named 'input' among the {len(parts)}."
        raise invalid_request({"input": [message]})
    _, options = parse_options_header(chosen[0].headers.get("Content-Type", ""))
    return decode(chosen[0].raw, options.get("charset") or charset)
