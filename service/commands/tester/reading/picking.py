"""--answer is final: only the numbers that its pattern picks can be answers."""

import re
from collections.abc import Iterator

from service.commands.tester.reading.labels import numbers_in, numbers_in_output
from service.commands.tester.reading.noise import Separator
from service.commands.tester.reading.numbers import Label, Number, line_at

# A group with one of these names says which part it picks: (?P<part2>\d+)
PART_OF_GROUP = {"part1": 1, "part2": 2}
TWO_NUMBERS = frozenset({("", " ")})  # a group that holds 36 292 picks both answers


def picked(pattern: re.Pattern[str], text: str, pairs: frozenset[Separator]) -> list[Number]:
    """The numbers in the pattern's groups, or in its whole match. Each keeps its label."""
    known = {number.offset: number for number in numbers_in_output(text, pairs)}
    parts = {group: PART_OF_GROUP.get(name) for name, group in pattern.groupindex.items()}
    numbers = []
    for group, number in numbers_in_groups(pattern, text):
        if part := parts.get(group):
            number = number._replace(part=part, label=Label.DIRECT)
        elif same := known.get(number.offset):
            number = same._replace(value=number.value, end=number.end)
        numbers.append(number)
    return numbers


def numbers_in_groups(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, Number]]:
    """A group is read by itself, so it can pick what would else be taken for a time or a pipe."""
    groups = range(1, pattern.groups + 1) if pattern.groups else [0]
    for match in pattern.finditer(text):
        for group in groups:
            for number in numbers_in(match[group] or "", TWO_NUMBERS):
                offset = match.start(group) + number.offset
                line = line_at(text, offset)
                start = offset - line.offset
                yield group, number._replace(line=line, start=start, end=start + len(number.text))
