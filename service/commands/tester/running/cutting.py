"""Cut long output down to the lines that are most likely to hold its answers."""

import re
from collections import Counter
from itertools import accumulate

from service.commands.tester.runs import ANY_LINE, marks_of

COLOUR_CODE = re.compile(rb"\x1b(\[[0-?]*[A-Za-z]|\(B)")  # such as ESC[1;32m
DIGITS = b"0123456789"
# Reading a number costs far more than keeping a character, so each adds this to a text's weight.
NUMBER_WEIGHT = 32
MAX_WEIGHT = 2**15
MAX_LINE_BYTES = 500
LAST_LINES = 3  # these are always kept
PART_NAME = re.compile(rb"(?i)part[ _]*([12]|one|two)")
FIRST_OR_SECOND = re.compile(rb"\D*+([12])\D++\d")  # as in Part 2: 21
ONLY_0_1_2 = bytes.maketrans(b"3456789", b"0000000")


def cut(output: bytes) -> tuple[bytes, frozenset[str]]:
    """The output with no colours and within the limit, and the marks of what was cut out."""
    whole = COLOUR_CODE.sub(b"", output)
    if len(whole) <= MAX_WEIGHT and weight(whole) <= MAX_WEIGHT:
        return whole, frozenset()
    lines = [shortened(line) for line in whole.splitlines(keepends=True)]
    kept = b"".join(thinned(lines[:-LAST_LINES]) + lines[-LAST_LINES:])
    lost = [shape for shape in shapes_in(whole) - shapes_in(kept) if re.search(rb"\d", shape)]
    return kept, frozenset(map(lost_marks, lost))


def lost_marks(line: bytes) -> str:
    """Of a line that is still being printed, not all the marks are known."""
    return marks_of(line.decode(errors="replace")) if line.endswith((b"\n", b"\r")) else ANY_LINE


def shapes_in(text: bytes) -> Counter[bytes]:
    """Its lines with most digits made alike. Few of those differ, which saves work."""
    return Counter(text.translate(ONLY_0_1_2).splitlines(keepends=True))


def thinned(lines: list[bytes]) -> list[bytes]:
    """The first and the last lines of each kind, as many as fit, in their order.

    Long output is a few kinds of line many times over, so an answer stays, even in its middle.
    """
    shapes = [line.translate(ONLY_0_1_2) for line in lines]
    known = {shape: (kind_of(shape), weight(shape)) for shape in set(shapes)}
    weighed = [known[shape] for shape in shapes]
    depths = list(map(min, depths_in_kind(weighed), reversed(depths_in_kind(weighed[::-1]))))
    # A line that names a part goes before one that is as deep, even if there are very many kinds.
    named = {shape for shape in known if PART_NAME.search(shape)}
    ranks = [
        depth if shape in named else depth + known[shape][1]
        for shape, depth in zip(shapes, depths, strict=True)
    ]
    best_first = sorted(range(len(lines)), key=ranks.__getitem__)
    totals = accumulate(weighed[index][1] for index in best_first)
    fitting = sum(total <= MAX_WEIGHT for total in totals)
    return [lines[index] for index in sorted(best_first[:fitting])]


def depths_in_kind(weighed: list[tuple[object, int]]) -> list[int]:
    """For each line, the weight of the earlier lines of its kind."""
    totals: Counter[object] = Counter()
    depths = []
    for kind, line_weight in weighed:
        depths.append(totals[kind])
        totals[kind] += line_weight
    return depths


def shortened(line: bytes) -> bytes:
    """Both ends of a long line, with no piece of a number where they are cut."""
    if len(line) <= MAX_LINE_BYTES:
        return line
    half = MAX_LINE_BYTES // 2
    return line[:half].rstrip(DIGITS) + b" " + line[-half:].lstrip(DIGITS)


def kind_of(line: bytes) -> object:
    """The characters that it is made of. Digits do not count, but for a leading 1 or 2."""
    ordinal = FIRST_OR_SECOND.match(line)
    characters = bytes(sorted(set(line.translate(None, DIGITS))))  # a set takes far more memory
    return characters, ordinal and ordinal[1]


def weight(text: bytes) -> int:
    return len(text) + NUMBER_WEIGHT * len(re.findall(rb"\d+", text))
