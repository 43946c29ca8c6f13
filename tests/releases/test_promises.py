"""A program written against the last release keeps working. recording.py made its JSON file."""

import json
from pathlib import Path

import pytest

import servers
from releases.recording import CAVE, MAZE, record
from service import puzzles, rendering

RECORDINGS = sorted(Path(__file__).parent.glob("*.json"))


def known_part(now, then, name=None):
    """What a client of then looks at: it passes over fields and list entries that are new."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key], key) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and (then or name == "mistakes"):
        kept = all(any(known_part(item, old) == old for item in now) for old in then)
        return then if kept else now
    return now


@pytest.fixture(scope="module")
def now(server):
    return record(server)


@pytest.mark.parametrize("file", RECORDINGS, ids=lambda file: file.stem)
def test_everything_recorded_of_a_release_still_holds(now, file):
    then = json.loads(file.read_text())
    assert known_part(now, then) == then


def test_the_flags_and_settings_of_1_0_0():
    limits = {"max_body_bytes": 900, "max_depth": 80, "max_tiles": 70, "max_picture_cells": 600}
    env = {f"PUZZLE_{name.upper()}": str(value) for name, value in limits.items()}
    port = servers.free_port()
    by_name = {"PUZZLE_BIND": f"127.0.0.1:{port}", "PUZZLE_WORKERS": "1", "PUZZLE_THREADS": "4"}
    for started in [
        servers.running([servers.COMMAND], "127.0.0.1", port, env | by_name),
        servers.service("--workers", "1", "--threads", "1", env=env),
        servers.gunicorn("service.app:create_app()", "--threads", "4", env=env),
    ]:
        with started as server:
            cave, maze = json.loads(server.request("GET", "/v1/puzzles").body)["puzzles"]
            assert limits.items() <= (cave["limits"] | maze["limits"]).items()
            assert len(server.workers()) == 1


def test_the_python_names_of_1_0_0():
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
