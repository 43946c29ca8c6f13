"""Read a rectangle of tiles, each as the set of sides that its pipe joins."""

from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import i64

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import COPY_AGAIN, Hint
from service.puzzles.lines import LF, Lines, Syntax
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.puzzle import Limits

PIPES: Final = {
    "|": NORTH | SOUTH,
    "-": EAST | WEST,
    "L": NORTH | EAST,
    "J": NORTH | WEST,
    "7": SOUTH | WEST,
    "F": SOUTH | EAST,
}
# Each pipe in light, heavy, double and rounded lines.
BOX_DRAWING: Final = {"|": "│┃║", "-": "─━═", "L": "└┗╚╰", "J": "┘┛╝╯", "7": "┐┓╗╮", "F": "┌┏╔╭"}
GROUND: Final = 0
S_TILE: Final = 16
NOT_A_TILE: Final = 255


def tile_table() -> bytes:
    table = bytearray([NOT_A_TILE] * 256)
    for character, sides in [*PIPES.items(), ("S", S_TILE), *[(mark, GROUND) for mark in ".IO"]]:
        table[ord(character)] = table[ord(character.lower())] = sides
    table[LF] = GROUND  # so that a line end can serve as the ground after its row
    return bytes(table)


TILE_OF_BYTE: Final = tile_table()
ALPHABET: Final = b"|-LJ7F.SIOljfsio"
SYNTAX: Final = Syntax(letters="LJFSIOljfsio", marks={}, symbols="")

ROW_LENGTH: Final = Hint(
    "row_length",
    "Copy this row again from the original. Adding or taking a tile at the wrong place "
    "makes another maze, whose answers may differ.",
)
ROWS_JOINED: Final = Hint(
    "rows_joined", f"If two rows were joined, put back the line end here. If not, {COPY_AGAIN}"
)


class Maze:
    """`tiles` has ground above, below and after each row, so that no walk can leave it."""

    def __init__(self, lines: Lines, tiles: bytes) -> None:
        self.lines = lines
        self.tiles = tiles
        self.rows = lines.stop - lines.first
        self.columns = lines.length(lines.first)
        self.stride = self.columns + 1
        self.start: i64 = tiles.find(S_TILE)

    def locate(self, position: i64) -> tuple[i64, i64]:
        """Where a position in `tiles` lies in `lines`: its row and index. Rows may be uneven."""
        row, index = self.lines.first, position - self.stride
        while index >= self.lines.length(row):
            index -= self.lines.length(row) + 1
            row += 1
        return row, index

    def error(self, position: i64, message: str) -> PuzzleError:
        row, index = self.locate(position)
        return self.lines.error("invalid_puzzle", row, index, message)


def xy_of(maze: Maze, position: i64) -> tuple[i64, i64]:
    """The x and y of a position in `maze.tiles`."""
    return position % maze.stride, position // maze.stride - 1


def likeness(lines: Lines) -> float:
    return lines.share_in(ALPHABET, with_plain_tiles)


def parse_maze(lines: Lines, limits: Limits) -> Maze:
    max_tiles: i64 = min(limits.max_tiles, len(lines.text))  # so that any limit fits an i64
    maze = Maze(lines, with_border(lines, max_tiles).translate(TILE_OF_BYTE))
    if (bad_tile := maze.tiles.find(NOT_A_TILE)) >= 0:
        row, index = maze.locate(bad_tile)
        raise lines.unexpected(row, index, "a tile (one of | - L J 7 F . S)")
    if len(lines.text) > max_tiles:
        check_tile_limit(lines, max_tiles)
    check_rectangle(lines)
    if maze.start < 0:
        raise PuzzleError("invalid_puzzle", "The maze has no S; expected one, on the loop.")
    if (second := maze.tiles.find(S_TILE, maze.start + 1)) >= 0:
        row, index = maze.locate(maze.start)
        line, column, _ = lines.place(row, index)
        raise maze.error(second, f"found a second S; the first is at line {line}, column {column}.")
    return maze


def with_plain_tiles(text: str) -> str:
    """Replace each box-drawing character by its plain tile. Every offset stays the same."""
    if not text.isascii():
        for pipe, boxes in BOX_DRAWING.items():
            for box in boxes:
                text = text.replace(box, pipe)
    return text


def with_border(lines: Lines, room: i64) -> bytes:
    """The first `room` characters of the rows, with ground around them."""
    border = b"." * (lines.length(lines.first) + 1)
    characters = with_plain_tiles(lines.text).encode("ascii", "replace")  # the same offsets
    start, end = i64(lines.starts[lines.first]), i64(lines.ends[lines.stop - 1])
    line_ends = lines.stop - lines.first - 1
    if end - start - line_ends <= room and lines.are_packed():  # a clean file takes one copy
        return b"".join([border, characters[int(start) : int(end)], b".", border])
    tiles = BytesWriter()
    tiles.write(border)
    for row in range(lines.first, lines.stop):
        start, length = i64(lines.starts[row]), min(lines.length(row), room)
        tiles.write(characters[int(start) : int(start + length)])
        tiles.append(ord("."))
        room -= length
        if not room:
            break
    tiles.write(border)
    return tiles.getvalue()


def check_tile_limit(lines: Lines, max_tiles: i64) -> None:
    room = max_tiles
    for row in range(lines.first, lines.stop):
        if lines.length(row) > room:
            message = f"the maze passes the limit of {max_tiles:,} tiles (max_tiles)."
            raise lines.error("limit_exceeded", row, room, message)
        room -= lines.length(row)


def check_rectangle(lines: Lines) -> None:
    first = lines.first
    odd = next_of_other_length(lines, first)
    if odd == lines.stop:
        return
    # Two or more rows that all agree outvote the first, as when a paste missed its start.
    if odd == first + 1 < lines.stop - 1 and next_of_other_length(lines, odd) == lines.stop:
        raise wrong_length(lines, first, lines.length(odd), "the rows below it")
    reference = f"the first row (line {lines.numbers[first]})"
    raise wrong_length(lines, odd, lines.length(first), reference)


def next_of_other_length(lines: Lines, row: i64) -> i64:
    length = lines.length(row)
    while row < lines.stop and lines.length(row) == length:
        row += 1
    return row


def wrong_length(lines: Lines, row: i64, expected: i64, reference: str) -> PuzzleError:
    length = lines.length(row)
    fault = "extra" if length > expected else "missing"
    tiles = "tile" if abs(length - expected) == 1 else "tiles"
    message = (
        f"this row's length is {length:,}; expected {expected:,}, like {reference}. "
        f"The {fault} {tiles} may be anywhere in the row."
    )
    error = lines.error("invalid_puzzle", row, min(length, expected), message)
    error.hint_code, error.hint = ROW_LENGTH if length % expected else ROWS_JOINED
    return error
