"""Find and read the user's own input, and write a text in the form in which that was saved."""

import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from service.commands.tester.errors import CannotTestError
from service.commands.tester.options import Options
from service.commands.tester.running.listing import is_readable_file
from service.commands.tester.runs import OwnInput
from service.puzzles import PuzzleError, solve
from service.puzzles.decoding import decode
from service.puzzles.parsed_input import SEVERAL_BLOCKS
from service.puzzles.registry import PUZZLES

MAX_BYTES = 2**20  # of a file that the command names: a larger one is rather the program
# By a file's first two bytes: its encoding, and how to say that it is written in plain UTF-8.
MARKS = {
    b"\xef\xbb": ("utf-8-sig", "without its byte-order mark"),
    b"\xff\xfe": ("utf-16", "in UTF-8 in place of UTF-16"),
    b"\xfe\xff": ("utf-16", "in UTF-8 in place of UTF-16"),
}


def words_of(command: Sequence[str]) -> list[str]:
    """Any of these may be a path, also one within a script: sh -c "./day10 < input.txt"."""
    return sorted({*command, *re.findall(r"[\w./\\-]+", " ".join(command))})


def input_name(options: Options) -> str | None:
    """The file that the program reads, if an option or the command says which."""
    if options.input_as and Path(options.input_as).is_dir():
        raise CannotTestError(f"--input-as {options.input_as} is a folder, not a file.")
    if options.input_as or options.has_placeholder:
        return options.input_as
    return input_named_in(options.command, options.puzzle)


def input_named_in(command: Sequence[str], puzzle: str | None) -> str | None:
    """The word that names a puzzle's input. Of several the largest, as the others are examples."""
    sizes = {
        word: Path(word).stat().st_size
        for word in words_of(command)
        if is_readable_file(Path(word))
    }
    for word in sorted(sizes, key=lambda word: -sizes[word]):
        if sizes[word] <= MAX_BYTES and is_an_input(word, puzzle):
            return word
    return None


def is_an_input(name: str, puzzle: str | None) -> bool:
    own = read_input(name, None)
    if isinstance(own, OwnInput):
        return puzzle in (None, own.puzzle)
    # Source code that holds an input looks like a broken one, so the name must suit too.
    is_broken_input = own.puzzle is not None or own.hint_code == "not_utf8"
    return is_broken_input and name.endswith(".txt")


def read_input(name: str, puzzle: str | None) -> OwnInput | PuzzleError:
    saved = Path(name).read_bytes()
    try:
        text = decode(saved)
        solution = solve(text, puzzle)
    except PuzzleError as error:
        return error
    warnings = tuple(
        f"Line {line} of {name}: {message}"
        for code, line, message in solution.warnings
        if code == SEVERAL_BLOCKS
    )
    return OwnInput(solution.puzzle, saved, text, solution.part1, solution.part2, warnings)


def own_input(name: str | None, puzzle: str | None) -> tuple[OwnInput | None, str]:
    """The input if there is a valid one, and otherwise what is wrong with the file, if any."""
    own = read_input(name, puzzle) if name and Path(name).is_file() else None
    if isinstance(own, OwnInput):
        return own, ""
    problem = f"{name} is not a valid input. {own.detail} {own.hint or ''}".strip() if own else ""
    if not puzzle:
        options = " or ".join(f"--puzzle {name}" for name in PUZZLES)
        cause = f"there is no file {name}." if name else "name your own input with --input-as."
        raise CannotTestError(f"{problem or cause} To test without it, add {options}.")
    return None, problem


def plainer_forms(text: str, like: str, mark: bytes = b"") -> dict[str, bytes]:
    """The text as `like` was saved, then in each plainer form. The keys say what is changed."""
    encoding, plain = MARKS.get(mark[:2], ("utf-8", ""))
    newline = next((end for end in ("\r\n", "\r") if end in like), "\n")
    ending = len(like.removeprefix(like.rstrip("\r\n")).splitlines())
    encodings = {"": encoding, plain: "utf-8"}
    newlines = {"": newline, f"with LF in place of {'CRLF' if newline[1:] else 'CR'}": "\n"}
    endings = {"": ending, "with no final newline": 0, "with one final newline": 1}
    lines = text.rstrip("\r\n").splitlines()
    forms: dict[bytes, str] = {}
    for names in sorted(product(encodings, newlines, endings), key=lambda names: -names.count("")):
        written = newlines[names[1]].join(lines + [""] * endings[names[2]])
        forms.setdefault(written.encode(encodings[names[0]]), " and ".join(filter(None, names)))
    return {changes: data for data, changes in forms.items()}
