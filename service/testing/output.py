"""Read the numbers in a program's output, and give each of them places.

A place says where a number stands in a way that holds from one run to the next, such as "the last
number labelled `steps`" or "the first number of all".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

ANY_LABEL, ALONE_ON_ITS_LINE = "", "*"
MAX_POSITION = 20  # in the midst of many numbers with one label, one is right by chance
MIN_COUNTER_LENGTH = 5

NOISE = re.compile(
    r"""
      ^ [^\s0-689]{10,} $                           # a row of a picture:  ..F-7.L7|.
    | (?<![\d.]) \d++ (:\d\d){2} ([.,:]\d++)?       # a time on a clock:   0:00:01.318086
    | (?<![\d.]) \d++ :\d\d \.0*+\d++               #                      0:01.318
    | (?<![\d.]) \d++ (\.\d++)?+ e-\d++             # a tiny number:       3.1e-05
    | (?<![\d.]) (\d++[hm][ ]?){0,2}                # a number with a unit:
      \d++ (,\d{3}){0,2} (\.\d++)?+ [ ]?
      ( [nµμum]?s                                   #     1.5 ms, 1m2.5s, 1,318 µs
      | (nano|micro|milli|[num])? sec(ond)?s?       #     2 seconds
      | nanos | micros | millis
      | %                                           #     40%
      ) (?!\w)
    """,
    re.VERBOSE | re.MULTILINE,
)
PART_1 = re.compile(r"(?<![a-z]) part [ _]* (1|one|a|i) \b   # part one, part_1", re.VERBOSE)
PART_2 = re.compile(r"(?<![a-z]) part [ _]* (2|two|b|ii) \b  # part two, part_2", re.VERBOSE)
THOUSANDS = re.compile(
    r"(?<![\w.]) ([1-9]\d{0,2}) ([,._'\s]) (\d{3}) (?!\d)  # 6,599 or 6.599 or 6 599", re.VERBOSE
)
NUMBER = re.compile(
    r"""
    (?: (?<!\w) (?<!\d\.)       # not the end of a name or a fraction: p1, 0.5
      | (?<=[a-z]{3}) (?=\d\d)  # but a space may have been forgotten: steps33
    )
    ( (?: (?<!-) - )?           # a minus sign, but not a line of dashes: -7, but not --7
      \d{1,20} (?: \.\d++ )?    # 6599 or 6599.0
    ) (?!\d)
    """,
    re.VERBOSE,
)


class Place(NamedTuple):
    # The words round the number, with * for it and # for a neighbour on its line. So the numbers
    # in "Steps: 33, tiles: 21" have the labels "steps*tiles#" and "#tiles*".
    label: str
    # Among the numbers with that label: 0 is the first, and -1 the last.
    position: int


class Number(NamedTuple):
    label: str
    value: float


def numbers_in(text: str, answers: tuple[int, int]) -> dict[Place, float]:
    """In printed order. The right `answers` settle doubts, such as whether 12,345 is a pair."""
    text = NOISE.sub("", text).lower()
    text = PART_2.sub("part2", PART_1.sub("part1", text))
    text = THOUSANDS.sub(lambda match: join_thousands(match, answers), text)
    numbers = [number for line in text.splitlines() for number in numbers_on(line)]
    return by_place(without_counters(numbers), answers)


def join_thousands(match: re.Match[str], answers: tuple[int, int]) -> str:
    thousands, separator, rest = match.groups()
    is_pair = separator != "," or int(thousands) in answers or int(rest) in answers
    return match[0] if is_pair and int(thousands + rest) not in answers else thousands + rest


def numbers_on(line: str) -> Iterator[Number]:
    pieces = NUMBER.split(line)  # text, number, text, ..., number, text
    values = [float(piece) for piece in pieces[1::2]]
    words = [" ".join(re.findall(r"[a-z]\w+", piece)) for piece in pieces[::2]]
    for index, value in enumerate(values):
        left = "#" if index > 0 else ""
        right = "#" if index < len(values) - 1 else ""
        label = f"{left}{words[index]}*{words[index + 1]}{right}"
        if value % 0.5 == 0:  # a half may be a wrong answer, but any other fraction is a time
            yield Number(label, int(value) if value.is_integer() else value)


def without_counters(numbers: list[Number]) -> list[Number]:
    """A counter (1, 2, 3, ...) passes the right number by chance, so only its end is kept."""
    counters: dict[str, list[int]] = defaultdict(list)  # by label, as indexes into `numbers`
    dropped = set()
    for index, (label, value) in enumerate(numbers):
        counter = counters[label]
        if counter and value != numbers[counter[-1]].value + 1:
            counter.clear()
        counter.append(index)
        if len(counter) >= MIN_COUNTER_LENGTH:
            dropped.update(counter[-MIN_COUNTER_LENGTH:-1])
    return [number for index, number in enumerate(numbers) if index not in dropped]


def by_place(numbers: list[Number], answers: tuple[int, int]) -> dict[Place, float]:
    """A number has up to four places: from the start or the end, within its label or among all."""
    total = Counter(number.label for number in numbers)
    total[ANY_LABEL] = len(numbers)
    seen: Counter[str] = Counter()
    places = {}
    for number in numbers:
        stands_out = number.label == ALONE_ON_ITS_LINE and number.value in answers
        for label in (number.label, ANY_LABEL):
            for position in (seen[label], seen[label] - total[label]):
                if abs(position) <= MAX_POSITION or stands_out:
                    places[Place(label, position)] = number.value
            seen[label] += 1
    return places
