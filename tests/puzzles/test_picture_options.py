import pickle
from collections import defaultdict
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

import strategies
from reference import cave, maze
from samples import CAVE, MAZE
from service.puzzles import Limits, OptionError, Picture, PuzzleError, draw
from service.rendering import png

parts = st.sampled_from([1, 2])
scales = st.integers(2, 9)
DEEP_CAVE = "499,10000 -> 501,10000"


def glyphs_of(picture):
    return {
        (picture.left + column * picture.scale, picture.top + row * picture.scale): glyph
        for row, glyphs in enumerate(picture.rows)
        for column, glyph in enumerate(glyphs)
    }


@st.composite
def windows_onto(draw, glyphs):
    """A window that holds a cell of the picture, and may hang over its edges."""
    x, y = draw(st.sampled_from(list(glyphs)))
    left, top, right, bottom = (draw(st.integers(0, 12)) for _ in range(4))
    return x - left, y - top, x + right, y + bottom


def seen_through(window, glyphs):
    left, top, right, bottom = window or (*min(glyphs), *max(glyphs))
    return {(x, y): g for (x, y), g in glyphs.items() if left <= x <= right and top <= y <= bottom}


@settings(max_examples=300)
@given(strategies.small_caves, parts, st.none() | st.integers(0, 200), st.booleans(), st.data())
def test_window_grains_and_axes_draw_the_same_cave_as_the_oracle(text, part, grains, axes, data):
    glyphs, order = cave.scene(text, part, grains)
    window = data.draw(st.none() | windows_onto(glyphs))
    picture = draw(text, part=part, window=window, grains=grains, axes=axes)
    assert glyphs_of(picture) == seen_through(window, glyphs)
    assert picture.order == order
    assert [line.split()[-1] for line in picture.text.splitlines()[2 * axes :]] == picture.rows


@given(strategies.mazes, parts, st.data())
def test_window_and_order_of_a_maze_agree_with_the_oracle(text, part, data):
    rows = enumerate(maze.picture(text, part).split())
    glyphs = {(x, y): glyph for y, row in rows for x, glyph in enumerate(row)}
    window = data.draw(windows_onto(glyphs))
    picture = draw(text, part=part, window=window)
    assert glyphs_of(picture) == seen_through(window, glyphs)
    assert picture.order == maze.read(text)[1]


def blocks_of(glyphs, scale):
    """The cells of each block, by the block's first cell."""
    left, top = min(glyphs)
    blocks = defaultdict(dict)
    for (x, y), glyph in glyphs.items():
        blocks[x - (x - left) % scale, y - (y - top) % scale][x, y] = glyph
    return blocks


def cave_block(cells, floor_y):
    held = {"=" if y == floor_y else glyph for (_, y), glyph in cells.items()}
    return cells.get((500, 0)) or next(glyph for glyph in "#~=o." if glyph in held)


def maze_block(cells):
    held = {glyph if glyph in "SXI." else "#" for glyph in cells.values()}
    if {"#", "I"} <= held:
        held.add("%")
    return next(glyph for glyph in "SX%#I." if glyph in held)


@settings(max_examples=200)
@given(strategies.small_caves, parts, st.none() | st.integers(0, 200), scales, st.data())
def test_a_block_of_a_reduced_cave_shows_its_cell_of_highest_priority(
    text, part, grains, scale, data
):
    glyphs, _ = cave.scene(text, part, grains)
    window = data.draw(st.none() | windows_onto(glyphs))
    picture = draw(text, part=part, window=window, grains=grains, scale=scale)
    floor_y = max(glyphs)[1] if part == 2 else None
    blocks = blocks_of(seen_through(window, glyphs), scale)
    assert glyphs_of(picture) == {at: cave_block(cells, floor_y) for at, cells in blocks.items()}
    assert picture.extent == (*min(glyphs), *max(glyphs))


@pytest.mark.parametrize("scale", [63, 64, 65, 130])
def test_blocks_wider_than_a_machine_word_keep_single_cells_of_rock(scale):
    text = "".join(f"{x},{y} -> {x},{y}\n" for x, y in [(436, 70), (563, 64), (628, 140)])
    blocks = blocks_of(glyphs_of(draw(text, part=2)), scale)
    expected = {at: cave_block(cells, 142) for at, cells in blocks.items()}
    assert glyphs_of(draw(text, part=2, scale=scale)) == expected


@given(strategies.mazes, parts, scales, st.data())
def test_a_reduced_maze_shows_what_each_block_holds(text, part, scale, data):
    glyphs = glyphs_of(draw(text, part=part))
    window = data.draw(st.none() | windows_onto(glyphs))
    picture = draw(text, part=part, window=window, scale=scale)
    blocks = blocks_of(seen_through(window, glyphs), scale)
    assert glyphs_of(picture) == {at: maze_block(cells) for at, cells in blocks.items()}
    assert picture.extent == (*min(glyphs), *max(glyphs))


def test_the_picture_limit_counts_the_blocks_of_a_reduced_picture():
    limits = Limits(max_picture_cells=3)
    assert draw(MAZE, scale=3, limits=limits).rows == ["SX."]
    with pytest.raises(PuzzleError, match="4 x 2 cells"):
        draw(MAZE, scale=2, limits=limits)


def test_axes_of_a_reduced_picture_name_the_first_cell_of_blocks():
    lines = draw("499,20 -> 501,20", part=2, scale=4, axes=True).text.splitlines()
    assert lines[:3] == ["   478       518", "   |         |", " 0 ....ooo....."]
    assert lines[-1] == "20 =====#======"


@given(strategies.small_caves, parts, st.integers(0, 200))
def test_way_lists_the_cells_that_are_drawn_as_the_next_grains_way(text, part, grains):
    glyphs, _ = cave.scene(text, part, grains)
    way = draw(text, part=part, grains=grains, window=(500, 0, 500, 0)).way
    listed = {(x, y) for y, x in enumerate(way) if 0 < y <= max(glyphs)[1]}
    assert listed == {cell for cell, glyph in glyphs.items() if glyph == "~"}
    assert draw(text, part=part).way == draw(text, part=part, grains=4_000_000).way


@pytest.mark.parametrize(
    ("far_rock", "left_out"),
    [("", False), ("9,1 -> 9,2", True), ("0,2 -> 499,2", True), ("501,2 -> 600,2", True)],
)
def test_a_picture_tells_whether_rock_is_left_out(far_rock, left_out):
    assert draw(f"499,2 -> 501,2\n{far_rock}").rock_left_out == left_out


@pytest.mark.parametrize(
    ("text", "grains", "rows"),
    [
        ("499,2 -> 501,2", 0, ["..+..", "..~..", ".###."]),
        ("499,2 -> 501,2", 99, ["..+..", ".~o..", "~###."]),  # lost, at the picture's corner
        ("499,1 -> 501,1", 0, ["..+..", ".###."]),  # it will rest on the source
        ("499,1 -> 501,1", 1, ["..o..", ".###."]),  # there is no next grain
        ("500,0 -> 500,1", 0, [".#.", ".#."]),
    ],
)
def test_the_next_grains_way_is_drawn_for_a_lost_grain_and_a_blocked_source(text, grains, rows):
    assert draw(text, grains=grains).rows == rows


def test_a_cave_10000_deep_can_be_drawn_through_a_window():
    picture = draw(DEEP_CAVE, part=2, window=(498, 9998, 502, 20_000), grains=2)
    assert picture.rows == ["..~..", ".~o..", "~###.", "o....", "#####"]
    assert picture.order == [(500, 9999), (498, 10_001)]


def test_asking_for_more_grains_than_come_to_rest_draws_all_the_sand():
    assert draw(CAVE, part=2, grains=4_000_000).text == draw(CAVE, part=2).text


def test_the_order_lists_at_most_100000_cells():
    assert len(draw("499,320 -> 501,320", part=2, window=(500, 0, 500, 0)).order) == 100_000
    assert len(draw("S7\n" + "||\n" * 50_000 + "LJ").order) == 100_000


def test_the_picture_limit_applies_to_what_the_window_shows():
    limits = Limits(max_picture_cells=6)
    assert draw(MAZE, window=(-9, -9, 2, 1), limits=limits).rows == [".┌─", ".S."]
    with pytest.raises(PuzzleError, match=r"4 x 2 cells.*window=0,0,6,2"):
        draw(MAZE, window=(0, 0, 3, 1), limits=limits)


@pytest.mark.parametrize(
    ("left", "top", "lines"),
    [
        (495, 9, ["   495  500", "   567890123456", " 9 ............", "10 ............"]),
        (497, 0, ["     500", "  789012345678", "0 ............", "1 ............"]),
        (-11, 0, ["   -10       0", "  109876543210", "0 ............", "1 ............"]),
        (-999_999, 0, ["  -999999  -999990", "  987654321098", "0 ............"]),
    ],
)
def test_axes_name_every_column_and_row(left, top, lines):
    picture = Picture((bytes(12) + b"\n") * 2, draw(CAVE).legend, left, top, axes=True)
    assert picture.text.splitlines()[: len(lines)] == lines


def test_axes_name_the_first_x_of_a_window_that_holds_no_multiple_of_ten():
    assert draw(CAVE, window=(499, 8, 499, 8), axes=True).text == "  499\n  9\n8 #\n"


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (CAVE, {"window": (501, 0, 500, 5)}, "backwards"),
        (MAZE, {"window": (0, 2, 5, 1)}, "backwards"),
        (CAVE, {"window": (0, 0, 9, 9)}, "x from 494 to 504 and y from 0 to 11"),
        (MAZE, {"window": (0, 3, 10**30, 10**30)}, "x from 0 to 6 and y from 0 to 2"),
        (MAZE, {"grains": 0}, "maze"),
        (CAVE, {"grains": -1}, "from 0 to 4,000,000"),
        (CAVE, {"grains": 4_000_001}, "from 0 to 4,000,000"),
        (CAVE, {"scale": 0}, "from 1 to 1,000,000"),
        (MAZE, {"scale": 10**30}, "from 1 to 1,000,000"),
    ],
)
def test_a_bad_picture_option_raises_an_error_that_names_it(text, options, words):
    with pytest.raises(OptionError, match=words) as caught:
        draw(text, **options)
    assert [pickle.loads(pickle.dumps(caught.value)).field] == list(options)


def test_a_png_shows_only_the_window_with_the_next_grains_way():
    picture = draw(CAVE, window=(498, 5, 502, 8), grains=2)
    colours = {style.glyph: ImageColor.getrgb(style.colour) for style in picture.legend.values()}
    colours["o"] = ImageColor.getrgb(picture.legend[1].colour)  # not the covered source's
    image = Image.open(BytesIO(png(picture))).convert("RGB")
    centres = image.resize((5, 4), Image.Resampling.NEAREST).tobytes()
    assert picture.rows == ["..~..", "..~..", ".oo~.", "#####"]
    assert centres == b"".join(bytes(colours[glyph]) for glyph in "".join(picture.rows))


def test_a_png_may_be_a_million_pixels_wide():
    picture = Picture(bytes(1_000_000) + b"\n", draw(CAVE).legend)
    assert Image.open(BytesIO(png(picture))).size == (1_000_000, 1)


@pytest.mark.parametrize(("columns", "rows"), [(1_000_001, 1), (1, 1_000_001)])
def test_a_png_with_a_side_past_a_million_pixels_is_refused(columns, rows):
    with pytest.raises(PuzzleError, match="window") as caught:
        png(Picture((bytes(columns) + b"\n") * rows, draw(CAVE).legend))
    assert caught.value.code == "limit_exceeded"


@pytest.mark.parametrize("text", [CAVE, MAZE])
def test_a_picture_can_be_pickled_with_its_order(text):
    picture = draw(text)
    copy = pickle.loads(pickle.dumps(picture))
    assert (copy, copy.order) == (picture, picture.order)


def test_a_picture_can_be_constructed_from_cells_and_a_legend_alone():
    drawn = draw(MAZE)
    picture = Picture(drawn.cells, drawn.legend)
    assert (picture, picture.text, picture.order) == (drawn, drawn.text, [])
