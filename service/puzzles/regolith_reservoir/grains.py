"""Drop grains one at a time, for when their order matters.

A grain takes the same way as the one before it, as far as the cell above where that one came to
rest. So the way is kept, and each grain starts from the end of it, which costs a step or two.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, u64

from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid


@final  # so that compiled code calls its methods directly
class Pour:
    def __init__(self, rock: Grid, part: int, first_side: i64 = -1) -> None:
        self.rock = rock
        self.has_floor = part == 2
        self.first_side = first_side  # the diagonal that a grain tries first: -1 is down-left
        self.blocked = Grid(rock.floor_y)  # rock and sand together, so that one test finds either
        toggle(self.blocked, rock)
        self.way = vec[i64]([SOURCE_X] * rock.floor_y)  # the falling grain's x in each row
        self.y: i64 = -1 if rock.has(SOURCE_X, 0) else 0  # its row; -1 once the source is covered

    @property
    def sand(self) -> Grid:
        sand = Grid(self.rock.floor_y)
        toggle(sand, self.blocked)
        toggle(sand, self.rock)
        return sand

    def drop(self, grains: i64) -> Grid:
        """The sand after so many more grains, or after the last one that comes to rest."""
        while grains and self.fall():
            self.rest()
            grains -= 1
        return self.sand

    def next_way(self) -> vec[i64]:
        """The next grain's x in each row that it gets to; empty if the source is covered."""
        self.fall()
        return self.way[: self.y + 1]

    def fall(self) -> bool:
        """Move the grain as far as it goes, and say whether it can rest there."""
        if self.y < 0:
            return False
        blocked, way, side = self.blocked, self.way, self.first_side
        words, row_bits = blocked.words, blocked.stride * 64
        x = way[self.y]
        for below in range(self.y + 1, blocked.floor_y):
            bit = below * row_bits + x - blocked.left_x
            if is_set(words, bit):
                if not is_set(words, bit + side):
                    x += side
                elif not is_set(words, bit - side):
                    x -= side
                else:
                    return True
            way[below] = x
            self.y = below
        return self.has_floor

    def rest(self) -> tuple[i64, i64]:
        x, y = self.way[self.y], self.y
        self.blocked.add(x, y)
        self.y -= 1
        return x, y


def is_set(words: vec[u64], bit: i64) -> bool:
    """`Grid.has`, for a cell's place among all the grid's bits. Compiled, it needs no call."""
    return (words[bit >> 6] >> u64(bit & 63)) & 1 != 0


def toggle(grid: Grid, cells: Grid) -> None:
    """Add each of `cells` that the grid lacks, and remove each that it has."""
    words, others = grid.words, cells.words
    for index in range(len(words)):
        words[index] ^= others[index]
