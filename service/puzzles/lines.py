"""Find a puzzle's lines in text as people save and paste it.

The text is never rewritten. Each line that is not blank becomes a row: a pair of offsets that
leaves out its indentation and trailing space. So a clean input costs one search per line, a
million short lines cost no million strings, and every error can point into the text as sent.
"""

import re
from bisect import bisect_left
from collections.abc import Callable
from typing import Final

from librt.strings import isalpha, isspace
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from service.puzzles.errors import Code, Place, PuzzleError, describe, excerpt

CR: Final = 13
LF: Final = 10
SAMPLE_LENGTH: Final = 120

NO_MATCH: Final = "(?!)"
OPENING_FENCE: Final = re.compile(r"(?:`{3,}+|~{3,}+)\s*+(?:[A-Za-z][\w+#.-]*+)?")
CLOSING_FENCE: Final = re.compile(r"`{3,}+|~{3,}+")


class Syntax:
    """What shows that a line belongs to a puzzle. It may be mistyped, so it is never skipped."""

    def __init__(self, letters: str, marks: dict[str, str]) -> None:
        self.letters = letters  # those that the puzzle is written in
        self.marks = marks  # patterns that no title holds, by the names that hints give them
        self.any_mark = re.compile("|".join(marks.values()) or NO_MATCH)

    @staticmethod
    def of_all(several: list["Syntax"]) -> "Syntax":
        marks = {name: mark for syntax in several for name, mark in syntax.marks.items()}
        return Syntax("".join([syntax.letters for syntax in several]), marks)

    def is_heading(self, row: str) -> bool:
        """Whether the row is a title or an opening Markdown fence."""
        if self.has_word(row) and not self.any_mark.search(row):
            return True
        return row[0] in "`~" and OPENING_FENCE.fullmatch(row) is not None

    def has_word(self, row: str) -> bool:
        """Three or more letters running, two or more of them foreign: no single typo makes one."""
        letters: i64 = 0
        foreign: i64 = 0
        for at in range(i64(len(row))):
            if not isalpha(ord(row[at])):
                letters = foreign = 0
                continue
            letters += 1
            if row[at] not in self.letters:
                foreign += 1
            if letters >= 3 and foreign >= 2:
                return True
        return False


NO_SYNTAX: Final = Syntax("", {})


class Lines:
    """The rows of a text. Those from `first` up to `stop` are the puzzle; the rest are skipped."""

    def __init__(self, text: str, syntax: Syntax = NO_SYNTAX) -> None:
        text = text.removeprefix("\ufeff")
        self.text = text.replace("\r", "\n")  # one line end to search for, at the same offsets
        self.starts, self.ends, self.numbers = find_rows(text, self.text)
        self.first: i64 = 0
        self.stop: i64 = len(self.starts)
        while self.first < self.stop and syntax.is_heading(self.row(self.first)):
            self.first += 1
        if self.first < self.stop and CLOSING_FENCE.fullmatch(self.row(self.stop - 1)):
            self.stop -= 1

    def row(self, row: i64) -> str:
        return self.text[self.starts[row] : self.ends[row]]

    def length(self, row: i64) -> i64:
        return i64(self.ends[row]) - i64(self.starts[row])

    def row_on(self, line: int) -> int:
        """The row that stands on this line of the text as sent."""
        return bisect_left(range(len(self.numbers)), line, key=lambda row: self.numbers[row])

    def has_gap_above(self, row: i64) -> bool:
        return self.numbers[row] > self.numbers[row - 1] + 1

    def are_packed(self) -> bool:
        """Whether one line feed, and nothing else, parts each row of the puzzle from the next."""
        row = self.first + 1
        while row < self.stop and self.starts[row] == self.ends[row - 1] + 1:
            row += 1
        return row == self.stop

    def holds(self, part: str) -> bool:
        """Whether `part` stands anywhere in the puzzle."""
        return self.text.find(part, self.starts[self.first]) >= 0

    def share(self, alphabet: bytes, respelled: Callable[[str], str] = str) -> float:
        """The share of the puzzle's first characters, white space aside, that are in `alphabet`."""
        start = i64(self.starts[self.first])
        opening = self.text[start : min(start + SAMPLE_LENGTH, i64(self.ends[self.stop - 1]))]
        sample = respelled("".join(opening.split())).encode("ascii", "replace")
        return 1 - len(sample.translate(None, alphabet)) / len(sample)

    def place(self, row: i64, index: i64) -> Place:
        """Where the character at `index` of a row stands in the text as sent."""
        offset = i64(self.starts[row]) + index
        start = self.text.rfind("\n", 0, offset) + 1
        line = self.text[start : line_end(self.text, offset)]
        return Place(self.numbers[row], offset - start + 1, excerpt(line, offset - start))

    def error(self, code: Code, row: i64, index: i64, message: str) -> PuzzleError:
        return PuzzleError(code, message, self.place(row, index))

    def unexpected(self, row: i64, index: i64, wanted: str) -> PuzzleError:
        found = describe(self.row(row)[index : index + 1])
        return self.error("syntax_error", row, index, f"expected {wanted}, found {found}.")


def find_rows(sent: str, text: str) -> tuple[vec[i32], vec[i32], vec[i32]]:
    """Each row's start, end and line number. `text` is `sent` with every CR turned into LF."""
    starts, ends, numbers = vec[i32](), vec[i32](), vec[i32]()
    number: i32 = 1
    previous: i32 = 0
    at: i64 = 0
    while at < len(sent):
        character: i32 = ord(sent[at])
        if isspace(character):
            if character == CR or (character == LF and previous != CR):
                number += 1
            at += 1
        else:
            starts, numbers = append(starts, i32(at)), append(numbers, number)
            at = line_end(text, at)
            while isspace(ord(text[at - 1])):
                at -= 1
            ends = append(ends, i32(at))
        previous = character
    return starts, ends, numbers


def line_end(text: str, offset: i64) -> i64:
    end: i64 = text.find("\n", offset)
    return end if end >= 0 else len(text)
