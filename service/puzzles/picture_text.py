"""A picture as text: its grid of glyphs, that grid's rows, and axes around it."""

import codecs

from librt.strings import StringWriter
from mypy_extensions import i32, i64


def grid_of(cells: bytes, glyphs: dict[int, str]) -> str:
    table = "".join([glyphs.get(key, chr(key)) for key in range(256)])
    return codecs.charmap_decode(cells, "strict", table)[0]  # how Python decodes cp1252, say


def rows_of(grid: str) -> list[str]:
    """A thin picture has a million rows but few different ones, so equal rows share a string."""
    stride: i64 = grid.index("\n") + 1
    shared: dict[str, str] = {}
    rows: list[str] = []
    row = ""
    for y in range(len(grid) // stride):
        if y == 0 or not repeats_row_above(grid, y * stride, stride):
            row = grid[y * stride : (y + 1) * stride - 1]
            row = shared.setdefault(row, row)
        rows.append(row)
    return rows


def repeats_row_above(grid: str, start: i64, stride: i64) -> bool:
    """Compiled, this is several times faster than making the row and looking it up."""
    at = start
    while at < start + stride and ord(grid[at]) == ord(grid[at - stride]):
        at += 1
    return at == start + stride


def with_axes(grid: str, left: i64, top: i64, scale: i64) -> str:
    """Write x above the grid, and y at its left.

    The first line has each tenth x in full, starting at its column, and the leftmost x if that
    fits. The second has the last digit of every x. A reduced picture has the first x of every
    tenth block instead:

          495  500            -4502     498
          567890123           |         |
        0 .....+...         0 ..........+..
        1 ....ooo..       500 .........ooo.
    """
    columns: i64 = grid.index("\n")
    rows = len(grid) // (columns + 1)
    margin: i64 = len(str(top + (rows - 1) * scale))
    text = StringWriter()
    for line in x_axis(left, columns, scale):
        text.write(f"{' ' * margin} {line}\n")
    for row in range(rows):
        write_number(text, top + row * scale, margin)
        text.append(ord(" "))
        for at in range(row * (columns + 1), (row + 1) * (columns + 1)):
            text.append(ord(grid[at]))
    return text.getvalue()


def write_number(text: StringWriter, number: i64, width: i64) -> None:
    """Like `f"{number:>{width}}"`, but a million rows need not make a million strings."""
    if width > 1 and number >= 10:
        write_number(text, number // 10, width - 1)
    else:
        for _ in range(width - 1):
            text.append(ord(" "))
    text.append(i32(ord("0") + number % 10))


def x_axis(left: int, columns: int, scale: int) -> tuple[str, str]:
    if scale == 1:
        return tens(left, left + columns), last_digits(left, left + columns)
    labels = [str(left + column * scale).ljust(10) for column in range(0, columns, 10)]
    return "".join(labels).rstrip(), ("|".ljust(10) * len(labels)).rstrip()


def tens(left: int, stop: int) -> str:
    """The axis's first line: each multiple of ten at its column, and `left` if there is room."""
    gap = -left % 10
    fits = len(str(left)) < gap or left + gap >= stop
    labels = [str(x).ljust(10) for x in range(left + gap, stop, 10)]
    return "".join([(str(left) if fits else "").ljust(gap), *labels]).rstrip()


def last_digits(left: i64, stop: i64) -> str:
    digits = StringWriter()
    for x in range(left, stop):
        digits.append(ord("0") + int(abs(x)) % 10)
    return digits.getvalue()
