"""List an output's numbers. Each time that a part is named, that labels one of them.

A name rules the rest of its line, up to the next name. A heading rules the lines below it instead.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile

from service.commands.tester.reading.names import Name, names_on, without_false_names
from service.commands.tester.reading.noise import (
    TIME_MARK,
    Separator,
    with_thousands_joined,
    without_noise,
)
from service.commands.tester.reading.numbers import (
    Label,
    Number,
    OutputLine,
    is_aside,
    is_called_a_time,
    numbers_on,
)

TIMES_HEADING = re.compile(r"(?i)\W*(timings?|times|benchmarks?)( \(\w+\))?\W*")


@dataclass
class Passage:
    """A part's name and the numbers that it rules, or numbers that no name rules."""

    name: Name | None = None
    numbers: list[Number] = field(default_factory=list)
    is_heading: bool = False


@lru_cache(maxsize=64)
def numbers_in_output(text: str, pairs: frozenset[Separator]) -> tuple[Number, ...]:
    """`numbers_in`, kept because an output is read to find the layout, and then by it."""
    return numbers_in(text, pairs)


def numbers_in(text: str, pairs: frozenset[Separator] = frozenset()) -> tuple[Number, ...]:
    """All the numbers that may be answers, in printed order, with their labels."""
    passages = [Passage()]
    for line in without_tables_of_times(lines_of(text, pairs)):
        if names := names_on(line):
            passages += passages_on(line, names)
        else:
            passages[-1].numbers += numbers_on(line, 0, len(line.plain))
    return tuple(number for passage in passages for number in labelled(passage))


def lines_of(text: str, pairs: frozenset[Separator]) -> list[OutputLine]:
    plain = with_thousands_joined(text.replace("\r", "\n"), pairs)
    plain = without_false_names(without_noise(plain))
    found = re.finditer(r".+", plain)
    return [OutputLine(text[line.start() : line.end()], line[0], line.start()) for line in found]


def without_tables_of_times(lines: list[OutputLine]) -> list[OutputLine]:
    """Under a heading such as "Timings", the lines that name a part hold its time."""
    kept = []
    is_in_table = False
    for line in lines:
        if not (is_in_table and names_on(line)):
            is_in_table = bool(TIMES_HEADING.fullmatch(line.plain))
            kept.append(line)
    return kept


def passages_on(line: OutputLine, names: list[Name]) -> list[Passage]:
    """The last of them goes on below the line."""
    first = names[0]
    opening = Passage(None, list(numbers_on(line, 0, first.start)))
    ends = [*(name.start for name in names[1:]), len(line.plain)]
    named = [
        Passage(name, list(numbers_on(line, name.end, end)))
        for name, end in zip(names, ends, strict=True)
    ]
    numbers = [number for passage in (opening, *named) for number in passage.numbers]
    lists_times = is_called_a_time(first.words_before)  # Runtime part 1: 3, part 2: 4
    is_example = is_aside(first.words_before)  # Example: part 1 = 8, part 2 = 10
    names_come_last = opening.numbers and not named[-1].numbers  # 33 (part 1), 21 (part 2)
    if lists_times:
        return [opening]
    if is_example:
        return [Passage(None, [number._replace(is_aside=True) for number in numbers])]
    if names_come_last:
        return [Passage(None, numbers)]
    if not numbers and first.is_heading:
        return [Passage(first, is_heading=True)]
    return [opening, *named, Passage()]


def labelled(passage: Passage) -> list[Number]:
    """Its numbers, each with the passage's part, and one of them with its label."""
    name = passage.name
    if not name:
        return passage.numbers
    if passage.is_heading and not passage.numbers and ":" in name.rest:
        return [missing_number(name)]
    numbers = [number._replace(part=name.part) for number in passage.numbers]
    if candidates := [number for number in numbers if not number.is_aside]:
        choose = under_a_heading if passage.is_heading else on_the_line
        answer, label = choose(name, candidates)
        if name.may_be_a_variable:  # which, with another word after it, names no part at all
            label = Label.NONE if label is Label.MENTION else Label.VARIABLE
        numbers[numbers.index(answer)] = answer._replace(label=label)
    return numbers


def missing_number(name: Name) -> Number:
    """A line such as "Part 2: not solved yet", with no number below it, is as good as `None`."""
    # Its label is that of a heading, since the number that it stands for would be on a later line.
    return Number(None, (), name.line, name.end, name.end, part=name.part, label=Label.HEADING)


def on_the_line(name: Name, numbers: list[Number]) -> tuple[Number, Label]:
    """The number straight after the name, or else the last."""
    if name.is_straight_before(numbers[0]):
        return numbers[0], Label.DIRECT
    return numbers[-1], Label.SENTENCE if name.is_label else Label.MENTION


def under_a_heading(name: Name, numbers: list[Number]) -> tuple[Number, Label]:
    """The last number. But a part that has been timed is done: later words are not its own."""
    if TIME_MARK in name.rest and numbers[0].stands_alone:
        numbers = list(takewhile(lambda number: number.stands_alone, numbers))
    return numbers[-1], Label.HEADING
