"""Find where a line names a part, and say in what way it does."""

import re
from typing import NamedTuple

from service.commands.tester.reading.noise import TIME_MARK, blanked
from service.commands.tester.reading.numbers import Number, OutputLine, words_before

FLAGS = re.VERBOSE | re.IGNORECASE
NAME_PATTERN = r"""
    (?<![a-z])
    (?: part [ _#-]* | p (?=[12])                 # Part One, part_2, p2
      | (?:answer|solution|star|task) [ _#]*      # Star 1: 33. A bare "Answer 1" is an answer of 1.
        (?= [12] (?: [ ]* [-:=>(\[] | [ ]+ (?:\d|is\b|none|null) ) )
    )
    (?: (0?1|one|a|i) | 0?2|two|b|ii ) (?![^\W_]) _?  # the group is set for part 1
"""
NAME = re.compile(NAME_PATTERN, FLAGS)

# These look like names, but label nothing.
BOTH_PARTS = re.compile(  # Part 1 & 2, or p1, p2
    rf"{NAME_PATTERN} (?: [ ]* (?:[,&/+]|and) [ ]* 2\b | [ ,&/+]* (?:and[ ])? {NAME_PATTERN} )",
    FLAGS,
)
IN_PASSING = re.compile(  # Floor for part 2. "The answer for part 2" is a label, though.
    rf"(?<!answer[ ]) (?<!result[ ]) (?<!solution[ ]) \b (?:for|in|of|on|to) [ ]+ {NAME_PATTERN}",
    FLAGS,
)
POINT = re.compile(r"\b p[12] (?= [ :=(\[]+ -?\d+ [ ,]+ -?\d )  # p1 = (498, 4)", FLAGS)

# These words may follow a name, and leave it a label.
LABEL_WORDS = r"(?: \W* (?:answer|solution|result|total|is|real|actual|puzzle|input(?=\))) \b )*+"
OTHER_WORD = re.compile(rf"{LABEL_WORDS} [ ._]*+ (?!None|null|undefined|NaN) [^\W\d]", FLAGS)
NO_OTHER_WORDS = re.compile(rf"{LABEL_WORDS} (?: [^\w(\[] | [(\[] {TIME_MARK}+ [)\]] )*", FLAGS)
REST_OF_A_SIZE = re.compile(r"[ ]*[:/] | x\d  # 3/5 or 9x9", FLAGS)
BEFORE_A_HEADING = re.compile(r"(?: \W | _ | the|answer|solution|result|for|to|of )*+", FLAGS)
BRACKETS_FIRST = re.compile(r"[ ]* [(\[] .*? [)\]]  # (in 3 ms)", FLAGS)


class Name(NamedTuple):
    part: int
    line: OutputLine
    start: int  # its columns in the line
    end: int

    @property
    def rest(self) -> str:
        return self.line.plain[self.end :]

    @property
    def words_before(self) -> tuple[str, ...]:
        """Those since the last number on the line."""
        return words_before(re.split(r"\d", self.line.plain[: self.start])[-1])

    @property
    def may_be_a_variable(self) -> bool:
        """As p1 and p2 may."""
        return self.line.plain[self.start + 1].isdigit()

    @property
    def is_label(self) -> bool:
        """A name with some other word after it only mentions its part: Part 2 ran, or part2.rs."""
        return not OTHER_WORD.match(self.rest)

    @property
    def is_heading(self) -> bool:
        """As "-- Part 1 --" is, and "Part 1 (in 3 ms):". "Part 1: 3 ms" follows its answer."""
        starts_the_line = BEFORE_A_HEADING.fullmatch(self.line.plain, 0, self.start)
        brackets = BRACKETS_FIRST.match(self.rest)
        ending = self.rest[brackets.end() if brackets else 0 :].rpartition(":")[2]
        return (
            bool(starts_the_line) and self.is_label and not re.search(rf"[\d{TIME_MARK}]", ending)
        )

    def is_straight_before(self, number: Number) -> bool:
        plain = self.line.plain
        is_next = NO_OTHER_WORDS.fullmatch(plain, self.end, number.start)
        return bool(is_next) and not REST_OF_A_SIZE.match(plain, number.end)


def names_on(line: OutputLine) -> list[Name]:
    return [Name(1 if name[1] else 2, line, *name.span()) for name in NAME.finditer(line.plain)]


def without_false_names(text: str) -> str:
    for pattern in (BOTH_PARTS, IN_PASSING, POINT):
        text = blanked(pattern, text)
    return text
