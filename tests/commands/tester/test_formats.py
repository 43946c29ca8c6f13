"""However a program prints, a sound one is never accused and a wrong one never passes."""

import re
from random import Random

import pytest

from commands.tester.formats import NEED_AN_OPTION, READ
from commands.tester.made_up import CAVE, MAZE, each, judged, verdict_of

both_puzzles = pytest.mark.parametrize("puzzle", [MAZE, CAVE], ids=["maze", "cave"])


@each(READ)
@both_puzzles
def test_a_sound_program_passes(output, puzzle):
    assert judged(output, puzzle, own=True).verdict == "passed"


@each(NEED_AN_OPTION)
@both_puzzles
def test_an_unclear_sound_program_passes_with_the_option_that_the_report_offers(output, puzzle):
    report = judged(output, puzzle, own=True)
    assert report.verdict == "unknown"
    again = report.with_offer()
    assert (again.verdict, again.report.judged) == ("passed", [1, 2])
    assert not re.search(r"""['"`%]|\$\w|[^ -~]""", again.options.answer.pattern)


def test_a_program_that_prints_both_sides_is_not_accused_and_is_told_what_to_print():
    report = judged(lambda a, b, n: f"{a}\nleft {b if n % 2 else 999} right {999 if n % 2 else b}")
    assert (report.verdict, report.offers) == ("unknown", [])
    assert 'prints each answer once, as in "Part 2: 21"' in report.words


MARK = 987_654  # stands for part 2's answer, to find its line by
LINES_ABOVE = ["{}\n", "marked {}\n", "inside: {}\n", "Answer: {}\n"]


def wrong_answers(random):
    """One of each kind, as functions of the right answer."""
    near = random.choice([-2, -1, 1, 2])
    factor = random.randint(2, 9)
    constant = random.choice([0, 0, 1, -1, 9999])
    no_number = random.choice(["None", "null", "NaN", "[]"])
    return [lambda b: b + near, lambda b: factor * b + 40, lambda b: constant, lambda b: no_number]


def spoilt(output, wrong, above):
    """The output with part 2's answer made wrong, and the right one in the line `above` it."""

    def printed(a, b, n):
        marked = output(a, MARK, n).replace(f"{MARK:,}", str(MARK))
        before, _, after = marked.rpartition(str(MARK))
        earlier, line_end, line = before.rpartition("\n")
        return f"{earlier}{line_end}{above.format(b)}{line}{wrong(b)}{after}"

    return printed


@pytest.mark.parametrize("name", READ | NEED_AN_OPTION)
def test_a_wrong_last_answer_never_passes_even_below_the_right_number(name):
    output = (READ | NEED_AN_OPTION)[name]
    random = Random(name)
    for wrong in wrong_answers(random):
        for above in ("", random.choice(LINES_ABOVE)):
            faulty = spoilt(output, wrong, above)
            assert verdict_of(faulty) != "passed", faulty(33, 21, 0)
