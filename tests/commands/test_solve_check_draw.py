"""`puzzle-service solve`, `check` and `draw`."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from samples import ANSWERS, CAVE, ROOT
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


@pytest.mark.parametrize("name", ["png", "json", "..", "a/b", "pipe-maze/png"])
def test_draw_refuses_an_unknown_puzzle_even_if_a_route_has_that_name(name):
    result = run("draw", "-", "--puzzle", name, stdin=CAVE)
    assert result.returncode == 1
    assert json.loads(result.stdout)["detail"].startswith(f"There is no puzzle {name!r}.")


def test_text_names_a_file_that_is_too_large_or_no_text(tmp_path):
    (tmp_path / "in").write_bytes(b"S7\nL\xff")
    assert "0xFF.\n  L\ufffd\n   ^\nSave it as" in run("solve", tmp_path / "in", "--text").stdout
    result = run("solve", tmp_path / "in", "--text", PUZZLE_MAX_BODY_BYTES="4")
    assert (result.returncode, "(PUZZLE_MAX_BODY_BYTES)" in result.stdout) == (1, True)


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


def test_solve_prints_plain_lines_with_text():
    result = run("solve", "-", "--text", stdin=f"A title\n{CAVE}")
    assert (
        result.stdout
        == "Regolith Reservoir\nPart 1: 20\nPart 2: 140\n\nLine 1: Skipped 'A title'.\n"
    )


def test_a_check_in_text_gives_the_verdict_the_mistake_and_a_command_that_shows_the_place(tmp_path):
    (tmp_path / "my cave.txt").write_text(CAVE)
    result = run("check", tmp_path / "my cave.txt", "--part1", "20", "--part2", "119", "--text")
    assert result.returncode == 0
    assert result.stdout.startswith(
        "Regolith Reservoir\nPart 1: 20 is right.\nPart 2: 119 is too low."
    )
    assert "A program that" in result.stdout
    assert "140" not in result.stdout.replace(str(tmp_path), "")
    drawing = re.search(r"puzzle-service (draw .*)", result.stdout)[1]
    assert "o" in run(*shlex.split(drawing)).stdout


@pytest.mark.parametrize(
    ("arguments", "text", "status", "words"),
    [
        ("check --part2 -5", CAVE, 0, "cannot be negative"),
        ("check --part2 7777", CAVE, 0, "puzzle-service test --puzzle regolith-reservoir --"),
        ("check", CAVE, 1, "such as --part2 466"),
        ("check --part1 x", CAVE, 1, "--part1: Expected a whole number"),
        ("solve", "497,6 -> 497,8\n495,l1 -> 499,11", 1, "  495,l1 -> 499,11\n      ^\n"),
        ("check --part2 5", "499,501 -> 501,501", 0, "tried only on inputs of up to"),
        ("solve", f"S{'-' * 99}x7\nL{'-' * 100}J", 1, f" …{'-' * 40}x7\n{' ' * 42}^\n"),
        ("solve --puzzle a/b", CAVE, 1, "There is no puzzle 'a/b'."),
        ("solve", "The body of it, max_depth\nS7\nL#", 1, "'The body of it, max_depth'"),
        ("solve", "S7\nL\x1b[2J", 1, "  L?[2J"),
        ("solve", CAVE.replace("\n", ""), 1, "all on one line"),
        ("solve", '{"input": "S7"}', 1, "JSON"),
        ("solve --puzzle pipe-maze", CAVE, 1, "Change --puzzle"),
    ],
)
def test_text_names_options_and_no_route(arguments, text, status, words):
    result = run(*arguments.split(), "-", "--text", stdin=text)
    assert (result.returncode, words in result.stdout) == (status, True)
    assert not re.search(r"/v1|\?part|route|[Ss]end|curl|Content-Type|\x1b", result.stdout)


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        ("499,20000 -> 501,20000", ["PUZZLE_MAX_DEPTH"]),
        ("S-7\n|.|\nL-J", ["PUZZLE_MAX_TILES"]),
        ("Raise (max_depth)\n2000000,5 -> 2000000,6", []),
    ],
)
def test_text_names_only_the_variable_that_sets_the_limit_that_was_met(text, variables):
    result = run("solve", "-", "--text", stdin=text, PUZZLE_MAX_TILES="8")
    assert (result.returncode, re.findall(r"PUZZLE_\w+", result.stdout)) == (1, variables)


def test_text_says_of_swapped_numbers_only_that_they_look_swapped():
    part1, part2 = ANSWERS[CAVE].values()
    words = run("check", "-", "--text", f"--part1={part2}", f"--part2={part1}", stdin=CAVE).stdout
    assert words.splitlines()[1:] == [
        "The two numbers look swapped: each is right for the other part."
    ]


@pytest.mark.parametrize("arguments", ["solve - --text", "check - --text --part1 7"])
def test_text_warns_of_a_blank_line_between_two_caves(arguments):
    words = run(*arguments.split(), stdin=f"490,20 -> 510,20\n\n{CAVE}").stdout
    assert "Line 2: This blank line divides the rows into blocks" in words


@pytest.mark.parametrize(
    ("name", "flags", "route"),
    [
        ("picture.PNG", [], "draw/png"),
        ("picture.json", [], "draw/json"),
        ("picture", ["--format", "png"], "draw/png"),
        ("picture.png", ["--format", "text"], "draw"),
        ("picture.txt", [], "draw"),
    ],
)
def test_draw_writes_its_output_to_a_file(client, tmp_path, name, flags, route):
    result = run("draw", "-", "--output", tmp_path / name, *flags, stdin=CAVE)
    assert (result.returncode, result.stdout) == (0, "")
    assert (tmp_path / name).read_bytes() == client.post(f"/v1/{route}", data=CAVE).data


def test_a_refused_input_leaves_no_output_file_and_an_earlier_one_as_it_was(tmp_path):
    (tmp_path / "old.png").write_text("old")
    for name in ("new.png", "old.png"):
        result = run("draw", "-", "--output", tmp_path / name, stdin="497,6 -> 497")
        assert (result.returncode, json.loads(result.stdout)["code"]) == (1, "syntax_error")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("old.png", "old")]


@pytest.mark.parametrize("name", ["picture.txt", "missing/picture.txt", "cave.txt", "."])
def test_an_output_file_that_cannot_be_written_whole_is_an_error_and_is_not_left(tmp_path, name):
    (tmp_path / "cave.txt").write_text("499,99 -> 501,99")
    line = f"ulimit -f 1; {COMMAND} draw cave.txt --part 2 --output {name}"
    result = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["499,99 -> 501,99"]


@pytest.mark.parametrize(
    "arguments",
    ["--help", "draw cave.txt", "solve cave.txt --text", "test --input-as maze.txt -- wc"],
)
def test_a_closed_pipe_prints_no_traceback(arguments):
    unread, pipe = os.pipe()
    os.close(unread)
    options = {"cwd": ROOT / "examples", "stdout": pipe, "stderr": subprocess.PIPE, "text": True}
    errors = subprocess.run([COMMAND, *arguments.split()], **options).stderr
    os.close(pipe)
    assert re.fullmatch(r"(Running 21 cases \.+\n)?", errors)


def test_output_that_cannot_be_written_whole_is_an_error_of_one_line(tmp_path):
    script = f"ulimit -f 1; {COMMAND} draw - --part 2 > {tmp_path}/picture"
    options = {"input": "499,200 -> 501,200", "capture_output": True, "text": True}
    done = subprocess.run(script, shell=True, env=os.environ | {"PYTHONUNBUFFERED": "1"}, **options)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_help_leads_with_the_commands_and_serving():
    words = ["    test ", "    check ", "    solve ", "    draw ", "serving options:", "PUZZLE_"]
    printed = run("--help").stdout
    assert sorted(words, key=printed.index) == words


WITHOUT_UNIX = """
import os, signal, sys, psutil, subprocess  # the last two choose their system's modules themselves
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios", "gunicorn.util"]))
del os.statvfs, os.getuid, signal.pthread_sigmask
from service.commands.main import main
main()
"""


@pytest.mark.parametrize(
    "arguments",
    [
        "solve maze.txt",
        "check maze.txt --part1 8 --text",
        "draw maze.txt --format png",
        f"test --input-as maze.txt --part 1 -- {sys.executable} -S day10.py",
    ],
    ids=lambda arguments: arguments.split()[0],
)
def test_a_command_imports_no_module_that_only_unix_has(arguments):
    command = [sys.executable, "-Pc", WITHOUT_UNIX, *arguments.split()]
    done = subprocess.run(command, cwd=ROOT / "examples", capture_output=True)
    assert done.returncode == 0, done.stderr
