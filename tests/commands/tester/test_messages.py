"""What the report says."""

import pytest

from commands.tester.made_up import CAVE, OWN_A, count_to, crashed, judged
from service.commands.tester.presenting.causes import last_words
from service.commands.tester.runs import Run


def test_a_doubt_names_both_numbers_and_offers_a_pattern_for_this_output():
    report = judged(lambda a, b, n: f"nest {b}\nrest {b - 1}", part=2)
    assert report.text.startswith(
        "Cannot tell which number is the answer to part 2. On the case start-is-f the program "
        "printed 21,\nwhich is right, but also 20, which is not:\n  nest 21\n  rest 20\n\n"
        "If 21 is its answer to part 2, in:\n  nest 21\n"
        "then test part 2 alone by adding:\n  --answer 'nest (\\d+)'\n"
    )
    assert report.json["notes"][1].endswith("--answer 'nest (\\d+)'")
    assert report.with_offer().verdict == "passed"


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


def test_a_failure_quotes_a_wrong_line_though_a_smaller_case_is_right():
    report = judged(lambda a, b, n: f"{a}\n{b if n != 5 else None}")
    assert report.json["read_from"] == {"part1": "33", "part2": "None"}
    assert "expected 13, your program printed None, so the part looks unfinished." in report.words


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
