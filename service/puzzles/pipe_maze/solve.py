"""Walk the loop once, and count what it encloses without visiting it.

Two walkers leave S by its two ends and meet at the farthest tile: that is part 1. On the way
they sum the shoelace formula, which gives the area of the polygon through the tiles' centres.
Pick's theorem ties that area to the tiles on the polygon and those inside it: part 2.

    S - - 7      area = 6, on the loop = 10
    | I I |      area = inside + on the loop / 2 - 1
    L - - J      inside = 6 - 5 + 1 = 2

A gap between two touching pipes lies outside the polygon, so it needs no rule of its own.

A pipe is stored as the two sides that it joins, a bit for each, so a walker who enters by one
side leaves by `pipe ^ side`. A position is an index into `Maze.tiles`, which holds each pipe.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from service.puzzles.errors import PuzzleError, describe
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.parse import PIPES, Maze, xy_of

SIDE_NAMES: Final = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
# Any `u8` is a valid index into a table this long, so the C compiler can drop the bounds checks.
TABLE_LENGTH: Final = 256


class Loop:
    def __init__(self, shape: str, length: i64, area: i64) -> None:
        self.shape = shape  # of the pipe under S
        self.length = length
        self.area = area


class Moves:
    """What it means to leave a tile by each side, as tables: compiled, dicts are far slower."""

    def __init__(self, maze: Maze) -> None:
        self.step = vec[i64]([0] * TABLE_LENGTH)  # what it adds to the position
        self.dx = vec[i64]([0] * TABLE_LENGTH)  # what it adds to x
        self.entry = vec[u8]([0] * TABLE_LENGTH)  # the side by which the next tile is entered
        self.add(NORTH, dx=0, step=-maze.stride, entry=SOUTH)
        self.add(EAST, dx=1, step=1, entry=WEST)
        self.add(SOUTH, dx=0, step=maze.stride, entry=NORTH)
        self.add(WEST, dx=-1, step=-1, entry=EAST)

    def add(self, side: i64, dx: i64, step: i64, entry: u8) -> None:
        self.step[side], self.dx[side], self.entry[side] = step, dx, entry


def solve_maze(maze: Maze) -> tuple[int, int, dict[str, object]]:
    loop = find_loop(maze)
    x, y = xy_of(maze, maze.start)
    row = maze.lines.first + y
    line, column = maze.lines.numbers[row], maze.lines.column(row, x)
    details: dict[str, object] = {
        "rows": maze.rows,
        "columns": maze.columns,
        "loop_length": loop.length,
        "start": {"line": line, "column": column, "pipe": loop.shape},
    }
    return loop.length // 2, loop.area - loop.length // 2 + 1, details


def find_loop(maze: Maze) -> Loop:
    """Try each shape under S. Pipes do not branch, so at most two of the six can close."""
    tiles, moves = vec[u8](maze.tiles), Moves(maze)  # a vec is faster to index than bytes
    loops = [
        loop for shape in PIPES if (loop := walk_both_ways(maze, tiles, moves, shape)) is not None
    ]
    if not loops:
        raise dead_end(maze)
    if len(loops) > 1:
        message = f"two loops pass through S, as {loops[0].shape} and as {loops[1].shape}."
        raise maze.error(maze.start, message + " Expected exactly one.")
    return loops[0]


def walk_both_ways(maze: Maze, tiles: vec[u8], moves: Moves, shape: str) -> Loop | None:
    """The loop, if S has this shape. None if a walker comes to a tile that does not join its own.

    The CPU overlaps the two walkers' steps, so they finish in about half the time of one walker.
    """
    steps, dx, entry = moves.step, moves.dx, moves.entry
    assert len(steps) == len(dx) == len(entry) == TABLE_LENGTH
    a = b = maze.start  # the walkers' positions
    a_side, b_side = ends_of(PIPES[shape])  # the sides by which they will leave
    length: i64 = 0
    shoelace: i64 = 0
    while True:
        a_next, b_next = a + steps[int(a_side)], b + steps[int(b_side)]
        # The formula sums (y + next y) * dx, and b goes round backwards. A position stands in for
        # its y: it is y * stride + x, and round a loop the terms in x cancel out.
        shoelace += (a + a_next) * dx[int(a_side)] - (b + b_next) * dx[int(b_side)]
        a, b, length = a_next, b_next, length + 2
        a_entry, b_entry = entry[int(a_side)], entry[int(b_side)]
        a_pipe, b_pipe = tiles[a], tiles[b]
        if not (a_pipe & a_entry and b_pipe & b_entry):
            return None
        if a == b:
            return Loop(shape, length, area=abs(shoelace) // (2 * maze.stride))
        a_side, b_side = a_pipe ^ a_entry, b_pipe ^ b_entry


def ends_of(pipe: i64) -> tuple[u8, u8]:
    """A pipe's two sides, in the order north, east, south, west."""
    lowest_bit = pipe & -pipe
    return u8(lowest_bit), u8(pipe ^ lowest_bit)


class Path:
    """The joined tiles that lead on from one side of S. If they lead back to S, it is the loop."""

    def __init__(self, maze: Maze, side: u8) -> None:
        moves = Moves(maze)
        tiles, steps, entry = maze.tiles, moves.step, moves.entry
        positions = vec[i64]([maze.start])
        ahead = maze.start + steps[int(side)]
        while tiles[ahead] & entry[int(side)]:  # S itself joins no side
            positions = append(positions, ahead)
            side = tiles[ahead] ^ entry[int(side)]
            ahead += steps[int(side)]
        self.positions = positions
        # Where the last pipe leads, and by which side.
        self.ahead = ahead
        self.side = side


def dead_end(maze: Maze) -> PuzzleError:
    """Say where the longest path from S stops, and what stops it."""
    path = max([Path(maze, side) for side in SIDE_NAMES], key=lambda path: len(path.positions))
    steps = len(path.positions) - 1
    if not steps:
        return maze.error(maze.start, "no loop closes: no pipe joins S.")
    message = (
        f"no loop closes. The longest path from S ends here, at step {steps:,}: "
        f"it leads {SIDE_NAMES[int(path.side)]} to {obstacle_at(maze, path.ahead)}."
    )
    return maze.error(path.positions[-1], message)


def obstacle_at(maze: Maze, position: i64) -> str:
    x, y = xy_of(maze, position)
    if not 0 <= y < maze.rows or x == maze.columns:
        return "the edge of the maze"
    return f"{describe(maze.lines.row(maze.lines.first + y)[x])}, which does not join it"
