"""Draw the loop that the solver walks, and the tiles inside it."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from service.puzzles.picture import NORTH, Picture, check_size
from service.puzzles.pipe_maze.legend import ENCLOSED, FARTHEST, JUNK, LEGENDS, LOOP, START
from service.puzzles.pipe_maze.loop import Loop, find_loop
from service.puzzles.pipe_maze.moves import leaving_by, moves_in, sides_of, step
from service.puzzles.pipe_maze.parse import PIPES, Maze
from service.puzzles.puzzle import Limits


def draw_maze(maze: Maze, part: int, limits: Limits) -> Picture:
    check_size(maze.columns, maze.rows, limits.max_picture_cells)
    loop = find_loop(maze)
    cells = vec[u8](maze.tiles)
    mark_loop(cells, maze, loop)
    if part == 1:
        cells[loop.farthest] = u8(FARTHEST | maze.tiles[loop.farthest])
    for row in range(i64(1), maze.rows + 1):
        mark_row(cells, row * maze.stride, maze.columns, ENCLOSED if part == 2 else JUNK)
    return Picture(bytes(cells)[maze.stride : -maze.stride], LEGENDS[part - 1])


def mark_loop(cells: vec[u8], maze: Maze, loop: Loop) -> None:
    moves = moves_in(maze)
    tile, move = maze.start, leaving_by(sides_of(PIPES[loop.pipe])[0], maze)
    while move:
        cells[tile] |= LOOP
        tile, move = step(maze.tiles, moves, tile, move)
    cells[maze.start] = u8(START | PIPES[loop.pipe])


def mark_row(cells: vec[u8], start: i64, columns: i64, role_inside: u8) -> None:
    """Go along just above the tiles' centres: each pipe of the loop that leads north is crossed."""
    inside = False
    for at in range(start, start + columns):
        if cells[at] < LOOP:
            cells[at] |= role_inside if inside else u8(JUNK)
        elif cells[at] & NORTH:
            inside = not inside
    cells[start + columns] = ord("\n")
