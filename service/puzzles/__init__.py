"""The puzzles as a library, with no HTTP in it. Bad input raises `PuzzleError`."""

from service.puzzles import lines
from service.puzzles.checking import Check, Match
from service.puzzles.errors import PuzzleError
from service.puzzles.mistakes import Cell, Example
from service.puzzles.options import OptionError
from service.puzzles.parsed_input import Report, Solution, parse_input
from service.puzzles.picture import Picture
from service.puzzles.puzzle import Limits

__all__ = [
    "COMPILED",
    "Cell",
    "Check",
    "Example",
    "Limits",
    "Match",
    "OptionError",
    "Picture",
    "PuzzleError",
    "Report",
    "Solution",
    "check",
    "draw",
    "solve",
]

COMPILED = not lines.__file__.endswith(".py")
DEFAULT_LIMITS = Limits()


def solve(text: str, puzzle: str | None = None, *, limits: Limits = DEFAULT_LIMITS) -> Solution:
    """Both answers. If no puzzle is named, it is recognised from the text."""
    return parse_input(text, puzzle, limits).solve()


def check(
    text: str,
    puzzle: str | None = None,
    *,
    part1: int | None = None,
    part2: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Report:
    """Whether your own program's numbers are right, and which known mistakes give them if not."""
    return parse_input(text, puzzle, limits).check(part1, part2)


def draw(
    text: str,
    puzzle: str | None = None,
    part: int = 1,
    *,
    window: tuple[int, int, int, int] | None = None,
    grains: int | None = None,
    axes: bool = False,
    scale: int = 1,
    limits: Limits = DEFAULT_LIMITS,
) -> Picture:
    """The picture of one part: print it, or give it to `service.rendering.png`.

    `window` is the left, top, right and bottom of the cells to draw, ends included. `grains=N`
    stops a cave after N grains, and shows the way of the next. `axes` puts x and y on the text.
    `scale=N` reduces the picture, so that each glyph stands for a block of N x N cells.
    """
    return parse_input(text, puzzle, limits).draw(part, window, grains, axes, scale)
