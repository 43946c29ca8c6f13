"""A solved puzzle as a grid of cells, with a legend that says how each kind of cell looks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from service.puzzles.errors import PuzzleError

# The sides of a cell, as bits.
NORTH: Final = 1
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 8

PAPER: Final = "#fbf9f4"


class Style(NamedTuple):
    label: str
    glyph: str
    fill: str = PAPER
    # Lines of the colour `ink` join the cell's centre to these sides.
    sides: int = 0
    ink: str = PAPER
    # The one cell to look for: it gets this shape in the colour `accent`, and a ring around it.
    marker: Literal["circle", "diamond"] | None = None
    accent: str = PAPER

    @property
    def colour(self) -> str:
        """The colour that a reader knows this kind of cell by."""
        colours = (self.accent, self.fill, self.ink if self.sides else PAPER)
        return next((colour for colour in colours if colour != PAPER), PAPER)

    @property
    def shape(self) -> str:
        return self.marker or ("line" if self.sides and self.fill == PAPER else "square")


Legend = Mapping[int, Style]


@dataclass(frozen=True)
class Picture:
    """`cells` holds one key of the legend per cell, and a line feed after each row."""

    cells: bytes
    legend: Legend

    @property
    def text(self) -> str:
        glyphs = {key: style.glyph for key, style in self.legend.items()}
        return self.cells.decode("latin-1").translate(glyphs)

    def __str__(self) -> str:
        return self.text


def check_size(columns: int, rows: int, max_cells: int) -> None:
    if columns * rows > max_cells:
        raise PuzzleError(
            "limit_exceeded",
            f"The picture would be {columns:,} x {rows:,} cells, past the limit of {max_cells:,} "
            "(max_picture_cells). The input can still be solved without a picture.",
        )
