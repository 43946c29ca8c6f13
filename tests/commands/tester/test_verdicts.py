"""Real programs with common faults and habits, and what the command says of each."""

import json
import re
import sys
from pathlib import Path

import pytest

from commands.tester.steps import MAZE, OWN, PYTHON, report_on, run_test_command, words_of
from reference import generators
from service.puzzles.registry import PUZZLES

RECURSIVE_WALK = """
JOINS = {"|": {-1j, 1j}, "-": {1, -1}, "L": {-1j, 1}, "J": {-1j, -1}, "7": {1j, -1}, "F": {1j, 1}}
rows = open("input.txt").read().split()
tiles = {x + y * 1j: tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
start = next(place for place in tiles if tiles[place] == "S")
def walk(at, step):
    return 1 if at == start else 1 + walk(at + (on := [*JOINS[tiles[at]] - {-step}][0]), on)
step = next(step for step in (-1j, 1, 1j) if -step in JOINS.get(tiles.get(start + step), ()))
print(walk(start + step, step) // 2)
"""
ENDS_SORTED_AS_TEXT = """
rock = set()
for line in open("input.txt"):
    points = [point.split(",") for point in line.strip().split(" -> ")]
    for (a, b), (c, d) in zip(points, points[1:]):
        (left, right), (top, low) = (map(int, sorted(ends)) for ends in ([a, c], [b, d]))
        rock |= {(x, y) for x in range(left, right + 1) for y in range(top, low + 1)}
row, grains = {500}, 0
for y in range(1, max(y for _, y in rock) + 3):
    grains += len(row)
    row = {x + dx for x in row for dx in (-1, 0, 1) if (x + dx, y) not in rock}
print(grains)
"""


def failed_cases(report):
    return [row["id"] for row in report["cases"] if row["result"] != "passed"]


def test_a_recursive_walk_fails_at_real_size_and_its_error_is_shown(folder):
    Path("input.txt").write_text(generators.maze(1))
    done = run_test_command(
        "--part", 1, "--input-as", "input.txt", "--", *PYTHON, "-c", RECURSIVE_WALK
    )
    assert (done.returncode, "right on 20 of 21 cases" in words_of(done)) == (1, True)
    assert "2 of its 22 runs ended in an error. On the case real-size it ended" in done.stdout
    assert "On your own input it crashed." in done.stdout  # in the same way
    assert done.stdout.count("RecursionError") == 1
    assert len(done.stdout.splitlines()) < 50


def test_a_walls_ends_sorted_as_text_fail_at_real_size(folder):
    options = ["--json", "--puzzle", "regolith-reservoir", "--part", 2, "--input-as", "input.txt"]
    done = run_test_command(*options, "--", *PYTHON, "-c", ENDS_SORTED_AS_TEXT)
    assert (done.returncode, failed_cases(json.loads(done.stdout))) == (
        1,
        ["real-depth", "real-size"],
    )


def test_a_large_run_gets_six_times_the_timeout_and_the_terminal_says_so(folder):
    script = "test $(wc -l < input.txt) = 140 && sleep 2.5; sh sound.sh"
    options = [*MAZE, "--timeout", "1", "--input-as", "input.txt"]
    done = run_test_command(*options, "--", "sh", "-c", script)
    assert done.returncode == 0
    assert "\nWaiting up to 6 s for the large case real-size" in done.stderr


def test_a_program_that_loops_for_ever_only_at_real_size_does_not_pass(folder):
    Path("input.txt").write_text(generators.maze(1))
    # Stopped in the wrong order, the shell would go on to print a wrong answer.
    children = "sleep 60 & first=$!; for each in $(seq 100); do sleep 60 & done"
    fallback = f"{children}; wait $first; echo Part 1: 0"
    script = f"if test $(wc -l < input.txt) = 140; then {fallback}; else sh sound.sh; fi"
    done = run_test_command("--timeout", "0.6", "--input-as", "input.txt", "--", "sh", "-c", script)
    assert done.returncode == 2
    assert words_of(done).startswith("Cannot tell: the program is right on 20 of 21 cases, but")
    assert re.findall(r"Waiting up to (\S+) s", done.stderr) == ["3.6"]  # the others get only 0.6 s


def test_a_quick_program_is_not_said_to_be_waited_for(folder):
    assert "Waiting" not in run_test_command(*MAZE, "--", "sh", "sound.sh", "{}").stderr


@pytest.mark.parametrize("endless", ["sleep 60", "seq 999999999"], ids=["silent", "counting"])
@pytest.mark.usefixtures("few_cases")
def test_an_endless_part_2_is_not_run_at_real_size_and_its_case_can_be_saved(folder, endless):
    Path("input.txt").write_text(REAL_MAZE)
    script = f"echo Part 1: $(sh sound.sh | cut -d' ' -f1); {endless}"
    report = report_on(script, "--timeout", "0.5", "--save", "saved.txt")
    assert (report["verdict"], len(report["cases"]), report["own_input"]) == ("unknown", 4, None)
    assert "the usual causes are:\n  - an endless loop" in report["notes"][1]
    assert Path("saved.txt").read_text() == report["smallest"]["input"]


@pytest.mark.usefixtures("few_cases")
def test_a_program_that_goes_on_printing_after_its_answers_is_still_run_at_real_size(folder):
    report = report_on("sh sound.sh; while echo; do sleep 0.02; done", *MAZE, "--timeout", "0.4")
    assert (report["verdict"], len(report["cases"])) == ("passed", 5)


# Each grain goes on from where the one before came to rest, and is followed by a picture.
LOW_FLOOR_WITH_PICTURES = """
rock = set()
for line in open("input.txt"):
    points = [tuple(map(int, point.split(","))) for point in line.split(" -> ")]
    for (a, b), (c, d) in zip(points, points[1:]):
        xs, ys = range(min(a, c), max(a, c) + 1), range(min(b, d), max(b, d) + 1)
        rock |= {(x, y) for x in xs for y in ys}
floor, way, grains = max(y for _, y in rock) + 3, [(500, 0)], 0
while way:
    x, y = way[-1]
    free = [(x + dx, y + 1) for dx in (0, -1, 1) if (x + dx, y + 1) not in rock]
    if free and y + 1 < floor:
        way.append(free[0])
    else:
        rock.add(way.pop())
        grains += 1
        print(f"grain {grains}\\n" + ("." * 199 + "\\n") * (60 if grains % 100 == 0 else 1), end="")
"""


def test_a_counter_that_passes_the_right_number_in_long_output_is_judged_by_its_end(folder):
    options = ["--puzzle", "regolith-reservoir", "--part", 2, "--input-as", "input.txt"]
    done = run_test_command(*options, "--", *PYTHON, "-c", LOW_FLOOR_WITH_PICTURES)
    assert (done.returncode, "right on 0 of 17 cases" in words_of(done)) == (1, True)
    assert "on every case: A program that has the floor 1 row too low" in words_of(done)


def test_a_second_copy_of_the_input_gets_each_case_too(folder):
    for name in ("input.txt", "input2.txt"):
        Path(name).write_text(REAL_MAZE)
    Path("other.txt").write_text(REAL_MAZE.replace("S", "s"))
    script = (
        "sh sound.sh | cut -d' ' -f1; sh sound.sh input2.txt | cut -d' ' -f2; grep -q s other.txt"
    )
    report = report_on(script)
    assert report["verdict"] == "passed"
    assert "In that copy alone, each case" in report["notes"][0]
    assert report["notes"][0].endswith("the same bytes as your input: input2.txt")


def test_an_empty_input_is_not_taken_to_have_copies(folder):
    for name in ("input.txt", "__init__.py"):
        Path(name).touch()
    assert report_on("test ! -s __init__.py && sh sound.sh")["verdict"] == "passed"


@pytest.mark.parametrize("part1_reads", ["input.txt", "$CACHE"])
def test_a_part_that_reads_its_input_from_a_cache_is_not_blamed(folder, monkeypatch, part1_reads):
    for file in (Path("input.txt"), folder.parent / "cache"):
        file.write_text(REAL_MAZE)
    monkeypatch.setenv("CACHE", str(folder.parent / "cache"))
    first = f"echo Part 1: $(sh sound.sh {part1_reads} | cut -d' ' -f1)"
    report = report_on(f"{first}; echo Part 2: $(sh sound.sh $CACHE | cut -d' ' -f2)")
    assert report["verdict"] == "unknown"
    assert re.search(r"(?s)the right answer to .*your own input.* a cache", report["notes"][0])


def test_a_program_that_prints_zeros_for_all_but_its_own_input_fails_with_a_hint(folder):
    Path("input.txt").write_text(REAL_MAZE)
    report = report_on("test $(grep -c 'F.*7' input.txt) -gt 99 && sh sound.sh || echo 0 0")
    assert report["verdict"] == "failed"
    assert "a size or the pipe under S may be built in" in report["notes"][0]


def test_a_fixed_number_that_answer_picks_is_judged(folder):
    options = [*MAZE, "--part", "2", "--answer", r"total (\d+)"]
    assert report_on("cat > seen; echo total 0", *options)["verdict"] == "failed"
    assert "never changes" in report_on("echo 7", *options)["notes"][0]


def test_a_program_that_prints_only_none_is_said_to_look_unfinished(folder):
    assert "looks unfinished" in report_on("cat > /dev/null; echo None")["notes"][0]


def test_a_form_is_chosen_by_a_run_that_ends_well_and_not_by_debugging_output(folder):
    script = f"seq 99 >&2; ! {FINAL_NEWLINE} || {{ seq 99; exit 1; }}; sh sound.sh"
    assert report_on(script)["verdict"] == "passed"


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ("sh sound.sh > /dev/null; echo Not my number >&2; exit 1", "Not my number"),
        ("sh sound.sh | cut -d' ' -f1; echo Not my number >&2; exit 1", "Not my number"),
        ("sh sound.sh > /dev/null; echo Not my number; exit 1", "Not my number"),
        ("wc -c < input.txt; echo Not my number >&2; exit 1", "Not my number"),
        (f"{sys.executable} -Sc 'int(input(\"Which part?\"))'", "ValueError"),
        (f"{sys.executable} -Sc 'while input(): pass'", "EOFError"),
        ("cat - ../rules.txt", "No such file"),
        ("test $(grep -c '[^.]' input.txt) = 140 && sh sound.sh || kill -SEGV $$", "Segmentation"),
    ],
    ids=[
        "check",
        "check of part 1",
        "check on stdout",
        "debugging",
        "prompt",
        "blank line",
        "file",
        "built-in size",
    ],
)
def test_a_part_that_is_never_reached_is_not_blamed(folder, script, shown):
    done = run_test_command(*MAZE, "--input-as", "input.txt", "--", "sh", "-c", script)
    assert done.returncode == 2
    assert shown in words_of(done)
    assert "the usual causes are" in words_of(done)
    assert "that it fails" not in words_of(done)


def test_a_wrong_answer_at_real_size_counts_though_the_run_then_runs_out_of_time(folder):
    Path("input.txt").write_text(generators.maze(1))
    slow = "test $(wc -l < input.txt) = 140 && echo Part 1: 5 && sleep 60"
    script = f"{slow}; sh sound.sh | sed 's/^/Part 1: /; s/ \\([0-9]*\\)$/\\nPart 2: \\1/'"
    report = report_on(script, *MAZE, "--timeout", "0.6")
    assert (report["verdict"], report["own_input"]) == ("failed", "wrong")
    assert report["smallest"]["printed"] == {"part1": 5, "part2": None}


def test_a_wrong_part_1_fails_though_part_2_is_never_reached(folder):
    report = report_on("sh sound.sh | sed 's/^36/37/; s/ .*//'; echo Boom >&2; exit 1")
    assert (report["verdict"], report["smallest"]["printed"]) == ("failed", {"part1": 37})


STAYS_OPEN = """
import os, time
a, b = os.popen("sh sound.sh").read().split()
if a == "36":
    print("so far", a, b)  # the right numbers, but not yet as its answers
    time.sleep(0.5)
print("found", a)  # the words of its last line, but not yet both numbers
time.sleep(0.5 if a == "7144" else 0)
print("found", b)
time.sleep(60)
"""


@pytest.mark.usefixtures("few_cases")
def test_answers_count_though_the_program_stays_open_and_it_is_not_stopped_before_them(folder):
    Path("open.py").write_text(STAYS_OPEN)
    report = report_on(f"{sys.executable} open.py", *MAZE, "--timeout", "2")
    assert (report["verdict"], len(report["cases"])) == ("passed", 5)


def test_one_hang_does_not_cut_off_a_slow_programs_later_cases(folder):
    script = "case $(sh sound.sh) in 33*) sleep 60;; 36*) sleep 1.2;; esac; sh sound.sh"
    Path("input.txt").write_text(OWN)
    report = report_on(script, *MAZE, "--timeout", "2")
    assert failed_cases(report) == [PUZZLES["pipe-maze"].cases[0].id]


@pytest.mark.parametrize("options", [[], ["--part", "2", "--answer", r"Part 2: (\d+)"]])
def test_a_part_that_is_always_zero_is_wrong(folder, options):
    script = "sh sound.sh | sed 's/^/Part 1: /; s/ [0-9]*$//'; echo Part 2: 0"
    done = run_test_command(*MAZE, *options, "--input-as", "input.txt", "--", "sh", "-c", script)
    assert (done.returncode, "expected 21, your program printed 0" in done.stdout) == (1, True)
    assert not re.search("--part|--answer|never changes", words_of(done))


# Each program is sound, but for the forms of a file that its shell test refuses.
FIRST_BYTE = "test $(head -c1 input.txt | tr -cd '[:print:]' | wc -c) = 1"
NO_CR = '! grep -q "$(printf "\\r")" input.txt'
FINAL_NEWLINE = 'test -z "$(tail -c1 input.txt)"'
REAL_MAZE = PUZZLES["pipe-maze"].real_size_case.input
WINDOWS_MAZE = REAL_MAZE.replace("\n", "\r\n")
FORMS = {
    "without its byte-order mark": (WINDOWS_MAZE.encode("utf-8-sig"), FIRST_BYTE),
    "in UTF-8 in place of UTF-16": (REAL_MAZE.encode("utf-16"), FIRST_BYTE),
    "with LF in place of CRLF": (WINDOWS_MAZE.encode(), NO_CR),
    "with no final newline": (REAL_MAZE.encode(), f"! {FINAL_NEWLINE}"),
    "with one final newline": (REAL_MAZE.rstrip().encode(), FINAL_NEWLINE),
    "without its byte-order mark and with LF in place of CRLF": (
        WINDOWS_MAZE.encode("utf-8-sig"),
        f"{FIRST_BYTE} && {NO_CR}",
    ),
}


@pytest.mark.parametrize("trip", ["echo 7 7", "echo ValueError >&2; exit 1"])
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.usefixtures("few_cases")
def test_a_program_that_trips_on_how_its_input_is_saved_is_told_the_difference(folder, form, trip):
    saved, condition = FORMS[form]
    Path("input.txt").write_bytes(saved)
    report = report_on(f"if {condition}; then sh sound.sh; else {trip}; fi", "--timeout", "9")
    assert (report["verdict"], failed_cases(report)) == ("failed", [])
    assert report["notes"][0].endswith(f"it is right once that is written {form}.")


def test_a_program_that_reads_its_input_as_saved_passes(folder):
    Path("input.txt").write_bytes(WINDOWS_MAZE.encode("utf-8-sig"))
    report = report_on("tr -cd '[:print:]' < input.txt | sh sound.sh /dev/stdin")
    assert (report["verdict"], report["own_input"], report["notes"]) == ("passed", "passed", [])
