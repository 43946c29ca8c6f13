"""A picture as a PNG. Each cell becomes a square sprite, as its legend's style says.

`size` is always the side of one cell, in pixels.
"""

from io import BytesIO

from PIL import Image, ImageDraw

from service.puzzles.errors import PuzzleError
from service.puzzles.picture import EAST, NORTH, PAPER, SOUTH, WEST, Legend, Picture, Style

# In pixels: the length that we aim at for the image's longer side, and the most for a cell's side.
TARGET_SIDE = 1_280
MAX_CELL_SIZE = 40
# From this size, a hairline between filled cells lets a reader count them.
COUNTABLE_SIZE = 16
# Past this many cells a side, each cell gets a single pixel.
LONGEST_ENLARGED = 16_000
# libpng, and so most programs, refuse an image with a longer side.
MAX_SIDE = 1_000_000


def png(picture: Picture) -> bytes:
    columns = picture.cells.index(b"\n")
    rows = len(picture.cells) // (columns + 1)
    size = cell_size(max(columns, rows), picture.legend)
    check_sides(columns * size, rows * size)
    palette = palette_of(picture.legend)
    sprites = {key: sprite(style, size, palette) for key, style in picture.legend.items()}
    image = lay_out(picture.cells.replace(b"\n", b""), columns, rows, sprites, size)
    for key, style in picture.legend.items():
        if style.marker and (at := picture.cells.find(key)) >= 0:
            row, column = divmod(at, columns + 1)
            draw_ring(image, (column + 0.5) * size, (row + 0.5) * size, size, palette, style)
    image.putpalette(b"".join(bytes.fromhex(colour[1:]) for colour in palette))
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise PuzzleError(
            "limit_exceeded",
            f"The PNG would be {width:,} x {height:,} pixels, past the limit of {MAX_SIDE:,} a "
            "side. Draw a part of it through a window, or reduce it with scale.",
        )


def cell_size(longest: int, legend: Legend) -> int:
    has_lines = any(style.sides for style in legend.values())
    least = 2 if has_lines and longest <= LONGEST_ENLARGED else 1  # a line needs a gap beside it
    return max(least, min(TARGET_SIDE // longest, MAX_CELL_SIZE))


def palette_of(legend: Legend) -> dict[str, int]:
    used = [colour for style in legend.values() for colour in (style.fill, style.ink, style.accent)]
    return {colour: index for index, colour in enumerate(dict.fromkeys([PAPER, *used]))}


def sprite(style: Style, size: int, palette: dict[str, int]) -> bytes:
    if size == 1:
        return bytes([palette[style.colour]])
    image = Image.new("P", (size, size), palette[style.fill])
    pen = ImageDraw.Draw(image)
    width = max(1, round(size / 3))
    near, edge = (size - width) // 2, size - 1
    if size >= COUNTABLE_SIZE:
        pen.line([(0, edge), (edge, edge), (edge, 0)], fill=palette[PAPER])
    far = near + width - 1
    lines = {
        NORTH: (near, 0, far, far),
        EAST: (near, near, edge, far),
        SOUTH: (near, near, far, edge),
        WEST: (0, near, far, far),
    }
    for side, box in lines.items():
        if style.sides & side:
            pen.rectangle(box, fill=palette[style.ink])
    if style.marker:
        draw_marker(pen, style, edge / 2, edge / 2, edge / 2 - size // 8, palette[style.accent])
    return image.tobytes()


def lay_out(
    cells: bytes, columns: int, rows: int, sprites: dict[int, bytes], size: int
) -> Image.Image:
    """Put each cell's sprite in its place. Pasting millions one by one would take seconds.

    A row of cells is `size` lines of pixels high. Make one strip with the first line of every
    row, another with the second, and so on. Set the strips side by side, and each row's lines
    follow one another, just as they do in the bytes of the finished image:

        A1 A2   <- the two lines of row A, one from each strip
        B1 B2      read at half the width, this is A1, A2, B1, B2, one below the other
    """
    width = columns * size
    strips = Image.new("P", (width * size, rows))
    for y in range(size):
        strip = Image.frombytes("P", (width, rows), line_of_each_cell(cells, sprites, size, y))
        strips.paste(strip, (y * width, 0))
    return Image.frombytes("P", (width, rows * size), strips.tobytes())


def line_of_each_cell(cells: bytes, sprites: dict[int, bytes], size: int, y: int) -> bytearray:
    """Line `y` of each cell's sprite, end to end. Each `translate` fills one pixel of all."""
    pixels = bytearray(len(cells) * size)
    for x in range(size):
        colours = bytes(sprite[y * size + x] for sprite in sprites.values())
        pixels[x::size] = cells.translate(bytes.maketrans(bytes(sprites), colours))
    return pixels


def draw_ring(
    image: Image.Image, x: float, y: float, size: int, palette: dict[str, int], style: Style
) -> None:
    """Make a marker findable where its own cell is too small to see."""
    if size < COUNTABLE_SIZE:
        radius = max(2 * size, min(image.size) // 64)
        pen = ImageDraw.Draw(image)
        draw_marker(pen, style, x, y, radius + 2, palette[PAPER], width=radius // 3 + 4)
        draw_marker(pen, style, x, y, radius, palette[style.accent], width=radius // 3)


def draw_marker(
    pen: ImageDraw.ImageDraw,
    style: Style,
    x: float,
    y: float,
    radius: float,
    colour: int,
    width: int = 0,
) -> None:
    """Draw the style's marker: as an outline of this `width`, or solid if that is 0."""
    fill = None if width else colour
    if style.marker == "circle":
        pen.circle((x, y), radius, fill, colour, width)
    else:
        reach = radius * 1.25
        corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]
        pen.polygon(corners, fill, colour, width)
