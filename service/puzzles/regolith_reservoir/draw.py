"""Draw the sand that the solver counts, or as much of it as has fallen so far.

The picture is painted in square blocks of cells, `scale` a side. In an ordinary picture each block
is one cell. So that nothing thin is lost, a larger block shows the first of these that it holds:
the source, rock, the next grain's way, the floor, sand.
"""

from functools import partial
from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from service.puzzles.options import Box, View
from service.puzzles.picture import MAX_ORDER, Legend, Order, Picture, Style
from service.puzzles.regolith_reservoir.grains import Pour
from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid, rock_of
from service.puzzles.regolith_reservoir.parse import Cave, outermost_columns
from service.puzzles.regolith_reservoir.solve import sand_of, way_out

# The keys of a picture's cells.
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
# The lowest rock mostly shares a row of blocks with the floor, so the two need different glyphs.
REDUCED_FLOOR = {FLOOR: Style("floor", "=", fill=PLUM)}


def draw_cave(cave: Cave, view: View) -> Picture:
    rock = rock_of(cave)
    sand = sand_of(rock, view.part)
    # The extent is that of all the sand, so that the pictures after any number of grains line up.
    left, right = span(rock, sand)
    extent = Box(left, 0, right, cave.lowest_y if view.part == 1 else rock.floor_y)
    frame = view.frame(extent)
    rock_left, rock_right = outermost_columns(cave)
    if view.grains is None:
        way = way_out(rock) if view.part == 1 else vec[i64]()  # the first lost grain's
        drawn_way, order_length = vec[i64](), MAX_ORDER
    else:
        pour = Pour(rock, view.part)
        sand, way = pour.drop(view.grains), pour.next_way()
        drawn_way, order_length = way, min(MAX_ORDER, view.grains)
    return Picture(
        paint(frame, view.scale, rock, sand, drawn_way),
        legend_of(view),
        frame.left,
        frame.top,
        find_order=partial(resting_places, cave, view.part, order_length),
        scale=view.scale,
        extent=extent,
        way=list(way),
        rock_left_out=rock_left < left or rock_right > right,
    )


def legend_of(view: View) -> Legend:
    legend = LEGENDS[view.part - 1]
    if view.part == 2 and view.scale > 1:
        legend = legend | REDUCED_FLOOR
    return legend if view.grains is None else legend | NEXT_GRAIN


def resting_places(cave: Cave, part: int, grains: int) -> Order:
    pour = Pour(rock_of(cave), part)
    order: Order = []
    while len(order) < grains and pour.fall():
        order.append(pour.rest())
    return order


def paint(frame: Box, scale: i64, rock: Grid, sand: Grid, way: vec[i64]) -> bytes:
    """Each block's key, with a line feed after each row."""
    columns, _ = frame.in_blocks(scale)
    left, right = i64(frame.left), i64(frame.right)
    first_bit, last_bit = left - rock.left_x, right - rock.left_x
    cells = BytesWriter()
    for y in range(frame.top, frame.bottom + 1, scale):
        last_y = min(y + scale - 1, frame.bottom)
        has_floor = last_y == rock.floor_y
        blocks = vec[u8]([FLOOR if has_floor else AIR] * columns)
        if not has_floor:
            stamp(blocks, SAND, merged_row(sand, y, last_y), first_bit, last_bit, scale)
        for x in way[y : last_y + 1]:
            if left <= x <= right:
                blocks[(x - left) // scale] = WAY
        stamp(blocks, ROCK, merged_row(rock, y, last_y), first_bit, last_bit, scale)
        if y == 0 and left <= SOURCE_X <= right:
            blocks[(SOURCE_X - left) // scale] = source_key(rock, sand)
        cells.write(bytes(blocks))
        cells.append(ord("\n"))
    return cells.getvalue()


def source_key(rock: Grid, sand: Grid) -> u8:
    if rock.has(SOURCE_X, 0):
        return ROCK
    return COVERED_SOURCE if sand.has(SOURCE_X, 0) else SOURCE


def merged_row(grid: Grid, top: i64, bottom: i64) -> vec[u64]:
    """One row of words, with a bit set for each column that has a cell in any of these rows."""
    words, stride = grid.words, grid.stride
    merged = vec[u64]([0] * stride)
    for y in range(top, min(bottom + 1, grid.floor_y)):
        for index in range(stride):
            merged[index] |= words[y * stride + index]
    return merged


def stamp(blocks: vec[u8], key: u8, row: vec[u64], first: i64, last: i64, scale: i64) -> None:
    """Give `key` to each block in which `row` has a bit. They cover bits `first` to `last`."""
    bit = first
    while bit <= last:
        rest_of_word = row[bit >> 6] >> u64(bit & 63)
        if rest_of_word & 1:
            block = (bit - first) // scale
            blocks[block] = key
            bit = first + (block + 1) * scale
        else:
            bit += 1 if rest_of_word else 64 - (bit & 63)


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
        if not word:  # 64 empty cells: skip to the last of them
            x += (63 if inwards > 0 else 0) - i64(rock.shift(x))
        x += inwards
    return known
