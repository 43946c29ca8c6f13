"""What a caller may ask of a picture, and the error for an option that cannot be met."""

from dataclasses import dataclass
from typing import NamedTuple

from service.puzzles.errors import PuzzleError

MAX_SCALE = 1_000_000


class OptionError(ValueError):
    """The fault lies in the option named by `field`, not in the puzzle's text."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message


class Box(NamedTuple):
    """A rectangle of cells, ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def columns(self) -> int:
        return self.right - self.left + 1

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    @property
    def is_empty(self) -> bool:
        return self.columns < 1 or self.rows < 1

    def in_blocks(self, scale: int) -> tuple[int, int]:
        """The columns and rows that it has in blocks of `scale` cells a side, rounded up."""
        return (self.columns + scale - 1) // scale, (self.rows + scale - 1) // scale

    def overlap(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))


@dataclass(frozen=True)
class View:
    """Which picture of an input to draw."""

    part: int
    window: Box | None
    grains: int | None
    max_cells: int
    scale: int = 1

    def __post_init__(self) -> None:
        if self.part not in (1, 2):
            raise OptionError("part", f"part must be 1 or 2, not {self.part!r}")
        if self.window is not None and self.window.is_empty:
            message = "The window is backwards: expected LEFT <= RIGHT and TOP <= BOTTOM."
            raise OptionError("window", message)
        if self.grains is not None and not 0 <= self.grains <= self.max_cells:
            message = f"Expected from 0 to {self.max_cells:,} grains (max_picture_cells)."
            raise OptionError("grains", message)
        if not 1 <= self.scale <= MAX_SCALE:
            raise OptionError("scale", f"Expected a scale from 1 to {MAX_SCALE:,}.")

    def frame(self, whole: Box) -> Box:
        """The part of the `whole` picture to draw. It checks the limit, so call it first."""
        frame = whole if self.window is None else whole.overlap(self.window)
        if frame.is_empty:
            raise OptionError("window", f"The window misses the picture. {describe_extent(whole)}")
        columns, rows = frame.in_blocks(self.scale)
        if columns * rows > self.max_cells:
            raise PuzzleError(
                "limit_exceeded",
                f"The picture would be {columns:,} x {rows:,} cells, past the limit "
                f"of {self.max_cells:,} (max_picture_cells). The input can still be solved, or "
                f"drawn through a smaller window. {describe_extent(whole)}",
            )
        return frame


def describe_extent(whole: Box) -> str:
    left, top, right, bottom = whole
    return (
        f"The whole picture has x from {left} to {right} and y from {top} to {bottom}: "
        f"window={left},{top},{right},{bottom}."
    )
