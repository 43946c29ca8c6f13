import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from reference import generators, maze
from samples import MAZE, answers, assert_agrees_with_oracle, refusal
from service.puzzles import Limits, draw, solve

PUZZLE = "pipe-maze"


@given(strategies.mazes)
def test_counting_by_area_equals_flood_fill(text):
    assert answers(text) == maze.answers(text)


@given(strategies.scrambled_mazes())
def test_a_maze_with_decoys_or_a_broken_loop_agrees_with_the_oracle(text):
    assert_agrees_with_oracle(text, PUZZLE)


@pytest.mark.parametrize("seed", range(2))
def test_a_maze_of_real_size_gets_the_oracles_answers(seed):
    text = generators.maze(seed)
    assert answers(text) == maze.answers(text)


RING = "F--7\n|..|\nL--J\n"


@pytest.mark.parametrize("at", [at for at, tile in enumerate(RING) if tile not in ".\n"])
def test_s_may_be_any_pipe_on_any_border(at):
    solution = solve(RING[:at] + "S" + RING[at + 1 :])
    assert (solution.part1, solution.part2) == (5, 2)
    assert solution.details["start"] == {
        "line": at // 5 + 1,
        "column": at % 5 + 1,
        "pipe": RING[at],
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("S7\nLJ", (2, 0), id="the smallest loop"),
        pytest.param("F-----7\n|F---7|\n||...|S\n|L7F-J|\nL-JL--J", (16, 0), id="a gap leads out"),
        pytest.param("S---7\n|F7-|\n|LJ7|\nL---J", (7, 6), id="junk is enclosed"),
        pytest.param(".|...\n-S--7\n.|..|\n.L--J", (5, 2), id="four pipes point at S"),
        pytest.param("S--7.-\n|..|..\nL--J..\n|.....", (5, 2), id="no index wraps"),
        pytest.param("7777\nS--7\nL--J", (4, 0), id="a row of digits"),
        pytest.param(MAZE.lower(), (5, 2), id="lower case"),
        pytest.param("OF--7o\nOSIi|O\nOL--JO", (5, 2), id="marks are ground"),
    ],
)
def test_edge_cases_of_a_maze_get_their_documented_answers(text, expected):
    assert answers(text) == expected


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "says"),
    [
        ("S7.\nLJ#", "syntax_error", 2, 3, "found '#'"),
        ("S 7\nL-J", "syntax_error", 1, 2, "found a space"),
        ("S─┬\nL─┘", "syntax_error", 1, 3, "U+252C"),
        ("S─┐\n└│┘", "invalid_puzzle", 2, 3, "west to '│'"),
        ("SS7\nLJ\n..........x", "syntax_error", 3, 11, "found 'x'"),
        ("F7\nLJ", "invalid_puzzle", None, None, "no S"),
        ("S7.\nLJs", "invalid_puzzle", 2, 3, "the first is at line 1, column 1"),
        ("S7.\nLJ", "invalid_puzzle", 2, 3, "length is 2; expected 3"),
        ("S7\nLJ..", "invalid_puzzle", 2, 3, "length is 4; expected 2"),
        ("\n 7\nS7\nLJ", "invalid_puzzle", 2, 3, "is 1; expected 2, like the rows below"),
        ("....\nS7\nLJ", "invalid_puzzle", 1, 3, "is 4; expected 2, like the rows below"),
        ("...\nS7\nLJ\n.", "invalid_puzzle", 2, 3, "expected 3, like the first row (line 1)"),
        ("S7.\nLJ.\n..\n..", "invalid_puzzle", 3, 3, "expected 3, like the first row"),
        ("S-7\n|..|\nL-J", "invalid_puzzle", 2, 4, "The extra tile may be anywhere in the row"),
        ("S-7\n|\nL-J", "invalid_puzzle", 2, 2, "The missing tiles may be anywhere in the row"),
        ("F7.\nLS7\n.LJ", "invalid_puzzle", 2, 2, "two loops"),
        ("...\n.S.", "invalid_puzzle", 2, 2, "no pipe joins S"),
        (".F--7\n.S..|\n.L.-J", "invalid_puzzle", 3, 4, "step 7: it leads west to '.'"),
        ("S--\n|..", "invalid_puzzle", 1, 3, "east to the edge"),
        ("--S\n...", "invalid_puzzle", 1, 1, "west to the edge"),
        ("|.\nS.", "invalid_puzzle", 1, 1, "north to the edge"),
        ("S.\n|.", "invalid_puzzle", 2, 1, "south to the edge"),
    ],
)
def test_a_mazes_refusals_name_the_place_and_the_cause(text, code, line, column, says):
    error = refusal(text, PUZZLE)
    assert (error.code, error.line, error.column) == (code, line, column)
    assert says in error.detail


@pytest.mark.parametrize("row", range(3))
def test_typing_a_line_end_before_the_reported_column_mends_two_joined_rows(row):
    rows = (MAZE + ".......").split()
    rows[row : row + 2] = [rows[row] + rows[row + 1]]
    error = refusal("\n".join(rows))
    line, at = rows[error.line - 1], error.column - 1
    rows[error.line - 1] = f"{line[:at]}\n{line[at:]}"
    assert (error.hint_code, answers("\n".join(rows))) == ("rows_joined", (5, 2))


def boxed(text, style):
    return text.translate(str.maketrans("|-LJ7F", style))


@pytest.mark.parametrize("style", maze.BOX_STYLES)
@pytest.mark.parametrize("above", ["", "Day 10\n```\n"])
def test_box_drawing_is_the_same_maze(style, above):
    text = above + generators.maze(1, 12, 12)
    plain, drawn = solve(text), solve(boxed(text, style))
    assert (drawn.part1, drawn.part2, drawn.details) == (plain.part1, plain.part2, plain.details)


@settings(max_examples=20)
@given(strategies.mazes, st.randoms(use_true_random=True))
def test_styles_of_box_drawing_may_be_mixed(text, random):
    mixed = "".join(boxed(tile, random.choice(["|-LJ7F", *maze.BOX_STYLES])) for tile in text)
    assert answers(mixed) == answers(text)


@settings(max_examples=20)
@given(strategies.mazes)
def test_the_picture_of_part_2_solves_again(text):
    assert answers(draw(text, part=2).text) == answers(text)


@pytest.mark.parametrize("text", [MAZE, boxed(MAZE, "║═╚╝╗╔")])
def test_the_tile_limit_is_inclusive(text):
    assert answers(text, limits=Limits(max_tiles=21)) == (5, 2)
    error = refusal(text, limits=Limits(max_tiles=20))
    assert (error.code, error.line, error.column) == ("limit_exceeded", 3, 7)


def test_the_earlier_of_a_passed_limit_and_a_syntax_error_is_reported():
    assert refusal("S7.\nLJ#", limits=Limits(max_tiles=5)).code == "limit_exceeded"
    assert refusal("S7#\nLJ.", limits=Limits(max_tiles=5)).code == "syntax_error"
    error = refusal("S-x7----------------\n|..|", limits=Limits(max_tiles=10))
    assert (error.code, error.line, error.column) == ("syntax_error", 1, 3)
