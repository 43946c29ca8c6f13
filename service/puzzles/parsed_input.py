"""From text to a parsed puzzle and on to its answers: the steps that all puzzles share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from time import perf_counter_ns
from typing import Any, NamedTuple

from service.puzzles.checking import MAX_DIAGNOSED_CELLS, Check, judge, noting_a_swap
from service.puzzles.errors import PuzzleError, excerpt
from service.puzzles.hints.explain import explained
from service.puzzles.lines import Lines
from service.puzzles.mistakes import Task
from service.puzzles.options import Box, OptionError, View
from service.puzzles.picture import Picture
from service.puzzles.puzzle import Limits, Puzzle
from service.puzzles.registry import PUZZLES, SYNTAX, find, recognize

MAX_WARNINGS = 100
SEVERAL_BLOCKS = "several_blocks"


class Notice(NamedTuple):
    """A warning: something that the caller should know, though the request succeeded."""

    code: str
    line: int | None
    message: str


TOO_LARGE = Notice(
    "too_large_to_diagnose",
    None,
    f"Known mistakes are tried only on inputs of up to {MAX_DIAGNOSED_CELLS:,} cells.",
)


@dataclass(slots=True)
class Solution:
    puzzle: str
    part1: int
    part2: int
    details: Mapping[str, object]
    warnings: list[Notice]
    parse_ms: float
    solve_ms: float
    total_ms: float


@dataclass
class Report:
    """The verdicts on a caller's numbers. It does not give the right answers away."""

    puzzle: str
    checks: list[Check]
    warnings: list[Notice]


@dataclass(slots=True)
class ParsedInput:
    """A text that its puzzle's parser has accepted."""

    puzzle: Puzzle[Any]
    lines: Lines
    model: object  # what the puzzle's parser made: a Cave or a Maze
    limits: Limits
    warnings: list[Notice]
    parse_us: int

    @property
    def cells(self) -> int:
        return self.puzzle.cells(self.model)

    def solve(self) -> Solution:
        started = perf_counter_ns()
        try:
            part1, part2, details = self.puzzle.solve(self.model)
        except PuzzleError as error:  # some rules, such as that a loop closes, show only here
            raise explained(error, self.lines, self.puzzle) from None
        solve_us = microseconds_since(started)
        timing = self.parse_us / 1000, solve_us / 1000, (self.parse_us + solve_us) / 1000
        return Solution(self.puzzle.id, part1, part2, details, self.warnings, *timing)

    def check(self, part1: int | None = None, part2: int | None = None) -> Report:
        if part1 is None and part2 is None:
            raise OptionError("part1", "Expected a number to check, as part1, part2 or both.")
        solution = self.solve()
        diagnose = self.cells <= MAX_DIAGNOSED_CELLS
        cache: dict[object, Any] = {}
        checks = [
            judge(self.puzzle, Task(self.lines, self.model, part, right, given, cache), diagnose)
            for part, given, right in [(1, part1, solution.part1), (2, part2, solution.part2)]
            if given is not None
        ]
        checks = noting_a_swap(checks, solution.part1, solution.part2)
        return Report(self.puzzle.id, checks, self.warnings + ([] if diagnose else [TOO_LARGE]))

    def draw(
        self,
        part: int,
        window: tuple[int, int, int, int] | None = None,
        grains: int | None = None,
        axes: bool = False,
        scale: int = 1,
    ) -> Picture:
        box = None if window is None else Box(*window)
        view = View(part, box, grains, self.limits.max_picture_cells, scale)
        try:
            return replace(self.puzzle.draw(self.model, view), axes=axes)
        except PuzzleError as error:
            raise explained(error, self.lines, self.puzzle) from None


def parse_input(text: str, name: str | None, limits: Limits) -> ParsedInput:
    started = perf_counter_ns()
    named = None if name is None else find(name)
    lines = Lines(text, SYNTAX)
    try:
        puzzle = choose_puzzle(lines, named)
        model = puzzle.parse(lines, limits)
    except PuzzleError as error:
        raise explained(error, lines, named) from None
    warnings = skipped_lines(lines) + several_blocks(lines, puzzle)
    return ParsedInput(puzzle, lines, model, limits, warnings, microseconds_since(started))


def microseconds_since(started_ns: int) -> int:
    """Rounded up, so that no step is reported to take no time."""
    return (perf_counter_ns() - started_ns + 999) // 1000


def choose_puzzle(lines: Lines, named: Puzzle[Any] | None) -> Puzzle[Any]:
    if not lines.stop:
        raise PuzzleError("empty_input", "The input is empty, or nothing but white space.")
    puzzle = named or recognize(lines)
    if puzzle is None:
        message = f"the text resembles none of the puzzles ({', '.join(PUZZLES)})."
        row = lines.first if lines.first < lines.stop else 0
        raise lines.error("unrecognized_input", row, 0, message)
    if lines.first == lines.stop:
        message = f"expected an input for {puzzle.id}, found only words or fences."
        raise lines.error("syntax_error", 0, 0, message)
    return puzzle


def several_blocks(lines: Lines, puzzle: Puzzle[Any]) -> list[Notice]:
    if puzzle.blocks_warning and (line := lines.first_dividing_line()):
        return [Notice(SEVERAL_BLOCKS, line, puzzle.blocks_warning)]
    return []


def skipped_lines(lines: Lines) -> list[Notice]:
    """Name each skipped line, up to a number that keeps the reply small."""
    count = lines.first + len(lines.starts) - lines.stop
    if not count:
        return []
    rows = chain(range(lines.first), range(lines.stop, len(lines.starts)))
    found = [
        Notice("skipped_line", lines.numbers[row], f"Skipped {excerpt(lines.row(row))!r}.")
        for row in islice(rows, MAX_WARNINGS)
    ]
    if count > MAX_WARNINGS:
        message = f"Skipped {count - MAX_WARNINGS:,} more titles or fences, starting here."
        found.append(Notice("more_skipped_lines", lines.numbers[next(rows)], message))
    return found
