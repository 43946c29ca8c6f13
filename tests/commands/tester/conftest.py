import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from service.puzzles.registry import PUZZLES

# A sound program that starts quickly: it finds the case in a table by the checksum of its tiles.
LOOK_UP = 'grep "^$(tr -d "\\r\\n" < "${1:-input.txt}" | cksum):" table | cut -d: -f2\n'


@pytest.fixture(scope="module")
def table():
    lines = []
    for case in [case for each in PUZZLES.values() for case in (*each.cases, each.real_size_case)]:
        tiles = case.input.replace("\n", "")
        checksum = subprocess.check_output(["cksum"], input=tiles, text=True).strip()
        lines.append(f"{checksum}:{case.part1} {case.part2}\n")
    return "".join(lines)


@pytest.fixture
def folder(tmp_path, table, monkeypatch):
    """The user's folder. Each test must leave its files as they were, and no temporary folder."""
    for name in ("work", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("PWD", str(tmp_path / "work"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setattr(tempfile, "tempdir", None)  # or it remembers the old TMPDIR
    Path("table").write_text(table)
    Path("sound.sh").write_text(LOOK_UP)
    return tmp_path / "work"


@pytest.fixture
def few_cases(monkeypatch):
    """Four small mazes and the large one, for tests about the set-up and not the cases."""
    maze = PUZZLES["pipe-maze"]
    monkeypatch.setitem(PUZZLES, maze.id, replace(maze, cases=maze.cases[:4]))
