"""Sweep whole rows instead of dropping grains.

A cell fills only after the three cells below it have, so sand at rest is a closed set: with any
cell it holds all that a grain could reach from there. One downward sweep finds such a set.

Part 2 is all that can be reached from the source. In part 1, the first lost grain takes the
first of down, down-left and down-right from which the abyss can still be reached. Each open cell
that it tried before that one is a dead end, and was filled by earlier grains:

    . . . + . . .      ~  the way of the first lost grain
    . . . ~ . . .      O  dead ends that it passed
    . . O O ~ . .      o  what can be reached from them
    # o o O # ~ .
    # # # # # ~ .

docs/puzzles.md has the proof.
"""

from librt.vecs import vec
from mypy_extensions import i64, u64

from service.puzzles.regolith_reservoir.grid import ALL, SOURCE_X, Grid, rock_of
from service.puzzles.regolith_reservoir.parse import Cave


def solve_cave(cave: Cave) -> tuple[int, int, dict[str, object]]:
    rock = rock_of(cave)
    part2 = sand_on_floor(rock).count()
    sand = sand_over_abyss(rock)
    blocked = sand.has(SOURCE_X, 0) or rock.has(SOURCE_X, 0)
    details: dict[str, object] = {
        "lowest_rock_y": cave.lowest_y,
        "floor_y": rock.floor_y,
        "part1_ended_by": "source_blocked" if blocked else "abyss",
    }
    return sand.count(), part2, details


def sand_of(rock: Grid, part: int) -> Grid:
    return sand_over_abyss(rock) if part == 1 else sand_on_floor(rock)


def sand_on_floor(rock: Grid) -> Grid:
    """Part 2's sand."""
    sand = Grid(rock.floor_y)
    if not rock.has(SOURCE_X, 0):
        sand.add(SOURCE_X, 0)
    return settle(sand, rock)


def sand_over_abyss(rock: Grid) -> Grid:
    """Part 1's sand."""
    way = way_out(rock)
    if not len(way):
        return sand_on_floor(rock)  # no grain is lost, so a floor would make no difference
    sand = Grid(rock.floor_y)  # start with the cells that the lost grain tried and passed over
    for y in range(i64(1), len(way)):
        x = way[y - 1]
        if way[y] != x:
            sand.add(x, y)
        if way[y] > x:
            sand.add(x - 1, y)
    return settle(sand, rock)


def way_out(rock: Grid) -> vec[i64]:
    """The x of the first lost grain in each row; empty if no grain is ever lost."""
    leaks = leaking_cells(rock)
    if not leaks.has(SOURCE_X, 0):
        return vec[i64]()
    way = vec[i64]([SOURCE_X] * rock.floor_y)
    for y in range(i64(1), rock.floor_y):
        x = way[y - 1]
        way[y] = x if leaks.has(x, y) else x - 1 if leaks.has(x - 1, y) else x + 1
    return way


def leaking_cells(rock: Grid) -> Grid:
    """The cells from which a grain can get below the lowest rock."""
    leaks = Grid(rock.floor_y)
    abyss_y = rock.floor_y - 1
    leaks.add_run(SOURCE_X - abyss_y, SOURCE_X + abyss_y, abyss_y)
    sweep(leaks, rock, abyss_y, 0)
    return leaks


def settle(sand: Grid, rock: Grid) -> Grid:
    """Add every cell that a grain could reach from those in `sand`."""
    sweep(sand, rock, 0, rock.floor_y - 1)
    return sand


def sweep(cells: Grid, rock: Grid, y: i64, last_y: i64) -> None:
    """Add to each row the one before it, widened by one each way, and take the rock out."""
    words, rocks = cells.words, rock.words
    dy: i64 = 1 if y < last_y else -1
    before = -dy * cells.stride
    while y != last_y:
        y += dy
        first, last = cells.index(SOURCE_X - y, y), cells.index(SOURCE_X + y, y)
        left, word = words[first + before - 1], words[first + before]
        for index in range(first, last + 1):
            right = words[index + before + 1]
            reached: u64 = word | (word << 1) | (word >> 1) | (left >> 63) | (right << 63)
            words[index] = (words[index] | reached) & (rocks[index] ^ ALL)
            left, word = word, right
