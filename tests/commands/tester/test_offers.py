"""The options that the report offers when it cannot tell."""

import pytest

from commands.tester.made_up import judged


def noise(n):
    """A few bare numbers, of which there are more in some runs than in others."""
    return f"{n}\n" * (n % 3 + 1)


# By the pattern that is offered, an output in which no simpler one picks the answers.
PATTERNS = {
    r"in (\d+)": lambda b, n: f"{chr(97 + n) * 3} then in {b}\nrow {n}",
    r"run 1 (\d+)": lambda b, n: f"{noise(n)}run 1 {b}\nrun 2 {n}\n{noise(n)}",
    r"at \d+: (\d+)": lambda b, n: f"at {n}: {b}\nto {n}: {n}",
    r"at [\d.,]+: (\d+)": lambda b, n: f"at {n}.25: {b}\nto {n}.25: {n}",
    r"in\s+(\d+)": lambda b, n: f"in  {' ' * (n % 3)}{b}\nrow {n}",
    r"in\((\d+)": lambda b, n: f"in({b}) in[{n}]",
    r"^(\d+)": lambda b, n: f"row {n}\n{b}\nrow {n}",
    r"^\d+ (\d+)": lambda b, n: f"{noise(n)}{n} {b} {n}\n{noise(n)}",
    r"^(\d+) tiles$": lambda b, n: f"{noise(n)}{b} tiles\n{noise(n)}",
    r"^(\d+) tiles and so on and": lambda b, n: (
        f"{noise(n)}{b} tiles {'and so on ' * (n + 3)}\n{noise(n)}"
    ),
    "#" * 20 + r"(\d+)": lambda b, n: f"{noise(n)}{'#' * (50 + n)}{b}\n{noise(n)}",
    r"Inside:.*\s+(\d+)": lambda b, n: f"{noise(n)}Inside:\n{b}\n{noise(n)}",
    r"\A(\d+)": lambda b, n: f"{b}\n{n}",
    r"\A[\s\S]*?in (\d+)": lambda b, n: f"{noise(n)}in {b}\n" + f"in {n}\n" * (n % 2 + 1),
}


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_simplest_pattern_that_picks_the_right_number_is_offered(pattern):
    report = judged(lambda a, b, n: PATTERNS[pattern](b, n), part=2)
    assert report.offers == [f"--answer '{pattern}'"]
    assert report.with_offer().verdict == "passed"


JOINED = {
    r"far (\d+)|in (\d+)": lambda a, b, n: f"far {a}\nin {b}\n{n}",
    r"(?=^(\d+))|^\d+ (\d+)": lambda a, b, n: f"{a} {b} {n}",
    r"far (\d+)|in (\d+)\b(?![\s\S]*?in \d)": lambda a, b, n: (
        f"far {a}\n" + f"in {n}\n" * (n % 3 + 1) + f"in {b}\n{noise(n)}"
    ),
    r"(?=far (?P<part1>\d+))|in (?P<part2>[1-9]\d*)": lambda a, b, n: (
        f"Part 1: far {a}\n" + "".join(f"Part 1: in {b * (n % 2 == k)}\n" for k in (0, 1))
    ),
}


@pytest.mark.parametrize("pattern", JOINED)
def test_one_pattern_is_offered_for_both_parts(pattern):
    assert judged(JOINED[pattern]).offers == [f"--answer '{pattern}'"]


def test_a_pattern_is_offered_though_another_number_is_right_by_chance_where_it_is_wrong():
    report = judged(lambda a, b, n: f"in {b + (n in (5, 6))}\nrow {b * (n == 5)} {n}", part=2)
    assert report.with_offer().verdict == "failed"


def test_no_option_is_offered_that_blames_a_number_which_is_plainly_not_the_answer():
    assert judged(lambda a, b, n: f"{b}").offers == ["--part 2"]
    assert judged(lambda a, b, n: f"p1 {a}\np2 450", own=True).offers == ["--part 1"]
    assert len(judged(lambda a, b, n: f"far {a}\nin {b + (n == 5)}\n{n}\nrow {n + 1}").offers) == 1


def test_a_part_that_is_none_on_some_cases_can_be_offered_too():
    report = judged(lambda a, b, n: f"p1 {a}\nin {3 * b if n else None}")
    assert report.offers[-1] == "--part 2"


def test_an_option_is_offered_only_if_it_reads_the_numbers_that_are_quoted():
    report = judged(lambda a, b, n: f"far {a}\nend {a + 1}")
    assert report.offers[0] == r"--part 1 --answer 'far (\d+)'"
    assert judged(lambda a, b, n: f"{3 * a}\n{3 * b}").offers[0] == r"--part 1 --answer '\A(\d+)'"


def test_nothing_is_offered_once_both_parts_are_judged():
    assert judged(lambda a, b, n: f"{a}\n{b + (n == 5)}").offers == []


def test_an_offer_leaves_a_part_that_was_judged_as_it_was_read():
    report = judged(lambda a, b, n: f"{a}\ninside {b}\nPart 2: 0")
    again = report.with_offer()
    assert (again.verdict, again.report.judged) == ("failed", [1, 2])


def test_a_pattern_that_picks_nothing_is_named_and_one_that_works_is_offered():
    report = judged(lambda a, b, n: f"far {a}\nin {b}", answer=r"is (\d+)")
    assert "--answer picks no number" in report.words
    assert report.with_offer().verdict == "passed"


def test_an_option_that_was_given_is_not_offered_again():
    assert judged(lambda a, b, n: f"{a}", answer=r"\d+").offers == ["--part 1"]
    assert judged(lambda a, b, n: f"{a}\n{b}", part=1).offers == [r"--answer '\A(\d+)'"]


def test_no_option_is_offered_where_none_would_help():
    report = judged(lambda a, b, n: "Done")
    assert (report.offers, report.json["cases"][0]["result"]) == ([], "unknown")
    assert "surely the answer to part 1 or part 2. Its first run ended: Done" in report.words


def test_an_option_that_replaces_one_of_the_users_is_said_to():
    assert (
        "adding, in place of what you gave:\n  --part 1"
        in judged(lambda a, b, n: f"{a}", part=2).text
    )
