"""Write patterns for --answer that may pick a given number out of a program's every output."""

import re
from collections.abc import Iterator

from service.commands.tester.reading.numbers import Number

MAX_CONTEXT = 20
MAX_COUNTED = 20
# The first will nearly always do. The second allows 6,599, and the third passes over zeros.
GROUPS = (r"(\d+)", r"(\d[\d,.]*)", r"([1-9]\d*)")
PIECE = re.compile(r"(?P<number>\d+(?:[.,]\d+)*) | (?P<spaces>\s\s+) | .", re.VERBOSE)


def patterns_for(number: Number, text: str) -> Iterator[str]:
    """Each has one group, and may also pick other numbers."""
    for before, after in surroundings(number, text):
        for group in GROUPS:
            yield f"{before}{group}{after}"


def surroundings(number: Number, text: str) -> Iterator[tuple[str, str]]:
    """Patterns for what stands before the number and after it."""
    head = number.line.printed[: number.start][-MAX_CONTEXT:]
    tail = number.line.printed[number.end :]
    anchor = "" if re.search(r"[A-Za-z]", head) or len(head) < number.start else "^"
    exact = anchor + escaped(head, keeps_numbers=True)
    loose = anchor + escaped(head)
    yield exact, ""
    yield loose, ""
    yield loose, escaped(tail) + "$" if len(tail) <= MAX_CONTEXT else escaped(tail[:MAX_CONTEXT])
    if last_word := re.search(r"[A-Za-z]+[^A-Za-z]*$", head):
        yield escaped(last_word[0]), ""
    if line_above := text[: number.line.offset].strip().rpartition("\n")[2].strip():
        opening = escaped(line_above[:8], keeps_numbers=True)
        yield rf"{opening}.*\s+{loose.removeprefix('^')}", ""
    yield rf"\A{loose.removeprefix('^')}", ""  # the first line
    yield rf"\A[\s\S]*?{exact}", ""  # the first such line
    yield exact, rf"\b(?![\s\S]*?{exact}\d)"  # the last such line
    numbers_after = len(re.findall(r"\d+", text[number.offset + len(number.text) :]))
    if numbers_after <= MAX_COUNTED:
        yield r"\b", rf"\b(?=(?:\D+\d+){{{numbers_after}}}\D*\Z)"


def escaped(text: str, keeps_numbers: bool = False) -> str:
    """A pattern for the text, with no character that some shell would change within quotes."""

    def pattern(piece: re.Match[str]) -> str:
        if piece["number"]:
            if keeps_numbers:
                return piece[0]
            return r"\d+" if piece[0].isdigit() else r"[\d.,]+"
        if piece["spaces"]:
            return r"\s+"
        if re.fullmatch(r"[A-Za-z :=,_#-]", piece[0]):
            return piece[0]
        return re.escape(piece[0]) if piece[0] in "()[]." else "."

    return PIECE.sub(pattern, text)


def joined(first: str, second: str) -> Iterator[str]:
    """Patterns that may pick what `first` does as part 1, and what `second` does as part 2."""
    yield f"{first}|{second}"
    yield f"(?={first})|{second}"  # in case the two matches overlap
    yield f"(?={named(first, 'part1')})|{named(second, 'part2')}"  # or labels or order mislead


def twice(pattern: str) -> str:
    """A pattern that picks the first match as part 1, and the last as part 2."""
    return rf"{named(pattern, 'part1')}[\s\S]*{named(pattern, 'part2')}"


def named(pattern: str, name: str) -> str:
    group = next(group for group in GROUPS if group in pattern)
    return pattern.replace(group, f"(?P<{name}>{group[1:]}")
