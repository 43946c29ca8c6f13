"""Draw the sand that the solver counts, or as much of it as has fallen so far."""

from functools import partial
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from service.puzzles.options import Box, View
from service.puzzles.picture import MAX_ORDER, Order, Picture, Style
from service.puzzles.regolith_reservoir.grains import Pour
from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid, rock_of
from service.puzzles.regolith_reservoir.parse import Cave
from service.puzzles.regolith_reservoir.solve import sand_of

AIR: Final = 0
SAND: Final = 1
ROCK: Final = 2
FLOOR: Final = 3
SOURCE: Final = 4
COVERED_SOURCE: Final = 5
WAY: Final = 6

# The colours differ in lightness too, for readers who cannot tell hues apart.
AMBER, SLATE, PLUM, BLUE, SKY = "#f0b13c", "#252b38", "#a8578a", "#0072b2", "#3d9fd6"

PART1 = {
    AIR: Style("air", "."),
    SAND: Style("sand", "o", fill=AMBER),
    ROCK: Style("rock", "#", fill=SLATE),
    SOURCE: Style("source", "+", marker="circle", accent=BLUE),
    COVERED_SOURCE: Style("source", "o", fill=AMBER, marker="circle", accent=BLUE),
}
LEGENDS = PART1, PART1 | {FLOOR: Style("floor", "#", fill=PLUM)}
# Only a picture that stops after some grains has a next one.
NEXT_GRAIN = {WAY: Style("way of the next grain", "~", fill=SKY)}


def draw_cave(cave: Cave, view: View) -> Picture:
    rock = rock_of(cave)
    sand = sand_of(rock, view.part)
    # The frame is that of all the sand, so that the pictures after any number of grains line up.
    left, right = span(rock, sand)
    frame = view.frame(Box(left, 0, right, cave.lowest_y if view.part == 1 else rock.floor_y))
    legend, way, listed = LEGENDS[view.part - 1], vec[i64](), MAX_ORDER
    if view.grains is not None:
        pour = Pour(rock, view.part)
        sand, way = pour.drop(view.grains), pour.next_way()
        legend, listed = legend | NEXT_GRAIN, min(listed, view.grains)
    order = partial(resting_places, cave, view.part, listed)
    return Picture(paint(frame, rock, sand, way), legend, frame.left, frame.top, find_order=order)


def resting_places(cave: Cave, part: int, grains: int) -> Order:
    pour = Pour(rock_of(cave), part)
    order: Order = []
    while len(order) < grains and pour.fall():
        order.append(pour.rest())
    return order


def paint(frame: Box, rock: Grid, sand: Grid, way: vec[i64]) -> bytes:
    left, top, columns = i64(frame.left), i64(frame.top), i64(frame.columns)
    cells = vec[u8]([ord("\n")] * (frame.rows * (columns + 1)))
    for y in range(top, i64(frame.bottom) + 1):
        row = (y - top) * (columns + 1)
        for column in range(columns):
            cells[row + column] = cell(left + column, y, rock, sand)
        if 0 < y < len(way) and 0 <= way[y] - left < columns:  # the source keeps its own glyph
            cells[row + way[y] - left] = WAY
    return bytes(cells)


def cell(x: i64, y: i64, rock: Grid, sand: Grid) -> u8:
    if y == rock.floor_y:
        return FLOOR
    if rock.has(x, y):
        return ROCK
    if x == SOURCE_X and y == 0:
        return COVERED_SOURCE if sand.has(x, y) else SOURCE
    return SAND if sand.has(x, y) else AIR


def span(rock: Grid, sand: Grid) -> tuple[i64, i64]:
    """The columns of the source, the sand and the rock within its reach, and one more each side."""
    left: i64 = SOURCE_X
    right: i64 = SOURCE_X
    for y in range(rock.floor_y):
        left = outermost(SOURCE_X - y, left, 1, y, rock, sand)
        right = outermost(SOURCE_X + y, right, -1, y, rock, sand)
    return left - 1, right + 1


def outermost(x: i64, known: i64, inwards: i64, y: i64, rock: Grid, sand: Grid) -> i64:
    """Move in from `x` to the first rock or sand of row `y`, but no further than `known`."""
    while (known - x) * inwards > 0:
        index = rock.index(x, y)
        word: u64 = rock.words[index] | sand.words[index]
        if (word >> rock.shift(x)) & 1:
            return x
        if not word:  # go to the word's far end
            x += (63 if inwards > 0 else 0) - i64(rock.shift(x))
        x += inwards
    return known
