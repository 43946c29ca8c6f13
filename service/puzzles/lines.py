"""Find a puzzle's lines in text as people save and paste it.

The text is never rewritten. Each line that is not blank becomes a row: a pair of offsets that
leaves out its indentation and trailing space. So a clean input costs one search per line, a
million short lines cost no million strings, and every error can point into the text as sent.
"""

import re
from bisect import bisect, bisect_left
from collections.abc import Callable
from typing import Final

from librt.strings import isalnum, isalpha, isspace
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from service.puzzles.errors import Code, Place, PuzzleError, describe, excerpt

ASCII: Final = 128
CR: Final = 13
LF: Final = 10
SAMPLE_LENGTH: Final = 120
REAL_ROWS: Final = 200  # the initial capacity: enough that a real input needs no reallocation

NO_MATCH: Final = "(?!)"  # a pattern that matches nothing
CLOSING_FENCE: Final = re.compile(r"`{3,}+|~{3,}+")


class Syntax:
    """What tells a line of a puzzle, even a mistyped one, from a title that may be skipped."""

    def __init__(self, letters: str, marks: dict[str, str], symbols: str) -> None:
        self.letters = letters  # the ASCII letters that the puzzle uses; others are foreign
        self.is_own_letter = vec[bool]([chr(code) in letters for code in range(ASCII)])
        self.marks = marks  # patterns that rule out a title, by name: {"arrow": "->"}
        self.symbols = symbols  # every mark contains one of these characters
        self.any_mark = re.compile("|".join(marks.values()) or NO_MATCH)

    @staticmethod
    def of_all(several: list["Syntax"]) -> "Syntax":
        marks = {name: mark for syntax in several for name, mark in syntax.marks.items()}
        letters = "".join([syntax.letters for syntax in several])
        return Syntax(letters, marks, "".join([syntax.symbols for syntax in several]))

    def find_mark(self, text: str, end: int) -> int:
        """Where the first mark before `end` starts, or -1."""
        if all(text.find(symbol, 0, end) < 0 for symbol in self.symbols):
            return -1  # spares the pattern's far slower search
        mark = self.any_mark.search(text, 0, end)
        return mark.start() if mark else -1

    def has_word(self, text: str, start: i64, end: i64) -> bool:
        """Whether three letters run together, two of them foreign. No single typo does that."""
        is_own_letter = self.is_own_letter
        letters: i64 = 0
        foreign: i64 = 0
        for at in range(start, end):
            code: i64 = ord(text[at])
            if code < ASCII and is_own_letter[code]:
                letters += 1
            elif code >= ord("A") and isalpha(i32(code)):
                letters, foreign = letters + 1, foreign + 1
            else:
                letters = foreign = 0
            if letters >= 3 and foreign >= 2:
                return True
        return False


NO_SYNTAX: Final = Syntax(letters="", marks={}, symbols="")


class Lines:
    """The rows of a text. Those from `first` up to `stop` are the puzzle; the rest are skipped."""

    def __init__(self, text: str, syntax: Syntax = NO_SYNTAX) -> None:
        text = text.removeprefix("\ufeff")
        self.text = text.replace("\r", "\n")  # one line end to search for, at the same offsets
        # For each row, its offsets into the text and its line number.
        self.starts, self.ends, self.numbers = find_rows(text, self.text)
        self.stop: i64 = len(self.starts)
        self.first = self.count_headings(syntax)
        if self.first < self.stop and CLOSING_FENCE.fullmatch(self.row(self.stop - 1)):
            self.stop -= 1

    def count_headings(self, syntax: Syntax) -> i64:
        """How many rows at the top are opening fences, or titles: a word and no mark."""
        count: i64 = 0
        while count < self.stop and self.has_word_or_fence(count, syntax):
            count += 1
        # A row with a mark ends the headings. One search of them all is faster than one of each.
        if count and (mark := syntax.find_mark(self.text, self.ends[count - 1])) >= 0:
            return self.row_at(mark)
        return count

    def has_word_or_fence(self, row: i64, syntax: Syntax) -> bool:
        start, end = i64(self.starts[row]), i64(self.ends[row])
        return is_fence(self.text, start, end) or syntax.has_word(self.text, start, end)

    def row(self, row: i64) -> str:
        return self.text[int(self.starts[row]) : int(self.ends[row])]

    def length(self, row: i64) -> i64:
        return i64(self.ends[row]) - i64(self.starts[row])

    def row_on(self, line: int) -> int:
        """The row that stands on this line of the text as sent."""
        return bisect_left(range(len(self.numbers)), line, key=lambda row: self.numbers[row])

    def row_at(self, offset: int) -> int:
        """The row that holds this offset into the text, or else the next row."""
        return bisect(range(len(self.ends)), offset, key=lambda row: self.ends[row])

    def has_gap_above(self, row: i64) -> bool:
        return self.numbers[row] > self.numbers[row - 1] + 1

    def first_dividing_line(self) -> int | None:
        """The first blank line between blocks of rows: in a gap that is wider than the narrowest.

        So a text that is double-spaced throughout has none.
        """
        narrowest: i32 = 2**31 - 1
        for row in range(self.first + 1, self.stop):
            narrowest = min(narrowest, self.numbers[row] - self.numbers[row - 1])
        for row in range(self.first + 1, self.stop):
            if self.numbers[row] - self.numbers[row - 1] > narrowest:
                return int(self.numbers[row - 1]) + 1
        return None

    def are_packed(self) -> bool:
        """Whether the puzzle's rows are separated by single line feeds and nothing else."""
        row = self.first + 1
        while row < self.stop and self.starts[row] == self.ends[row - 1] + 1:
            row += 1
        return row == self.stop

    def contains(self, substring: str) -> bool:
        """Whether it occurs anywhere below the headings."""
        return self.text.find(substring, self.starts[self.first]) >= 0

    def share_in(self, alphabet: bytes, normalized: Callable[[str], str] = str) -> float:
        """The share of the puzzle's first characters, white space aside, that are in `alphabet`."""
        start = i64(self.starts[self.first])
        opening = self.text[start : min(start + SAMPLE_LENGTH, i64(self.ends[self.stop - 1]))]
        sample = normalized("".join(opening.split())).encode("ascii", "replace")
        return 1 - len(sample.translate(None, alphabet)) / len(sample)

    def column(self, row: i64, index: i64) -> int:
        """The column of the character at `index` of a row, in the text as sent."""
        start = int(self.starts[row])
        return start - self.text.rfind("\n", 0, start) + int(index)

    def place(self, row: i64, index: i64) -> Place:
        column, offset = self.column(row, index), int(i64(self.starts[row]) + index)
        line = self.text[offset - column + 1 : line_end(self.text, offset)]
        return Place(self.numbers[row], column, excerpt(line, column - 1))

    def error(self, code: Code, row: i64, index: i64, message: str) -> PuzzleError:
        return PuzzleError(code, message, self.place(row, index))

    def unexpected(self, row: i64, index: i64, wanted: str) -> PuzzleError:
        found = describe(self.row(row)[index : index + 1])
        return self.error("syntax_error", row, index, f"expected {wanted}, found {found}.")


def find_rows(sent: str, text: str) -> tuple[vec[i32], vec[i32], vec[i32]]:
    """Each row's start, end and line number. `text` is `sent` with every CR turned into LF."""
    starts = vec[i32](capacity=REAL_ROWS)
    ends = vec[i32](capacity=REAL_ROWS)
    numbers = vec[i32](capacity=REAL_ROWS)
    number: i32 = 1
    previous: i32 = 0
    at: i64 = 0
    length: i64 = len(sent)
    while at < length:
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


def is_fence(text: str, start: i64, end: i64) -> bool:
    """Whether a row opens a Markdown block: ``` or ~~~, then perhaps a language, such as c++."""
    mark: i64 = ord(text[start])
    at = start
    while at < end and ord(text[at]) == mark:
        at += 1
    if at - start < 3 or (mark != ord("`") and mark != ord("~")):
        return False
    while at < end and isspace(ord(text[at])):
        at += 1
    return at == end or is_language(text, at, end)


def is_language(text: str, start: i64, end: i64) -> bool:
    for at in range(start, end):
        if not (isalnum(ord(text[at])) or text[at] in "_+#.-"):
            return False
    return ord(text[start]) < ASCII and isalpha(ord(text[start]))


def line_end(text: str, offset: i64) -> i64:
    end: i64 = text.find("\n", int(offset))
    return end if end >= 0 else i64(len(text))
