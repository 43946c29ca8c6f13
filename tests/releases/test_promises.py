"""A program written against the last release keeps working. recording.py made its JSON file."""

import json
from pathlib import Path

import pytest

from releases.recording import CAVE, MAZE, record
from service import puzzles, rendering

RECORDINGS = sorted(Path(__file__).parent.glob("*.json"))


def promised(recorded):
    """A large case keeps its id and its position, but its text and its answers may change."""
    is_large = recorded.get("id") in ("real-depth", "real-size")
    return {"id": recorded["id"]} if is_large else recorded


def known_part(now, then, name=None):
    """What a client of then looks at: it passes over new fields, and a list's new last entries."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key], key) for key in then if key in now}
    if isinstance(now, list) and name in ("properties", "required"):  # names, recorded sorted
        return [item for item in now if item in then]
    if isinstance(now, list) and isinstance(then, list) and (then or name == "mistakes"):
        return [known_part(item, old) for item, old in zip(now, then, strict=False)]
    return now


@pytest.fixture(scope="module")
def now(server):
    return record(server)


@pytest.mark.parametrize("file", RECORDINGS, ids=lambda file: file.stem)
def test_everything_recorded_of_a_release_still_holds(now, file):
    then = json.loads(file.read_text(), object_hook=promised)
    assert known_part(now, then) == then


@pytest.mark.parametrize(
    ("now", "holds"),
    [("a b", True), ("a b new", True), ("b a", False), ("a new b", False), ("a", False)],
)
def test_a_list_may_grow_only_at_its_end(now, holds):
    then = {"parameters": ["a", "b"]}
    assert (known_part({"parameters": now.split()}, then) == then) == holds


def test_the_library_keeps_its_documented_names():
    limits = puzzles.Limits(max_depth=11, max_tiles=20, max_picture_cells=20)
    solution = puzzles.solve(CAVE, "regolith-reservoir", limits=limits)
    assert isinstance(solution, puzzles.Solution)
    assert (solution.puzzle, solution.part1, solution.part2) == ("regolith-reservoir", 20, 140)
    assert solution.details["floor_y"] == 13
    assert solution.total_ms >= max(solution.parse_ms, solution.solve_ms)
    ((code, line, _),) = puzzles.solve(text=MAZE, puzzle=None).warnings
    assert (code, line) == ("skipped_line", 1)
    picture = puzzles.draw(MAZE, "pipe-maze", 2, limits=limits)
    assert str(puzzles.Picture(picture.cells, picture.legend)) == picture.text
    assert rendering.png(picture).startswith(b"\x89PNG")
    assert isinstance(puzzles.COMPILED, bool)
    with pytest.raises(puzzles.PuzzleError) as raised:
        puzzles.solve("S7\nL#")
    error = raised.value
    assert (error.code, error.line, error.column, error.excerpt) == ("syntax_error", 2, 2, "L#")
    assert (error.detail, error.hint) == (str(error), None)
