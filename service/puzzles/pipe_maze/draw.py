"""Draw the loop that the solver walks, and the tiles inside it.

First a `Chart` gives every tile its role. The picture is then a crop of the chart or, if it is
reduced, a summary of each block of tiles. The legends say how each key looks.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from service.puzzles.options import Box, OptionError, View
from service.puzzles.picture import MAX_ORDER, NORTH, Order, Picture, Style
from service.puzzles.pipe_maze.parse import GROUND, PIPES, Maze, xy_of
from service.puzzles.pipe_maze.solve import Path, ends_of, find_loop

# A cell's key is one of these roles plus the sides that its pipe joins.
JUNK: Final = 0x10
LOOP: Final = 0x20
ENCLOSED: Final = 0x30
START: Final = 0x40
FARTHEST: Final = 0x50
# Masks for the two halves of a key.
ROLE: Final = 0xF0
PIPE: Final = 0x0F
BORDER: Final = GROUND  # the ground round the maze, which has no role
# In a reduced picture a key stands for a block of tiles. Its bits say what the block holds.
HOLDS_LOOP: Final = 1
HOLDS_ENCLOSED: Final = 2

# The colours differ in lightness too, for readers who cannot tell hues apart.
BLUE, FAINT, AMBER, DEEP_AMBER = "#1d5a9e", "#dedad0", "#f6bb42", "#d99a1c"
GREEN, VERMILION, BROWN = "#007a58", "#d9480f", "#a8863f"
GLYPHS = dict(zip(PIPES.values(), "│─└┘┐┌", strict=True))
PIPES_AND_GROUND = [*GLYPHS, GROUND]

BOTH_PARTS = {
    **{LOOP | pipe: Style("loop", glyph, sides=pipe, ink=BLUE) for pipe, glyph in GLYPHS.items()},
    **{JUNK | pipe: Style("junk", ".", sides=pipe, ink=FAINT) for pipe in PIPES_AND_GROUND},
    **{
        START | pipe: Style("start", "S", sides=pipe, ink=BLUE, marker="circle", accent=GREEN)
        for pipe in GLYPHS
    },
}
PART1 = {
    FARTHEST | pipe: Style(
        "farthest tile", "X", sides=pipe, ink=BLUE, marker="diamond", accent=VERMILION
    )
    for pipe in GLYPHS
}
PART2 = {
    ENCLOSED | pipe: Style("enclosed", "I", fill=AMBER, sides=pipe, ink=DEEP_AMBER)
    for pipe in PIPES_AND_GROUND
}
LEGENDS = BOTH_PARTS | PART1, BOTH_PARTS | PART2
REDUCED_LEGEND = {
    0: Style("junk", "."),
    HOLDS_LOOP: Style("loop", "#", fill=BLUE),
    HOLDS_ENCLOSED: Style("enclosed", "I", fill=AMBER),
    HOLDS_LOOP | HOLDS_ENCLOSED: Style("loop and enclosed", "%", fill=BROWN),
    START: Style("start", "S", fill=BLUE, marker="circle", accent=GREEN),
    FARTHEST: Style("farthest tile", "X", fill=BLUE, marker="diamond", accent=VERMILION),
}


def draw_maze(maze: Maze, view: View) -> Picture:
    if view.grains is not None:
        raise OptionError("grains", "Only a cave has grains, and this input is a maze.")
    extent = Box(0, 0, maze.columns - 1, maze.rows - 1)
    frame = view.frame(extent)
    chart = Chart(maze)
    mark_for_part(chart, view.part)
    first_positions = chart.path[:MAX_ORDER]

    # Not a `partial`: mypyc never frees a vec that uncompiled code passes to a compiled function.
    def order() -> Order:
        return [xy_of(maze, position) for position in first_positions]

    if view.scale == 1:
        cells, legend = crop(chart, frame), LEGENDS[view.part - 1]
    else:
        cells, legend = reduce(chart, frame, view.scale), REDUCED_LEGEND
    return Picture(
        cells, legend, frame.left, frame.top, find_order=order, scale=view.scale, extent=extent
    )


class Chart:
    """A solved maze. `cells` is laid out like `Maze.tiles`, and has a key for each tile.

    S is replaced by the pipe that it hides. `path` has the loop's positions, starting at S.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.loop = find_loop(maze)
        start_pipe = PIPES[self.loop.shape]
        self.path = Path(maze, ends_of(start_pipe)[0]).positions
        self.cells = vec[u8](maze.tiles)
        self.cells[maze.start] = u8(start_pipe)
        for position in self.path:
            self.cells[position] |= LOOP
        for row in range(i64(1), maze.rows + 1):
            mark_row(self.cells, row * maze.stride, maze.columns)


def mark_row(cells: vec[u8], start: i64, columns: i64) -> None:
    """Mark the tiles off the loop as enclosed or junk, by counting crossings from the left.

    The count runs just above the tiles' centres, so it crosses each pipe that leads north.
    """
    inside = False
    for position in range(start, start + columns):
        if cells[position] < LOOP:
            cells[position] |= u8(ENCLOSED if inside else JUNK)
        elif cells[position] & NORTH:
            inside = not inside


def mark_for_part(chart: Chart, part: int) -> None:
    """Both parts show S. Part 1 shows the farthest tile, and only part 2 what is enclosed."""
    cells, start = chart.cells, chart.maze.start
    cells[start] = START | (cells[start] & PIPE)
    if part == 1:
        farthest = chart.path[len(chart.path) // 2]
        cells[farthest] = FARTHEST | (cells[farthest] & PIPE)
        for position in range(len(cells)):
            if cells[position] & ROLE == ENCLOSED:
                cells[position] = JUNK | (cells[position] & PIPE)


def crop(chart: Chart, frame: Box) -> bytes:
    """The key of each of the frame's tiles, with a line feed after each row."""
    cells, stride, columns = chart.cells, i64(chart.maze.stride), i64(frame.columns)
    first = (i64(frame.top) + 1) * stride + i64(frame.left)
    cropped = vec[u8]([ord("\n")] * (frame.rows * (columns + 1)))
    for row in range(i64(frame.rows)):
        for column in range(columns):
            cropped[row * (columns + 1) + column] = cells[first + row * stride + column]
    return bytes(cropped)


def reduce(chart: Chart, frame: Box, scale: i64) -> bytes:
    """A key for each block of the frame's tiles, `scale` a side."""
    cells, stride, width = chart.cells, i64(chart.maze.stride), i64(frame.columns)
    first = (i64(frame.top) + 1) * stride + i64(frame.left)
    columns, rows = frame.in_blocks(scale)
    empty_blocks: bytes = (bytes(columns) + b"\n") * rows  # mypyc needs this name and its type
    blocks = vec[u8](empty_blocks)
    for y in range(i64(frame.rows)):
        row_start = y // scale * (i64(columns) + 1)
        for x in range(width):
            block = row_start + x // scale
            blocks[block] = with_tile(blocks[block], cells[first + y * stride + x] & ROLE)
    return bytes(blocks)


def with_tile(block: u8, role: u8) -> u8:
    """A block's key after adding a tile of this role. S wins over X, and X over the rest."""
    if block == START or role == START:
        return START
    if block == FARTHEST or role == FARTHEST:
        return FARTHEST
    if role == LOOP:
        return block | HOLDS_LOOP
    return block | HOLDS_ENCLOSED if role == ENCLOSED else block
