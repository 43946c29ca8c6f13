"""Find a line that holds a puzzle's text and something else.

One rule covers source code, comment marks, line numbers, quoting and the like. Each puzzle says
what a fragment of its text looks like. What stands before and after it on a line is a margin:

    const scan = `497,3 -> 497,5        12: F--7.|LJ
    '------------'                      '--'

A margin may also be a typo, which must be mended and not cut off. So it counts as a wrapping
only if it is more than one wrong character, or if other lines have margins too.
"""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from service.puzzles.hints import TEXT_ALONE, Hint
from service.puzzles.hints.rules import OPENING_ROWS, PuzzleHints
from service.puzzles.lines import Lines

# In a long line, only this many characters at each end are searched.
SEARCHED_LENGTH = 500

# Markup may stand anywhere in a line, even round each character.
MARKUP = re.compile(
    r"""
      (\x1b | \^\[ | \\\w{1,5})? \[ [\d;]* [mK]  # a colour code: ESC[91m, ^[[0m, \033[1;32m
    | </? [A-Za-z] [^<>]* >                      # a tag: <span class="pipe">, <br>
    """,
    re.VERBOSE,
)
# A quotation mark, a bracket or a diff's +. One in a margin may close one in a skipped line.
DELIMITER = re.compile(r"""["'`\u2018-\u201f«»\[\]{}+]""")


class MixedLine(NamedTuple):
    row: int
    before: str
    text: str  # from the line's first fragment of the puzzle to its last
    after: str
    has_markup: bool


def hint_for_wrapping(lines: Lines, error_row: int, hints: PuzzleHints) -> Hint | None:
    last = lines.stop - 1
    rows = {*range(min(OPENING_ROWS, lines.stop)), lines.first - 1, error_row, last}
    mixed = list(mixed_lines(lines, sorted(rows - {-1}), hints))
    wrapped = [line for line in mixed if is_wrapped(line, lines, hints)]
    wrapped = wrapped or wrapped_together(mixed, lines, hints)
    if not wrapped:
        return None
    found = f"Line {lines.numbers[wrapped[0].row]} holds the puzzle's text and something else."
    return Hint("wrapped_input", f"{found} {TEXT_ALONE}")


def mixed_lines(lines: Lines, rows: list[int], hints: PuzzleHints) -> Iterable[MixedLine]:
    for row in rows:
        line = lines.row(row)
        if len(line) > 2 * SEARCHED_LENGTH:
            line = line[:SEARCHED_LENGTH] + line[-SEARCHED_LENGTH:]
        plain = html.unescape(MARKUP.sub("", line))
        if fragments := list(hints.fragment.finditer(plain)):
            start, end = fragments[0].start(), fragments[-1].end()
            if plain[start:end] != line and not hints.is_mistyped_row(line):
                yield MixedLine(row, plain[:start], plain[start:end], plain[end:], plain != line)


def is_wrapped(line: MixedLine, lines: Lines, hints: PuzzleHints) -> bool:
    if line.row < lines.first < lines.stop:
        # It was skipped as a title. A title may hold a few tiles by chance, so ask for half a row.
        return 2 * len(line.text) >= min(lines.length(lines.first), SEARCHED_LENGTH)
    margins = line.before + line.after
    foreign = len(hints.foreign.findall(margins))
    skipped = lines.row(lines.first - 1)[-SEARCHED_LENGTH:] if lines.first else ""
    if line.has_markup or foreign > 1 or all(map(DELIMITER.search, (skipped, margins))):
        return True
    # One mark and a space, as in "# ". In a cave of several lines, "> " may instead be a cut arrow.
    is_mark_and_space = len(margins) > len(margins.strip()) == 1
    return is_mark_and_space and (foreign == 1 or lines.stop - lines.first == 1)


def wrapped_together(mixed: list[MixedLine], lines: Lines, hints: PuzzleHints) -> list[MixedLine]:
    """All the mixed lines, if they show a wrapping that no single one does.

    Either two of them are neighbours, or the first row is mixed and the last row ends in a
    foreign character, as when a string opens on the one and closes on the other.
    """
    rows = {line.row for line in mixed if line.row >= lines.first}
    last = lines.stop - 1
    has_neighbours = any(row + 1 in rows for row in rows)
    is_enclosed = lines.first in rows - {last} and hints.foreign.match(lines.row(last)[-1])
    return [line for line in mixed if line.row in rows] if has_neighbours or is_enclosed else []
