"""Choose the hint for a refused text. A wrong hint is worse than none."""

import re
from collections import Counter
from typing import Any

from service.puzzles.errors import PuzzleError, excerpt
from service.puzzles.hints import Hint, files
from service.puzzles.hints.notes import hint_for_notes, hint_for_stray_line
from service.puzzles.hints.rules import OPENING_LENGTH, OPENING_ROWS, first_hint
from service.puzzles.hints.wrapping import hint_for_wrapping
from service.puzzles.lines import Lines
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES, recognize

PLACEHOLDER_LENGTH = 200


def explained(error: PuzzleError, lines: Lines, named: Puzzle[Any] | None) -> PuzzleError:
    """The error, with its puzzle, any skipped lines above it and any hint filled in."""
    resembled = recognize(lines)
    if puzzle := named or resembled:
        error.puzzle = puzzle.id
    if error.line is None and error.code != "invalid_puzzle":
        return error  # an empty text, or a picture that is too large
    if 0 < lines.first < lines.stop:
        error.detail += " " + mention_of_skipped(lines)
    if hint := choose_hint(error, lines, named, resembled):
        error.hint_code, error.hint = hint
    return error


def mention_of_skipped(lines: Lines) -> str:
    first, last = lines.numbers[0], lines.numbers[lines.first - 1]
    shown = repr(excerpt(lines.row(lines.first - 1)))
    if first == last:
        return f"Note that line {last} was skipped as a title or fence: {shown}."
    return f"Note that titles or fences were skipped from line {first} to line {last}: {shown}."


def choose_hint(
    error: PuzzleError, lines: Lines, named: Puzzle[Any] | None, resembled: Puzzle[Any] | None
) -> Hint | None:
    """The first hint that applies, from the most certain to the least."""
    # `named` is the caller's choice, `resembled` is what the text's opening looks like, and
    # `contained` is the puzzle whose lines are in the text, perhaps among other things.
    with_clean_lines = contained_puzzle(lines)
    contained = with_clean_lines or resembled
    puzzle = (named or contained) if lines.first < lines.stop else None
    row = lines.row_on(error.line) if error.line else lines.first
    if puzzle and puzzle.id != error.puzzle:  # the error's place is not from this puzzle's parser
        row = first_odd_row(lines, puzzle)
    opening = lines.text.strip()[:OPENING_LENGTH]
    wrapping = hint_for_any_wrapping(lines, row, with_clean_lines)
    return (
        hint_for_file(opening, has_puzzle=bool(contained or wrapping))
        or hint_for_array(lines)
        or hint_for_two_puzzles(lines, row)
        or (puzzle.hints.for_error(error, lines, row) if puzzle else None)
        or wrapping
        or (files.PLACEHOLDER if is_placeholder(opening, contained) else None)
        or hint_for_other_puzzle(lines, named, contained)
        or (hint_for_notes(lines, row, puzzle.hints) if puzzle else None)
        or (hint_for_stray_line(lines, row, puzzle.hints) if puzzle and contained else None)
        or (hint_for_typo(error, lines, row, puzzle) if puzzle and contained else None)
    )


def contained_puzzle(lines: Lines) -> Puzzle[Any] | None:
    """The puzzle with the most clean lines in the text, however many other lines there are."""
    openings = [lines.row(row)[:OPENING_LENGTH] for row in opening_rows(lines)]
    clean_lines = Counter(
        puzzle.id for puzzle in PUZZLES.values() for line in openings if is_clean_line(line, puzzle)
    )
    return PUZZLES[clean_lines.most_common()[0][0]] if clean_lines else None


def is_clean_line(line: str, puzzle: Puzzle[Any]) -> bool:
    return bool(puzzle.hints.row.fullmatch(line) and puzzle.hints.fragment.search(line))


def hint_for_two_puzzles(lines: Lines, row: int) -> Hint | None:
    """One input ends and the other starts either near the top, or where the text goes wrong."""
    rows = {*opening_rows(lines), *range(row, min(row + OPENING_ROWS, lines.stop))}
    openings = [lines.row(each)[:OPENING_LENGTH] for each in rows]
    found = [
        puzzle
        for puzzle in PUZZLES.values()
        if any(is_clean_line(line, puzzle) for line in openings)
    ]
    if len(found) < 2 or not all(each.hints.in_every_input.search(lines.text) for each in found):
        return None
    names = " and one for ".join(puzzle.id for puzzle in found)
    text = f"This looks like two inputs, one for {names}. Use one input at a time."
    return Hint("several_inputs", text)


def first_odd_row(lines: Lines, puzzle: Puzzle[Any]) -> int:
    odd = (row for row in opening_rows(lines) if not puzzle.hints.row.fullmatch(lines.row(row)))
    return next(odd, lines.first)


def opening_rows(lines: Lines) -> range:
    return range(lines.first, min(lines.first + OPENING_ROWS, lines.stop))


def hint_for_file(opening: str, has_puzzle: bool) -> Hint | None:
    no_input = () if has_puzzle else files.NOT_AN_INPUT
    own = [rule for puzzle in PUZZLES.values() for rule in puzzle.hints.rules]
    return first_hint([*files.OTHER_FILE, *no_input, *files.BADLY_SENT, *own], opening)


def hint_for_array(lines: Lines) -> Hint | None:
    start = lines.starts[lines.first] if lines.first < lines.stop else 0
    return first_hint([files.JSON_ARRAY], lines.text[start : start + OPENING_LENGTH].strip())


def hint_for_other_puzzle(
    lines: Lines, named: Puzzle[Any] | None, contained: Puzzle[Any] | None
) -> Hint | None:
    if not named or not contained or named is contained:
        return None
    if named.hints.row.fullmatch(lines.row((lines.first + lines.stop) // 2)):
        return None  # only its opening resembles the other puzzle
    text = f"This looks like an input for {contained.id}. Name that puzzle, or name none."
    return Hint("other_puzzle", text)


def hint_for_any_wrapping(lines: Lines, row: int, known: Puzzle[Any] | None) -> Hint | None:
    """A wrapping can hide which puzzle it holds, so unless that is known, each is looked for."""
    puzzles = [known] if known else PUZZLES.values()
    hints = (hint_for_wrapping(lines, row, puzzle.hints) for puzzle in puzzles)
    return next(filter(None, hints), None)


def hint_for_typo(error: PuzzleError, lines: Lines, row: int, puzzle: Puzzle[Any]) -> Hint | None:
    # A text past a limit may be sound, and a parser's own hint is more exact.
    if error.code == "limit_exceeded" or error.hint or puzzle.id != error.puzzle:
        return None
    return puzzle.hints.for_typo(error, lines, row)


def is_placeholder(text: str, contained: Puzzle[Any] | None) -> bool:
    if contained:  # "..." and "nil" resemble a maze, but a true input has a digit or a second line
        return len(text) <= PLACEHOLDER_LENGTH and not re.search(r"[\d\n]", text)
    return len(text) <= PLACEHOLDER_LENGTH
