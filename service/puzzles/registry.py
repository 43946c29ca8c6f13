"""The puzzles that we solve, and which of them a name or a text means."""

from typing import Any

from service.puzzles import pipe_maze, regolith_reservoir
from service.puzzles.errors import PuzzleError, excerpt
from service.puzzles.lines import Lines, Syntax
from service.puzzles.puzzle import Puzzle

PUZZLES: dict[str, Puzzle[Any]] = {
    puzzle.id: puzzle for puzzle in (regolith_reservoir.PUZZLE, pipe_maze.PUZZLE)
}
# Titles are skipped before the puzzle is known, so they are tested against every puzzle's syntax.
SYNTAX = Syntax.of_all([puzzle.syntax for puzzle in PUZZLES.values()])


def find(name: str) -> Puzzle[Any]:
    if name not in PUZZLES:
        message = f"There is no puzzle {excerpt(name)!r}. The puzzles are: {', '.join(PUZZLES)}."
        raise PuzzleError("unknown_puzzle", message)
    return PUZZLES[name]


def recognize(lines: Lines) -> Puzzle[Any] | None:
    """The puzzle that the text looks most like, if that likeness is above 0.5."""
    best, to_beat = None, 0.5
    if lines.first < lines.stop:
        for puzzle in PUZZLES.values():
            if (likeness := puzzle.likeness(lines)) > to_beat:
                best, to_beat = puzzle, likeness
            if to_beat == 1:  # no later puzzle can beat it
                break
    return best
