"""Find and read the user's own input."""

import os
import re
from pathlib import Path

from service.plain_text import hint_for_a_file
from service.puzzles import PuzzleError, solve
from service.puzzles.cases import Case
from service.puzzles.registry import PUZZLES
from service.testing.folder import CannotTestError

MAX_BYTES = 2**20  # of a file that the command names: a larger one is rather the program


def words_of(command: list[str]) -> list[str]:
    """Any of these may be a path, also one within a script: sh -c "./day10 < input.txt"."""
    return sorted({*command, *re.findall(r"[\w./\\-]+", " ".join(command))})


def input_named_in(command: list[str], puzzle: str | None) -> str | None:
    """The word that names a puzzle's input. Of several the largest, as the others are examples."""
    files = [
        word for word in words_of(command) if os.access(word, os.R_OK) and Path(word).is_file()
    ]
    sizes = {word: size for word in files if (size := Path(word).stat().st_size) <= MAX_BYTES}
    for word in sorted(sizes, key=lambda word: -sizes[word]):
        own = read_input(word, None)
        # Source code that holds an input looks like a broken one, so the name must suit too.
        is_broken_input = isinstance(own, PuzzleError) and own.puzzle and word.endswith(".txt")
        if is_broken_input or (isinstance(own, Case) and puzzle in (None, own.id)):
            return word
    return None


def read_input(name: str, puzzle: str | None) -> Case | PuzzleError:
    """As a case whose id is its puzzle's, or as the error that it has."""
    text = Path(name).read_bytes().decode(errors="replace")
    try:
        solution = solve(text, puzzle)
    except PuzzleError as error:
        return error
    return Case(solution.puzzle, "", text, solution.part1, solution.part2, is_large=True)


def own_input(name: str | None, puzzle: str | None) -> tuple[Case | None, str]:
    """The input if there is a valid one, and otherwise what is wrong with the file, if any."""
    own = read_input(name, puzzle) if name and Path(name).is_file() else None
    if isinstance(own, Case):
        return own, ""
    hint = hint_for_a_file(own.hint_code, own.hint) if own else ""
    problem = f"{name} is not a valid input. {own.detail} {hint}".strip() if own else ""
    if not puzzle:
        options = " or ".join(f"--puzzle {name}" for name in PUZZLES)
        cause = f"There is no file {name}." if name else "Or name your input, with --input-as."
        raise CannotTestError(f"name the puzzle, with {options}. {problem or cause}")
    return None, problem
