"""Bytes to text, or the place where they stop being text."""

import webencodings

from service.api.errors import RequestError
from service.puzzles.errors import excerpt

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
        return RequestError("unsupported_encoding", "The body is compressed. Unpack it first.")
    text, encoding = webencodings.decode(data[:offset], charset)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    line, start = text.count("\n") + 1, text.rpartition("\n")[2]
    column = len(start) + 1
    byte = data[offset : offset + 1].hex().upper()
    found = f"expected {encoding.name} text, found the byte 0x{byte}"
    hint = "Save it as plain text in UTF-8, or declare its charset in the Content-Type."
    error = RequestError("malformed_body", f"Line {line}, column {column}: {found}.", hint)
    error.line, error.column, error.excerpt = line, column, excerpt(start + "\ufffd", column)
    return error
