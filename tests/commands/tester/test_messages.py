"""What the report says."""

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
    hung,
    judged,
)
from service.commands.tester.presenting.causes import last_words
from service.commands.tester.runs import OwnInput, Run
from service.puzzles import solve


def test_a_doubt_quotes_both_numbers_and_says_what_to_do():
    report = judged(lambda a, b, n: f"nest {b}\nrest {b - 1}", part=2)
    assert report.text.startswith(
        "Cannot tell which number is the answer to part 2. On the case start-is-f the program "
        "printed 21,\nwhich is right, but also 20, which is not:\n  nest 21\n  rest 20\n\n"
        "Label the answers"
    )
    assert report.json["notes"][1].endswith("--answer REGEX.")


def test_a_pattern_that_picks_nothing_is_said_to():
    report = judged(lambda a, b, n: f"far {a}\nin {b}", answer=r"is (\d+)")
    assert "--answer picks no number" in report.words


def test_two_numbers_on_one_line_are_quoted_with_that_line_once():
    report = judged(lambda a, b, n: f"grain {b} at {n}", CAVE, part=2)
    assert "but also 0, which is not:\n  grain 292 at 0\n\n" in report.text


def test_a_counters_end_that_is_printed_again_raises_no_question():
    report = judged(lambda a, b, n: count_to(b, "grain ", b - 9) + f"grain {b}", CAVE, part=2)
    assert report.verdict == "passed"


def test_a_right_number_in_an_unusual_place_is_said_to_be_so():
    report = judged(lambda a, b, n: f"Part 1: {a}\n{'Part 2: ' * (n != 5)}{b}")
    assert "printed 13, which is right, but not where it usually does:" in report.words


def test_a_pass_quotes_its_lines_as_plain_text():
    report = judged(lambda a, b, n: f"{'pad ' * 99}steps\t{a}\a\n  Part two: {b} in 3 ms")
    assert report.json["read_from"]["part1"].endswith("pad steps 33?")
    assert len(report.json["read_from"]["part1"]) < 90
    assert "Part 2 was read from lines such as:\n  Part two: 21 in 3 ms" in report.text


def test_a_failure_quotes_a_wrong_line_though_an_earlier_case_is_right():
    report = judged(lambda a, b, n: f"{a}\n{b if n != 5 else None}")
    assert report.json["read_from"] == {"part1": "33", "part2": "None"}
    assert "expected 13, your program printed None." in report.words


def test_a_failing_case_says_nothing_of_a_part_that_was_not_judged():
    words = judged(lambda a, b, n: f"{a + (n == 5)}").words
    assert "Part 1: expected 39, your program printed 40." in words
    assert "Part 2: expected" not in words


def test_a_crash_before_a_part_that_is_in_doubt_names_that_part():
    report = judged(lambda a, b, n: crashed(f"p1 {a}") if n == 5 else f"p1 {a}\nin {b}\n{n}")
    assert "Part 2: expected 13, your program crashed." in report.words


def test_a_program_that_is_wrong_only_on_the_own_input_is_told_so_first():
    report = judged(lambda a, b, n: f"p1 {a}\np2 {b}", own=f"p1 {OWN_A}\np2 7")
    assert report.text.startswith("On your own input part 2 is wrong.\n")
    assert report.text.count("On your own input") == 1


def test_a_right_number_is_quoted_from_its_own_line_and_not_from_a_list():
    report = judged(lambda a, b, n: f"{b}\n{[b, 7, 9] * 9} {n}", part=2)
    assert "which is not:\n  21\n" in report.text


def labelled(a, b, n=0):
    return f"Part 1: {a}\nPart 2: {b}"


def with_own_input(report, text, run):
    solution = solve(text)
    own = OwnInput(solution.puzzle, b"", text, solution.part1, solution.part2)
    runs = replace(report.runs, own_input=own, own_run=run, input_name="input.txt")
    return Judged(runs, report.options)


def test_a_crash_after_right_answers_is_counted_and_shown_though_the_program_passes():
    report = judged(lambda a, b, n: crashed(labelled(a, b)) if n in (5, 6) else labelled(a, b))
    said = "2 of its 21 runs ended in an error. On the case start-is-horizontal it ended:"
    assert report.verdict == "passed"
    assert f"{said} IndexError (exit status 1)" in report.words
    assert report.json["notes"][0].startswith(said)


def test_a_program_that_checks_its_answers_and_exits_with_1_is_told_that_this_may_be_the_cause():
    def output(a, b, n):
        return Run(f"Part 1: {a}\nPart 2: {b}\nPart 2: off by {OWN_B - b}", status=1)

    words = judged(output).words
    assert "21 of its 21 runs ended in an error" in words
    assert words.index("a check of its answers against") < words.index("Label the answers")


def test_a_crash_on_the_own_input_alone_is_shown_once():
    words = judged(labelled, own=crashed("")).words
    assert "1 of its 22 runs ended in an error. On your own input it ended: IndexError" in words
    assert words.startswith("On your own input it crashed. ")
    assert words.count("IndexError") == 1


def test_no_mistake_is_named_for_an_own_input_that_only_trips_on_how_it_is_saved():
    report = with_own_input(judged(labelled), MAZE.example, Run(labelled(26, 15)))
    runs = replace(report.runs, plainer_runs={"with LF": Run(labelled(25, 15))})
    assert "one too many" not in Judged(runs, report.options).words


def test_a_known_mistake_counts_on_the_own_input_though_a_counter_passes_the_right_number():
    def output(a, b, n):
        return f"{a}\n{count_to(b + 1)}"

    assert "On your own input part 2 is wrong." in judged(output, own=True).words


def test_a_part_that_hangs_on_every_small_case_gets_its_likeliest_cause_and_the_first_case():
    report = judged(lambda a, b, n: hung(f"Part 1: {a}"), CAVE)
    assert report.verdict == "unknown"
    assert "the usual causes are: - an endless loop" in report.words
    assert "The first case on which it had to be stopped is lost-on-the-left." in report.words
    assert CAVE.cases[0].input in report.text
    assert report.json["smallest"]["part"] == 2


def test_a_trait_is_not_said_to_fail_if_the_own_input_has_it_and_is_right():
    report = judged(lambda a, b, n: labelled(a, b + (b > 9999)), CAVE)
    assert "It fails when the rock goes deeper than y = 100." in report.words
    deep = "490,157 -> 510,157\n"
    solution = solve(deep)
    again = with_own_input(report, deep, Run(labelled(solution.part1, solution.part2)))
    assert "On your own input it is right." in again.words
    assert ("fails when" in again.words, again.json["fails_when"]) == (False, [])


def test_no_built_in_value_is_guessed_at_once_a_mistake_is_named():
    words = judged(lambda a, b, n: labelled(a, b + 1), own=labelled(OWN_A, OWN_B)).words
    assert "counts one too many" in words
    assert "built in" not in words


def test_the_first_failing_case_is_shown_and_its_description_is_not_a_diagnosis():
    words = judged(lambda a, b, n: labelled(a, 3 * b if n > 5 else b)).words
    assert "The first case that it fails is junk-outside." in words
    assert "What the case is there for, which need not be the cause: junk pipes outside" in words


def test_a_number_that_is_wrong_on_the_own_input_gets_the_mistake_and_place_that_check_gives():
    report = with_own_input(judged(labelled), MAZE.example, Run(labelled(25, 11)))
    said = "Part 2, on your own input: A program that counts only the enclosed ground"
    assert said in report.words
    assert "Look at x = 4, y = 1. This tile is enclosed" in report.words
    assert "\n  puzzle-service draw input.txt --part 2 --axes --window=-6,-4,14,6" in report.text
    assert report.json["notes"][0].startswith(said)


def test_a_mistake_that_fits_the_cases_and_the_own_input_is_explained_once():
    report = judged(lambda a, b, n: labelled(a + 1, b))
    words = with_own_input(report, MAZE.example, Run(labelled(26, 15))).words
    assert words.count("counts one too many") == 1
    assert "Part 1, on your own input: The same mistake gives its number." in words


def test_a_shrunk_picture_says_so_and_has_each_of_its_glyphs_in_its_key():
    deep = [case.id for case in cases_of(CAVE)].index("real-depth")
    words = judged(lambda a, b, n: labelled(a, b + (n == deep)), CAVE).words
    assert "with one character for each block of 5 x 5 cells (= floor, o sand, # rock):" in words


FRAMES = "".join(f"    at step{number} (day10:{number})\n" for number in range(30))
CRASHES = {
    "node": ("day10.js:7\n  row[x]\n      ^\n\n", "TypeError: row is undefined", FRAMES),
    "go": ("", "panic: runtime error: index out of range [-1]", "\ngoroutine 1:\n" + FRAMES),
    "rust": (
        "warning: unused import: `Error`\n1 | use std::error::Error;\n" * 9
        + "thread 'main' panicked at src/main.rs:7:5:\n",
        "attempt to subtract with overflow",
        "stack backtrace:\n" + FRAMES,
    ),
    "python": ("Traceback (most recent call last):\n" + FRAMES, "KeyError: 'S'", ""),
    "ruby": ("", "day10.rb:7: undefined method for nil", FRAMES),
}


@pytest.mark.parametrize(("before", "cause", "after"), CRASHES.values(), ids=CRASHES)
def test_the_cause_of_a_crash_is_shown_wherever_it_is_printed(before, cause, after):
    lines = last_words(Run("", f"{before}{cause}\n{after}", 1)).splitlines()
    assert (cause in lines, len(lines) <= 12) == (True, True)
