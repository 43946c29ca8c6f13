"""The part of a cave that sand can reach, one bit to a cell, and the drawing of rock into it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64, u64

from service.puzzles.regolith_reservoir.parse import Cave

SOURCE_X: Final = 500
ALL: Final[u64] = 0xFFFF_FFFF_FFFF_FFFF
SHORT_WALL: Final = 16  # up to this height, as in real inputs, drawing cell by cell is fastest


class Grid:
    """A set of cells, as bits. It spans the rows above `floor_y`, and x = 500 ± `floor_y`."""

    def __init__(self, floor_y: i64) -> None:
        self.floor_y = floor_y
        # Each row has a spare word at both ends, so every word in use has two neighbours.
        self.left_x = SOURCE_X - floor_y - 64
        self.stride = ((2 * floor_y) >> 6) + 3
        self.words = vec[u64]([0] * (self.stride * floor_y))

    def index(self, x: i64, y: i64) -> i64:
        return y * self.stride + ((x - self.left_x) >> 6)

    def shift(self, x: i64) -> u64:
        return u64((x - self.left_x) & 63)

    def has(self, x: i64, y: i64) -> bool:
        return (self.words[self.index(x, y)] >> self.shift(x)) & 1 != 0

    def add(self, x: i64, y: i64) -> None:
        self.words[self.index(x, y)] |= u64(1) << self.shift(x)

    def add_run(self, left: i64, right: i64, y: i64) -> None:
        """Add the cells from `left` to `right`, 64 at a time."""
        words, last = self.words, self.index(right, y)
        run = (ALL << self.shift(left)) & ALL
        for index in range(self.index(left, y), last):
            words[index] |= run
            run = ALL
        words[last] |= run & (ALL >> (63 - self.shift(right)))

    def add_column(self, x: i64, top: i64, bottom: i64) -> None:
        words, index, bit = self.words, self.index(x, top), u64(1) << self.shift(x)
        for down in range(bottom + 1 - top):
            words[index + down * self.stride] |= bit

    def count(self) -> i64:
        total: u64 = 0
        for word in self.words:
            total += bit_count(word)
        return i64(total)


def bit_count(word: u64) -> u64:
    """`int.bit_count` for a machine word: sum the bits in pairs, then fours, bytes and so on."""
    word -= (word >> 1) & 0x5555_5555_5555_5555
    word = (word & 0x3333_3333_3333_3333) + ((word >> 2) & 0x3333_3333_3333_3333)
    word = (word + (word >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    word += word >> 8
    word += word >> 16
    return (word + (word >> 32)) & 0x7F


def rock_of(cave: Cave) -> Grid:
    rock = Grid(cave.lowest_y + 2)
    if tallest(cave.walls) > SHORT_WALL:
        draw_tall_walls(rock, cave.walls)
    else:
        draw_short_walls(rock, cave.walls)
    draw_ledges(rock, cave.ledges)
    return rock


def draw_short_walls(rock: Grid, walls: vec[i32]) -> None:
    for wall in range(i64(0), len(walls), 3):
        x, top, bottom = i64(walls[wall]), i64(walls[wall + 1]), i64(walls[wall + 2])
        if abs(x - SOURCE_X) <= rock.floor_y:
            rock.add_column(x, top, bottom)


def draw_tall_walls(rock: Grid, walls: vec[i32]) -> None:
    """Draw vertical segments on an empty grid, at a cost that does not grow with their heights.

    Two blocks of the same power of two cover any wall, one from its top and one up to its bottom.
    Mark only the top cell of each block, tallest blocks first. Between sizes, one pass over the
    grid halves all blocks at once by marking their middles, until each is a single cell.
    """
    words = rock.words
    size: i64 = (1 << int(tallest(walls)).bit_length()) // 2
    while size:
        for wall in range(i64(0), len(walls), 3):
            x, top, bottom = i64(walls[wall]), i64(walls[wall + 1]), i64(walls[wall + 2])
            if size <= bottom - top + 1 < 2 * size and abs(x - SOURCE_X) <= rock.floor_y:
                rock.add(x, top)
                rock.add(x, bottom + 1 - size)
        size >>= 1
        if down := size * rock.stride:
            for index in range(len(words) - 1, down - 1, -1):
                words[index] |= words[index - down]


def tallest(walls: vec[i32]) -> i64:
    height: i64 = 0
    for wall in range(i64(0), len(walls), 3):
        height = max(height, i64(walls[wall + 2] - walls[wall + 1]) + 1)
    return height


def draw_ledges(rock: Grid, ledges: vec[i32]) -> None:
    for ledge in range(i64(0), len(ledges), 3):
        left = max(i64(ledges[ledge + 1]), SOURCE_X - rock.floor_y)
        right = min(i64(ledges[ledge + 2]), SOURCE_X + rock.floor_y)
        if left <= right:
            rock.add_run(left, right, i64(ledges[ledge]))
