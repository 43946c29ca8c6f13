"""Files that hold more than an input, or an input in a wrapping: refused, with the cause."""

import json
import textwrap

import pytest

from samples import CAVE, MAZE, answers, refusal
from service.puzzles import PuzzleError
from service.puzzles.decoding import decode

SQUARE = "S-7\n|.|\nL-J\n"
OTHER_SQUARE = ".F7\n.|S\n.LJ\n"
every_input = pytest.mark.parametrize(
    ("text", "puzzle"),
    [(CAVE, "regolith-reservoir"), (MAZE, "pipe-maze"), (SQUARE, "pipe-maze")],
    ids=["cave", "maze", "small maze"],
)


def assert_hinted(word, text, puzzle):
    """Whether or not the puzzle is named, and whatever the line ends."""
    for sent in (text, text.replace("\n", "\r\n")):
        for named in (puzzle, None):
            assert word in (refusal(sent, named).hint or "")


@every_input
@pytest.mark.parametrize(
    "below",
    [
        *["20\n140\n", "20", "\n4\n", "7\n77", "20 140", "(20, 140)", "=> 20 140", "// 20\n// 140"],
        *["Part 1: 20\nPart 2: 140", "part_one=20", "P2 140", "Part 1 -> 20", "a: 20\nb: 140"],
        *["---\n20\n140", "\n=====\n\nPart one\n20", "%%\np1:\n20", "```\n20", "[expected]\n20"],
        *["# expected 20", "Your answer to the first half of this puzzle was 20.", "ans1 = 20"],
        '{"part1": 20, "part2": 140}',
    ],
)
def test_answers_below_the_input_are_named_as_the_cause(text, puzzle, below):
    assert_hinted("answer kept below", text + below, puzzle)


@every_input
@pytest.mark.parametrize(
    "between",
    ["====", "---", "\n* * *\n", "#", "\nExample 2:", "# mine", "```\n\n```text", "Part 2"],
)
def test_inputs_with_a_note_between_get_the_several_inputs_hint(text, puzzle, between):
    several = f"{text}{between}\n{text}"
    assert_hinted("one input", several, puzzle)
    assert "its answers" not in refusal(several, puzzle).hint


@every_input
@pytest.mark.parametrize("between", ["20\n140", "20\n", "\n20", "Part 1: 20\n---"])
def test_inputs_that_each_have_their_answers_get_the_several_inputs_hint(text, puzzle, between):
    assert_hinted("one input at a time, without its answers", f"{text}{between}\n" * 2, puzzle)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(MAZE + "\n" + MAZE.replace("S..|..", "|..S.."), id="a blank line"),
        pytest.param(MAZE + "-------\n" + MAZE.replace("S..|..", "|..S.."), id="a rule of tiles"),
        pytest.param("Mazes\n" + MAZE + SQUARE, id="two widths"),
        pytest.param("LJ\nF7\nLS\n" + SQUARE.lower(), id="each S at an edge"),
        pytest.param("F7\nLS\n" + SQUARE, id="two rows above"),
        pytest.param("S7\nLJ\n" * 2, id="the smallest, twice"),
        pytest.param(SQUARE * 3, id="three"),
        pytest.param("Title\nTitle\n" + OTHER_SQUARE + SQUARE, id="squares below titles"),
        pytest.param(MAZE + MAZE, id="pasted twice"),
        pytest.param("Mazes\n" + SQUARE + OTHER_SQUARE, id="two squares"),
        pytest.param("  S┐\n  └┘\n\n  ┌S\n  └┘", id="drawn and indented"),
    ],
)
def test_mazes_with_no_note_between_get_the_several_inputs_hint(text):
    assert_hinted("several mazes", text, "pipe-maze")


def test_caves_with_only_a_blank_line_between_are_one_cave():
    assert answers(CAVE.replace("\n", "\n\n")) == answers(CAVE)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(CAVE + "49", id="a cut path"),
        pytest.param(CAVE + "1,2 -> 1,3\n49", id="a cut path unlike the one above"),
        pytest.param(CAVE + "495,", id="a path cut at its comma"),
        pytest.param(CAVE + "495,11", id="a single point"),
        pytest.param(CAVE + "495,11 499,11", id="a missing arrow"),
        pytest.param(CAVE + "495,l1 -> 499,11\n20\n140", id="a typo above answers"),
        pytest.param("497,6 -> 497,1\n70\n" + CAVE, id="a wrapped path"),
        pytest.param("> 497,8 -> 503,8\n" + CAVE, id="a paste that starts within an arrow"),
        pytest.param("497,6 -\n> 497,8", id="a path wrapped within an arrow"),
        pytest.param("20\n140\n" + CAVE, id="numbers above"),
        pytest.param("497,6 -> 497,8\n> 503,8\n" + CAVE, id="a last point after half an arrow"),
        pytest.param(CAVE + "...\n" + CAVE, id="lines left out"),
        pytest.param("> My input\n" + CAVE + "1,x", id="a quoted title"),
        pytest.param("S-7\nL-J\n7", id="a cut row"),
        pytest.param(MAZE + "5......", id="a digit for the first tile"),
        pytest.param("497,6\n-> 497,8\n" + CAVE, id="a path wrapped before an arrow"),
        pytest.param(MAZE + "---7", id="a short row"),
        pytest.param(MAZE + "..5....", id="a digit among tiles"),
        pytest.param(MAZE.replace("J..", "J.S"), id="a stray S"),
        pytest.param(MAZE.replace("J..", "J.S").replace("\n", "\n\n"), id="one, double-spaced"),
        pytest.param(MAZE.replace("J..", "J..S"), id="an inserted S"),
        pytest.param("S" + MAZE, id="an S inserted above the other"),
        pytest.param("S-7\n|.|\nL-S", id="a stray S in a square"),
        pytest.param("S-7\n|.|\nL-J\n..S", id="a stray S below a square"),
        pytest.param("F-7\nS.|\nS.|\nL-J", id="a row repeated"),
    ],
)
def test_a_broken_input_gets_no_hint_to_remove_part_of_it(text):
    assert refusal(text).hint_code in (None, "row_length", "mistyped_number", "damaged_input")


@pytest.mark.parametrize("text", ["S-7\n===\nL-J", "F-7\n===\nL-S", CAVE + "===="])
def test_a_divider_without_a_whole_input_on_each_side_is_called_extra_text(text):
    assert refusal(text).hint_code == "extra_text"


@every_input
@pytest.mark.parametrize(
    "wrap",
    [
        json.dumps,
        repr,
        lambda rows: json.dumps(rows, indent=2),
        lambda rows: json.dumps([list(row) for row in rows]),
        lambda rows: json.dumps([row + "\n" for row in rows]),
        lambda rows: f"```json\n{json.dumps(rows, indent=2)}\n```",
        lambda rows: f"export const lines = {json.dumps(rows, indent=2)};",
        lambda rows: f"input={rows}",
    ],
)
def test_an_array_of_lines_is_called_a_json_array(text, puzzle, wrap):
    assert_hinted("JSON array", wrap(text.splitlines()), puzzle)


@every_input
@pytest.mark.parametrize("mark", ["> ", ">", "> > ", "  >> ", "&gt; "])
@pytest.mark.parametrize("above", ["", "Ann wrote:\n>\n", "On Dec 14, 2022, Ann wrote:\n\n"])
def test_the_hint_for_quoted_lines_speaks_of_quoting(text, puzzle, mark, above):
    assert_hinted("quot", above.replace(">", mark) + textwrap.indent(text, mark), puzzle)


def test_the_hint_for_one_quoted_line_speaks_of_quoting():
    assert_hinted("quot", "> 495,11 -> 499,11\n", "regolith-reservoir")


@pytest.mark.parametrize("puzzle", ["regolith-reservoir", "pipe-maze"])
@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("encrypted", "-----BEGIN PGP MESSAGE-----\nVersion: 2\n\njA0E\n=7LJ7\n"),
        ("encrypted", "Day 10\n-----BEGIN AGE ENCRYPTED FILE-----\nYWdlLWVu\n"),
        ("encrypted", "age-encryption.org/v1\n-> X25519 c2FsdA\n--- bWFj\n"),
        ("encrypted", "\0GITCRYPT\0\xe7\0\0\0"),
        ("encrypted", "$ANSIBLE_VAULT;1.1;AES256\n3737373737\n"),
        ("encrypted", "U2FsdGVkX19ub3QgcmVhbA/x\n"),
        ("LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:77\nsize 19740\n"),
    ],
)
def test_an_encrypted_file_or_lfs_pointer_is_named_as_such(word, text, puzzle):
    assert_hinted(word, text, puzzle)


def test_a_signed_message_is_not_called_encrypted():
    signed = f"-----BEGIN PGP SIGNED MESSAGE-----\n\n{MAZE}-----BEGIN PGP SIGNATURE-----\n"
    assert refusal(signed).hint_code == "extra_text"


@pytest.mark.parametrize(
    "start",
    [
        *[b"\0GITCRYPT\0", b"age-encryption.org/v1\n", b"Salted__"],
        *[b"\x8c\x0d\x04", b"\xc3\x2e\x06"],  # PGP with a passphrase
        *[b"\x84\x5e\x03", b"\x85\x01\x0a\x03", b"\xc1\x5e\x03", b"\xc1\xc0\x4c\x03"],  # with a key
    ],
)
def test_encrypted_bytes_are_called_encrypted(start):
    assert hint_code_of_bytes(start + b"\xff\xfe") == "encrypted_file"


@pytest.mark.parametrize(
    "body", ["S─┐\n└─┘\n│││".encode("utf-16")[:-1], b"\xc1rbol\n", b"\x85\n" + MAZE.encode()]
)
def test_text_in_another_charset_is_called_neither_encrypted_nor_binary(body):
    assert hint_code_of_bytes(body) == "not_utf8"


@pytest.mark.parametrize(
    "body", [b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"%PDF-1.7\n%\xe2", b"\x7fELF\2\1\1\0\xb0"]
)
def test_a_picture_or_other_binary_file_gets_the_binary_file_hint(body):
    assert hint_code_of_bytes(body) == "binary_file"


def hint_code_of_bytes(data):
    with pytest.raises(PuzzleError) as refused:
        decode(data)
    return refused.value.hint_code
