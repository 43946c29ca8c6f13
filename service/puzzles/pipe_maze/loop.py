"""Find the loop through S, or the place where it breaks."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from service.puzzles.errors import PuzzleError, describe
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.details import Pipe
from service.puzzles.pipe_maze.moves import (
    HEADING_BITS,
    STEP_SHIFT,
    dx_of,
    heading_of,
    leaving_by,
    moves_in,
    sides_of,
    step,
)
from service.puzzles.pipe_maze.parse import PIPES, Maze

NAMES: Final = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}


class Loop:
    def __init__(self, pipe: Pipe, length: i64, farthest: i64, area: i64) -> None:
        self.pipe = pipe  # the shape under S
        self.length = length
        self.farthest = farthest
        self.area = area  # of the polygon through the tiles' centres


def find_loop(maze: Maze) -> Loop:
    """Try each shape under S. Pipes do not branch, so at most two of the six can close."""
    moves = moves_in(maze)
    loops = [loop for pipe in PIPES if (loop := close(maze, moves, pipe)) is not None]
    if not loops:
        raise dead_end(maze, moves)
    if len(loops) > 1:
        message = f"two loops pass through S, as {loops[0].pipe} and as {loops[1].pipe}."
        raise maze.error(maze.start, message + " Expected exactly one.")
    return loops[0]


def close(maze: Maze, moves: vec[i64], pipe: Pipe) -> Loop | None:
    """Walk out of both ends of `pipe` in step, until the walkers meet or one is stopped.

    Each step waits on the last, so two walkers side by side take little longer than one.
    """
    tiles = maze.tiles
    one = other = maze.start
    side, other_side = sides_of(PIPES[pipe])
    move, other_move = leaving_by(side, maze), leaving_by(other_side, maze)
    steps: i64 = 0
    shoelace: i64 = 0
    while move and other_move:
        if one == other and steps:
            return Loop(pipe, 2 * steps, one, abs(shoelace) // (2 * maze.stride))
        shoelace += trapezoid(one, move) - trapezoid(other, other_move)
        # `step` for both, written out: the two calls would make the walk a third slower.
        one, other = one + (move >> STEP_SHIFT), other + (other_move >> STEP_SHIFT)
        move = moves[(move & HEADING_BITS) | tiles[one]]
        other_move = moves[(other_move & HEADING_BITS) | tiles[other]]
        steps += 1
    return None


def trapezoid(tile: i64, move: i64) -> i64:
    """A step's term of the shoelace sum, (y before + y after) * dx, times the stride.

    A tile's index stands in for its y: it is y * stride + x, and round a loop the x cancels out.
    """
    dx = dx_of(move)
    return (2 * tile + dx) * dx


def dead_end(maze: Maze, moves: vec[i64]) -> PuzzleError:
    """Say where the longest path from S stops, and what stops it."""
    paths = [follow(maze, moves, side) for side in NAMES]
    length, last, beyond, heading = max(paths, key=lambda path: path[0])
    if not length:
        return maze.error(maze.start, "no loop closes: no pipe joins S.")
    if maze.stride <= beyond < len(maze.tiles) - maze.stride and (beyond + 1) % maze.stride:
        row, index = maze.locate(beyond)
        obstacle = f"{describe(maze.lines.row(row)[index])}, which does not join it"
    else:
        obstacle = "the edge of the maze"
    message = f"no loop closes. The longest path from S ends here, at step {length:,}"
    return maze.error(last, f"{message}: it leads {NAMES[heading]} to {obstacle}.")


def follow(maze: Maze, moves: vec[i64], side: int) -> tuple[i64, i64, i64, i64]:
    """A path's length, its last joined tile, the tile beyond that and the heading into it."""
    length: i64 = 0
    tile, move = maze.start, leaving_by(side, maze)
    while True:
        beyond, next_move = step(maze.tiles, moves, tile, move)
        if not next_move:
            return length, tile, beyond, heading_of(move)
        length, tile, move = length + 1, beyond, next_move
