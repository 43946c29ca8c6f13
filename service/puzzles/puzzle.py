"""What a puzzle provides, and the limits that it works within."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from service.puzzles.cases import Case
from service.puzzles.hints.rules import PuzzleHints
from service.puzzles.lines import Lines, Syntax
from service.puzzles.mistakes import Mistake
from service.puzzles.options import View
from service.puzzles.picture import Legend, Picture

Model = TypeVar("Model")


@dataclass(frozen=True)
class Limits:
    max_depth: int = 10_000
    max_tiles: int = 4_000_000
    max_picture_cells: int = 4_000_000


@dataclass(frozen=True)
class Puzzle(Generic[Model]):
    id: str
    title: str
    year: int
    day: int
    questions: tuple[str, str]
    example: str
    # The limits that bear on this puzzle, by the names that callers see.
    limits: Callable[[Limits], dict[str, int]]
    # From 0 to 1: how much a text looks like this puzzle's input, valid or not. The highest
    # above 0.5 is recognised; a tie goes to the first in the registry. See `Lines.share_in`.
    likeness: Callable[[Lines], float]
    # What tells a line of this puzzle, even a mistyped one, from a title.
    syntax: Syntax
    hints: PuzzleHints
    parse: Callable[[Lines, Limits], Model]
    # About how many cells the input describes: a measure of the cost of working on it.
    cells: Callable[[Model], int]
    # Part 1, part 2 and the details.
    solve: Callable[[Model], tuple[int, int, Mapping[str, object]]]
    draw: Callable[[Model, View], Picture]
    legends: tuple[Legend, Legend]
    # The known ways for a caller's own program to go wrong.
    mistakes: tuple[Mistake[Model], ...]
    # Small inputs to test such a program with. The first is a simple one.
    cases: tuple[Case, ...]
    # One more, with a real input's size and shape. Only `puzzle-service test` uses it.
    real_size_case: Case
    # What a program has to cope with in an input, each as a phrase such as "S hides a 7".
    traits: Callable[[Model], list[str]]
    # The few of those traits that are worth pointing out to someone with this part wrong.
    stands_out: Callable[[Model, int], list[str]]
    # What programs often copy from their author's input, where they should work it out.
    often_built_in: str
    # A warning for rows that blank lines divide, if two inputs together would make a valid one.
    blocks_warning: str | None = None
    # The ids of mistakes whose number a sound program may print on its way to the answer.
    intermediate_results: tuple[str, ...] = ()
    # Pads a case to a real input's size, for programs that assume it. The answers stay the same.
    at_real_size: Callable[[str], str] = lambda text: text

    @property
    def url(self) -> str:
        return f"https://adventofcode.com/{self.year}/day/{self.day}"
