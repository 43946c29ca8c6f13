"""How the answers are found in what programs print. The runs are made up, so no process starts."""

import re
from argparse import Namespace

import pytest

from service.puzzles.cases import Case
from service.puzzles.registry import PUZZLES
from service.testing.program import Run
from service.testing.report import as_text
from service.testing.trial import Trial
from service.testing.verdicts import judge

MAZE, CAVE = PUZZLES["pipe-maze"], PUZZLES["regolith-reservoir"]


def report_on(output, puzzle=MAZE, part=None, answer=None, own=None):
    """`output` gives what the program prints, from a case's answers and its number."""
    cases = [case for case in puzzle.cases if case.like_real_inputs]
    runs = [Run(output(c.part1, c.part2, n), "", 0, 0, True) for n, c in enumerate(cases)]
    trials = [
        Trial(case, run, answer and re.compile(answer))
        for case, run in zip(cases, runs, strict=True)
    ]
    return judge(trials, own, [], Namespace(part=part, input_as=None, program=["x"]))


def each(outputs):
    return pytest.mark.parametrize("output", outputs.values(), ids=outputs)


def count_to(last, label="", first=1):
    return "".join(f"{label}{number}\n" for number in range(first, last + 1))


SOUND = {
    "bare": lambda a, b, n: f"{a}\n{b}",
    "part 2 first": lambda a, b, n: f"{b} {a}",
    "comma": lambda a, b, n: f"{a},{b}",
    "tuple": lambda a, b, n: f"({a}, {b})",
    "floats and thousands": lambda a, b, n: f"Part 1: {a}.0\nPart 2: {b:,}",
    "other thousands": lambda a, b, n: f"{a} " + f"{b:,}".replace(",", "."),
    "examples first": lambda a, b, n: f"Part 1: 8\nPart 2: 10\nPart 1: {a}\nPart 2: {b}",
    "only examples labelled": lambda a, b, n: f"Part 1: 8\nPart 2: 10\n{a}\n{b}",
    "times": lambda a, b, n: (
        f"Part 1: {n}ms\nPart 2: 0.0{n}1\nTime part 1: {n}\n{a} {b} 0:00:{n:02}"
    ),
    "after dots": lambda a, b, n: f"{'.' * n}{a} S is a pipe\n..{b}.",
    "headings": lambda a, b, n: f"--- Day 10 ---\nPart One\n{a}\nPart Two\n{b}",
    "working shown": lambda a, b, n: f"Part 1: {2 * a} / 2 = {a}\nPart 2: {b + 9} out, {b} in",
    "labels swapped": lambda a, b, n: f"Part 1: {a}\nPart 1: {b}",
    "both sides": lambda a, b, n: f"{a}\nleft {b if n % 2 else 999} right {999 if n % 2 else b}",
    "every shape tried": lambda a, b, n: (
        "".join(f"answer {a if n % 6 == k else 0}\n" for k in range(6)) + f"{b}"
    ),
    "picture": lambda a, b, n: "..F-7.L7|..\n" * n + f"{a}\n" + ".7..7..F77.\n" * n + f"{b}",
    "amid bare numbers": lambda a, b, n: "5\n" * (30 + n) + f"{a}\n" + "9\n" * (30 + n) + f"{b}",
    "no space": lambda a, b, n: f"Steps{a}\nTiles{b}",
    "counter": lambda a, b, n: count_to(a + 9, "step ") + f"{a}\n" + count_to(40, "row ") + f"{b}",
    "bare counter": lambda a, b, n: count_to(a - 1) + f"{a}\n{b}",
    "counters alone": lambda a, b, n: count_to(a, "steps ") + count_to(b, "tiles ", b - 9),
    "changing words": lambda a, b, n: f"going {'abcdefghijklmnopqrs'[n] * 3} {a}, then {b}",
    "debugging": lambda a, b, n: f"S at {n}, {n + 3}\n" * n + f"far {a}\nloop {2 * a}\nin {b}\n{n}",
}


@each(SOUND)
@pytest.mark.parametrize("puzzle", [MAZE, CAVE], ids=["maze", "cave"])
def test_a_sound_program_passes_however_it_prints(output, puzzle):
    assert report_on(output, puzzle)["verdict"] == "passed"


FAULTY = {
    "one case": lambda a, b, n: f"{a}\n{b + (n == 5)}",
    "every case": lambda a, b, n: f"{a}\n{b * 3}",
    "every case, in words": lambda a, b, n: f"steps {a}\nenclosed {b * 3}",
    "every case, but near": lambda a, b, n: f"steps {a}\nnest {b + 2 + n % 2}",
    "both parts": lambda a, b, n: f"{a * 3}\n{b * 3}",
    "whole loop": lambda a, b, n: f"Part 1: {2 * a}\n{b}",
    "off by one": lambda a, b, n: f"{a + 1}\n{b}",
    "negative": lambda a, b, n: f"{a}\n{b if n % 2 else -b}",
    "half": lambda a, b, n: f"Part 1: {a}.5\nPart 2: {b}",
    "right in debugging": lambda a, b, n: f"half {a}, so far {b}\nPart 1: {a}\nPart 2: {b + 2}",
    "right in a counter": lambda a, b, n: f"{a}\n" + count_to(b, "tile ") + f"Answer: {b + 1}",
    "right in a bare counter": lambda a, b, n: f"{a}\n" + count_to(b + 1) + f"{b + 1}",
    "right in a list": lambda a, b, n: f"{list(range(150))}\n{a}\n{b + (n == 5)}",
    "right as a time": lambda a, b, n: f"{a}\n{b + (n == 5)} in {b} ms",
}


@each(FAULTY)
def test_a_faulty_program_fails_even_if_the_right_number_is_somewhere(output):
    assert report_on(output)["verdict"] == "failed"


PART_2_ONLY = {
    "bare": lambda a, b, n: f"{b}",
    "called the answer": lambda a, b, n: f"start {n}\nAnswer: {b}",
    "called part 1": lambda a, b, n: f"Part 1: {b}",
    "after the loop's length": lambda a, b, n: f"loop length {2 * a}\ninside {b}",
    "after the bare loop's length": lambda a, b, n: f"{2 * a}\n{b}",
    "after another number": lambda a, b, n: f"{n}\n{b}",
}
PART_1_ONLY = {
    "with a stub": lambda a, b, n: f"Part 1: {a}\nPart 2: 0",
    "before a total": lambda a, b, n: f"at rest: {a}\ntotal: {a + 400}",
    "before a time": lambda a, b, n: f"{a}\nelapsed {n}",
    "before the loop's length": lambda a, b, n: f"{a}\n{2 * a}",
    "before a place": lambda a, b, n: f"{a}\nended at {n}, {n + 1}",
}


@each(PART_1_ONLY | PART_2_ONLY)
def test_a_program_for_one_part_is_not_blamed_and_passes_once_the_part_is_named(output):
    report = report_on(output)
    assert report["verdict"] == "unknown"
    assert "--part" in as_text(report)
    assert report_on(output, part=1 if output in PART_1_ONLY.values() else 2)["verdict"] == "passed"


def test_the_end_of_a_counter_can_be_the_answer():
    def output(a, b, n):
        return "".join(f"grain {grain} rests at {3 * n}\n" for grain in range(1, a + 1))

    assert report_on(output, CAVE, part=1)["verdict"] == "passed"


@pytest.mark.parametrize("printed", [25_000, 28_000])
def test_the_own_input_shows_where_a_part_that_fails_every_case_is_printed(printed):
    def output(a, b, n):
        return f"abyss {a}\nfloor {30_000 - b}"

    own = Trial(
        Case("own", "", CAVE.example, 700, 25_000),
        Run(f"abyss 700\nfloor {printed}", "", 0, 0, True),
        None,
    )
    assert report_on(output, CAVE)["verdict"] == "unknown"
    assert report_on(output, CAVE, own=own)["verdict"] == "failed"


def test_a_named_part_that_is_always_wrong_fails_with_its_mistake():
    report = report_on(lambda a, b, n: f"depth {n}\n{a + 1} grains", CAVE, part=1)
    assert (report["verdict"], [m["id"] for m in report["mistakes"]]) == ("failed", ["off_by_one"])


def test_a_mistake_that_fits_only_some_cases_is_not_named():
    assert report_on(lambda a, b, n: f"{a} {b + (n > 0)}")["mistakes"] == []


def test_a_single_passing_case_does_not_say_when_the_program_fails():
    assert report_on(lambda a, b, n: f"{a} {b + (n != 4)}")["fails_when"] == []


def test_a_number_printed_before_a_crash_is_not_quoted_as_a_wrong_answer():
    first, *others = CAVE.cases[:6]
    trials = [Trial(first, Run(f"width 16\nsand {first.part1}", "IndexError", 1, 0, True), None)]
    for case in others:
        output = f"width 16\nsand {case.part1}\nsand {case.part2}"
        trials.append(Trial(case, Run(output, "", 0, 0, True), None))
    report = judge(trials, None, [], Namespace(part=None, input_as=None, program=["x"]))
    assert report["smallest"]["printed"] == {"part1": first.part1, "part2": None}
    assert f"Part 2: expected {first.part2}, your program crashed." in as_text(report)


def test_a_program_that_never_finishes_is_asked_about_a_built_in_size():
    """With its floor at a real input's depth, it takes as long on each case as on that input."""
    trials = [Trial(case, Run("", "", None, 10, True), None) for case in CAVE.cases[:4]]
    report = judge(trials, None, [], Namespace(part=2, input_as=None, program=["x"]))
    assert "Is a size or a value" in report["notes"][0]
    assert "--timeout" in report["notes"][1]


def test_a_program_that_fails_every_case_is_asked_that_too_if_the_own_input_takes_too_long():
    own = Trial(Case("own", "", CAVE.example, 700, 25_000), Run("", "", None, 10, True), None)
    report = report_on(lambda a, b, n: f"{30_000 - b}", CAVE, part=2, own=own)
    assert "Is a size or a value" in as_text(report)


def test_answer_picks_the_numbers_to_judge():
    def output(a, b, n):
        return f"first {a} guess {b} final {b + (n == 3)}"

    assert report_on(output)["verdict"] == "passed"
    report = report_on(output, answer=r"(?:first|final) (\d+)")
    assert [row["id"] for row in report["cases"] if row["result"] == "wrong"] == [MAZE.cases[3].id]
