"""The one error that bad input raises, and the wording that its messages share."""

import unicodedata
from typing import Literal, NamedTuple

Code = Literal[
    "unknown_puzzle",
    "malformed_body",
    "empty_input",
    "unrecognized_input",
    "syntax_error",
    "invalid_puzzle",
    "limit_exceeded",
]

EXCERPT_LENGTH = 80


class Place(NamedTuple):
    """Counted from 1, in code points of the text as sent."""

    line: int
    column: int
    excerpt: str


class PuzzleError(ValueError):
    """The text cannot be solved. `line`, `column` and `excerpt` say where, or are None."""

    def __init__(self, code: Code, message: str, place: Place | None = None) -> None:
        super().__init__(code, message, place)
        self.code = code
        self.line = place.line if place else None
        self.column = place.column if place else None
        self.excerpt = place.excerpt if place else None
        self.detail = f"Line {self.line}, column {self.column}: {message}" if place else message
        self.hint: str | None = None
        self.hint_code: str | None = None  # set whenever `hint` is; one of `HINT_CODES`
        self.puzzle: str | None = None  # the one named or recognised, if any

    def __str__(self) -> str:
        return self.detail


def excerpt(line: str, index: int = 0) -> str:
    """The line, or as much of a long one as surrounds `index`."""
    start = max(0, min(index - EXCERPT_LENGTH // 2, len(line) - EXCERPT_LENGTH))
    end = start + EXCERPT_LENGTH
    return ("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")


def describe(character: str) -> str:
    """Name a character so that an invisible or look-alike one can be told from the right one."""
    plain = {"": "the end of the line", " ": "a space", "\t": "a tab"}
    if character in plain:
        return plain[character]
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if not character.isprintable():
        return f"an invisible character ({name})"
    return repr(character) if character.isascii() else f"{character!r} ({name})"
