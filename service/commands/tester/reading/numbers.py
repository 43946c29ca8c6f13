"""Find the numbers in a line of output, each with the words before it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from service.commands.tester.reading.noise import TIME_MARK

NUMBER = re.compile(
    r"""
    (?: (?<!\w) (?<!\d\.)       # not the end of a name or a fraction: v2, 0.5
      | (?<=[A-Za-z]{3})        # but a space may have been forgotten: steps33
    )
    (?: (?P<digits>
          (?: (?<!-) - )?       # a minus sign, but not a line of dashes: -7, but not --7
          \d{1,20} (?:_\d{3}){0,5} (?: \.\d++ (?:e\+0*\d)? )?  # 6599, 6_599 or 6599.0
        ) (?!\d)
    |                           # or what a program prints where it has no number:
      (?: None|Nothing|null|NULL|undefined|NaN|Infinity|TODO | \[\] | \?\?\?
        | nothing$ | <pending> | \[object[ ]Object\]
        | (?<!\w) (?: nil|nan|inf | \{\} | \(\) )  # these may also end a word: main()
      ) (?!\w)
    )
    """,
    re.VERBOSE,
)
WORD = re.compile(r"[^\W\d_]{2,}")
NEXT_WORD = re.compile(r"[ ]([^\W\d_]+)")
TIME_WORDS = re.compile(
    r"time\b|timing|elapsed|took|duration|\b[nµum]s\b|\bsec(s|onds)?\b|milli|nano|memory"
)
ASIDE_WORDS = re.compile(r"\btest|[sx]ample|expect|\bexit")
MAX_WORDS = 8


class Label(IntEnum):
    """How clearly a part's name labels a number, from not at all to most clearly."""

    NONE = 0
    MENTION = 1  # Part 2 ran 21 laps
    VARIABLE = 2  # p2 = 21, which may as well be debugging
    HEADING = 3  # Part 2, and on a later line: 21
    SENTENCE = 4  # Part 2: there are 21 tiles
    DIRECT = 5  # Part 2: 21


class OutputLine(NamedTuple):
    printed: str
    plain: str  # the same, with its noise blanked out
    offset: int  # in the run's text


class Number(NamedTuple):
    value: float | None  # None for `None`, `[]` and the like
    words: tuple[str, ...]  # those before it, since the last number on its line
    line: OutputLine
    start: int  # its columns in the line
    end: int
    next_word: str = ""
    is_aside: bool = False  # it is said to be a test's or an example's
    part: int | None = None  # the part under whose name it stands
    label: Label = Label.NONE

    @property
    def text(self) -> str:
        return self.line.printed[self.start : self.end]

    @property
    def is_missing(self) -> bool:
        """Nothing was printed where a number should be, as after a bare "Part 2:"."""
        return not self.text

    @property
    def stands_alone(self) -> bool:
        return self.line.plain.strip() == self.line.plain[self.start : self.end]

    @property
    def offset(self) -> int:
        return self.line.offset + self.start


def numbers_on(line: OutputLine, start: int, end: int) -> Iterator[Number]:
    """Those between these columns that are no times."""
    for match in NUMBER.finditer(line.plain, start, end):
        words = words_before(line.plain[start : match.start()])
        start = match.end()
        following = NEXT_WORD.match(line.plain, start, end)
        next_word = following[1].lower() if following else ""
        value = value_of(match)
        if not is_fraction(value) and not is_called_a_time(words, next_word):
            yield Number(
                value, words, line, *match.span(), next_word, is_aside((*words, next_word))
            )


def words_before(text: str) -> tuple[str, ...]:
    """The last few in the text. Those before a time belong to the time."""
    return tuple(WORD.findall(text.rpartition(TIME_MARK)[2].lower())[-MAX_WORDS:])


def value_of(match: re.Match[str]) -> float | None:
    if not match["digits"]:
        return None
    value = Decimal(match["digits"])
    return int(value) if value == value.to_integral_value() else float(value)


def is_fraction(value: float | None) -> bool:
    """A half may be a wrong answer, but any other fraction is a time."""
    return value is not None and value % 0.5 != 0


def is_called_a_time(words: tuple[str, ...], next_word: str = "") -> bool:
    """As in "Elapsed: 33", but not in "It took 33 steps"."""
    return not next_word and bool(TIME_WORDS.search(" ".join(words)))


def is_aside(words: tuple[str, ...]) -> bool:
    return bool(ASIDE_WORDS.search(" ".join(words)))


def line_at(text: str, offset: int) -> OutputLine:
    start = text.rfind("\n", 0, offset) + 1
    printed = text[start : text.index("\n", offset)]
    return OutputLine(printed, printed, start)
