import json
import re
from urllib.parse import quote

import pytest

from samples import CAVE, MAZE, refusal
from service.puzzles import PuzzleError, draw
from service.puzzles.hints import HINT_CODES

# Each hint's code, a few of its words, and texts that should get it.
CAUSES = {
    ("lines_joined", "all on one line"): [
        CAVE.replace("\n", ""),
        "1,2 -> 1,170498,4 -> 498,6",
        MAZE.replace("\n", ""),
        "S─┐└─┘",
        "Title\n" + CAVE.replace("\n", ""),
        "Title\n" + MAZE.replace("\n", ""),
        "Day 10" + MAZE.replace("\n", ""),
        CAVE.replace("\n", " "),
        MAZE.replace("\n", " "),
    ],
    ("rows_joined", "line end"): [CAVE.replace("\n", "") + "\n" + CAVE, MAZE + "." * 14],
    ("row_length", "another maze"): [MAZE + "---7", MAZE.replace("J..", "J..S"), "S" + MAZE],
    ("file_name", "a file name"): ["input.txt", "../day 14/in.txt", "C:\\new\\day10.txt", "in"],
    ("file_name", "not the file"): ["@input.txt"],
    ("error_page", "log-in notice"): [
        "Please log in first; every user has a different input.\n",
        "404 Not Found\n",
        '{"error": "unauthorized"}',
        "<!DOCTYPE html>\n<html>\n<style>p { color: rgb(0,0,0) }</style>",
    ],
    ("placeholder", "alone"): ["<file contents here>", "{}", "...", "nil", "${INPUT}", "[\n]"],
    ("web_address", "nothing is fetched"): ["https://adventofcode.com/2022/day/14/input"],
    ("json_envelope", "JSON"): [
        json.dumps({"input": CAVE}),
        json.dumps({"input": MAZE}, indent=2),
    ],
    ("form_encoding", "a form"): ["file=" + quote(MAZE), "input=497%2C6+-%3E+497%2C8"],
    ("not_utf8", "UTF-16"): [CAVE.encode("utf-16-le").decode()],
    ("binary_file", "not a text file"): ["%PDF-1.4\n1 0 obj\n"],
    ("encrypted_file", "encrypted"): ["-----BEGIN PGP MESSAGE-----\n"],
    ("lfs_pointer", "LFS"): ["version https://git-lfs.github.com/spec/v1\n"],
    ("escaped_line_ends", "backslash"): [CAVE.replace("\n", "\\r\\n"), MAZE.replace("\n", "\\n")],
    ("wrapped_input", "&gt;"): [CAVE.replace(">", "&gt;")],
    ("extra_text", "A title is skipped only above"): [
        f"```\n{MAZE}```\nAny ideas?",
        "December 14, 2022\n" + CAVE,
        "═" * 80 + "\n" + CAVE,
        MAZE + "Many thanks. " * 9,
    ],
    ("answers_included", "answer"): [CAVE + "20\n140\n"],
    ("several_inputs", "one input"): [MAZE + MAZE],
    ("several_inputs", "two inputs"): [
        *[MAZE + between + CAVE for between in ("", "\n", "\nDay 14\n")],
        *[CAVE + between + MAZE for between in ("", "\n", "24\n93\n")],
        CAVE * 200 + MAZE,
        "S7\nLJ\n" + CAVE * 200,
    ],
    ("mistyped_number", "may stand for a digit"): [
        "494,2x -> 494,26",
        "495,l1 -> 499,11",
        "494,x -> 494,26",
        "4lO,66 -> 456,70 -> 455,70",
        CAVE + "lO4,6 -> 104,8",
        CAVE + "456,66 -> 456,70 -> 455,lO",
        CAVE + "424,6 -> 424,1ll\n424,6 -> 424,ll8",
        "Title\r\n\t 494,23 -> 494,2O\r\n",
        CAVE + "496,4 -> 496,S7 -> 502,7",  # S7 is no piece of a wrapped maze
    ],
    ("damaged_input", "copy the input again"): [
        "495,2 -> 499,6",
        "497;6 -> 497;8\n" + CAVE,
        CAVE + "498;53",
        CAVE + "498.53 -> 498,55",
        CAVE + "498x53 -> 498,55",  # a digit there would leave the comma missing
        CAVE + "498,53 -> 498,55;",
        CAVE + '494,23 -> 494,2"',
        CAVE + "....",  # which is no maze
        "498,4 - 498,6 -> 496,6",
        "498,4 498,6 -> 496,6",
        "498,4 -> 498,6 - 496,6 -> 496,8",
        CAVE + "494,23 494,26",
        "494,23 -> 494,",
        "Answer not found\nS7\nL.",
        "F7\nLJ",
        "S-7\n|#|\nL#J",
        "S-7\n|.#|\nL-J",
        "F7..\n|L-7\nS#-J\nLJ..",  # either F or - closes a loop
    ],
    ("maze_drawing", "picture of part 2"): [draw(MAZE).text],
    ("maze_drawing", "ground blank"): ["S──┐\n│  │\n└──┘"],
}


@pytest.mark.parametrize(
    ("text", "code", "words"), [(text, *hint) for hint, texts in CAUSES.items() for text in texts]
)
def test_a_known_cause_gets_its_hint_and_hint_code(text, code, words):
    error = refusal(text)
    assert error.hint_code == code
    assert words in error.hint
    assert not re.search(r"(?i)\bsen[dt]\b|curl|content-type|--\w", error.hint), (
        "true of a file too"
    )


def test_each_listed_hint_code_is_tried_in_this_file():
    assert {code for code, _ in CAUSES} | {"other_puzzle", "compressed_file"} == set(HINT_CODES)


@pytest.mark.parametrize(
    ("text", "named", "meant"),
    [(CAVE, "pipe-maze", "regolith-reservoir"), (MAZE, "regolith-reservoir", "pipe-maze")],
)
def test_the_hint_names_the_other_puzzle_when_the_text_is_its_input(text, named, meant):
    error = refusal(text, named)
    assert error.hint_code == "other_puzzle"
    assert meant in error.hint


def test_a_divider_of_box_drawing_above_a_cave_does_not_make_it_a_maze():
    assert refusal("═" * 80 + "\n" + CAVE, "regolith-reservoir").hint_code == "extra_text"


@pytest.mark.parametrize(
    "text",
    [
        "1,2 -> 1,10001",
        "It was a dark and stormy night. " * 9,
        " ",
        "S-7\nL-X",
        "#F--7..\n" + MAZE,
    ],
)
def test_a_harmless_typo_a_limit_or_an_unknown_cause_gets_no_hint(text):
    error = refusal(text)
    assert (error.hint, error.hint_code) == (None, None)


@pytest.mark.parametrize(
    ("text", "code"),
    [("S-7L-.", "lines_joined"), (MAZE + "5\n2\n", "answers_included")],
    ids=["found while drawing", "found while reading"],
)
def test_drawing_a_bad_input_gives_the_same_hint_as_solving_it(text, code):
    with pytest.raises(PuzzleError) as refused:
        draw(text)
    assert refused.value.hint_code == code
    assert (refused.value.hint, refused.value.puzzle) == (refusal(text).hint, "pipe-maze")


@pytest.mark.parametrize("count", [1, 2, -1], ids=["one arrow", "two arrows", "every arrow"])
@pytest.mark.parametrize(
    "arrow",
    [
        *[f" {dash}> " for dash in "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d\xad"],
        *["\u2013>", " \u2013 > ", " \u2013-> ", " \u2014 ", " -\uff1e ", " \u27f6 ", " \uf0e0 "],
    ],
    ids=ascii,
)
def test_a_word_processors_arrow_gets_the_hint_to_type_a_plain_one(arrow, count):
    for above in ("", "My cave\n", CAVE * 200):
        error = refusal(above + CAVE.replace(" -> ", arrow, count))
        assert error.hint_code == "damaged_input"
        assert "Type each arrow as ->" in error.hint
