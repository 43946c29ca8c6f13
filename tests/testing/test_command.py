"""`puzzle-service test`, as a user runs it on real programs."""

import io
import json
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

import servers
from reference import generators
from samples import ROOT
from service import cli
from service.puzzles import solve
from service.puzzles.registry import PUZZLES
from service.testing.report import as_text

PYTHON = [sys.executable, "-S"]
MAZE = ["--puzzle", "pipe-maze"]
OWN = generators.maze(1, 40, 40)
# A sound program that starts quickly: it finds the case in a table by the checksum of its tiles.
LOOK_UP = 'grep "^$(tr -d "\\r\\n" < "${1:-input.txt}" | cksum):" table | cut -d: -f2\n'


@pytest.fixture(scope="module")
def table():
    lines = []
    for case in [*PUZZLES["pipe-maze"].cases, *PUZZLES["regolith-reservoir"].cases]:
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


def files():
    paths = [path for path in Path.cwd().parent.rglob("*") if path.name != "log"]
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
        cli.main()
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


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_the_example_programs_fault_is_found_and_named(folder):
    shutil.copy(ROOT / "examples/day10.py", folder)
    done = run_test_command(*MAZE, "--", *PYTHON, "day10.py")
    words = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert done.stdout.splitlines()[0].endswith("It fails when S hides an F, a 7 or a -.")
    assert "Part 2: expected 21, your program printed 23." in words
    assert "takes S always or never to be one" in words
    assert PUZZLES["pipe-maze"].cases[0].input in done.stdout
    assert "│IIII└┐S┐" in done.stdout
    assert "day10.py < case.txt" in words


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_file_name_can_be_an_argument_and_strict_runs_every_case(folder, puzzle):
    done = run_test_command("--puzzle", puzzle, "--strict", "--", "sh", "sound.sh", "{}")
    count = len(PUZZLES[puzzle].cases)
    assert (done.returncode, f"{count} of {count} cases passed" in done.stdout) == (0, True)


def test_a_c_program_with_a_real_inputs_size_built_in_passes(folder):
    source = Path(__file__).with_name("fixed_size.c")
    subprocess.run(["cc", "-o", "day10", source], check=True)
    done = run_test_command(*MAZE, "--", "./day10")
    assert done.returncode == 0
    assert "140 x 140" in done.stdout
    assert "Pad one to run it again" in done.stdout


def test_a_program_that_needs_no_final_newline_passes(folder):
    report = report_on('test -n "$(tail -c1 input.txt)" && sh sound.sh')
    assert (report["verdict"], "no final newline" in report["notes"][0]) == ("passed", True)


def test_cases_take_the_own_inputs_line_ends_and_its_answers_are_not_shown(folder):
    Path("input.txt").write_bytes(OWN.replace("\n", "\r\n").rstrip().encode())
    script = 'grep -q "$(printf "\\r")" input.txt && test -n "$(tail -c1 input.txt)" && sh sound.sh'
    report = report_on(script, "--part", "1")
    assert {row["result"] for row in report["cases"]} == {"passed"}
    assert (report["puzzle"], report["own_input"]) == ("pipe-maze", "wrong")
    assert str(solve(OWN).part1) not in json.dumps(report)


def test_running_out_of_time_on_the_own_input_is_no_failure(folder):
    Path("input.txt").write_text(OWN)
    report = report_on("sh sound.sh | grep . || sleep 60", "--timeout", "2")
    assert (report["verdict"], report["own_input"]) == ("passed", "out_of_time")


def test_a_crash_and_a_hang_are_reported_and_endless_output_is_cut_off(folder):
    script = """case $(sh sound.sh) in
        33*) echo Boom >&2; exit 3;; 36*) yes 36 27;; 34*) kill -SEGV $$;; *) sh sound.sh;; esac"""
    report = report_on(script, *MAZE, "--timeout", "1")
    assert [row["result"] for row in report["cases"][:4]] == [
        "crashed",
        "hung",
        "crashed",
        "passed",
    ]
    assert report["smallest"]["error"] == "Boom\n(exit status 3)"
    words = " ".join(as_text(report).split())
    assert "hung start-is-7 crashed start-is-f, start-is-l" in words
    assert "Boom (exit status 3)" in words
    assert "Part 1: expected 33, your program crashed." in words


def test_an_answer_in_the_middle_of_long_output_is_kept(folder):
    noise = "yes \"grain at $(sh sound.sh | tr ' ' ,) ..........#.......\" | head -n 9000"
    assert (
        report_on(f"{noise}; sh sound.sh; {noise}", *MAZE, "--answer", r"^(\d+) (\d+)$")["verdict"]
        == "passed"
    )


def test_a_program_that_fails_only_after_printing_its_answers_passes(folder):
    assert report_on("sh sound.sh; echo AssertionError >&2; exit 1")["verdict"] == "passed"


def test_the_first_run_has_time_to_compile(folder):
    script = "test -e built || { sleep 2.5; touch built; }; sh sound.sh"
    assert report_on(script, *MAZE, "--timeout", "2")["verdict"] == "passed"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--", "sh", "sound.sh", "{}"], "--puzzle pipe-maze"),
        ([*MAZE, "--", "no-such-command"], "cannot run 'no-such-command'"),
        ([*MAZE, "--", "sh", "sound.sh"], "--input-as"),
        ([*MAZE, "--", "sh", "-c", "no-such-compiler"], "crashes before it reads"),
        ([*MAZE, "--", "sh", "-c", "cat > seen; echo 33 21"], "never changes"),
        ([*MAZE, "--", "sh", "-c", "cat; echo AssertionError >&2; exit 1"], "assertion"),
        ([*MAZE, "--", "sh", "-c", "cat - ../rules.txt"], "a file is missing"),
        ([*MAZE, "--input-as", "../input.txt", "--", "true"], "within the current folder"),
        ([*MAZE, "--timeout", "nan", "--", "true"], "--timeout"),
        ([*MAZE, "--answer", "(", "--", "true"], "regular expression"),
    ],
)
def test_where_it_cannot_test_it_says_why(folder, arguments, words):
    done = run_test_command(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize("target", ["../kept/input.txt", "data/input.txt"])
def test_no_link_or_path_lets_the_program_change_the_users_files(folder, target):
    for path in map(Path, [target, "../kept/notes", "data/notes", ".git/HEAD"]):
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    links = {
        "input.txt": target,
        "out": "../kept",
        "in": folder / "data",
        "up": "..",
        "lost": "../x",
    }
    for name, destination in links.items():
        Path(name).symlink_to(destination)
    written = f"input.txt out/notes in/notes lost up/x .git/HEAD $PWD/new {folder}/table2 ../new"
    script = (
        f"sh sound.sh; for file in {written} $TMPDIR/x; do echo 0 > $file; done 2>/dev/null; true"
    )
    assert report_on(script)["verdict"] == "passed"


def test_an_absolute_script_reads_the_input_beside_its_copy(folder):
    Path("beside.sh").write_text('cd "$(dirname "$0")" && sh sound.sh')
    options = [*MAZE, "--input-as", folder / "input.txt"]
    assert run_test_command(*options, "--", "sh", folder / "beside.sh").returncode == 0


def make_large(path):
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        file.truncate(2**30)


def test_large_generated_folders_and_a_relative_interpreter_are_ordinary(folder):
    for name in ("target/debug", "node_modules/big", ".git/objects", ".venv/lib"):
        make_large(folder / name / "large")
    Path(".venv/bin/__pycache__/x").mkdir(parents=True)
    Path(".venv/bin/python").write_text('#!/bin/sh\ntest -e "${0%/*}/../lib/large" && sh "$@"')
    Path(".venv/bin/python").chmod(0o755)
    Path("sound.sh").rename("target/debug/day10")
    assert report_on(".venv/bin/python target/debug/day10 && touch target/x")["verdict"] == "passed"


def test_a_folder_too_large_to_copy_is_refused(folder):
    make_large(folder / "films/large")
    assert "too large to copy" in report_on("sh sound.sh")["notes"][0]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_process_or_folder_behind(folder, number):
    log, before = folder.parent / "log", files()
    leaves_group = f"{sys.executable} -c 'import os, time; os.setsid(); time.sleep(60)'"
    script = f"sleep 60 & first=$!; {leaves_group} & sleep 0.5; echo $$ $first $! > {log}; wait"
    with subprocess.Popen([servers.COMMAND, "test", *MAZE, "--", "sh", "-c", script]) as command:
        while command.poll() is None and not (log.exists() and log.read_text()):
            time.sleep(0.05)
        command.send_signal(number)
    assert (command.returncode, files()) == (128 + number, before)
    assert [pid for pid in log.read_text().split() if is_running(pid)] == []


def test_it_imports_no_web_library():
    code = "import sys, service.testing; print({'flask', 'werkzeug', 'gevent'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
