"""Find the loop through S, or the place where it breaks."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from service.puzzles.errors import PuzzleError, describe
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.details import Pipe
from service.puzzles.pipe_maze.parse import PIPES, Maze

NAMES: Final = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
STEPS: Final = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
OPPOSITE: Final = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}

# A walker's state is `heading | tile`: the way it went into a tile, and that tile. To share one
# number with a tile, a heading is a side times HEADING.
HEADING: Final = 32
STATES: Final = (WEST + 1) * HEADING
# The side by which a walker leaves its tile, for each state in which the pipe joins.
EXITS: Final = {
    heading * HEADING | tile: tile ^ entry
    for heading, entry in OPPOSITE.items()
    for tile in PIPES.values()
    if tile & entry
}
NEXT_HEADING: Final = vec[i32]([EXITS.get(state, 0) * HEADING for state in range(STATES)])
DX: Final = vec[i32]([STEPS[EXITS[state]][0] if state in EXITS else 0 for state in range(STATES)])
DY: Final = vec[i32]([STEPS[EXITS[state]][1] if state in EXITS else 0 for state in range(STATES)])


class Loop:
    def __init__(self, pipe: Pipe, length: i64, farthest: i64, area: i64) -> None:
        self.pipe = pipe  # the shape under S
        self.length = length
        self.farthest = farthest
        self.area = area  # of the polygon through the tiles' centres


def find_loop(maze: Maze) -> Loop:
    """Try each shape under S. Pipes do not branch, so at most two of the six can close."""
    loops = [loop for pipe in PIPES if (loop := close(maze, pipe)) is not None]
    if not loops:
        raise dead_end(maze)
    if len(loops) > 1:
        message = f"two loops pass through S, as {loops[0].pipe} and as {loops[1].pipe}."
        raise maze.error(maze.start, message + " Expected exactly one.")
    return loops[0]


def close(maze: Maze, pipe: Pipe) -> Loop | None:
    """Walk out of both ends of `pipe` in step, until the walkers meet or one is stopped.

    Each step waits on the last, so two walkers side by side take little longer than one.
    """
    side, other_side = sides(pipe)
    one, one_state = enter(maze, side)
    other, other_state = enter(maze, other_side)
    if not (joined(one_state) and joined(other_state)):
        return None
    tiles, headings, dx = maze.tiles, NEXT_HEADING, DX
    moves = vec[i32]([DY[state] * i32(maze.stride) + dx[state] for state in range(STATES)])
    shoelace = trapezoid(maze.start, one, STEPS[side][0])
    shoelace -= trapezoid(maze.start, other, STEPS[other_side][0])
    steps: i64 = 1
    while headings[one_state] and headings[other_state]:
        if one == other:
            return Loop(pipe, 2 * steps, one, abs(shoelace) // (2 * maze.stride))
        one_next, other_next = one + i64(moves[one_state]), other + i64(moves[other_state])
        shoelace += trapezoid(one, one_next, i64(dx[one_state]))
        shoelace -= trapezoid(other, other_next, i64(dx[other_state]))
        one, one_state = one_next, i64(headings[one_state]) | tiles[one_next]
        other, other_state = other_next, i64(headings[other_state]) | tiles[other_next]
        steps += 1
    return None


def trapezoid(tile: i64, next_tile: i64, dx: i64) -> i64:
    """A step's term of the shoelace sum, times twice the stride.

    A tile's index stands in for its y. It is y * stride + x, and round a loop the x cancels out.
    """
    return (tile + next_tile) * dx


def enter(maze: Maze, side: int) -> tuple[i64, i64]:
    """The tile on one side of S, and a walker's state on it."""
    dx, dy = STEPS[side]
    tile = maze.start + dy * maze.stride + dx
    return tile, side * HEADING | maze.tiles[tile]


def step(maze: Maze, tile: i64, state: i64) -> tuple[i64, i64]:
    tile += i64(DY[state]) * maze.stride + i64(DX[state])
    return tile, i64(NEXT_HEADING[state]) | maze.tiles[tile]


def joined(state: i64) -> bool:
    return NEXT_HEADING[state] != 0


def sides(pipe: Pipe) -> tuple[int, int]:
    lowest = PIPES[pipe] & -PIPES[pipe]
    return lowest, PIPES[pipe] ^ lowest


def dead_end(maze: Maze) -> PuzzleError:
    """Say where the longest path from S stops, and what stops it."""
    length, last, beyond, side = max([follow(maze, side) for side in STEPS], key=lambda p: p[0])
    if not length:
        return maze.error(maze.start, "no loop closes: no pipe joins S.")
    if maze.stride <= beyond < len(maze.tiles) - maze.stride and (beyond + 1) % maze.stride:
        row, index = maze.locate(beyond)
        obstacle = f"{describe(maze.lines.row(row)[index])}, which does not join it"
    else:
        obstacle = "the edge of the maze"
    message = f"no loop closes. The longest path from S ends here, at step {length:,}"
    return maze.error(last, f"{message}: it leads {NAMES[side]} to {obstacle}.")


def follow(maze: Maze, side: int) -> tuple[i64, i64, i64, i64]:
    """A path's length, its last joined tile, the tile beyond that and the heading into it."""
    tile, state = enter(maze, side)
    length: i64 = 0
    last = maze.start
    while joined(state):
        length, last = length + 1, tile
        tile, state = step(maze, tile, state)
    return length, last, tile, state // HEADING
