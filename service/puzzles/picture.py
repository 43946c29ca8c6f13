"""A solved puzzle as a grid of cells, with a legend that says how each kind of cell looks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal, NamedTuple

from service.puzzles.options import Box
from service.puzzles.picture_text import grid_of, rows_of, with_axes

# The sides of a cell, as bits.
NORTH: Final = 1
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 8

PAPER: Final = "#fbf9f4"
MAX_ORDER: Final = 100_000


class Style(NamedTuple):
    label: str
    glyph: str
    fill: str = PAPER
    # Lines of the colour `ink` join the cell's centre to these sides.
    sides: int = 0
    ink: str = PAPER
    # For a single cell such as S: a PNG draws this shape on it, in the colour `accent`.
    marker: Literal["circle", "diamond"] | None = None
    accent: str = PAPER

    @property
    def colour(self) -> str:
        """The main colour: for a legend, and for a cell that gets only one pixel."""
        colours = (self.accent, self.fill, self.ink if self.sides else PAPER)
        return next((colour for colour in colours if colour != PAPER), PAPER)

    @property
    def shape(self) -> str:
        return self.marker or ("line" if self.sides and self.fill == PAPER else "square")


Legend = Mapping[int, Style]
Order = list[tuple[int, int]]


@dataclass(frozen=True)
class Picture:
    """`cells` holds one key of the legend per cell, and a line feed after each row."""

    cells: bytes
    legend: Legend
    # The x and y of the first cell.
    left: int = 0
    top: int = 0
    axes: bool = False
    find_order: Callable[[], Order] = field(default=list, compare=False, repr=False)
    # Above 1, each of `cells` stands for a block of the puzzle's cells, this many a side.
    scale: int = 1
    # The whole picture, whatever the window. None only for a picture that `draw` did not make.
    extent: Box | None = field(default=None, compare=False)
    # The x of a cave's next grain in each row that it passes, from y = 0.
    way: list[int] = field(default_factory=list, compare=False, repr=False)
    # Whether a cave has rock beside the picture, where no sand can reach it.
    rock_left_out: bool = field(default=False, compare=False)

    @property
    def text(self) -> str:
        grid = self._grid()
        return with_axes(grid, self.left, self.top, self.scale) if self.axes else grid

    @property
    def rows(self) -> list[str]:
        """The text's rows, without axes or line feeds."""
        return rows_of(self._grid())

    @cached_property
    def order(self) -> Order:
        """The x and y of grains as they come to rest, or of the loop's tiles from S."""
        return self.find_order()

    def _grid(self) -> str:
        return grid_of(self.cells, {key: style.glyph for key, style in self.legend.items()})

    def __str__(self) -> str:
        return self.text

    def __getstate__(self) -> dict[str, object]:
        """For pickling, replace `find_order`, which holds the parsed input, by its result."""
        return vars(self) | {"find_order": self.order.copy}
