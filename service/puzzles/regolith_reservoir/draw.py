"""Draw the sand that the solver counts."""

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from service.puzzles.picture import Picture, check_size
from service.puzzles.puzzle import Limits
from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid, rock_of
from service.puzzles.regolith_reservoir.legend import (
    AIR,
    COVERED_SOURCE,
    FLOOR,
    LEGENDS,
    ROCK,
    SAND,
    SOURCE,
)
from service.puzzles.regolith_reservoir.parse import Cave
from service.puzzles.regolith_reservoir.solve import sand_on_floor, sand_over_abyss


def draw_cave(cave: Cave, part: int, limits: Limits) -> Picture:
    rock = rock_of(cave)
    sand = sand_over_abyss(rock) if part == 1 else sand_on_floor(rock)
    rows = cave.lowest_y + 1 if part == 1 else rock.floor_y + 1
    left, right = span(rock, sand)
    columns = right - left + 1
    check_size(columns, rows, limits.max_picture_cells)
    cells = vec[u8]([ord("\n")] * (rows * (columns + 1)))
    for y in range(rows):
        for x in range(left, right + 1):
            cells[y * (columns + 1) + x - left] = cell(x, y, rock, sand)
    return Picture(bytes(cells), LEGENDS[part - 1])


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
