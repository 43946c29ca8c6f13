"""How the answers are found in what programs print. The runs are made up, so no process starts."""

import re
from argparse import Namespace

import pytest

from reference import cave, wrong_caves
from service.commands.tester.program import Run
from service.commands.tester.report import as_text
from service.commands.tester.trial import Trial
from service.commands.tester.verdicts import judge
from service.puzzles.cases import Case
from service.puzzles.registry import PUZZLES

MAZE, CAVE = PUZZLES["pipe-maze"], PUZZLES["regolith-reservoir"]


def options(part=None, answer=None):
    return Namespace(part=part, answer=answer, input=None, save=None, program=["x"])


def report_on(output, puzzle=MAZE, part=None, answer=None, own=None):
    """`output` gives what the program prints, from a case's answers and its number."""
    cases = [case for case in puzzle.cases if case.like_real_inputs]
    runs = [Run(output(c.part1, c.part2, n), "", 0, 0, True) for n, c in enumerate(cases)]
    trials = [
        Trial(case, run, answer and re.compile(answer))
        for case, run in zip(cases, runs, strict=True)
    ]
    return judge(trials, iter([own] if own else []), [], options(part, answer))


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
    "examples last": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\nPart 1: 8\nPart 2: 10",
    **{
        f"examples, then {words}": lambda a, b, n, words=words: (
            f"Part 1: 8 (example)\nPart 1 {words}: {a}\nPart 2: 10 (example)\nPart 2 {words}: {b}"
        )
        for words in ["(input)", "puzzle", "(puzzle input)", "real", "[actual]"]
    },
    "the input's size": lambda a, b, n: f"Part 1 input: {n} lines\n{a}\n{b}",
    "only examples labelled": lambda a, b, n: f"Example part 1: 8\nTest part 2: 10\n{a}\n{b}",
    "a size in brackets": lambda a, b, n: f"Part 1 ({n} rows): {a}\nPart 2 [run 1]: {b}",
    "both names first": lambda a, b, n: f"Part 1 & 2\n(part 1, part 2) = ({a}, {b})",
    "names last": lambda a, b, n: f"{a} (part 1), {b} (part 2)",
    "names last, then more": lambda a, b, n: f"{a} (part 1), {b} (part 2) in 3 ms.",
    "examples on one line": lambda a, b, n: f"Test input: part 1 = 8, part 2 = 10\n{a}\n{b}",
    "dated headings": lambda a, b, n: f"Part 1 - 2023 Day 10\n{a}\nPart 2 - Day 10\n{b}",
    "a grid's size": lambda a, b, n: f"Part 1: {n}x{n} grid\nAnswer: {a}\nAnswer: {b}",
    "sums": lambda a, b, n: f"Part 1: {a - 1} + 1 = {a}\nPart 2: {a} + {b - a} = {b}",
    **{
        f"a time called {words}": lambda a, b, n, words=words: (
            f"Steps: {a}\n{words} part 1: {n}\nTiles: {b}\n{words} part 2: 12"
        )
        for words in ["Runtime", "Time taken", "Duration", "Execution time (ms)"]
    },
    "names as footers": lambda a, b, n: f"{a}\nFinished part 1\n{b}\nFinished part 2",
    "debugging under headings": lambda a, b, n: f"Part 1\n{2 * a}\nfar {a}\nPart 2\n{b}\nrow {n}",
    "times with no unit": lambda a, b, n: (
        f"{a}\n{b}\nTime for part 1: {318 + n}\nPart 1 took {n}\nPart 2 (ms): {n}\nPart 2: 0.00"
    ),
    "times": lambda a, b, n: (
        f"Part 1: {n}ms\nPart 2: 0.0{n}1\nTime part 1: {n}\n{a} {b} 0:00:{n:02}"
    ),
    **{
        f"a time as {form}": lambda a, b, n, form=form: (
            f"Grains: {a}\nPart 1: {form.format(318 + n)}\n"
            f"Grains: {b}\nPart 2: {form.format(500 + n)}"
        )
        for form in [
            *["0:00:00.{}086", "00:00:01,{}", "00:00:01:{}", "0:01.{}", "3.1e-{}", "{}m2.5s"],
            *["{},086 µs", "{} nanos", "PT0.{}S", "Duration(nanos: {})", "0 min {} sec"],
        ]
    },
    "a step for part 1": lambda a, b, n: f"Length for part 1: {2 * a}\nsteps {a}\ntiles {b}",
    "after dots": lambda a, b, n: f"{'.' * n}{a} S is a pipe\n..{b}.",
    "headings": lambda a, b, n: f"--- Day 10 ---\nPart One\n{a}\nPart Two\n{b}",
    "working shown": lambda a, b, n: f"Part 1: {2 * a} / 2 = {a}\nPart 2: out {b + 9}, in {b}",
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
    "after the loop's length": lambda a, b, n: f"loop length {2 * a}\ninside {b}",
    "after the bare loop's length": lambda a, b, n: f"{2 * a}\n{b}",
    "after another number": lambda a, b, n: f"{n}\n{b}",
}
PART_1_ONLY = {
    "with a stub": lambda a, b, n: f"Part 1: {a}\nPart 2: not solved yet",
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
    report = judge(trials, iter([]), [], options())
    assert report["smallest"]["printed"] == {"part1": first.part1, "part2": None}
    assert report["read_from"]["part2"] in [f"sand {case.part2}" for case in others]
    assert f"Part 2: expected {first.part2}, your program crashed." in as_text(report)


@pytest.mark.parametrize(
    "output", ["", count_to(99) + "292\n412\n331\n449\n"], ids=["silent", "counter"]
)
def test_a_program_that_never_finishes_is_not_blamed(output):
    """With its floor at a real input's depth, it takes as long on each case as on that input."""
    run = Run(output, "", None, 10, True, was_cut=bool(output))
    report = judge([Trial(case, run, None) for case in CAVE.cases[:4]], iter([]), [], options(2))
    assert (report["verdict"], report["smallest"]) == ("unknown", None)
    assert "built in" in as_text(report)
    assert "--timeout" in as_text(report)


def own_trial(output):
    return Trial(Case("own", "", MAZE.example, 25, 15), Run(output, "", 0, 0, True), None)


@pytest.mark.parametrize("label", ["Part 2: ", "tiles ", ""])
def test_the_own_input_is_judged_by_the_same_numbers_as_the_cases(label):
    def result(own):
        return report_on(lambda a, b, n: f"{a}\n{label}{b}", own=own_trial(own))["own_input"]

    assert result(f"25\ndebug 15\n{label}16") == "wrong"
    assert result(f"25\ndebug 16\n{label}15") == "passed"


def test_other_words_beside_a_large_answer_do_not_hide_it():
    own = Trial(MAZE.real_size_case, Run("Part 1: 6838\nPart 2: 332", "", 0, 0, True), None)
    report = report_on(lambda a, b, n: f"Part 1: {a} (not 6838)\nPart 2: {b} (not 332)", own=own)
    assert report["verdict"] == "passed"


MISLABELLED = {
    "with a time beside it": lambda a, b, n: f"Part 2: {b + 1} (took 0.4 ms)",
    "with a bare time beside it": lambda a, b, n: f"Part 2: {b + 1}, elapsed {n}",
    "after a time": lambda a, b, n: f"Time: 3 ms, Part 2 took 2 ms: {b + 1}",
    "always the same": lambda a, b, n: "Part 2: 0",
    "far off": lambda a, b, n: f"PART TWO = {9000 + n}",
    "the other part's": lambda a, b, n: f"part_2: {a}",
    "on one case": lambda a, b, n: f"Part 2: {b if n != 7 else 0}",
    "before the right number": lambda a, b, n: f"Part 2: {b + 1} (inside {b})",
    "after an example": lambda a, b, n: f"Part 2: 10\nPart 2: {b * 3}",
    "each of two on some cases": lambda a, b, n: f"Part 2: {b * (n > 5)}\nPart 2: {b * (n <= 5)}",
    "in a sentence": lambda a, b, n: "The answer to part 2 is 0",
    "after words": lambda a, b, n: "Part 2: there are 0 tiles",
    "as a sum": lambda a, b, n: f"Part 2: {b} + 1 = {b + 1}",
    "with its unit": lambda a, b, n: f"Part 2: {b + 1} tiles",
    "with its day": lambda a, b, n: "Part 2 of day 10: 0",
    "as the second answer": lambda a, b, n: "Answer 2: 0",
    "as the second star": lambda a, b, n: "Star 2: 0",
    "in brackets": lambda a, b, n: f"Part 2: Some({b + 1})",
    "on the next line": lambda a, b, n: "--- Day 10, Part 2 ---\n0",
}


@each(MISLABELLED)
@pytest.mark.parametrize("answer", [None, r"(\d+)"])
def test_a_labelled_number_is_judged_though_another_is_right(output, answer):
    report = report_on(lambda a, b, n: f"{a}\ninside {b}\n{output(a, b, n)}", answer=answer)
    assert (report["verdict"], report["smallest"]["part"]) == ("failed", 2)
    assert "inside" not in report["read_from"]["part2"].partition("(")[0]


@pytest.mark.parametrize("answer", [None, r": (\d+)", r"Part \d: \d+", r"inside (\d+)"])
def test_swapped_labels_fail_whatever_answer_picks(answer):
    report = report_on(lambda a, b, n: f"inside {b}\nPart 1: {b}\nPart 2: {a}", answer=answer)
    assert report["smallest"]["printed"] == {"part1": 21, "part2": 33}
    assert report["read_from"] == {"part1": "Part 1: 21", "part2": "Part 2: 33"}


def test_a_labelled_number_is_judged_in_output_that_was_cut():
    runs = {c: Run(f"inside {c.part2}\nPart 2: 0", "", 0, 0, True, True) for c in MAZE.cases}
    trials = [Trial(case, run, None) for case, run in runs.items()]
    assert judge(trials, iter([]), [], options(2))["verdict"] == "failed"


def test_an_examples_answer_before_a_crash_on_every_case_is_not_blamed():
    trials = [Trial(case, Run("Part 2: 10", "IndexError", 1, 0, True), None) for case in MAZE.cases]
    assert judge(trials, iter([]), [], options(2))["verdict"] == "unknown"


IN_DOUBT = {
    "one more": lambda b, n: f"{b + 1}",
    "one more, before a time": lambda b, n: f"{b + 1} (took 0.4)",
    "wrong on one case": lambda b, n: f"final {b if n != 3 else 0}",
    "called the answer": lambda b, n: "Answer: 0",
    "called the result": lambda b, n: "Result: 0",
    "called p2": lambda b, n: "p2: 0",
    "called the second solution": lambda b, n: "Solution 2: 0",
    "with the part's name last": lambda b, n: "0 (part 2)",
    "said to be for the part": lambda b, n: "Tiles for part 2: 0",
}


@each(IN_DOUBT)
def test_a_right_number_before_one_that_may_be_the_answer_cannot_be_told(output):
    report = report_on(lambda a, b, n: f"{a}\ninside {b}\n{output(b, n)}")
    assert (report["verdict"], "part2" in report["read_from"]) == ("unknown", False)
    pairs = [f"  inside {c.part2}\n  {output(c.part2, n)}\n" for n, c in enumerate(MAZE.cases)]
    assert any(pair in as_text(report) for pair in pairs)
    assert "--answer" in as_text(report)


SENTENCES = {
    "on the same line": lambda a, b, n: f"Part 1: {2 * a} tiles in the loop, farthest is {a}",
    "on a later line": lambda a, b, n: f"Part 1: 0 steps so far\nPart 1: the farthest is {a}",
}


@each(SENTENCES)
def test_a_labelled_count_of_something_else_leaves_the_choice_to_answer(output):
    report = report_on(output, part=1)
    assert report["verdict"] == "unknown"
    assert "--answer" in as_text(report)
    assert report_on(output, part=1, answer=r"is (\d+)")["verdict"] == "passed"


def test_the_other_parts_wrong_answer_casts_no_doubt_on_a_right_one():
    report = report_on(lambda a, b, n: f"steps {a}\nResult: {b + 1}")
    assert report["read_from"] == {"part1": "steps 33", "part2": "Result: 22"}


def test_a_pattern_that_picks_nothing_is_named():
    assert "--answer picks no number" in as_text(report_on(SOUND["bare"], answer=r"is (\d+)"))


@pytest.mark.parametrize(
    "output",
    [lambda a, b, n: f"{n % 2}", lambda a, b, n: f"{a}\n{b}\n{b + 1}", lambda a, b, n: f"{a}"],
)
def test_an_option_that_was_given_is_never_advised(output):
    assert "--answer" not in as_text(report_on(output, answer=r"\d+"))
    assert "--part" not in as_text(report_on(output, part=2, answer="nothing"))


def test_a_pass_quotes_its_lines_as_plain_text():
    report = report_on(lambda a, b, n: f"{'pad ' * 99}steps\t{a}\a\n  Part two: {b} in 3 ms")
    assert report["read_from"]["part1"].endswith("pad steps 33?")
    assert len(report["read_from"]["part1"]) < 90
    assert "Part 2 was read from lines such as:\n  Part two: 21 in 3 ms" in as_text(report)


@pytest.mark.parametrize(
    ("before", "shown", "was_printing"),
    [("Part 2: 4\n", "", False), ("", "Part 2: 77", True), ("", "", False)],
    ids=["after an example", "a live counter", "silent"],
)
def test_an_own_input_that_runs_out_of_time_is_not_called_wrong(before, shown, was_printing):
    run = Run(f"{before}Part 1: 6838\n{shown}", "", None, 10, True, was_printing=was_printing)
    own = Trial(MAZE.real_size_case, run, None)
    report = report_on(lambda a, b, n: f"{before}Part 1: {a}\nPart 2: {b}", own=own)
    assert (report["verdict"], report["own_input"]) == ("passed", "out_of_time")


def test_a_program_that_is_right_only_at_real_size_is_told_what_that_may_mean():
    large = Trial(MAZE.real_size_case, Run("Part 2: 332", "", 0, 0, True), None)
    small = [Trial(c, Run(f"Part 2: {3 * c.part2}", "", 0, 0, True), None) for c in MAZE.cases[:9]]
    assert "real inputs share" in judge([*small, large], iter([large]), [], options(2))["notes"][0]


def test_lines_of_progress_on_the_own_input_do_not_hide_its_answers():
    own = own_trial("1000\n2000\n25\n1000\n2000\n15")
    assert report_on(lambda a, b, n: f"{a}\n{b}", own=own)["own_input"] == "passed"


def test_a_mistake_on_every_case_quotes_no_single_cases_floor():
    def output(a, b, n):
        rock, lowest = cave.read(CAVE.cases[n].input)
        return f"{a}\n{len(wrong_caves.pour(rock, lowest - 1, 2)[1])}"

    words = " ".join(as_text(report_on(output, CAVE)).split())
    assert "on every case: A program that has the floor 1 row too high gives" in words


def test_answer_picks_the_numbers_to_judge():
    def output(a, b, n):
        return f"first {a} guess {b} final {b + (n == 3)}"

    report = report_on(output, answer=r"(?:first|final) (\d+)")
    assert [row["id"] for row in report["cases"] if row["result"] == "wrong"] == [MAZE.cases[3].id]
