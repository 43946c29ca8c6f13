"""`puzzle-service test`, as a user runs it on real programs."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

import servers
from commands.tester.steps import MAZE, OWN, PYTHON, files, report_on, run_test_command, words_of
from samples import ROOT
from service.puzzles import solve
from service.puzzles.registry import PUZZLES


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_the_example_programs_fault_is_found_and_named(folder):
    shutil.copy(ROOT / "examples/day10.py", folder)
    done = run_test_command(*MAZE, "--", *PYTHON, "day10.py")
    words = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert "It fails when S hides a 7, an F or a -." in words
    assert "part 1 is right on 21 of 21 cases, and part 2 is right on 11 of 21 cases" in words
    assert "start-is-7" not in words
    assert "Part 2: expected 21, your program printed 23." in words
    assert "takes S always or never to be one" in words
    assert PUZZLES["pipe-maze"].cases[0].input in done.stdout
    assert "Part 2 was read from lines such as: Part 2: 23" in words
    assert "The right answer to part 2 looks like this" in words
    assert "│IIII└┐S┐" in done.stdout
    assert "day10.py < case.txt" in words


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_file_name_can_be_an_argument_and_strict_runs_every_case(folder, puzzle):
    done = run_test_command("--puzzle", puzzle, "--strict", "--", "sh", "sound.sh", "{}")
    count = len(PUZZLES[puzzle].cases) + 1  # the one of real size
    assert (done.returncode, done.stdout.count(f"right on {count} of {count} cases")) == (0, 2)


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_a_c_program_with_a_real_inputs_size_built_in_passes(folder):
    source = Path(__file__).with_name("fixed_size.c")
    subprocess.run(["cc", "-o", "day10", source], check=True)
    done = run_test_command(*MAZE, "--", "./day10")
    assert done.returncode == 0
    assert "140 x 140" in done.stdout


def test_a_program_that_needs_no_final_newline_passes(folder):
    report = report_on('test -n "$(tail -c1 input.txt)" && sh sound.sh')
    assert (report["verdict"], "no final newline" in report["notes"][0]) == ("passed", True)


def test_cases_take_the_own_inputs_line_ends_and_its_answers_are_not_shown(folder):
    Path("input.txt").write_bytes(OWN.replace("\n", "\r\n").rstrip().encode())
    script = 'grep -q "$(printf "\\r")" input.txt && test -n "$(tail -c1 input.txt)" && sh sound.sh'
    report = report_on(script, "--timeout", "9")
    assert {row["result"] for row in report["cases"]} == {"passed"}
    assert (report["puzzle"], report["own_input"]) == ("pipe-maze", "wrong")
    assert str(solve(OWN).part1) not in json.dumps(report)


def test_a_crash_and_a_hang_are_reported_and_endless_output_is_cut_off(folder):
    script = """case $(sh sound.sh) in
        33*) echo Boom >&2; exit 3;; 36*) yes 1 2;; 37*) kill -SEGV $$;; *) sh sound.sh;; esac"""
    options = [*MAZE, "--timeout", "1", "--input-as", "input.txt"]
    words = words_of(run_test_command(*options, "--", "sh", "-c", script))
    assert "2 of its 21 runs ended in an error. On the case start-is-f it ended: Boom" in words
    assert "1 of its runs had to be stopped" in words
    assert "--timeout" in words
    assert "Part 1: expected 33, your program crashed." in words


def test_an_answer_in_the_middle_of_long_output_is_kept(folder):
    noise = "yes \"grain at $(sh sound.sh | tr ' ' ,) ..........#.......\" | head -n 9000"
    assert (
        report_on(f"{noise}; sh sound.sh; {noise}", *MAZE, "--answer", r"^(\d+) (\d+)$")["verdict"]
        == "passed"
    )


def test_a_program_that_fails_only_after_printing_its_answers_passes(folder):
    report = report_on("sh sound.sh; echo IndexError >&2; exit 1")
    assert report["verdict"] == "passed"
    assert report["notes"][0].startswith("21 of its 21 runs ended in an error.")
    assert "IndexError" in report["notes"][0]


def test_the_first_run_has_time_to_compile(folder):
    script = "test -e built || { sleep 2.5; touch built; }; sh sound.sh"
    assert report_on(script, *MAZE, "--timeout", "2")["verdict"] == "passed"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--", "sh", "sound.sh", "{}"], "with --input-as. To test without it, add --puzzle"),
        ([*MAZE, "--", "sh", "-c", "cat > answers"], "printed nothing. It must print its answers"),
        ([*MAZE, "--", "sh", "-c", "cat > answers; echo Done"], "printed no number"),
        ([*MAZE, "--", "echo", "Part 1: 6875"], "put '{}' in the command"),
        ([*MAZE, "--timeout", "0.1", "--", "sleep", "9"], "needs more than --timeout"),
        ([*MAZE, "--", "no-such-command"], "cannot run 'no-such-command'"),
        ([*MAZE, "--", "sh", "sound.sh"], "--input-as"),
        ([*MAZE, "--", "sh", "-c", "no-such-compiler"], "crashes before it reads"),
        ([*MAZE, "--", "sh", "-c", "cat > seen; echo 33 21"], "never changes"),
        ([*MAZE, "--", "make && ./a.out"], "write: -- sh -c 'make && ./a.out'"),
        ([*MAZE, "--", "sound.sh"], "write ./sound.sh"),
        ([*MAZE, "--save", "table", "--", "sh", "sound.sh", "{}"], "exists already"),
        ([*MAZE, "--save", "table/case.txt", "--", "sh", "sound.sh", "{}"], "not writable"),
        ([*MAZE, "--input-as", "../input.txt", "--", "true"], "outside what is copied"),
        (["--input-as", "x", "python", "-u", "main.py"], "put -- before the command"),
        ([*MAZE, "--timeout", "nan", "--", "true"], "--timeout"),
        ([*MAZE, "--answer", "(", "--", "true"], "regular expression"),
    ],
)
def test_where_it_cannot_test_it_says_why(folder, arguments, words):
    done = run_test_command(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in words_of(done)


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


def test_a_program_that_does_not_read_its_case_is_found_out_in_a_few_runs(folder):
    script = f"echo run >> {folder.parent}/log; echo 7"
    done = run_test_command(*MAZE, "--input-as", "input.txt", "--", "sh", "-c", script)
    assert (done.returncode, "never changes" in words_of(done)) == (2, True)
    assert "--input-as" not in words_of(done)
    assert (folder.parent / "log").read_text().count("run") <= 4


@pytest.mark.parametrize(
    "command", [["sh", "sound.sh", "day.in"], ["sh", "-c", "sh sound.sh day.in"]]
)
def test_an_input_that_the_command_names_is_taken_for_the_programs(folder, command):
    Path("day.in").write_text(PUZZLES["pipe-maze"].real_size_case.input)
    Path("example.txt").write_text("S7\nLJ\n")
    report = json.loads(run_test_command("--json", "--", *command, "example.txt").stdout)
    assert (report["verdict"], report["own_input"]) == ("passed", "passed")


@pytest.mark.parametrize(
    "command", ["sh sound.sh {name}", "sh -c 'sh sound.sh {name}'", "absolute"]
)
def test_an_input_that_the_command_names_may_lie_outside_the_folder(folder, command):
    Path("../kept").mkdir()
    Path("../kept/day.in").write_text(PUZZLES["pipe-maze"].real_size_case.input)
    words = shlex.split(command.format(name="../kept/day.in"))
    if command == "absolute":
        words = ["sh", "sound.sh", Path("../kept/day.in").resolve()]
    assert run_test_command("--", *words).returncode == 0


def test_source_code_that_holds_an_input_is_not_taken_for_one(folder):
    cave = PUZZLES["regolith-reservoir"].real_size_case.input
    Path("day.sh").write_text(f": '\n{cave}'\nsh sound.sh /dev/stdin")
    assert run_test_command("--puzzle", "regolith-reservoir", "--", "sh", "day.sh").returncode == 0


@pytest.mark.parametrize("options", [[], ["--input-as", "input.txt"]])
def test_an_own_input_that_is_cut_is_reported_with_its_place(folder, options):
    Path("input.txt").write_text(OWN[:500])
    done = run_test_command(*MAZE, *options, "--", "sh", "sound.sh", "input.txt")
    assert done.returncode == 0
    assert "input.txt is not a valid input. Line 13, column 9:" in words_of(done)


def test_save_writes_the_first_failing_case_as_it_was_run(folder):
    Path("input.txt").write_bytes(OWN.replace("\n", "\r\n").encode())
    shutil.copy(ROOT / "examples/day10.py", folder)
    script = f"test $(wc -l < input.txt) = 140 && {' '.join(PYTHON)} day10.py"
    options = ["--save", "saved.txt", "--input-as", "input.txt"]
    done = run_test_command(*options, "--", "sh", "-c", script)
    padded = PUZZLES["pipe-maze"].at_real_size(PUZZLES["pipe-maze"].cases[0].input)
    assert Path("saved.txt").read_bytes() == padded.replace("\n", "\r\n").encode()
    assert "put saved.txt in its place" in words_of(done)


def test_the_command_that_a_report_gives_runs_the_saved_case(folder):
    shutil.copy(ROOT / "examples/day10.py", folder)
    done = run_test_command(*MAZE, "--save", "saved.txt", "--", *PYTHON, "day10.py")
    again = subprocess.check_output(done.stdout.splitlines()[-1], shell=True, text=True)
    assert again == "Part 1: 33\nPart 2: 23\n"


def test_save_writes_nothing_if_all_pass(folder):
    done = run_test_command(*MAZE, "--save", "saved.txt", "--", "sh", "sound.sh", "{}")
    assert (Path("saved.txt").exists(), "wrote nothing" in done.stdout) == (False, True)


def test_a_process_whose_variables_cannot_be_read_is_passed_over(folder, monkeypatch):
    """psutil raises this on macOS."""
    monkeypatch.setattr("psutil.Process.environ", Mock(side_effect=SystemError))
    assert report_on("sleep 9 & sh sound.sh")["verdict"] == "passed"


@pytest.mark.parametrize("step", ["run_suite", "find_layout", "conclude", "as_json"])
def test_an_error_of_our_own_does_not_blame_the_program(folder, monkeypatch, step):
    monkeypatch.setattr(f"service.commands.tester.{step}", Mock(side_effect=KeyError("x")))
    report = report_on("sh sound.sh")
    assert report["verdict"] == "unknown"
    assert "a fault in puzzle-service, and says nothing about your program" in report["notes"][0]


def test_a_signal_after_the_last_run_ends_the_test(folder):
    """This pattern takes for ever on that output, so the signal comes while it is being read."""
    before = files()
    script = f"sh sound.sh /dev/stdin; echo {'a' * 99}"
    command = [servers.COMMAND, "test", *MAZE, "--answer", "(a+)+b", "--", "sh", "-c", script]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            process.stderr.readline()  # the line of progress, which ends with the clean-up
            servers.wait_until(lambda: process.terminate() or process.poll() is not None)
        finally:
            process.kill()
    assert (process.returncode, files()) == (128 + signal.SIGTERM, before)


def test_an_unknown_option_before_the_dashes_is_not_told_to_add_them(folder):
    done = run_test_command("--fast", "--", "python", "main.py")
    assert done.stderr.endswith("there is no option --fast\n")


@pytest.mark.parametrize("script", ["sh sound.sh {}", "cd data; cd ..; sh sound.sh '{}'"])
def test_a_placeholder_within_a_line_of_shell_works_in_a_folder_with_a_space(
    folder, monkeypatch, script
):
    Path("data").mkdir()
    monkeypatch.chdir(folder.rename(folder.with_name("day 10")))
    assert report_on(script)["verdict"] == "passed"


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
@pytest.mark.parametrize(("size", "status"), [(256, 1), (328, 0)])
def test_a_c_program_fails_just_if_its_buffer_is_too_short_for_a_real_caves_line(
    folder, size, status
):
    source = Path(__file__).with_name("line_buffer.c")
    subprocess.run(["cc", f"-DLINE={size}", "-o", "day14", source], check=True)
    done = run_test_command("--puzzle", "regolith-reservoir", "--", "./day14")
    assert done.returncode == status


def test_an_own_input_that_may_be_two_caves_is_said_to(folder):
    Path("input.txt").write_text("490,20 -> 510,20\n\n495,9 -> 505,9\n495,9 -> 495,7\n")
    notes = report_on("sh sound.sh", "--timeout", "9")["notes"]
    assert notes[0].startswith("Line 2 of input.txt: This blank line divides the rows")
