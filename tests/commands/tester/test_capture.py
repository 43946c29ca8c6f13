"""Long output is cut with no look at the right answers, and takes bounded memory."""

import os
from threading import Thread

from commands.tester.made_up import count_to
from service.commands.tester.running.capture import MAX_CUT_BYTES, MAX_WHOLE_BYTES, Capture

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
    capture = captured([PICTURE, "\x1b[1;32m33\x1b[0m\r\n"])
    assert (capture.text(), capture.was_cut) == (f"{PICTURE}33\n", False)


def test_an_answer_between_pictures_is_kept():
    capture = captured([*[PICTURE] * 99, "33\n", *[PICTURE] * 99, "21\n"])
    assert capture.was_cut
    assert [line for line in capture.text().splitlines() if line.isdigit()] == ["33", "21"]


def test_part_1_is_kept_above_a_long_count_that_is_labelled_part_2():
    text = captured(["Part 1: 33\n", count_to(30_000, "Part 2: ")]).text()
    assert text == "Part 1: 33\n" + count_to(30_000, "Part 2: ", first=29_981)


def test_a_long_line_keeps_both_its_ends():
    text = captured(["Part 1: 33 ", "." * 99_999, " Part 2: 21"]).text()
    assert (text[:11], text[-11:], len(text) < 999) == ("Part 1: 33 ", " Part 2: 21", True)


def test_what_is_kept_does_not_depend_on_how_the_output_arrived():
    text = count_to(MAX_WHOLE_BYTES // 4, "grain ")
    assert captured([text]).text() == captured([text] * 9).text()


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
        captured(pieces, lambda capture, sizes=sizes: sizes.append(len(capture.kept)))
        assert 0 < max(sizes) <= 3 * MAX_CUT_BYTES
