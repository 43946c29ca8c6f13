import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from reference import cave, maze
from samples import CAVE, MAZE, answers
from service.puzzles import Limits, PuzzleError, draw

parts = st.sampled_from([1, 2])


@settings(max_examples=200)
@given(strategies.caves, parts)
def test_the_picture_of_a_cave_matches_the_oracle_cell_by_cell(text, part):
    picture = draw(text, part=part).text
    assert picture == cave.picture(text, part)
    assert picture.count("o") == answers(text)[part - 1]


@given(strategies.mazes, parts)
def test_the_picture_of_a_maze_matches_the_oracle_cell_by_cell(text, part):
    picture = draw(text, part=part).text
    assert picture == maze.picture(text, part)
    assert picture.count("I") == (answers(text)[1] if part == 2 else 0)


def test_rock_that_sand_cannot_reach_does_not_widen_the_picture():
    assert str(draw("0,2 -> 501,2")) == "...+..\n..oo..\n#####.\n"


@pytest.mark.parametrize(("text", "cells"), [(CAVE, 12 * 11), (MAZE, 21)])
def test_a_picture_may_have_exactly_max_picture_cells(text, cells):
    assert len(draw(text, limits=Limits(max_picture_cells=cells)).text.replace("\n", "")) == cells
    with pytest.raises(PuzzleError, match="max_picture_cells"):
        draw(text, limits=Limits(max_picture_cells=cells - 1))


def test_drawing_a_part_other_than_1_or_2_is_refused():
    with pytest.raises(ValueError, match="1 or 2"):
        draw(MAZE, part=3)
