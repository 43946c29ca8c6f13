"""Hints for the notes people keep in an input's file: answers, dividers, titles and comments."""

import re
from itertools import takewhile

from service.puzzles.hints import COPY_AGAIN, TEXT_ALONE, Hint
from service.puzzles.hints.rules import OPENING_LENGTH, PuzzleHints
from service.puzzles.lines import Lines, is_fence
from service.puzzles.registry import SYNTAX

# Notes are few and short, so only this many lines are read, and this much of each.
MAX_NOTES = 40
NOTE_LENGTH = 200

DIVIDER = re.compile(r"([-=#*~_+%/;$`─━═]) (\s?\1)*  # ==== or * * *", re.VERBOSE)
COMMENT = re.compile(
    r"""
      (\#+ | //+ | ;+ | --) \s .*  # -- mine
    | (\# | //) \d .*              # //20
    | \w+: | \[ [a-z]\w* \]        # p1: or [expected]
    """,
    re.VERBOSE,
)
NUMBERS_ALONE = re.compile(
    r"""
    (-+\s)? [#/;=>*(\[\s]*+        # a bullet, comment mark or bracket
    \d{1,15} ([\s,/|]+ \d{1,15})?  # 20, or 20 140
    [)\]]? \.?
    """,
    re.VERBOSE,
)
LABELLED_ANSWER = re.compile(
    r"""
      \b (part|pt|p|star) [\s_-]* ([12ab]|one|two|ii?) \b (\D*[:=>] | \s+is)? \W+ \d  # Part 1: 20
    | \A [#/\s]* [12ab] \s*[:=)]\s* \d+ \Z                                            # b) 140
    | (answer | \bans(?![a-z]) | expect | result | solution | output | silver | gold | should\ be)
      \D* \d                                                                          # expected 20
    """,
    re.VERBOSE | re.IGNORECASE,
)

ANSWERS_BELOW = Hint(
    "answers_included",
    "There seems to be an answer kept below the input. Use the input alone. "
    f"If that is a piece of a line, {COPY_AGAIN}",
)
SEVERAL_INPUTS = "If another input starts further down, use one input at a time"
STRAY_LINE = Hint(
    "extra_text",
    "A title is skipped only above the puzzle, and only if it holds a word and no "
    f"{' and no '.join(SYNTAX.marks)}. {TEXT_ALONE}",
)


def hint_for_notes(lines: Lines, row: int, hints: PuzzleHints) -> Hint | None:
    """The hint for a text that goes wrong at `row`, if answers or another input start there."""
    notes = notes_from(lines, row, hints)
    if row == lines.first or not notes or is_piece_of_a_line(lines, row, notes, hints):
        return None
    after = row + len(notes)
    has_answers = any(map(is_answer, notes))
    if after == lines.stop or not hints.row.fullmatch(lines.row(after)):
        return ANSWERS_BELOW if has_answers else None
    find = hints.in_every_input.search
    if find(lines.text, 0, lines.starts[row]) and find(lines.text, lines.ends[after - 1]):
        rest = ", without its answers" if has_answers else ""
        return Hint("several_inputs", f"{SEVERAL_INPUTS}{rest}. {TEXT_ALONE}")
    return None


def hint_for_stray_line(lines: Lines, row: int, hints: PuzzleHints) -> Hint | None:
    """The hint for a line that is no part of the puzzle. A mistyped line is not one."""
    line = lines.row(row)[:OPENING_LENGTH]
    if hints.row.fullmatch(line) or hints.fragment.search(line):
        return None
    return STRAY_LINE if is_prose(line) or not hints.may_be_row(line, lines) else None


def notes_from(lines: Lines, row: int, hints: PuzzleHints) -> list[str]:
    rows = range(row, min(row + MAX_NOTES, lines.stop))
    openings = (lines.row(row)[:NOTE_LENGTH] for row in rows)
    return list(takewhile(lambda line: is_note(line, hints), openings))


def is_note(line: str, hints: PuzzleHints) -> bool:
    if line.isdecimal() or DIVIDER.fullmatch(line):  # even if it could be a line of the puzzle
        return True
    if hints.row.fullmatch(line.lstrip("> ")) or hints.fragment.search(line):  # cut at an arrow
        return False
    return is_answer(line) or is_prose(line)


def is_prose(line: str) -> bool:
    """Whether it is words, a comment or a fence."""
    end = len(line)
    return SYNTAX.has_word(line, 0, end) or is_fence(line, 0, end) or bool(COMMENT.fullmatch(line))


def is_answer(line: str) -> bool:
    return bool(LABELLED_ANSWER.search(line) or NUMBERS_ALONE.fullmatch(line))


def is_piece_of_a_line(lines: Lines, row: int, notes: list[str], hints: PuzzleHints) -> bool:
    """Whether a lone number, with no blank line by it, may be the rest of a cut or folded line."""
    if len(notes) > 1 or not notes[0].isdecimal() or lines.has_gap_above(row):
        return False
    if row + 1 < lines.stop:
        return not lines.has_gap_above(row + 1)
    starts_a_line_above = "\n" + notes[0] in "\n" + lines.text[: lines.starts[row]]
    return starts_a_line_above or bool(hints.row.fullmatch(notes[0]))
