"""Small inputs that many tests share, and a check of any text against the oracles."""

from pathlib import Path

from reference import ORACLES
from reference.text import InvalidError
from service.puzzles import PuzzleError, solve

ROOT = Path(__file__).parent.parent
CAVE = "497,6 -> 497,8 -> 503,8 -> 503,6\n495,11 -> 499,11\n"
MAZE = ".F--7..\n.S..|..\n.L--J..\n"
ANSWERS = {CAVE: {"part1": 20, "part2": 140}, MAZE: {"part1": 5, "part2": 2}}


def answers(text, puzzle=None, **options):
    solution = solve(text, puzzle, **options)
    return solution.part1, solution.part2


def refusal(text, puzzle=None, **options):
    try:
        solution = solve(text, puzzle, **options)
    except PuzzleError as error:
        return error
    raise AssertionError(f"expected a refusal, got {solution}")


def assert_agrees_with_oracle(text, puzzle):
    """What the oracle answers, we answer alike, named or not. What it refuses, we refuse."""
    oracle = ORACLES[puzzle]
    try:
        oracle.read(text)
    except InvalidError:
        assert_points_into(text, refusal(text, puzzle))
        return
    ours = solve(text, puzzle)
    assert (ours.part1, ours.part2) == answers(text)
    if ours.details.get("floor_y", 0) <= 150:  # deeper, the oracle takes too long
        assert (ours.part1, ours.part2) == oracle.answers(text)


def assert_points_into(text, error):
    if error.line is not None:
        lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        assert 1 <= error.column <= len(lines[error.line - 1]) + 1
        assert error.excerpt.strip("…") in lines[error.line - 1]
