"""Find and read the user's own input, and write a text in the form in which that was saved."""

import re
from itertools import product
from pathlib import Path

from service.commands.tester.folder import CannotTestError, is_readable_file
from service.puzzles import PuzzleError, solve
from service.puzzles.cases import Case
from service.puzzles.decoding import decode
from service.puzzles.registry import PUZZLES

MAX_BYTES = 2**20  # of a file that the command names: a larger one is rather the program
# By a file's first two bytes: its encoding, and how to say that it is written in plain UTF-8.
MARKS = {b"\xef\xbb": ("utf-8-sig", "without its byte-order mark")}
MARKS |= dict.fromkeys([b"\xff\xfe", b"\xfe\xff"], ("utf-16", "in UTF-8 in place of UTF-16"))


def words_of(command: list[str]) -> list[str]:
    """Any of these may be a path, also one within a script: sh -c "./day10 < input.txt"."""
    return sorted({*command, *re.findall(r"[\w./\\-]+", " ".join(command))})


def input_named_in(command: list[str], puzzle: str | None) -> str | None:
    """The word that names a puzzle's input. Of several the largest, as the others are examples."""
    files = [word for word in words_of(command) if is_readable_file(Path(word))]
    sizes = {word: size for word in files if (size := Path(word).stat().st_size) <= MAX_BYTES}
    for word in sorted(sizes, key=lambda word: -sizes[word]):
        own = read_input(word, None)
        # Source code that holds an input looks like a broken one, so the name must suit too.
        is_broken = isinstance(own, PuzzleError) and (own.puzzle or own.hint_code == "not_utf8")
        is_valid = isinstance(own, Case) and puzzle in (None, own.id)
        if is_valid or (is_broken and word.endswith(".txt")):
            return word
    return None


def read_input(name: str, puzzle: str | None) -> Case | PuzzleError:
    """As a case whose id is its puzzle's, or as the error that it has."""
    try:
        solution = solve(text := decode(Path(name).read_bytes()), puzzle)
    except PuzzleError as error:
        return error
    return Case(solution.puzzle, "", text, solution.part1, solution.part2, is_large=True)


def own_input(name: str | None, puzzle: str | None) -> tuple[Case | None, str]:
    """The input if there is a valid one, and otherwise what is wrong with the file, if any."""
    own = read_input(name, puzzle) if name and Path(name).is_file() else None
    if isinstance(own, Case):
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
    lines, forms = text.rstrip("\r\n").splitlines(), dict[bytes, str]()
    for names in sorted(product(encodings, newlines, endings), key=lambda names: -names.count("")):
        written = newlines[names[1]].join(lines + [""] * endings[names[2]])
        forms.setdefault(written.encode(encodings[names[0]]), " and ".join(filter(None, names)))
    return {changes: data for data, changes in forms.items()}
