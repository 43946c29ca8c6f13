"""Each puzzle's example, as people save and paste it."""

import pytest

from samples import CAVE, MAZE, answers, refusal
from service.puzzles import solve
from service.puzzles.registry import PUZZLES

every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)

FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "mixed": lambda text: text.replace("\n", "\r", 1).replace("\n", "\r\n", 1),
    "no final newline": str.rstrip,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\t\n\n"),
    "indented": lambda text: "\xa0 " + text.replace("\n", "\n\t"),
    "trailing space": lambda text: text.replace("\n", " \t\xa0\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
}


@every_puzzle
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_line_ends_and_white_space_change_no_answer(puzzle, form):
    assert answers(form(puzzle.example)) == answers(puzzle.example, puzzle.id)
    assert solve(form(puzzle.example)).warnings == []


@every_puzzle
@pytest.mark.parametrize(
    ("above", "below", "skipped"),
    [
        ("My input\n\n", "", [1]),
        ("--- Day 10: example ---\r\n# Eingabe für heute\r\n", "", [1, 2]),
        ("Here it is:\n```text\n", "", [1, 2]),
        ("~~~\n", "~~~\n\n", [1, -1]),
        ("", "```", [-1]),
        ("abs\n", "", [1]),
        ("```` c++\n", "", [1]),
        ("Day 14,\n2022 edition\n", "", [1, 2]),
    ],
)
def test_titles_and_fences_are_skipped_with_a_warning(puzzle, above, below, skipped):
    text = above + puzzle.example + below
    last = len(text.rstrip().splitlines())
    assert answers(text) == answers(puzzle.example)
    assert [(warning.code, warning.line) for warning in solve(text).warnings] == [
        ("skipped_line", line if line > 0 else last) for line in skipped
    ]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("rock 500,4\n" + CAVE, 1),
        ("from here -> to there\n" + CAVE, 1),
        ("497;6 to 497;8\n" + CAVE, 1),
        ("Day 14\nrock 500 , 4\nMine\n" + CAVE, 2),
        ("```497,2 -> 503,2\n" + CAVE, 1),
        ("``c\n" + CAVE, 1),
        ("``` c c\n" + CAVE, 1),
        ("```5\n" + CAVE, 1),
        ("=====\n" + MAZE, 1),
        ("ab\n" + MAZE, 1),
        ("xLJ\n" + MAZE, 1),
        ("a.b.c\n" + MAZE, 1),
        (".FxL7..\n" + MAZE, 1),
        (CAVE + "Part two\n" + CAVE, 3),
        (CAVE + "```\n500,2 -> 501,2\n", 3),
        (MAZE + "Thanks\n", 4),
    ],
)
def test_an_odd_line_that_is_no_title_above_the_input_is_an_error(text, line):
    error = refusal(text)
    assert (error.code, error.line) == ("syntax_error", line)


@pytest.mark.parametrize("text", ["My input\n", "```\n```\n"])
def test_titles_alone_are_no_puzzle(text):
    assert refusal(text, "pipe-maze").code == "syntax_error"
    assert refusal(text).code == "unrecognized_input"


@pytest.mark.parametrize(
    ("text", "mention"),
    [
        ("\nMy maze\nS7\nL#", "line 2 was skipped as a title or fence: 'My maze'"),
        ("My maze\nS7\nL.", "line 1 was skipped"),
        ("grid = S7\nLJ\n..", "line 1 was skipped"),
        ("Mine\n\n```\n1,2 -> 3,4", "from line 1 to line 3: '```'"),
    ],
    ids=["while reading", "while solving", "with no place", "several"],
)
def test_an_error_mentions_the_lines_skipped_above_it(text, mention):
    assert mention in str(refusal(text))


def test_an_error_with_no_line_skipped_above_it_mentions_none():
    assert "skipped" not in str(refusal("S7\nL#\n```"))


def test_lines_and_columns_are_counted_in_the_text_as_sent():
    error = refusal("\ufeffTitle\r\n\r\r\n\n \xa01,2 → 1,?\r\n")
    assert (error.line, error.column, error.excerpt) == (5, 11, " \xa01,2 → 1,?")
    start = solve("Title\r\n\r  S7\n\tLJ").details["start"]
    assert (start["line"], start["column"]) == (3, 3)


def test_an_excerpt_of_a_long_line_is_short_and_shows_the_fault():
    error = refusal("1,2 -> " * 1000 + "1,x" + " -> 1,2" * 1000)
    assert error.column == 7003
    assert len(error.excerpt) == 82
    assert "1,x" in error.excerpt


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("x" + "." * 99, "x" + "." * 79 + "…"),
        ("." * 99 + "x", "…" + "." * 79 + "x"),
        ("." * 79 + "x", "." * 79 + "x"),
    ],
)
def test_an_excerpt_is_marked_only_where_it_is_cut(line, shown):
    assert refusal(line).excerpt == shown


def test_a_warning_quotes_a_long_title_from_its_start():
    assert "'Title" in solve("Title" * 30 + "\n" + MAZE).warnings[0].message


@pytest.mark.parametrize("text", ["497 6 -> 497 8", "497 6 → 497 8", ",6 497 8"])
def test_a_cave_is_recognised_by_a_comma_or_an_arrow(text):
    assert refusal(text).puzzle == "regolith-reservoir"


def test_a_flood_of_titles_gives_a_bounded_list_of_warnings():
    *named, rest = solve("title\n" * 250 + MAZE).warnings
    assert [warning.line for warning in named] == list(range(1, 101))
    assert (rest.code, rest.line) == ("more_skipped_lines", 101)
    assert "150 more" in rest.message


LEDGE = "490,20 -> 510,20\n"
CAVE_LINES = len(CAVE.splitlines())


def double_spaced(text):
    return text.replace("\n", "\n\n")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{CAVE}\n{LEDGE}", CAVE_LINES + 1),
        (f"{LEDGE} \t\n\n{CAVE}\n{CAVE}", 2),
        (f"\n\n{LEDGE}\n{CAVE}".replace("\n", "\r\n"), 4),
        (f"Example\n\n{LEDGE}\n{CAVE}", 4),
        (double_spaced(f"{CAVE}\n{CAVE}"), 2 * CAVE_LINES),
    ],
    ids=["two caves", "three", "CRLF", "under a title", "both double-spaced"],
)
def test_blank_lines_between_blocks_of_a_caves_rows_get_one_warning_and_change_no_answer(
    text, line
):
    warnings = [each for each in solve(text).warnings if each.code != "skipped_line"]
    assert [(each.code, each.line) for each in warnings] == [("several_blocks", line)]
    assert "all the rows were read as one cave" in warnings[0].message
    assert answers(text) == answers("\n".join(filter(str.strip, text.splitlines())))


@pytest.mark.parametrize(
    "text",
    [
        f"\n\n{CAVE}\n\n",
        f"```\n\n{CAVE}\n```",
        double_spaced(CAVE),
        LEDGE,
        MAZE.replace("\n", "\n\n", 1),
    ],
    ids=["at both ends", "within a fence", "double-spaced", "one row", "in a maze"],
)
def test_other_blank_lines_get_no_warning(text):
    assert "several_blocks" not in [each.code for each in solve(text).warnings]
