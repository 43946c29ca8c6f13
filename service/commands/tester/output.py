"""Read the numbers in a program's output, and give each of them places.

A place says where a number stands in a way that holds from one run to the next, such as "the last
number labelled `steps`" or "the first number of all".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

ANY_LABEL, ALONE_ON_ITS_LINE, PART_LABELS = "", "*", {"part1", "part2"}
MAX_POSITION = 20  # in the midst of many numbers with one label, one is right by chance
MIN_COUNTER_LENGTH = 5

NOISE = re.compile(
    r"""
    ^ [^\s0-689]{10,} $                             # a row of a picture:  ..F-7.L7|.
    | (\b (?i:time|elapsed|took|in) :? [ ]){0,2} (?<![\d.])
      ( \d++ (:\d\d){2} ([.,:]\d++)?                # a time on a clock:   0:00:01.318086
      | \d++ :\d\d \.0*+\d++                        #                      0:01.318
      | \d++ (\.\d++)?+ e-\d++ | 0\.00\d*+          # a tiny number:       3.1e-05, 0.00
      | (\d++ [ ]?(h|min|m) [ ]?){0,2}              # a number with a unit:
        \d++ (,\d{3}){0,2} (\.\d++)?+ [ ]? \(?
        ( [nµμum]?s | % | [kKMG]i?B                 #     1.5 ms, 1m2.5s, 1,318 µs, 40%, 2 MB
        | (?i: (nano|micro|milli|[num])? sec(ond)?s? | nanos | micros | millis | ticks)
        ) (?!\w)
      )
    """,
    re.VERBOSE | re.MULTILINE,
)
FILLER = re.compile(
    r"""
      \b (of[ ])? (202\d [ ,]+)? day [ _#-]* \d\d \b          # a date:            2023 Day 10
    | (?<![\w.]) (\d++ [ ]? [-+*/] [ ]? -?){1,4} \d++ [ ]? =  # the working shown: 330 + 1 =
    """,
    re.VERBOSE,
)
PART = re.compile(
    r"""
    ( (?<!answer[ ]) (?<!result[ ]) (?<!solution[ ])             # a mere mention: Floor for part 2
      \b (?:for|in|of|on|to) [ :(]+ )?
    (?<![a-z]) (?: part [ _#-]* | (?:answer|star|task|(p|solution)) [ ]? (?=[12][ ]?[:=]) )
    (?: (0?1|one|a|i) | 0?2|two|b|ii) (?![^\W_]) _?              # Part One, part_2, Star 1:, p2:
    """,
    re.VERBOSE,
)
# The rest of a line such as "Runtime part 1: 3" or "Test: part 1 = 8" only mentions the parts.
ASIDE = re.compile(r"(time|elapsed|duration|\btest|[sx]ample)[^\d\0\n]{0,20}part[12][^\0\n]*")
BOTH_PARTS = re.compile(r"part1 [ ]* ([,&/+]|and) [ ]* (part)?2\b  # Part 1 & 2", re.VERBOSE)
NAME = r"\b (part[12]) (?: \W* (?:answer|solution|result|is|real|actual|puzzle|input(?=\)))\b)*"
HEADING = re.compile(rf"\W* {NAME} [^\w\0]*  # - Part 1 -", re.VERBOSE)
# A name labels the next number, but not in "Part 2 ran 9 laps" or "7 (part 1) 9 (part 2) 3 ms".
LABEL = re.compile(rf"{NAME} (?=.*\d) (?! [ ]*+[a-z] | .{{0,40}} part2 [ ).\0]* $)", re.VERBOSE)
STARTS_WITH_ITS_ANSWER = re.compile(r"[^\w(\[]*+ [\d.]++ (?![ ]*[:/] | x\d)  # not 9x9", re.VERBOSE)
THOUSANDS = re.compile(
    r"(?<![\w.]) ([1-9]\d{0,2}) ([,._']|[^\S\n]) (\d{3}) (?!\d)  # 6,599, 6.599, 6 599", re.VERBOSE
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
    # in "Steps: 33, tiles: 21" have the labels "steps*tiles#" and "#tiles*". A number right after
    # "Part 1" has the label "part1". Others on that line, or under that heading, start "part1:".
    label: str
    # Among the numbers with that label: 0 is the first, and -1 the last.
    position: int


class Number(NamedTuple):
    label: str
    value: float
    line: str  # as it was printed


def numbers_in(text: str, answers: tuple[int, int]) -> list[Number]:
    """In printed order. The right `answers` settle doubts, such as whether 12,345 is a pair."""
    lines, heading, numbers = text.splitlines(), "", list[Number]()
    text = NOISE.sub("\0", "\n".join(lines)).lower()  # so that "Part 1: 3 ms" is no heading
    text = PART.sub(part_name, FILLER.sub(" ", text))
    text = ASIDE.sub(lambda aside: aside[0].replace(" part", " aboutpart"), text)
    text = THOUSANDS.sub(lambda match: join_thousands(match, answers), text)
    for line, plain in zip(lines, BOTH_PARTS.sub("parts", text).split("\n"), strict=False):
        if "part" in plain:
            heading, plain = (found[1], "") if (found := HEADING.fullmatch(plain)) else ("", plain)
        start, *labelled = LABEL.split(plain)
        numbers += numbers_on(line, start, heading, is_called=False)
        for name, rest in zip(labelled[::2], labelled[1::2], strict=True):
            numbers += numbers_on(line, rest, name, bool(STARTS_WITH_ITS_ANSWER.match(rest)))
    return without_counters(numbers)


def part_name(name: re.Match[str]) -> str:
    """One spelling for all. "p1" may be a point, and "Solution 1" a method: they only mention."""
    return f" {'about' if name[1] or name[2] else ''}part{1 if name[3] else 2} "


def join_thousands(match: re.Match[str], answers: tuple[int, int]) -> str:
    thousands, separator, rest = match.groups()
    is_pair = separator != "," or int(thousands) in answers or int(rest) in answers
    return match[0] if is_pair and int(thousands + rest) not in answers else thousands + rest


def numbers_on(line: str, text: str, part: str, is_called: bool) -> Iterator[Number]:
    """Those in a line's `text`, which stands under this part's name. The first may be called it."""
    pieces = NUMBER.split(text)  # text, number, text, ..., number, text
    values = [float(piece) for piece in pieces[1::2]]
    words = [" ".join(re.findall(r"[a-z]\w+", piece)) for piece in pieces[::2]]
    for index, value in enumerate(values):
        left = "#" if index > 0 else ""
        right = "#" if index < len(values) - 1 else ""
        label = f"{part}:{left}{words[index]}*{words[index + 1]}{right}".lstrip(":")
        label = part if is_called and index == 0 else label
        if value % 0.5 == 0:  # a half may be a wrong answer, but any other fraction is a time
            yield Number(label, int(value) if value.is_integer() else value, line)


def without_counters(numbers: list[Number]) -> list[Number]:
    """A counter (1, 2, 3, ...) passes the right number by chance, so only its end is kept."""
    counters: dict[str, list[int]] = defaultdict(list)  # by label, as indexes into `numbers`
    dropped = set()
    for index, (label, value, _) in enumerate(numbers):
        counter = counters[label]
        if counter and value != numbers[counter[-1]].value + 1:
            counter.clear()
        counter.append(index)
        if len(counter) >= MIN_COUNTER_LENGTH:
            dropped.update(counter[-MIN_COUNTER_LENGTH:-1])
    return [number for index, number in enumerate(numbers) if index not in dropped]


def picked(pattern: re.Pattern[str], text: str, answers: tuple[int, int]) -> list[Number]:
    """Those in the groups of --answer. It cannot overrule the numbers that are called a part."""
    called = [number for number in numbers_in(text, answers) if number.label.startswith("part")]
    labels, chosen = {(number.value, number.line): number.label for number in called}, []
    for match in pattern.finditer(text):
        for group in range(1, pattern.groups + 1) or [0]:
            for _, value, piece in numbers_in(match[group] or "", answers):
                at = text.find(piece, match.start(group))
                line = text[text.rfind("\n", 0, at) + 1 : text.find("\n", at)]
                chosen.append(Number(labels.get((value, line), "answer*"), value, line))
    passed_over = PART_LABELS - {number.label.partition(":")[0] for number in chosen}
    return chosen + [number for number in called if number.label in passed_over]


def numbers_by_place(
    text: str, answers: tuple[int, int], pattern: re.Pattern[str] | None
) -> dict[Place, Number]:
    """A number has up to four places: from the start or the end, within its label or among all."""
    numbers = picked(pattern, f"{text}\n", answers) if pattern else numbers_in(text, answers)
    total = Counter(number.label for number in numbers)
    total[ANY_LABEL] = len(numbers)
    seen: Counter[str] = Counter()
    places = {}
    for number in numbers:
        stands_out = number.label.split(":")[-1] == ALONE_ON_ITS_LINE and number.value in answers
        for label in (number.label, ANY_LABEL):
            for position in (seen[label], seen[label] - total[label]):
                if abs(position) <= MAX_POSITION or stands_out:
                    places[Place(label, position)] = number
            seen[label] += 1
    return places
