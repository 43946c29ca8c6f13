"""Bytes to text, or the place where they stop being text."""

import webencodings

from service.api.error_codes import RequestError, compressed
from service.puzzles.errors import excerpt
from service.puzzles.hints.explain import undecodable_hint
from service.puzzles.lines import Lines

CHARSET_HINT = "Save it as plain text in UTF-8, or declare its charset in the Content-Type."
GZIP = b"\x1f\x8b"


def decode(data: bytes, charset: str) -> str:
    try:
        return webencodings.decode(data, charset, errors="strict")[0]
    except LookupError:
        detail = f"The charset {excerpt(charset)!r} is unknown. Try utf-8, utf-16le or iso-8859-1."
        raise RequestError("unsupported_encoding", detail) from None
    except UnicodeDecodeError as error:
        offset = len(data) - len(error.object) + error.start  # the decoder saw no byte-order mark
        raise not_text(data, offset, charset) from None


def not_text(data: bytes, offset: int, charset: str) -> RequestError:
    if data.startswith(GZIP):
        return compressed("Unpack it first.")
    text, encoding = webencodings.decode(data[:offset], charset)
    lines = Lines(text + "\ufffd")  # the bad byte ends the last row
    last = len(lines.starts) - 1
    place = lines.place(last, lines.length(last) - 1)
    byte = data[offset : offset + 1].hex().upper()
    found = f"expected {encoding.name} text, found the byte 0x{byte}"
    known = undecodable_hint(data)
    hint = known.text if known else CHARSET_HINT
    error = RequestError(
        "malformed_body", f"Line {place.line}, column {place.column}: {found}.", hint
    )
    error.line, error.column, error.excerpt = place
    return error
