import os
import pickle
import subprocess
import sys

import pytest

from samples import MAZE, ROOT, refusal
from service.puzzles import COMPILED


@pytest.mark.skipif(os.environ.get("EXPECT_COMPILED") not in ("0", "1"), reason="no build named")
def test_the_library_is_compiled_exactly_when_the_test_run_expects_it():
    assert int(os.environ["EXPECT_COMPILED"]) == COMPILED


def modules_after(statement):
    script = f"import sys; {statement}; print(*sys.modules)"
    path = os.pathsep.join([os.environ.get("PYTHONPATH", ""), str(ROOT / "tests")]).lstrip(":")
    command = [sys.executable, "-P", "-c", script]
    listing = subprocess.check_output(command, text=True, env=os.environ | {"PYTHONPATH": path})
    return {name.partition(".")[0] for name in listing.split()}


def test_the_library_imports_no_web_or_image_library():
    loaded = modules_after(f"from service.puzzles import solve; solve({MAZE!r})")
    assert not loaded & {"flask", "werkzeug", "marshmallow", "gunicorn", "PIL"}


def test_the_oracles_import_nothing_from_the_service():
    assert "service" not in modules_after("import reference.generators")


def test_an_unknown_puzzle_is_a_puzzle_error():
    error = refusal(MAZE, "sudoku")
    assert (error.code, error.line, error.column) == ("unknown_puzzle", None, None)


def test_a_puzzle_error_can_be_pickled():
    error = refusal("input.txt")
    assert vars(pickle.loads(pickle.dumps(error))) == vars(error)
