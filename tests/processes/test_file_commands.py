"""`puzzle-service solve`, `check` and `draw`."""

import json
import subprocess

import pytest

from samples import CAVE
from servers import COMMAND
from servers import run_command as run


def test_solve_prints_what_the_service_would_send(client, tmp_path):
    text = f"A title\n{CAVE}"
    (tmp_path / "cave.txt").write_text(text, "utf-16")
    served = client.post("/v1/solve", data=text).json
    for result in [run("solve", tmp_path / "cave.txt"), run("solve", "-", stdin=text)]:
        assert (result.returncode, result.stderr) == (0, "")
        assert json.loads(result.stdout) | {"timing": served["timing"]} == served


@pytest.mark.parametrize(
    ("flags", "env", "code"),
    [
        (["--puzzle", "pipe-maze"], {}, "syntax_error"),
        ([], {"PUZZLE_MAX_DEPTH": "3"}, "limit_exceeded"),
        ([], {"PUZZLE_MAX_BODY_BYTES": "20"}, "body_too_large"),
    ],
)
def test_solve_exits_1_with_the_problem(flags, env, code):
    result = run("solve", "-", *flags, stdin=CAVE, **env)
    assert (result.returncode, json.loads(result.stdout)["code"]) == (1, code)


def test_solve_names_a_file_that_it_cannot_read():
    result = run("solve", "none.txt")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "puzzle-service: cannot read 'none.txt': No such file or directory\n"


@pytest.mark.parametrize(
    ("arguments", "route"),
    [
        ("check --part1 -3 --part2 120.0", "check?part1=-3&part2=120"),
        ("draw", "draw"),
        ("draw --part 2 --format png", "draw?part=2&format=png"),
        ("draw --axes --window 497,2,503,9 --grains 3", "draw?axes=1&window=497,2,503,9&grains=3"),
        ("draw --format json --scale 2 --order false", "draw/json?scale=2&order=false"),
    ],
)
def test_check_and_draw_print_what_their_routes_send(client, arguments, route):
    printed = subprocess.check_output([COMMAND, *arguments.split(), "-"], input=CAVE.encode())
    assert printed == client.post(f"/v1/{route}", data=CAVE).data


@pytest.mark.parametrize("arguments", [["check"], ["draw", "--part", "3"]])
def test_a_bad_option_exits_1_with_the_routes_problem(arguments):
    result = run(*arguments, "-", stdin=CAVE)
    assert (result.returncode, json.loads(result.stdout)["code"]) == (1, "invalid_request")
