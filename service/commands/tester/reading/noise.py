"""Blank out what is surely no answer. The text keeps its length, so all else keeps its offset."""

import re

# Stands where a time was. A line such as "Part 1: 3 ms" must not look like a bare "Part 1:".
TIME_MARK = "\0"

TIME = re.compile(  # and other measures of a run, such as its memory
    r"""
    (\b (?i:time|elapsed|took|in) :? [ ]){0,2} (?<![\d.]) (?<![Pp]art[ ])
    ( \d++ (:\d\d){2} ([.,:_]\d++)?               # a time on a clock:   0:00:01.318086
    | \d++ :\d\d \.0*+\d++                        #                      0:01.318
    | \d++ (\.\d++)?+ e-\d++                      # a tiny number:       3.1e-05
    | 0\.00 (?!0000\b) \d*+                       #                      0.00, but not C's plain 0
    | (\d++ [ ]?(h|min|m) [ ]?){0,2}              # a number with a unit:
      \d++ ([,_]\d{3}){0,2} ([.,]\d++)?+ [ ]? \(?
      ( [nµμum]?s | MS | % | [kKMG]i?B                 #     1.5 ms, 1m2.5s, 1,318 µs, 40%, 2 MB
      | (?i: (nano|micro|milli|[num])? sec(ond)?s? | nanos | micros | millis | ticks)
      ) (?!\w)
    )
    """,
    re.VERBOSE,
)
DATE = re.compile(r"(?i) \b (of[ ])? (202\d [ ,]+)? day [ _#-]* \d\d \b  # 2023 Day 10", re.VERBOSE)
WORKING = re.compile(
    r"(?<![\w.]) (\d++ [ ]? [-+*/] [ ]? -?){1,4} \d++ [ ]? =  # 330 + 1 =", re.VERBOSE
)
MAZE_ROW = re.compile(
    r"""(?m)
    ^ (?= [^7\n]*+ 7)                    # a 7 is a pipe,
    (?= ([^-|LJF.─-╿\n]*+ [-|LJF.─-╿]){3})  # on a line with other tiles
    (?! .* [a-z]{2}) [^0-689:=\n]++ $    # and with no word, other digit or colon: ..F-7.L7|.
    """,
    re.VERBOSE,
)

# Digits, and a comma, point or space with more digits after it.
SEPARATED = re.compile(r"(?<![\w.]) (\d++) ([,.' \u2019\xa0\u202f]) (?=(\d++))", re.VERBOSE)
Separator = tuple[str, str]  # what leads up to a number, and the comma or point after that number


def without_noise(text: str) -> str:
    text = TIME.sub(lambda time: TIME_MARK * len(time[0]), text)
    for noise in (DATE, WORKING, MAZE_ROW):
        text = blanked(noise, text)
    return text


def blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def pair_separators(texts: list[str]) -> frozenset[Separator]:
    """The separators that stand between two numbers, and not between one number's thousands."""
    found = [list(SEPARATED.finditer(text)) for text in texts]
    # (36,292) is a pair if another run prints (51,1225) at the same spot.
    proven = {separator_in(m) for matches in found for m in matches if not looks_like_thousands(m)}
    # Most small cases have small answers, so a space or point that is always there is no thousand.
    in_every_run = set.intersection(*({separator_in(m) for m in matches} for matches in found))
    return frozenset(proven | {(lead, mark) for lead, mark in in_every_run if mark != ","})


def with_thousands_joined(text: str, pairs: frozenset[Separator]) -> str:
    """6,599 becomes 6_599, which is one number."""

    def joined(match: re.Match[str]) -> str:
        is_one_number = looks_like_thousands(match) and separator_in(match) not in pairs
        return f"{match[1]}_" if is_one_number else match[0]

    return SEPARATED.sub(joined, text)


def separator_in(match: re.Match[str]) -> Separator:
    """Its lead is the last few characters before it on its line, with any number as 0."""
    before = match.string[max(0, match.start() - 40) : match.start()].rpartition("\n")[2]
    return re.sub(r"\d+", "0", before)[-8:], match[2]


def looks_like_thousands(match: re.Match[str]) -> bool:
    before, _, after = match.groups()
    return len(before) <= 3 and not before.startswith("0") and len(after) == 3
