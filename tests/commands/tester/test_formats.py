"""However a program prints, a sound one is never accused and a wrong one never passes."""

import re
from random import Random

import pytest

from commands.tester.debugging import DEBUGGING
from commands.tester.formats import READ, UNCLEAR
from commands.tester.made_up import CAVE, MAZE, after_the_cut, cases_of, count_to, each, judged
from service.commands.tester.judging.evidence import OFTEN

FORMATS = READ | UNCLEAR
both_puzzles = pytest.mark.parametrize("puzzle", [MAZE, CAVE], ids=["maze", "cave"])


@each(READ)
@both_puzzles
def test_a_sound_program_passes(output, puzzle):
    assert judged(output, puzzle, own=True).verdict == "passed"


@each(UNCLEAR)
@both_puzzles
def test_an_unclear_sound_program_is_not_accused_and_is_told_what_to_print(output, puzzle):
    report = judged(output, puzzle, own=True)
    assert report.verdict == "unknown"
    assert 'print each once, as in "Part 1: 33" and "Part 2: 21"' in report.words
    assert "name that with --part" in report.words
    assert re.findall(r"--answer \S+", report.words) == ["--answer REGEX."]


def with_debugging(output, before, between, after):
    """The output with each of those, if it is given, and then as the tester keeps it."""

    def printed(a, b, n):
        lines = f"{output(a, b, n)}\n".splitlines(keepends=True)
        last = max(i for i, line in enumerate(lines) if re.search(rf"(?<!\d)({b}|{b:,})\b", line))
        pieces = [before and before(a), *lines[:last], between and between(b), *lines[last:]]
        return after_the_cut("".join(filter(None, [*pieces, after and after(b)])))

    return printed


def has_labels_on_its_answers_lines(name):
    sample = FORMATS[name](33, 21, 0)
    labelled = [re.search(pattern, sample) for pattern in (r"Part 1:.*33", r"Part 2:.*21")]
    return name in READ and all(labelled)


def few_cases(puzzle):
    """Just enough small cases to be evidence, and one of real size."""
    return [*cases_of(puzzle)[: OFTEN + 1], puzzle.real_size_case]


@pytest.mark.parametrize("name", FORMATS)
def test_no_debugging_makes_a_sound_program_fail_or_hides_a_labelled_answer(name):
    random = Random(name)
    allowed = ["passed"] if has_labels_on_its_answers_lines(name) else ["passed", "unknown"]
    for kind, variants in DEBUGGING.items():
        puzzle = random.choice([MAZE, MAZE, CAVE])  # a cave's debugging takes far longer
        spots = random.sample(range(3), random.randint(1, 3))
        debugging = [random.choice(variants) if spot in spots else None for spot in range(3)]
        report = judged(with_debugging(FORMATS[name], *debugging), puzzle, cases=few_cases(puzzle))
        assert report.verdict in allowed, (kind, spots, report.text)


def coloured_picture(right):
    return DEBUGGING["colours"][0](right)


# By what the program prints: its output, and the verdict on it.
LONG_OUTPUTS = {
    "a count of the grains under part 2's heading": (
        lambda a, b: f"Part 1:\n{a}\nPart 2:\n{count_to(b)}{b}",
        "passed",
    ),
    "a count of the grains between bare answers": (lambda a, b: f"{a}\n{count_to(b)}{b}", "passed"),
    "a live count after each label": (
        lambda a, b: count_to(a, "\rPart 1: ") + count_to(b, "\rPart 2: "),
        "passed",
    ),
    "a count of each 1,000 grains and a picture between bare answers": (
        lambda a, b: f"{a}\n{DEBUGGING['progress'][0](b)}{DEBUGGING['pictures'][0](b)}{b}",
        "unknown",
    ),
    "a coloured picture after bare answers": (
        lambda a, b: f"{a}\n{b}\n{coloured_picture(b)}",
        "passed",
    ),
    "empty values round labelled answers": (
        lambda a, b: f"Part 1: {a}\nqueue: []\nPart 2: {b}\nNone",
        "passed",
    ),
    "p1 and p2 as debugging": (lambda a, b: f"p1=119 p2=319\n{a}\n{b}", "unknown"),
    "p1 and p2 as debugging, for part 2 alone": (lambda a, b: f"p1={b % 7} p2=3\n{b}", "unknown"),
    "a bare answer in the middle of two counts": (
        lambda a, b: f"Part 1:\n{a}\nPart 2:\n{count_to(5000)}{b}\n{count_to(5000)}",
        "unknown",
    ),
    "a wrong bare answer after coloured pictures": (
        lambda a, b: f"{coloured_picture(9999)}{a}\n{b + (b > 9999)}",
        "failed",
    ),
    "a wrong labelled answer in the middle of two counts": (
        lambda a, b: f"Part 1: {a}\n{count_to(5000)}Part 2: {b + (b > 9999)}\n{count_to(5000)}",
        "failed",
    ),
    "a wrong bare answer after a long log of another kind": (
        lambda a, b: f"{count_to(5000, 'grain ')}{a}\n{b + 5000 * (b > 9999)}",
        "failed",
    ),
    "bare answers among very many kinds of line, before progress": (
        lambda a, b: (
            f"{a}\n{DEBUGGING['words'][0](b)}{b}\n{DEBUGGING['progress'][0](b * (b > 9999))}"
        ),
        "unknown",
    ),
    "a labelled 0 after a long count": (
        lambda a, b: f"Part 1: {a}\n{count_to(5000)}Part 2: 0",
        "failed",
    ),
}


@pytest.mark.parametrize(("output", "verdict"), LONG_OUTPUTS.values(), ids=LONG_OUTPUTS)
def test_the_verdict_on_a_caves_program_that_prints(output, verdict):
    assert judged(lambda a, b, n: after_the_cut(output(a, b)), CAVE).verdict == verdict


LABELLED_DEBUGGING = {
    "each 1,000 grains": lambda a, b: "".join(f"Part 2: {n}\n" for n in range(1000, b, 1000)),
    "each 50 grains": lambda a, b: "".join(f"\rpart 2: {n}it" for n in range(50, b, 50)) + "\n",
    "a remark": lambda a, b: f"Part 1: lowest rock at {a // 3}\nPart 2: floor at {a // 3 + 2}\n",
    "a log's tag": lambda a, b: f"[part1] rocks: {a // 3}\n[part2] floor: {a // 3 + 2}\n",
}


@each(LABELLED_DEBUGGING)
@pytest.mark.parametrize("form", ["{c}{a}\n{b}", "{a}\n{c}{b}", "{a}\n{b}\n{c}"])
def test_bare_answers_are_not_blamed_for_debugging_that_has_a_parts_label(output, form):
    report = judged(lambda a, b, n: form.format(a=a, b=b, c=output(a, b)), CAVE)
    assert report.verdict == "unknown"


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


@pytest.mark.parametrize("name", FORMATS)
def test_a_wrong_last_answer_never_passes_even_below_the_right_number(name):
    output = FORMATS[name]
    random = Random(name)
    for wrong in wrong_answers(random):
        for above in ("", random.choice(LINES_ABOVE)):
            faulty = spoilt(output, wrong, above)
            assert judged(faulty).verdict != "passed", faulty(33, 21, 0)
