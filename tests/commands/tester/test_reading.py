"""Which numbers are taken for the answers. The reading is given outputs, and no right answer."""

import re

import pytest

from commands.tester.made_up import as_run, count_to, crashed, each, lost
from service.commands.tester.reading.answers import find_layout
from service.commands.tester.reading.labels import numbers_in
from service.commands.tester.reading.numbers import Label
from service.commands.tester.runs import Run


def reading_of(output, parts=(1, 2), answer=None, last=None):
    """Of the run whose numbers are 33 and 21, or of `last`, after nine runs with other numbers."""
    runs = [as_run(output(33 + 2 * n, 21 + 30 * n, n)) for n in range(9)]
    layout = find_layout(runs, parts, answer and re.compile(answer, re.MULTILINE))
    return layout.read(as_run(last) if last else runs[0])


def answers_of(*arguments, **options):
    return {part: n.value for part, n in reading_of(*arguments, **options).answers.items()}


def rivals_of(*arguments, **options):
    return {part: n.line.printed for part, n in reading_of(*arguments, **options).rivals.items()}


NUMBERS = {
    "6599.0 and 6,599 and 6.599 and 6'599 and 6\u202f599 and 6_599": [6599] * 6,
    "6 599 or 6\u2019599 or 6.59900e+03": [6599] * 3,
    "Promise { <pending> } [object Object] nothing to do, nothing": [None] * 3,
    "-7 --7 3-4": [-7, 7, 3, 4],
    "12345678901234567891": [12345678901234567891],
    "1234,567 or 0,123 or 1,23": [1234, 567, 0, 123, 1, 23],
    "v2 steps33": [33],
    "33.5 0.25": [33.5],
    "0:00:01 1:02.05 3e-05 0.00 1m2s 1,318 µs 40% 2 MB 5 secs": [],
    "Elapsed: 33": [],
    "Elapsed 3 ms, steps 33": [33],
    "It took 33 steps": [33],
    "2023 Day 10: 330 + 1 = 331": [331],
    "..F-7.L7|.": [],
    "77": [77],
    "...: 77": [77],
    "so far... 77": [77],
    "None null nil undefined NaN [] {} ()": [None] * 8,
    "main() Nonesuch": [],
    "Runtime part 1: 3, part 2: 4": [],
    "Timings\nPart 1: 3\nDone\nPart 1: 33": [33],
}


@pytest.mark.parametrize("text", NUMBERS)
def test_the_numbers_in_a_text_leave_out_times_dates_and_pictures(text):
    assert [number.value for number in numbers_in(text)] == NUMBERS[text]


LABELS = {
    **dict.fromkeys(
        [
            *["Part 2: 21", "PART TWO = 21", "part_2 21", "Part II: 21", "Part B - 21"],
            *["Solution 2: 21", "Solution 2 21", "Star 2: 21", "Task #2 = 21"],
            *["Answer 2 is 21", "Part 2 total: 21", "Part 2 (input): 21", "Part 2 (3 ms): 21"],
            *["The answer to part 2 is 21", "Part 2 of day 10: 21", "Part 2: 21 of 40"],
            *["Took 3 ms. Part 2: 21", "4 tests, 0 failed; Part 2: 21", "[3] Part 2: 21"],
        ],
        Label.DIRECT,
    ),
    **dict.fromkeys(
        ["Part 2: of 40, just 21", "Part 2 (9 rows): 21", "Part 2: 9x9, 21", "Part 2: 3/5 so 21"],
        Label.SENTENCE,
    ),
    **dict.fromkeys(
        [
            *["Part 2\n21", "== Part 2 ==\n40\n21", "The answer to part 2 is:\n21"],
            *["Part 2 (in 0.07ms):\n21\nrow 3", "Part 2 [3 ms]\n21", "Part 2 took 3 ms:\n21"],
            *["Part 2 (3 ms):\nrow 3\n21", "Part 2\n40\ninside 21", "Part 2\n21\nexpected 471"],
        ],
        Label.HEADING,
    ),
    **dict.fromkeys(["p2 21", "P2: 21", "p2: of 40, just 21", "p2:\n21"], Label.VARIABLE),
    **dict.fromkeys(["Part 2 ran 21 laps", "part2.rs:21"], Label.MENTION),
    **dict.fromkeys(
        [
            *["Floor for part 2: 21", "Part 1 and 2: 21", "p2 = (21, 4)", "Example part 2: 21"],
            *["21 (part 2)", "Part 2: 3 ms\n21", "Finished part 2\n21", "Part 2 done\n21"],
            *["Answer 2\n21", "counterpart 2: 21", "Part 21", "p2 x=21", "Part 2: 21 tests passed"],
        ],
        Label.NONE,
    ),
}


@pytest.mark.parametrize("text", LABELS)
def test_a_parts_name_labels_one_number_more_or_less_clearly(text):
    labelled = [(n.part, n.value, n.label) for n in numbers_in(text) if n.label]
    assert labelled == ([(2, 21, LABELS[text])] if LABELS[text] else [])


ANSWERS = {
    "labels, whatever their order": lambda a, b, n: f"p2 {b}\np1 {a}\nrow {n}",
    "the last numbers that change": lambda a, b, n: f"size {n}\n{a}\nversion 3\n{b}\n0",
    "the clearest label": lambda a, b, n: f"Part 1: {a}\nPart 1 ran {n} laps\n{b}",
    "the last of one label": lambda a, b, n: f"Part 1: {n}\nPart 1: {a}\n{b}",
    "not an example's label": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\nPart 1: 8\nPart 2: 10",
    "not a label's fixed number beside a changing one": lambda a, b, n: (
        f"Part 1: 0 steps so far\nPart 1: the farthest is {a}\n{b}"
    ),
    "an answer printed twice": lambda a, b, n: f"{a}\ninside {b}\n{b}",
    "a labelled answer printed before too": lambda a, b, n: f"{a}\ninside {b}\nPart 2: {b}",
    "one called the answer, but not both": lambda a, b, n: f"Answer: {n}\n{a}\n{b}",
    "not a number that few runs print": lambda a, b, n: f"{a}\n" + f"odd {n}\n" * (n < 3) + f"{b}",
    "a counter's end": lambda a, b, n: count_to(a, "steps ") + count_to(b, "tiles ", b - 9),
    "the end of a counter in tens": lambda a, b, n: (
        f"{a}\n" + "".join(f"{b - ten}\n" for ten in range(60, -1, -10))
    ),
    "not a banner with nothing below it": lambda a, b, n: Run("Part 2", errors=f"{a}\n{b}"),
    "not Nones, which make no counter": lambda a, b, n: f"{a}\n" + "None\n" * 5 + f"{b}",
    "though the first run has no number": lambda a, b, n: "Sorry" if n == 5 else f"far {a} in {b}",
}


@each(ANSWERS)
def test_the_answers_are(output):
    assert answers_of(output) == {1: 33, 2: 21}


def test_two_answers_in_a_row_are_not_taken_for_a_counter():
    assert answers_of(lambda a, b, n: f"{a}\n{a + 1}") == {1: 33, 2: 34}


@pytest.mark.parametrize("separator", [",", ".", "\xa0"])
def test_thousands_are_joined_unless_other_runs_show_a_pair_at_that_spot(separator):
    def output(a, b, n):
        return f"at {n}{separator}4\n{a} {b}"

    assert answers_of(output, last=f"at 1{separator}4\n678 27{separator}230") == {1: 678, 2: 27230}
    assert answers_of(lambda a, b, n: f"({a},{b})", last="(36,292)") == {1: 36, 2: 292}


def test_a_place_after_another_number_and_a_colon_does_not_split_a_labelled_answer():
    def output(a, b, n):
        return f"grain {n}: 498,13\nPart 1: {a}\nPart 2: {b}"

    assert answers_of(output, last=output(678, "27,230", 1)) == {1: 678, 2: 27230}


def test_a_counter_is_read_across_a_gap_only_if_the_output_was_cut():
    def output(a, b, n):
        return f"{a}\n{count_to(b, 'sand ')}"

    gap = count_to(9, "sand ") + count_to(99, "sand ", 90)
    assert len(reading_of(output, last=Run(gap, lost_marks=lost("sand 10"))).numbers) == 1
    assert len(reading_of(output, last=Run(gap)).numbers) == 2
    twice = Run(2 * count_to(9, "sand "), lost_marks=lost("sand 10"))
    assert len(reading_of(output, last=twice).numbers) == 2


def test_a_space_that_every_run_has_is_no_thousands_separator_but_such_a_comma_is():
    assert answers_of(lambda a, b, n: f"Part 1: {a} 140\nPart 2: {b}") == {1: 33, 2: 21}
    assert answers_of(lambda a, b, n: f"{a}\n27,{b + 200}") == {1: 33, 2: 27221}


def test_a_lone_number_is_read_as_either_part():
    assert answers_of(lambda a, b, n: f"version 3\n{a}") == {1: 33, 2: 33}


def test_where_too_few_numbers_change_a_fixed_one_after_them_is_an_answer():
    assert answers_of(lambda a, b, n: f"version 3\n{a}\n0") == {1: 33, 2: 0}
    assert answers_of(lambda a, b, n: "version 3\n1\n0") == {1: 1, 2: 0}


def test_a_named_part_is_the_last_number_that_has_not_the_other_parts_label():
    assert answers_of(lambda a, b, n: f"{n}\n{a}\nPart 2: {b}", parts=(1,)) == {1: 33}


def test_a_named_part_may_have_the_other_parts_label_if_nothing_else_changes():
    assert answers_of(lambda a, b, n: f"version 3\nPart 1: {b}", parts=(2,)) == {2: 21}
    assert answers_of(lambda a, b, n: f"Part 1: {b}") == {1: 21}


def test_a_run_that_stopped_early_lacks_its_last_numbers():
    assert answers_of(lambda a, b, n: f"sand {a}\nsand {b}", last=crashed("sand 33")) == {1: 33}


def test_a_run_that_stopped_early_does_not_set_what_is_usual():
    def output(a, b, n):
        return crashed(f"far {a}") if n > 2 else f"far {a}\nin {b}"

    assert answers_of(output) == {1: 33, 2: 21}


def test_debugging_in_the_same_words_does_not_move_the_answer_of_a_run_with_a_word_more():
    def output(a, b, n):
        return f"far {a}\nin {b}"

    assert answers_of(output, last="far 33\nbig input 7\nin 21") == {1: 33, 2: 21}
    assert answers_of(lambda a, b, n: f"{a}\n{b}", last="33\nbig 7\n21") == {1: 33, 2: 21}


def test_answers_on_standard_error_are_read_unless_the_program_crashed():
    assert answers_of(lambda a, b, n: Run("", errors=f"{a}\n{b}")) == {1: 33, 2: 21}
    assert answers_of(lambda a, b, n: Run(f"{a}\n{b}", f"line {n}", 1), parts=(2,)) == {2: 21}
    assert answers_of(lambda a, b, n: Run("", f"line {n}", 1)) == {}


RIVALS = {
    "None after a bare answer": (lambda b, n: f"{b}\nNone", "None"),
    "p2 after a heading's number": (lambda b, n: f"Part 2\nmarked {b}\np2 = {n}", "p2 = 0"),
    "a fixed number after a bare answer": (lambda b, n: f"{b}\ntotal 0", "total 0"),
    "a rare number after a bare answer": (lambda b, n: f"{b}" + "\nor 5" * (n == 0), "or 5"),
    "an earlier second label": (lambda b, n: f"Part 2: {b + 1}\nPart 2: {b}", "Part 2: 22"),
    "an earlier sentence": (lambda b, n: f"Part 2 (flood): {n}\nPart 2: {b}", "Part 2 (flood): 0"),
    "an earlier heading": (lambda b, n: f"Part 2\n{b + 1}\nPart 2\n{b}", "22"),
    "None after p2": (lambda b, n: f"p2 {b}\nAnswer: None", "Answer: None"),
    "a number after a mere mention": (lambda b, n: f"Part 2 has {b} marks\nin {n}", "in 0"),
    "one called the answer, later": (lambda b, n: f"Part 2: {b}\nAnswer: {n}", "Answer: 0"),
    "one called the answer, under the heading": (
        lambda b, n: f"Part 2\nAnswer: {n}\ninside {b}",
        "Answer: 0",
    ),
    "a fixed label under the heading": (lambda b, n: f"Part 2\nmarked {b}\nPart 2: 0", "Part 2: 0"),
}


@pytest.mark.parametrize(("ending", "rival"), RIVALS.values(), ids=RIVALS)
def test_a_rival_to_the_answer_is(ending, rival):
    assert rivals_of(lambda a, b, n: f"Part 1: {a}\n{ending(b, n)}") == {2: rival}


NO_RIVALS = {
    "the same number again": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\rPart 2: {b} (3 ms)",
    "debugging after a label": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\nrow {n}",
    "None after a label": lambda a, b, n: f"Part 1: {a}\nfound []\nPart 2: {b}\nNone",
    "a later mention": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\nPart 2 steps: {n}",
    "p2 after a label": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\np1={n} p2={n}",
    "an earlier mention": lambda a, b, n: f"Part 1 loop: {2 * a}\nPart 1: {a}\nPart 2: {b}",
    "an example after a label": lambda a, b, n: f"Part 1: {a}\n{b}\nPart 1 (small): 8 tests",
    "a fixed sentence after a label": lambda a, b, n: (
        f"Part 1: {a}\nPart 1 (small): 8\nPart 2: {b}"
    ),
    "examples under later headings": lambda a, b, n: f"Part 1\n{a}\nPart 1\n8\nPart 2\n{b}",
    "an example before a heading": lambda a, b, n: f"Part 1: 8\nPart 1\n{a}\nPart 2\n{b}",
    "an example called the answer": lambda a, b, n: f"Part 1: {a}\nPart 2: {b}\nAnswer: 10",
    "debugging called the answer": lambda a, b, n: f"answer {n}\nPart 1: {a}\nPart 2: {b}",
    "the other answer": lambda a, b, n: f"{b}\nPart 1: {a}",
    "a remark": lambda a, b, n: f"Part 1: {a}\nPart 1: correct\nPart 2: {b}\nPart 2: correct",
}


@each(NO_RIVALS)
def test_no_rival_to_the_answer_is(output):
    assert (answers_of(output), rivals_of(output)) == ({1: 33, 2: 21}, {})


def test_what_stands_under_the_other_parts_name_is_no_rival():
    assert rivals_of(lambda a, b, n: f"{a}\nPart 2: None\nNone", parts=(1,)) == {}
    assert rivals_of(lambda a, b, n: f"Part 2: {b}\nPart 1: None", parts=(2,)) == {}


def test_a_none_between_the_answers_is_a_rival_to_part_1():
    assert rivals_of(lambda a, b, n: f"marked {a}\nNone\n{b}") == {1: "None"}


def test_a_number_after_a_lone_named_part_1_is_its_rival():
    assert rivals_of(lambda a, b, n: f"marked {a}\n0", parts=(1,)) == {1: "0"}


PICKED = {
    "whatever is labelled outside it": (lambda a, b, n: f"{a} {b}\nPart 2: {n}\nNone", r"^\d+ \d+"),
    "its groups": (lambda a, b, n: f"first {a} guess {n} final {b}", r"(?:first|final) (\d+)"),
    "the labels of what it picks": (lambda a, b, n: f"Part 2: {b}\nPart 1: {a}", r": (\d+)"),
    "its groups' names": (lambda a, b, n: f"p1 {b}\np2 {a}", r"p1 (?P<part2>.*)|p2 (?P<part1>.*)"),
    "what looks like a time": (lambda a, b, n: f"time {a}\n{b} s", r"(\d+)"),
    "a piece of a labelled number": (lambda a, b, n: f"Part 1: {a}.5\n{b}", r"(\d\d+)"),
}


@pytest.mark.parametrize(("output", "answer"), PICKED.values(), ids=PICKED)
def test_the_pattern_of_answer_is_final_and_goes_by(output, answer):
    assert answers_of(output, answer=answer) == {1: 33, 2: 21}
    assert rivals_of(output, answer=answer) == {}
