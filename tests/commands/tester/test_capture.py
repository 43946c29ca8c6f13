"""Long output is cut with no look at the right answers, and takes bounded memory."""

import os
import re
from threading import Thread

from commands.tester.debugging import words
from commands.tester.made_up import count_to
from service.commands.tester.running.capture import MAX_UNCUT_BYTES, Capture
from service.commands.tester.running.cutting import MAX_WEIGHT
from service.commands.tester.runs import Run

PICTURE = "".join(f"{'.' * row}{'o' * (80 - row)}#\n" for row in range(80))


def captured(pieces, watch=lambda capture: None):
    reading, writing = os.pipe()
    capture = Capture(os.fdopen(reading, "rb"))

    def write():
        with os.fdopen(writing, "w") as pipe:
            for piece in pieces:
                pipe.write(piece)
                watch(capture)

    writer = Thread(target=write)
    writer.start()
    writer.join()
    capture.join()
    return capture


def test_short_output_is_kept_whole_without_its_colours():
    capture = captured([PICTURE, "\x1b[1;32m33\x1b(B\x1b[m\r\n"])
    assert capture.kept() == (f"{PICTURE}33\n", set())


def test_an_answer_between_pictures_is_kept():
    capture = captured([*[PICTURE] * 99, "33\n", *[PICTURE] * 99, "21\n"])
    text, lost_marks = capture.kept()
    assert [line for line in text.splitlines() if line.isdigit()] == ["33", "21"]
    assert (len(text) < 2 * MAX_WEIGHT, lost_marks) == (True, set())


def test_the_first_and_the_last_lines_of_a_kind_are_kept():
    text, lost_marks = captured(["33\n", count_to(99_999)]).kept()
    assert text.startswith("33\n" + count_to(400))
    assert text.endswith(count_to(99_999, first=99_600))
    assert lost_marks == {""}


def test_the_end_of_part_1s_count_is_kept_above_a_long_count_that_is_labelled_part_2():
    text = captured([count_to(9_000, "Part 1: "), count_to(30_000, "Part 2: ")]).kept().text
    assert "Part 1: 9000\nPart 2: 1\n" in text


def test_a_labelled_answer_is_kept_among_lines_of_very_many_kinds():
    answer = "The answer to Part 1: 33\n"
    assert answer in captured([words(9_000), answer, words(9_001)]).kept().text


def test_the_last_line_is_kept_however_many_kinds_come_before_it():
    answer = "There are 21 tiles within the loop.\n"
    assert captured([words(9_000), answer]).kept().text.endswith(answer)


def test_a_long_line_keeps_both_its_ends():
    text = captured(["Part 1: 33 ", "." * 99_999, " Part 2: 21"]).kept().text
    assert (text[:11], text[-11:], len(text) < 999) == ("Part 1: 33 ", " Part 2: 21", True)


def test_a_long_line_is_not_cut_within_a_number_or_a_colour_code():
    for cell in ("123456 ", "\x1b[38;5;240m123456\x1b[0m "):
        assert set(captured([cell * 9_999]).kept().text.split()) == {"123456"}


def test_any_line_may_be_lost_if_one_is_cut_before_its_end_or_very_many_kinds_are():
    for pieces in (["1 " * 99_999, "Part 1: 33 ", "2 " * 99_999, "\n"], [words(9_000)]):
        run = Run("", lost_marks=captured(pieces).kept().lost_marks)
        assert (run.may_have_lost("far 33"), len(run.lost_marks) <= 100) == (True, True)


def test_few_numbers_are_kept_however_short_they_are():
    lines = [f"{line[:6]} {'1 2 3 4 ' * 50}\n" for line in words(300).splitlines()]
    assert 500 < len(re.findall(r"\d+", captured(lines).kept().text)) < 1_500


def test_endless_output_of_any_shape_takes_bounded_memory():
    def unlike_lines():
        for number in range(60_000):
            yield (
                f"{number:b}".replace("0", "a")
                + "".join(map(chr, divmod(number + 9000, 90)))
                + "\n"
            )

    for pieces in (["." * 2**16] * 99, unlike_lines(), ["\n" * 2**16] * 20):
        sizes = []
        captured(pieces, lambda capture, sizes=sizes: sizes.append(len(capture.output)))
        assert 0 < max(sizes) <= 2 * MAX_UNCUT_BYTES
