"""Walk the loop once, and count what it encloses without visiting it.

Two walkers leave S by its two ends and meet at the farthest tile: that is part 1. On the way
they sum the shoelace formula, which gives the area of the polygon through the tiles' centres.
Pick's theorem ties that area to the tiles on the polygon and those inside it: part 2.

    S - - 7      area = 6, on the loop = 10
    | I I |      area = inside + on the loop / 2 - 1
    L - - J      inside = 6 - 5 + 1 = 2

A gap between two touching pipes lies outside the polygon, so it needs no rule of its own.
"""

from service.puzzles.pipe_maze.details import Details
from service.puzzles.pipe_maze.loop import find_loop
from service.puzzles.pipe_maze.parse import Maze


def solve_maze(maze: Maze) -> tuple[int, int, Details]:
    loop = find_loop(maze)
    row, index = maze.locate(maze.start)
    line, column, _ = maze.lines.place(row, index)
    details: Details = {
        "rows": maze.rows,
        "columns": maze.columns,
        "loop_length": loop.length,
        "start": {"line": line, "column": column, "pipe": loop.pipe},
    }
    return loop.length // 2, loop.area - loop.length // 2 + 1, details
