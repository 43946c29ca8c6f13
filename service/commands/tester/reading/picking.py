"""--answer is final: only the numbers that its pattern picks can be answers."""

import re
from bisect import bisect
from collections.abc import Iterator

from service.commands.tester.reading.labels import lines_of, numbers_in
from service.commands.tester.reading.noise import Separator
from service.commands.tester.reading.numbers import Label, Number

# A group with one of these names says which part it picks: (?P<part2>\d+)
PART_OF_GROUP = {"part1": 1, "part2": 2}


def picked(pattern: re.Pattern[str], text: str, pairs: frozenset[Separator]) -> list[Number]:
    """The numbers in the pattern's groups, or in its whole match. Each keeps its label."""
    known = {number.offset: number for number in numbers_in(text, pairs)}
    parts = {group: PART_OF_GROUP.get(name) for name, group in pattern.groupindex.items()}
    numbers = []
    for group, number in numbers_in_groups(pattern, text, pairs):
        if part := parts.get(group):
            number = number._replace(part=part, label=Label.DIRECT)
        elif same := known.get(number.offset):
            number = same._replace(value=number.value, end=number.end)
        numbers.append(number)
    return numbers


def numbers_in_groups(
    pattern: re.Pattern[str], text: str, pairs: frozenset[Separator]
) -> Iterator[tuple[int, Number]]:
    """A group is read by itself, so it can pick what would else be taken for a time or a pipe."""
    lines = lines_of(text, pairs)
    for match in pattern.finditer(text):
        for group in range(1, pattern.groups + 1) or [0]:
            # Not through the cache, which so many short texts would empty.
            for number in numbers_in.__wrapped__(match[group] or "", frozenset()):
                offset = match.start(group) + number.offset
                line = lines[bisect(lines, offset, key=lambda line: line.offset) - 1]
                start = offset - line.offset
                yield group, number._replace(line=line, start=start, end=start + len(number.text))
