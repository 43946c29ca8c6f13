"""The library's results as plain lines for a person at a terminal."""

import re
from textwrap import fill

from service.commands.system import as_typed
from service.puzzles import Match, PuzzleError, Report, Solution
from service.puzzles.decoding import decode
from service.puzzles.errors import EXCERPT_LENGTH
from service.puzzles.registry import PUZZLES

# The library's messages are true of a request too. These sentences add what holds for a command.
SETTING_OF_LIMIT = {
    "max_depth": "PUZZLE_MAX_DEPTH sets that limit.",
    "max_tiles": "PUZZLE_MAX_TILES sets that limit.",
}
OTHER_PUZZLE = "Change --puzzle, or leave it out."
TEST_COMMAND = """\
This runs your program on the cases. If it reads a file, name that with --input-as:
  puzzle-service test --puzzle {} -- YOUR COMMAND"""
VERDICTS = {"right": "right", "too_high": "too high", "too_low": "too low"}
WINDOW_REACH = 10, 5  # columns and rows on each side of a cell to look at


def wrapped(text: str) -> str:
    """An indented line is quoted or part of a list, and stays as it is."""
    return "\n".join(
        line if line.startswith(" ") else fill(line, 100, break_on_hyphens=False)
        for line in text.splitlines()
    )


def printable(text: str) -> str:
    """A user's text, of the same length, with nothing in it that a terminal would act on."""
    return "".join(each if each.isprintable() else "?" for each in text.replace("\t", " "))


def result_text(result: Solution | Report, file: str) -> str:
    title = PUZZLES[result.puzzle].title
    if isinstance(result, Solution):
        blocks = [f"{title}\nPart 1: {result.part1}\nPart 2: {result.part2}"]
    else:
        blocks = check_blocks(title, result, "FILE" if file == "-" else file)
    blocks += [f"Line {line}: {words}" if line else words for _, line, words in result.warnings]
    return "\n\n".join(blocks)


def problem_text(error: PuzzleError, content: bytes) -> str:
    marked = marked_line(content, error.line, error.column) if error.line and error.column else ""
    return "\n".join(filter(None, [error.detail, marked, error.hint, ending_for(error)]))


def ending_for(error: PuzzleError) -> str | None:
    if error.hint_code == "other_puzzle":
        return OTHER_PUZZLE
    limit = re.search(r"\((max_\w+)\)", error.detail) if error.code == "limit_exceeded" else None
    return SETTING_OF_LIMIT.get(limit[1]) if limit else None


def marked_line(content: bytes, line: int, column: int) -> str:
    """The part of the line round this column, and a ^ below that."""
    lines = re.split(r"\r\n?|\n", decode(content, errors="replace"), maxsplit=line)
    start = max(0, column - 1 - EXCERPT_LENGTH // 2)
    shown = printable(lines[line - 1][start : start + EXCERPT_LENGTH])
    return f" {'…' if start else ' '}{shown}\n{' ' * (column - start + 1)}^"


def check_blocks(title: str, report: Report, file: str) -> list[str]:
    """The verdicts first, then the advice or else each mistake that fits, then what to try."""
    if all(check.looks_swapped for check in report.checks):  # so there is no bug to look for
        return [f"{title}\nThe two numbers look swapped: each is right for the other part."]
    verdicts = [f"Part {c.part}: {c.given} is {VERDICTS[c.verdict]}." for c in report.checks]
    blocks = ["\n".join([title, *verdicts])]
    for check in report.checks:
        if check.advice:
            blocks.append(f"Part {check.part}: {check.advice}")
        else:
            blocks += [mistake_text(mistake, check.part, file) for mistake in check.mistakes]
    is_wrong = any(check.verdict != "right" for check in report.checks)
    return [*blocks, TEST_COMMAND.format(report.puzzle)] if is_wrong else blocks


def mistake_text(mistake: Match, part: int, file: str) -> str:
    lines = [f"Part {part}: {mistake.explanation}", *where_to_look(mistake, part, file)]
    example = mistake.example
    lines.append(f"For this small example it gives {example.mistaken}, not {example.right}:")
    return "\n".join(lines + [f"  {line}" for line in example.input.splitlines()])


def where_to_look(mistake: Match, part: int, file: str) -> list[str]:
    """Lines that give the mistake's place, if it has one, and the command that draws it."""
    if not mistake.look_at:
        return []
    x, y = mistake.look_at
    across, down = WINDOW_REACH
    window = f"--window={x - across},{y - down},{x + across},{y + down}"
    command = ["puzzle-service", "draw", file, "--part", str(part), "--axes", window]
    return [f"Look at x = {x}, y = {y}. {mistake.look_at_note}", f"  {as_typed(command)}"]
