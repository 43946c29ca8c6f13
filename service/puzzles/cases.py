"""What a case is. Each puzzle lists its own, in the `cases.py` of its folder."""

from typing import NamedTuple


class Case(NamedTuple):
    """An input to test a program with, and its answers."""

    id: str
    # What the case is there for, in a few words.
    tests: str
    input: str
    part1: int
    part2: int
    # A program that is right on every real input passes the case.
    like_real_inputs: bool = True
    # It takes a program about as long as a real input does, so running out of time is no failure.
    is_large: bool = False


def case(id: str, tests: str, part1: int, part2: int, indented: str, **kind: bool) -> Case:
    """A case from its two answers and its input, as an indented block of source text."""
    lines = (" ".join(line.split()) for line in indented.strip().splitlines())
    return Case(id, tests, "\n".join(lines) + "\n", part1, part2, **kind)
