"""The puzzles as a library, with no HTTP in it. Bad input raises `PuzzleError`."""

from service.puzzles import lines
from service.puzzles.errors import PuzzleError
from service.puzzles.picture import Picture
from service.puzzles.puzzle import Limits
from service.puzzles.reading import Solution, read

__all__ = ["COMPILED", "Limits", "Picture", "PuzzleError", "Solution", "draw", "solve"]

COMPILED = not lines.__file__.endswith(".py")
DEFAULT_LIMITS = Limits()


def solve(text: str, puzzle: str | None = None, *, limits: Limits = DEFAULT_LIMITS) -> Solution:
    """Both answers. If no puzzle is named, it is recognised from the text."""
    return read(text, puzzle, limits).solve()


def draw(
    text: str, puzzle: str | None = None, part: int = 1, *, limits: Limits = DEFAULT_LIMITS
) -> Picture:
    """The picture of one part: print it, or give it to `service.rendering.png`."""
    return read(text, puzzle, limits).draw(part)
