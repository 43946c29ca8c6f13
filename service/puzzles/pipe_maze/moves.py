"""The rules of the pipes as one table, from a heading and a tile to the next move.

A move holds all that a step needs in one number, so that a step costs one look-up:

    | change of tile index | side left by (4 bits) | dx + 1 (5 bits) |

With the tile that it leads to in place of dx + 1, its low nine bits index the next move.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.parse import PIPES, Maze

STEPS: Final = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
OPPOSITE: Final = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
DX_BITS: Final = 0b0000_11111
HEADING_BITS: Final = 0b1111_00000
HEADING_SHIFT: Final = 5
STEP_SHIFT: Final = 9


def moves_in(maze: Maze) -> vec[i64]:
    """The table. It holds 0 where the tile does not join the side that is entered."""
    moves = vec[i64]([0] * (1 << STEP_SHIFT))
    for heading, entry in OPPOSITE.items():
        for tile in PIPES.values():
            if tile & entry:
                moves[(heading << HEADING_SHIFT) | tile] = leaving_by(tile ^ entry, maze)
    return moves


def leaving_by(side: int, maze: Maze) -> i64:
    dx, dy = STEPS[side]
    return ((dy * maze.stride + dx) << STEP_SHIFT) | (side << HEADING_SHIFT) | (dx + 1)


def step(tiles: bytes, moves: vec[i64], tile: i64, move: i64) -> tuple[i64, i64]:
    """The tile that `move` leads to, and the move from there."""
    tile += move >> STEP_SHIFT
    return tile, moves[(move & HEADING_BITS) | tiles[tile]]


def dx_of(move: i64) -> i64:
    return (move & DX_BITS) - 1


def heading_of(move: i64) -> i64:
    return (move & HEADING_BITS) >> HEADING_SHIFT


def sides_of(pipe: int) -> tuple[int, int]:
    lowest = pipe & -pipe
    return lowest, pipe ^ lowest
