"""Turn the bytes of a file or a request into text."""

import webencodings

from service.puzzles.errors import PuzzleError
from service.puzzles.hints.files import NOT_UTF8, UNDECODABLE
from service.puzzles.hints.rules import OPENING_LENGTH, first_hint
from service.puzzles.lines import Lines


def decode(data: bytes, charset: str = "utf-8", errors: str = "strict") -> str:
    """A byte-order mark wins over `charset`, and is dropped. An unknown one is a LookupError."""
    try:
        return webencodings.decode(data, charset, errors)[0]
    except UnicodeDecodeError as error:
        offset = len(data) - len(error.object) + error.start  # `object` has no byte-order mark
        raise not_text(data, offset, charset) from None


def not_text(data: bytes, offset: int, charset: str) -> PuzzleError:
    """The error for the first byte that does not decode, with its line and column."""
    text, encoding = webencodings.decode(data[:offset], charset)
    lines = Lines(text + "\ufffd")  # the bad byte ends the last row
    last = len(lines.starts) - 1
    byte = data[offset : offset + 1].hex().upper()
    message = f"expected {encoding.name} text, found the byte 0x{byte}."
    error = lines.error("malformed_body", last, lines.length(last) - 1, message)
    opening = data[:OPENING_LENGTH].decode("latin-1")
    error.hint_code, error.hint = first_hint(UNDECODABLE, opening) or NOT_UTF8
    return error
