"""What follows from the numbers that were read: passed, failed or cannot tell."""

import re
from dataclasses import replace

import pytest

from commands.tester.made_up import (
    CAVE,
    MAZE,
    OWN_A,
    OWN_B,
    Judged,
    cases_of,
    count_to,
    crashed,
    each,
    hung,
    judged,
    lost,
)
from reference import cave, wrong_caves
from service.commands.tester.runs import Run
from service.puzzles import DEFAULT_LIMITS
from service.puzzles.parsed_input import parse_input

LARGE = len(cases_of(MAZE)) - 1  # the index of the large maze
ANSWERS = lost("7", "Part 1: 7")  # what a cut has lost, if it may have lost an answer


def labelled(a, b, n):
    return f"Part 1: {a}\nPart 2: {b}"


def bare(a, b, n):
    return f"{a}\n{b}"


FAULTY = {
    "often right": lambda a, b, n: f"{a}\n{b + (n == 5)}",
    "right on four cases": lambda a, b, n: f"{a}\n{b if n < 4 else 3 * b}",
    "a known mistake": lambda a, b, n: f"{a + 1}\n{b}",
    "labelled": lambda a, b, n: f"Part 1: {2 * a}\n{b}",
    "mentioned": lambda a, b, n: f"Part 1 steps: {a}\nPart 2 tiles: {3 * b}",
    "under a heading": lambda a, b, n: f"Part 1\n{a}\nPart 2\n{3 * b}",
    "negative": lambda a, b, n: f"{a}\n{b if n % 2 else -b}",
    "half": lambda a, b, n: f"Part 1: {a}.5\nPart 2: {b}",
    "None on one case": lambda a, b, n: f"{a}\n{b if n != 5 else None}",
    "nothing on one case": lambda a, b, n: "No loop" if n == 5 else f"{a}\n{b}",
    "one part only": lambda a, b, n: f"{a + (n == 5)}",
    "as p2": lambda a, b, n: f"p1={a} p2={3 * b}",
    "after words": lambda a, b, n: f"{a}\nPart 2: there are {3 * b} tiles",
    "in a sentence, after a count": lambda a, b, n: (
        f"{count_to(99)}{a}\nPart 2: {b + 3 * (n == 5)} tiles"
    ),
    "as both p1 and p2": lambda a, b, n: f"p1={3 * a} p2={3 * b}",
    "right as a fraction": lambda a, b, n: f"{a}\n{b + (n == 5)} in 0.{b} s",
    "right in debugging": lambda a, b, n: f"half {a}, so far {b}\nPart 1: {a}\nPart 2: {b + 2}",
    "right after the label": lambda a, b, n: f"Part 1: {a}\nPart 2: {b + 2}\nfinal {b}",
    "right in a counter": lambda a, b, n: f"{a}\n" + count_to(b + 1) + f"{b + 1}",
    "right elsewhere by chance": lambda a, b, n: f"row {b * (n == 5)}\n{a}\n{b + (n in (5, 6))}",
    "right less often elsewhere": lambda a, b, n: f"guess {b * (n < 6)}\n{a}\n{b + (n in (5, 9))}",
    "right once under the label": lambda a, b, n: f"p1 {a}\np2 {3 * b} ({b * (n == 5)})",
    "always the first case's answer, or none": lambda a, b, n: f"p1 {a}" + "\np2 21" * (n != 5),
    "two labels, both wrong": lambda a, b, n: f"Part 1: {a}\nPart 2: {b + 2}\nPart 2: {b + 3}",
    "wrong, with None after it": lambda a, b, n: f"{a}\n{b + (n == 5)}\nNone",
}


@each(FAULTY)
def test_a_wrong_number_fails_where_it_is_surely_the_answer(output):
    assert judged(output).verdict == "failed"


MISLABELLED = {
    "with a time beside it": lambda a, b, n: f"Part 2: {b + 1} (took 0.4 ms)",
    "with a bare time beside it": lambda a, b, n: f"Part 2: {b + 1}, elapsed {n}",
    "after a time": lambda a, b, n: f"Time: 3 ms, Part 2 took 2 ms: {b + 1}",
    "always the same": lambda a, b, n: "Part 2: 0",
    "far off": lambda a, b, n: f"PART TWO = {9000 + n}",
    "the other part's": lambda a, b, n: f"part_2: {a}",
    "on one case": lambda a, b, n: f"Part 2: {b if n != 7 else 0}",
    "in a sentence": lambda a, b, n: "The answer to part 2 is 0",
    "as a sum": lambda a, b, n: f"Part 2: {b} + 1 = {b + 1}",
    "with its day": lambda a, b, n: "Part 2 of day 10: 0",
    "as the second answer": lambda a, b, n: "Answer 2: 0",
    "as the second star": lambda a, b, n: "Star 2: 0",
    "as the second solution": lambda a, b, n: "Solution 2: 0",
    "as a total": lambda a, b, n: "Part 2 total: 0",
}


@each(MISLABELLED)
@pytest.mark.parametrize("answer", [None, r"(\d+)"])
def test_a_labelled_number_is_judged_though_an_earlier_one_is_right(output, answer):
    report = judged(lambda a, b, n: f"{a}\ninside {b}\n{output(a, b, n)}", answer=answer).json
    assert (report["verdict"], report["smallest"]["part"]) == ("failed", 2)
    assert "inside" not in report["read_from"]["part2"]


@pytest.mark.parametrize("answer", [None, r": (\d+)", r"Part \d: \d+"])
def test_swapped_labels_fail(answer):
    report = judged(lambda a, b, n: f"inside {b}\nPart 1: {b}\nPart 2: {a}", answer=answer).json
    assert report["smallest"]["printed"] == {"part1": 21, "part2": 33}
    assert report["read_from"] == {"part1": "Part 1: 21", "part2": "Part 2: 33"}


IN_DOUBT = {
    "one more": lambda b, n: f"{b + 1}",
    "far off": lambda b, n: f"{5 * b + 40}",
    "one more, before a time": lambda b, n: f"{b + 1} (took 0.4)",
    "wrong on one case": lambda b, n: f"final {b if n != 3 else 0}",
    "called the answer": lambda b, n: "Answer: 0",
    "called the result": lambda b, n: "Result: 0",
    "with the part's name last": lambda b, n: "0 (part 2)",
    "said to be for the part": lambda b, n: "Tiles for part 2: 0",
    "as p2": lambda b, n: "p2: 0",
    "under a heading": lambda b, n: "--- Day 10, Part 2 ---\n0",
    "None": lambda b, n: "None",
    "after words": lambda b, n: "Part 2: there are 0 tiles",
    "in brackets": lambda b, n: f"Part 2: Some({b + 1})",
    "before a word": lambda b, n: f"Part 2: {b + 1} tiles",
    "after an example": lambda b, n: f"Part 2: 10\nPart 2: {b * 3}",
    "beside a mention": lambda b, n: f"Part 2 ran {n} laps",
    "labelled, before the right number": lambda b, n: f"Part 2: {b + 1} (inside {b})",
    "from a second method": lambda b, n: f"Part 2: {b}\nPart 2: {b + 1}",
    "from a first method": lambda b, n: f"Part 2: {b + 1}\nPart 2: {b}",
    "from each of two on some cases": lambda b, n: f"Part 2: {b * (n > 5)}\nPart 2: {b * (n <= 5)}",
}


@each(IN_DOUBT)
def test_a_right_number_beside_another_that_may_be_the_answer_cannot_be_told(output):
    report = judged(lambda a, b, n: f"Part 1: {a}\ninside {b}\n{output(b, n)}")
    assert (report.verdict, report.findings.judged) == ("unknown", [1])
    assert "Cannot tell which number is the answer to part 2" in report.words


@pytest.mark.parametrize("line", ["{count}", "in {b} ms"], ids=["counter", "time"])
def test_a_right_number_where_none_is_read_is_quoted_beside_a_wrong_bare_one(line):
    def output(a, b, n):
        return f"{line.format(count=count_to(150), b=b)}\n{a}\n{b + (n == 5)}"

    words = judged(output).words
    assert re.search(r"printed 13, which is right, but also 14, which is not: (in )?13\b", words)


UNSURE = {
    "part 2": lambda a, b, n: f"steps {a}\nenclosed {3 * b}",
    "right on three cases": lambda a, b, n: f"{a}\n{b if n < 3 else 3 * b}",
    "both parts": lambda a, b, n: f"{3 * a}\n{3 * b}",
    "a lone number": lambda a, b, n: f"{3 * b}",
}


@each(UNSURE)
def test_a_wrong_number_with_no_label_is_blamed_only_once_an_option_says_what_it_is(output):
    report = judged(output)
    assert report.verdict == "unknown"
    assert "is surely the answer to " in report.words
    assert f"it ended: {' '.join(output(33, 21, 0).split())} (exit status 0)" in report.words
    assert judged(output, part=2).verdict == "failed"


ONE_PART = {
    "part 2 bare": (2, lambda a, b, n: f"{b}"),
    "part 2 called the answer": (2, lambda a, b, n: f"start {n}\nAnswer: {b}"),
    "part 2 after the loop's length": (2, lambda a, b, n: f"loop length {2 * a}\ninside {b}"),
    "part 2 after the bare loop's length": (2, lambda a, b, n: f"{2 * a}\n{b}"),
    "part 2 after another number": (2, lambda a, b, n: f"{n}\n{b}"),
    "part 2 with part 1's label": (2, lambda a, b, n: f"Part 1: {b}"),
    "part 1 labelled": (1, lambda a, b, n: f"Part 1: {a}"),
    "part 1 with a stub": (1, lambda a, b, n: f"Part 1: {a}\nPart 2: not solved yet"),
    "part 1 with None": (1, lambda a, b, n: f"Part 1: {a}\nNone"),
    "part 1 before a time": (1, lambda a, b, n: f"{a}\nelapsed {n}"),
    "part 1 after a size": (1, lambda a, b, n: f"rows {n}\n{a}"),
}


@pytest.mark.parametrize(("part", "output"), ONE_PART.values(), ids=ONE_PART)
def test_a_program_for_one_part_passes_once_that_is_named(part, output):
    assert judged(output).verdict == "unknown"
    assert judged(output, part=part).verdict == "passed"


@pytest.mark.parametrize("later", ["None", "{twice}", "total: {twice}", "ended at {n}, 4"])
def test_a_bare_answer_with_another_number_after_it_needs_answer_too(later):
    def output(a, b, n):
        return f"{a}\n{later.format(twice=2 * a, n=n)}"

    assert [judged(output).verdict, judged(output, part=1).verdict] == ["unknown", "unknown"]
    assert judged(output, part=1, answer=r"\A\d+").verdict == "passed"


def test_a_program_is_not_blamed_if_the_user_names_the_wrong_part():
    assert judged(lambda a, b, n: f"{a}", part=2).verdict == "unknown"


def test_a_fixed_number_is_not_blamed_for_a_named_part_unless_answer_picks_it():
    def output(a, b, n):
        return f"size {n} ms\nversion 3"

    assert judged(output, part=2).verdict == "unknown"
    assert judged(output, part=2, answer=r"version (\d+)").verdict == "failed"


def test_a_lone_number_that_answer_picks_is_not_blamed_as_both_parts():
    assert judged(lambda a, b, n: f"total {3 * b}", answer=r"total (\d+)").verdict == "unknown"


def test_answer_is_final_whatever_else_is_labelled():
    options = {"part": 2, "answer": r"final (\d+)"}
    assert judged(lambda a, b, n: f"Part 2: {b}\nfinal {3 * b + 1}", **options).verdict == "failed"
    assert judged(lambda a, b, n: f"Part 2: {b + 1}\nfinal {b}", **options).verdict == "passed"


@pytest.mark.parametrize(
    "line", ["None", "Part 2: None", "Part 2: []", "p2 null", "Part 2: not yet"]
)
def test_no_number_in_an_answers_place_is_quoted_as_unfinished(line):
    report = judged(lambda a, b, n: f"Part 1: {a}\n{line}")
    assert report.verdict == "unknown"
    assert "part 2 looks unfinished" in report.words
    assert f"\n  {line}\n" in report.text


def test_a_named_part_that_is_always_wrong_fails_with_its_mistake():
    report = judged(lambda a, b, n: f"depth {n}\n{a + 1} grains", CAVE, part=1).json
    assert (report["verdict"], [m["id"] for m in report["mistakes"]]) == ("failed", ["off_by_one"])


def test_a_mistake_that_fits_only_some_cases_is_not_named():
    assert judged(lambda a, b, n: f"{a} {b + (n > 0)}").json["mistakes"] == []
    for index, run in [(5, hung("")), (LARGE, crashed(""))]:
        report = judged(lambda a, b, n, index=index, run=run: run if n == index else f"{a} {b + 1}")
        assert report.json["mistakes"] == []


def test_a_mistake_is_named_though_a_large_case_ran_out_of_time():
    report = judged(lambda a, b, n: hung("") if n == LARGE else f"{a} {b + 1}")
    assert "Part 2, on every case that it finished: A program that counts one too" in report.words


def test_a_mistake_on_every_case_quotes_no_single_cases_floor():
    def output(a, b, n):
        rock, lowest = cave.read(cases_of(CAVE)[n].input)
        return hung("") if lowest > 100 else f"{a}\n{len(wrong_caves.pour(rock, lowest - 1, 2)[1])}"

    assert "A program that has the floor 1 row too high gives" in judged(output, CAVE).words


def test_a_single_passing_case_does_not_say_when_the_program_fails():
    assert judged(lambda a, b, n: labelled(a, b + (n != 4), n)).json["fails_when"] == []


def test_the_end_of_a_counter_can_be_the_answer():
    def output(a, b, n):
        return "".join(f"grain {grain}\n" for grain in range(1, a + 1))

    assert judged(output, CAVE, part=1).verdict == "passed"


def test_a_number_printed_before_a_crash_is_not_quoted_as_a_wrong_answer():
    def output(a, b, n):
        return crashed(f"sand {a}\nsand 7") if n == 0 else f"sand {a}\nsand {b}"

    report = judged(output, CAVE)
    assert report.json["smallest"]["printed"] == {"part1": 36, "part2": None}
    assert "Part 2: expected 292, your program crashed." in report.words


def test_a_crash_after_the_answers_is_harmless_whatever_it_prints():
    def output(a, b, n):
        return crashed(f"{a}\n{b}\nat line 7") if n == 5 else f"{a}\n{b}"

    assert judged(output).verdict == "passed"


def test_a_crash_fails_though_a_part_is_in_doubt_unless_that_parts_number_was_printed():
    def output(printed):
        return lambda a, b, n: crashed(printed.format(a, b)) if n == 5 else f"p1 {a}\nin {b}\n{n}"

    assert judged(output("p1 {}")).verdict == "failed"
    assert judged(output("p1 {}\nin {}")).verdict == "unknown"


def test_a_part_that_is_right_whenever_it_is_reached_is_judged_however_seldom_that_is():
    report = judged(lambda a, b, n: bare(a, b, n) if n < 3 else crashed(""))
    assert "part 2 is right on 3 of 21 cases" in report.words


def test_none_before_a_crash_on_every_case_still_looks_unfinished():
    assert "part 2 looks unfinished" in judged(lambda a, b, n: crashed(labelled(a, None, n))).words


def test_the_traits_that_only_the_failing_cases_have_are_named():
    hide_an_f = [n for n, case in enumerate(cases_of(MAZE)) if "S hides an F" in traits_of(case)]
    report = judged(lambda a, b, n: labelled(a, b + (n in hide_an_f), n))
    assert report.json["fails_when"] == ["S hides an F"]


def traits_of(case):
    return MAZE.traits(parse_input(case.input, None, DEFAULT_LIMITS).model)


def test_a_missing_answer_with_an_odd_exit_status_is_a_crash():
    report = judged(lambda a, b, n: Run("" if n == 5 else f"{a} {b}", status=7)).json
    assert report["smallest"]["result"] == "crashed"


NEVER_FINISHES = {
    "silent": lambda a, b, n: hung(""),
    "counting": lambda a, b, n: hung(count_to(99 + n, "Part 2: "), was_printing=True),
    "after an example": lambda a, b, n: crashed("Part 2: 10"),
    "after a remark": lambda a, b, n: crashed(f"Part 2: the floor is at {n}"),
    "after debugging": lambda a, b, n: crashed(f"rows {n}"),
    "after a label": lambda a, b, n: crashed("Part 2: "),
    "counting, but for the large cases": lambda a, b, n: (
        f"Part 2: {b}" if n > 14 else hung(f"Part 2: {n}", was_printing=True)
    ),
    "but for the large cases": lambda a, b, n: f"Part 2: {b}" if n > 14 else crashed(""),
}


@each(NEVER_FINISHES)
def test_a_program_that_never_finishes_a_small_case_is_not_blamed(output):
    report = judged(output, CAVE, part=2, own=f"rows {OWN_B}")
    assert report.verdict == "unknown"
    assert "that it fails" not in report.words
    assert "on every small case it crashed or was stopped" in report.words
    assert "built in" in report.words


@pytest.mark.parametrize("form", [labelled, bare])
def test_a_program_that_always_crashes_after_its_answers_is_judged_by_them(form):
    assert judged(lambda a, b, n: crashed(form(a, b, n))).verdict == "passed"
    report = judged(lambda a, b, n: crashed(form(a, b + (n == 5), n))).json
    assert report["smallest"]["printed"] == {"part1": 39, "part2": 14}


def test_a_label_is_believed_though_the_program_then_crashes_on_every_case():
    assert judged(lambda a, b, n: crashed(labelled(a, 3 * b, n))).verdict == "failed"


def test_a_program_that_stays_open_fails_a_case_on_which_it_prints_no_answer():
    assert judged(lambda a, b, n: hung("" if n == 5 else bare(a, b, n))).verdict == "failed"


LATE = {
    "silent": (labelled, hung("Part 1: 7144")),
    "after an example": (
        lambda a, b, n: f"Part 2: 4\n{labelled(a, b, n)}",
        hung("Part 2: 4\nPart 1: 7144"),
    ),
    "a live counter": (labelled, hung("Part 1: 7144\nPart 2: 77", was_printing=True)),
    "progress in two forms": (
        lambda a, b, n: f"Part 1\n{a}\nPart 2\n{b}",
        hung("Part 1\n7144\nPart 2\n7\nPart 2: 9"),
    ),
    "bare progress": (bare, hung("7144\n77")),
    "bare progress, of a program that stays open": (
        lambda a, b, n: hung(bare(a, b, n)),
        hung("7144\n77"),
    ),
}


@pytest.mark.parametrize(("usual", "late"), LATE.values(), ids=LATE)
def test_a_large_case_that_runs_out_of_time_is_neither_passed_nor_failed(usual, late):
    report = judged(lambda a, b, n: late if n == LARGE else usual(a, b, n))
    first_sentence = report.words.partition(". ")[0]
    assert report.verdict == "unknown"
    assert "right on 20 of 21 cases, but it did not finish at real size" in first_sentence
    assert "--timeout" in first_sentence
    assert report.json["notes"][0].startswith(first_sentence)


def test_an_own_input_that_runs_out_of_time_is_neither_passed_nor_failed():
    report = judged(labelled, own=hung(f"Part 1: {OWN_A}"))
    assert (report.verdict, report.json["own_input"]) == ("unknown", "out_of_time")
    assert "right on 21 of 21 cases, but it did not finish at real size" in report.words


def test_a_wrong_labelled_answer_counts_though_the_large_run_then_runs_out_of_time():
    report = judged(lambda a, b, n: hung("Part 1: 5") if n == LARGE else labelled(a, b, n))
    assert report.json["smallest"]["printed"] == {"part1": 5, "part2": None}
    assert "did not finish" not in report.words


@pytest.mark.parametrize(
    ("form", "own", "result"),
    [
        (labelled, f"Part 1: {OWN_A}\ndebug {OWN_B}\nPart 2: 16", "wrong"),
        (labelled, f"Part 1: {OWN_A}\ndebug 16\nPart 2: {OWN_B}", "passed"),
        (labelled, crashed(f"Part 1: {OWN_A}"), "crashed"),
        (bare, f"{OWN_A}\n16", "wrong"),
        (bare, f"1000\n2000\n{OWN_A}\n1000\n2000\n{OWN_B}", "passed"),
    ],
)
def test_the_own_input_is_judged_by_the_same_places_as_the_cases(form, own, result):
    report = judged(form, own=own).json
    assert report["own_input"] == result
    assert (report["verdict"] == "failed") == (result != "passed")


def test_a_plainer_form_of_the_own_input_that_passes_is_named():
    report = judged(bare, own=hung(""))
    forms = {"in red": Run("7 7"), "in blue": Run(bare(OWN_A, OWN_B, 0))}
    again = Judged(replace(report.runs, plainer_runs=forms), report.options)
    assert again.verdict == "failed"
    assert "it is right once that is written in blue." in again.words
    only_just = {"in blue": replace(forms["in blue"], seconds=59)}  # so it may only be slow
    assert Judged(replace(report.runs, plainer_runs=only_just), report.options).verdict == "unknown"
    right_as_saved = replace(again.runs, own_run=forms["in blue"])
    assert Judged(right_as_saved, report.options).verdict == "passed"


@pytest.mark.parametrize("label", ["Part 2: ", "sand "])
@pytest.mark.parametrize("part2", [lambda b: 30_000 - b, lambda b: 0], ids=["changing", "fixed"])
def test_a_program_that_is_right_only_on_the_own_input_fails_with_a_hint(label, part2):
    report = judged(lambda a, b, n: f"{a}\n{label}{part2(b)}", CAVE, own=f"{OWN_A}\n{label}{OWN_B}")
    assert report.verdict == "failed"
    assert (
        "part 2 is right, and on most cases not, so a size or the floor's depth may be built in"
        in report.words
    )


def test_a_program_that_is_right_on_most_cases_gets_no_hint_of_a_built_in_value():
    assert "built in" not in judged(lambda a, b, n: bare(a, b + (n < 10), n), own=True).words
    assert "built in" not in judged(lambda a, b, n: labelled(a, 3 * b, n), own=True).words


@pytest.mark.parametrize("label", ["Part 2: ", ""])
@pytest.mark.parametrize(("part2", "source"), [(OWN_B, "your own input"), (21, "the first case")])
def test_a_part_that_always_answers_one_input_is_said_to_read_it_from_elsewhere(
    label, part2, source
):
    report = judged(lambda a, b, n: f"{a}\n{label}{part2}", own=True)
    assert report.verdict == "unknown"
    assert (
        f"on every case, the program prints the right answer to part 2 of {source}" in report.words
    )
    assert all(cause in report.words for cause in ["a cache", "absolute path", "compiled in"])


def test_the_answer_to_the_own_input_is_found_among_other_numbers():
    report = judged(lambda a, b, n: f"rows {n}\n{a}\n{OWN_B}", own=True)
    assert "the right answer to part 2 of your own input" in report.words


def test_the_own_inputs_answer_beside_the_programs_own_changes_nothing():
    def output(error):
        return lambda a, b, n: f"was {OWN_B}\n{a}\n{b + error * (n == 5)}"

    assert judged(output(0), own=True).verdict == "passed"
    assert judged(output(1), own=True).verdict == "failed"
    assert judged(lambda a, b, n: f"was {OWN_B}\n{labelled(a, 0, n)}", own=True).verdict == "failed"


@pytest.mark.parametrize(
    ("form", "kept", "verdict"),
    [
        (labelled, "Part 2: 600", "unknown"),
        (bare, "7\n600", "unknown"),
        (bare, "7144\n7", "unknown"),
        (labelled, "Part 1: 7\nPart 2: 600", "failed"),
    ],
)
def test_an_answer_that_a_cut_may_have_dropped_is_not_blamed(form, kept, verdict):
    report = judged(lambda a, b, n: Run(kept, lost_marks=ANSWERS) if n == LARGE else form(a, b, n))
    assert report.verdict == verdict
    assert ("too long to keep whole" in report.words) == (verdict == "unknown")


@pytest.mark.parametrize(("words", "verdict"), [("aa", "failed"), ("ab", "unknown")])
def test_the_loss_of_other_lines_is_no_excuse_if_the_answers_line_always_looks_the_same(
    words, verdict
):
    def output(a, b, n):
        printed = f"Part 1: {a}\n{words[n % 2]} {7 if n == LARGE else b}"
        return Run(printed, lost_marks=lost(*["grain 7"] * (n == LARGE)))

    assert judged(output).verdict == verdict


def test_a_count_that_ends_one_short_is_not_blamed_if_most_runs_were_cut():
    report = judged(
        lambda a, b, n: Run(f"Part 1: {a}\n{b} ms\n{b - 1}", lost_marks=lost(*["7"] * (n > 2)))
    )
    assert (report.verdict, report.json["mistakes"]) == ("unknown", [])


def test_a_label_that_is_printed_twice_is_not_blamed_on_a_run_that_was_cut():
    def output(a, b, n):
        kept = f"Part 2: {b}\n" * (n != LARGE)
        return Run(
            f"Part 1: {a}\n{kept}Part 2: {n + 900}", lost_marks=lost(*["Part 2: 7"] * (n == LARGE))
        )

    assert judged(output).verdict == "unknown"


def test_a_large_runs_late_progress_is_not_blamed_though_the_program_always_crashes():
    report = judged(lambda a, b, n: crashed(bare(a, b, n) + "\n1000" * (n == LARGE)))
    assert report.verdict == "unknown"


def test_an_answer_that_was_cut_out_is_not_blamed_though_the_program_always_crashes():
    cut = replace(crashed("Part 2: 600"), lost_marks=ANSWERS)
    report = judged(lambda a, b, n: cut if n == LARGE else crashed(labelled(a, b, n)))
    assert report.verdict == "unknown"


def test_an_own_input_that_may_be_misread_is_not_called_wrong_though_a_case_fails():
    report = judged(lambda a, b, n: bare(a, b + (n == 5), n), own=f"{OWN_A}\n{OWN_B}\n1000")
    assert (report.verdict, report.json["own_input"]) == ("failed", "unknown")
    assert "part 2 is wrong" not in report.words


def test_nothing_passes_whose_large_runs_were_left_out():
    report = judged(lambda a, b, n: hung(bare(a, b, n)), cases=cases_of(MAZE)[:LARGE])
    again = Judged(replace(report.runs, large_runs_left_out=True), report.options)
    assert again.verdict == "unknown"
    assert "nothing was run at real size" in again.words
    assert "did not finish" not in again.words
