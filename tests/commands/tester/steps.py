"""Run `puzzle-service test` as a user would, and see that no file of theirs changes."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

from reference import generators
from service.commands import main

PYTHON = [sys.executable, "-S"]
MAZE = ["--puzzle", "pipe-maze"]
OWN = generators.maze(1, 40, 40)


def files():
    """All that is in the test's own folder: the user's files, and the temp folder."""
    top = Path(os.environ["TMPDIR"]).parent
    paths = [path for path in top.rglob("*") if path.name not in ("log", "saved.txt")]
    return {
        path: path.is_file() and (path.stat().st_mtime_ns, path.stat().st_size) for path in paths
    }


def run_test_command(*arguments):
    """The command runs in this process, which is quicker, and leaves its signal handlers alone."""
    before, argv = files(), ["puzzle-service", "test", *map(str, arguments)]
    with (
        patch("sys.argv", argv),
        patch("signal.signal"),
        redirect_stdout(io.StringIO()) as output,
        redirect_stderr(io.StringIO()) as errors,
        pytest.raises(SystemExit) as stopped,
    ):
        main.main()
    assert files() == before
    return subprocess.CompletedProcess(
        argv, stopped.value.code, output.getvalue(), errors.getvalue()
    )


def report_on(script, *options):
    done = run_test_command(
        "--json", "--input-as", "input.txt", *(options or MAZE), "--", "sh", "-c", script
    )
    report = json.loads(done.stdout)
    assert done.returncode == ["passed", "failed", "unknown"].index(report["verdict"])
    return report


def words_of(done):
    """All that the command printed, on one line."""
    return " ".join(f"{done.stdout} {done.stderr}".split())
