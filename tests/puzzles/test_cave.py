import pytest
from hypothesis import given, settings

import strategies
from reference import cave, generators
from samples import CAVE, answers, refusal
from service.puzzles import Limits, solve

PUZZLE = "regolith-reservoir"


@settings(max_examples=80)  # the oracle is slow on the deeper ones
@given(strategies.caves)
def test_sweeping_rows_equals_dropping_grains(text):
    assert answers(text) == cave.answers(text)


@pytest.mark.parametrize("seed", range(2))
def test_a_cave_of_real_size_gets_the_oracles_answers(seed):
    text = generators.cave(seed)
    assert answers(text) == cave.answers(text, resume=True)


@settings(max_examples=40)
@given(strategies.small_caves)
def test_the_cave_oracles_fast_mode_agrees_with_its_naive_mode(text):
    assert cave.answers(text, resume=True) == cave.answers(text)


@pytest.mark.parametrize(
    ("text", "expected", "ended_by"),
    [
        pytest.param(CAVE, (20, 140), "abyss", id="a cup and a ledge"),
        pytest.param("490,4 -> 492,4", (0, 36), "abyss", id="the first grain is lost"),
        pytest.param("495,3 -> 505,3", (9, 9), "source_blocked", id="sand covers the source"),
        pytest.param(CAVE + "499,0 -> 501,0", (0, 0), "source_blocked", id="rock on the source"),
        pytest.param("1,0 -> 2,0", (0, 4), "abyss", id="all rock in the top row"),
        pytest.param("503,5 -> 497,5 -> 497,2", (11, 28), "abyss", id="backwards"),
        pytest.param(CAVE * 3 + "498,8 -> 502,8", (20, 140), "abyss", id="repeats and overlaps"),
        pytest.param(CAVE + "500,4 -> 500,4", (19, 139), "abyss", id="zero length"),
        pytest.param(CAVE + "-1000000,5 -> -9,5", (20, 140), "abyss", id="far away"),
        pytest.param(CAVE + "-40,600 -> 3,600", (20, 362287), "abyss", id="negative x in reach"),
        pytest.param("-1000000,3 -> 1000000,3", (9, 9), "source_blocked", id="the widest ledge"),
        pytest.param("0495 ,3→505\t,\xa003", (9, 9), "source_blocked", id="spacing and arrow"),
    ],
)
def test_edge_cases_of_a_cave_get_their_documented_answers(text, expected, ended_by):
    assert answers(text) == expected
    assert solve(text).details["part1_ended_by"] == ended_by


@pytest.mark.parametrize("height", [1, 2, 16, 17, 63, 64, 65, 128, 129])
def test_a_wall_of_any_height_displaces_exactly_that_many_grains(height):
    text = f"500,2 -> 500,{height + 1}\n0,140 -> 1,140"
    assert answers(text) == (0, 142**2 - height)


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "says"),
    [
        ("1,2 -> 1,5\n495,l1 -> 499,11", "syntax_error", 2, 5, "expected a digit, found 'l'."),
        ("4_97,6 -> 497,8", "syntax_error", 1, 2, "expected ',' between x and y, found '_'"),
        ("+497,6 -> 497,8", "syntax_error", 1, 1, "found '+'"),
        ("497,٦ -> 497,8", "syntax_error", 1, 5, "U+0666 ARABIC-INDIC DIGIT SIX"),
        ("497,6\u200b -> 497,8", "syntax_error", 1, 6, "invisible character (U+200B"),
        ("49 7,6 -> 497,8", "syntax_error", 1, 4, "found '7'"),
        ("497,6 - > 497,8", "syntax_error", 1, 8, "found a space"),
        ("497,6 497,8", "syntax_error", 1, 7, "expected '->' or the end of the line"),
        ("497,6 -> 497,8 ->", "syntax_error", 1, 18, "found the end of the line"),
        ("410, -> 410,108", "syntax_error", 1, 5, "y is missing"),
        ("410,1 -> -> 410,108", "syntax_error", 1, 10, "x is missing"),
        ("410,-x -> 410,108", "syntax_error", 1, 6, "expected a digit, found 'x'"),
        ("410118 -> 410,108", "syntax_error", 1, 8, "perhaps inside 410118"),
        ("1,2 -> 1,5\0", "syntax_error", 1, 11, "U+0000"),
        ("1,2 -> 3,4\n1,2 -> 1,x", "syntax_error", 2, 10, "found 'x'"),
        ("1,2 -> 3,4\n5,6", "invalid_puzzle", 1, 8, "1,2 -> 3,4 is diagonal"),
        ("1,2 -> 1,4\n5,6", "invalid_puzzle", 2, 4, "a second point after 5,6"),
        ("1,-2 -> 1,4", "invalid_puzzle", 1, 3, "y is negative"),
        ("1,2 -> 1,-" + "9" * 30, "invalid_puzzle", 1, 10, "y is negative"),
        ("1,2 -> 1,10001\nx", "limit_exceeded", 1, 10, "10,000 (max_depth)"),
        ("-1000001,2 -> 1,2", "limit_exceeded", 1, 1, "1,000,000"),
        (f"{2**64 + 500},5 -> 501,5", "limit_exceeded", 1, 1, "1,000,000"),
        (f"500,5 -> 500,{2**32 + 5}", "limit_exceeded", 1, 14, "max_depth"),
        pytest.param("9" * 5000 + ",5 -> 1,5", "limit_exceeded", 1, 1, "max_abs_x", id="long"),
    ],
)
def test_a_caves_refusals_name_the_place_and_the_cause(text, code, line, column, says):
    error = refusal(text, PUZZLE)
    assert (error.code, error.line, error.column) == (code, line, column)
    assert says in error.detail


@pytest.mark.parametrize(
    ("line", "missing"),
    [
        ("497,6 > 497,8", "-"),
        ("497,6 - 497,8", ">"),
        ("497,6-497,8", ">"),
        ("497,6 497,8", "->"),
        ("497 6 -> 497,8", ","),
        (",6 -> 497,8", "497"),
        ("497,6 -> ,8", "497"),
        ("497, -> 497,8", "6"),
        ("497,→497,8", "6"),
        ("497,6 -> 497,", "8"),
        ("-> 497,8", "497,6"),
    ],
)
def test_typing_what_is_missing_before_the_reported_column_mends_a_path(line, missing):
    at = refusal(CAVE + line).column - 1
    assert answers(CAVE + line[:at] + missing + line[at:]) == (20, 140)


def test_paths_that_start_alike_are_not_taken_for_repeats():
    text = "499,10 -> 501,10\n499,10 -> 499,5\n499,10 -> 501,10\n"
    assert answers(text) == cave.answers(text)


def test_the_depth_limit_is_inclusive():
    assert answers(CAVE, limits=Limits(max_depth=11)) == (20, 140)
    assert refusal(CAVE, limits=Limits(max_depth=10)).code == "limit_exceeded"
