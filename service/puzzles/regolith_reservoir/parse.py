"""Read paths of rock, `x,y -> x,y -> ...`, into straight segments."""

from typing import Final

from librt.strings import isspace
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from service.puzzles.errors import Code, PuzzleError
from service.puzzles.lines import Lines, Syntax
from service.puzzles.puzzle import Limits

MAX_X: Final = 1_000_000
# Past every limit. A number stops growing here, however many digits follow, so it cannot wrap.
HUGE: Final = 1_000_000_000
NO_NUMBER: Final = HUGE + 1
MAX_SLOTS: Final = 100_000  # in the hash table of paths already read
REAL_SIZE: Final = 512  # the initial capacity: enough that a real input needs no reallocation
END: Final = "\0"  # put after a path, so that no loop has to ask whether the path has ended
PAIR: Final = r"\d[^\S\n]*+,[^\S\n]*+-?\d"  # 497,6 or 497 , -6, within one line
SYNTAX: Final = Syntax(letters="", marks={"arrow": "->|→", "x,y pair": PAIR}, symbols=">→,")


class Cave:
    def __init__(self) -> None:
        self.ledges = vec[i32](capacity=REAL_SIZE)  # y, left x, right x of each horizontal segment
        self.walls = vec[i32](capacity=REAL_SIZE)  # x, top y, bottom y of each vertical one
        self.lowest_y: i64 = 0

    def add(self, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        if y1 == y2:
            self.ledges = with_segment(self.ledges, y1, x1, x2)
        else:
            self.walls = with_segment(self.walls, x1, y1, y2)
        self.lowest_y = max(self.lowest_y, max(y1, y2))


def with_segment(segments: vec[i32], across: i64, start: i64, end: i64) -> vec[i32]:
    """`across` is the coordinate that both ends share: a ledge's y, or a wall's x."""
    segments = append(segments, i32(across))
    segments = append(segments, i32(min(start, end)))
    return append(segments, i32(max(start, end)))


def outermost_columns(cave: Cave) -> tuple[int, int]:
    """The least and the greatest x of any rock."""
    left, right = i32(MAX_X), i32(-MAX_X)
    for at in range(i64(0), len(cave.walls), 3):
        left, right = min(left, cave.walls[at]), max(right, cave.walls[at])
    for at in range(i64(0), len(cave.ledges), 3):
        left, right = min(left, cave.ledges[at + 1]), max(right, cave.ledges[at + 2])
    return int(left), int(right)


def likeness(lines: Lines) -> float:
    # Digits and dashes alone could as well be a maze's tiles.
    joins_numbers = lines.contains(",") or lines.contains(">") or lines.contains("→")
    return lines.share_in(b"0123456789,->") if joins_numbers else 0


def parse_cave(lines: Lines, limits: Limits) -> Cave:
    cave = Cave()
    reader = PathReader(lines, min(limits.max_depth, HUGE - 1))
    # Most lines of a real input are repeats. A set would find them too, but hash all their text.
    slots: i64 = min(2 * (lines.stop - lines.first), MAX_SLOTS)
    seen = [""] * int(slots)
    for row in range(lines.first, lines.stop):
        path = lines.row(row)
        slot = hash_of(path) % slots
        if seen[slot] != path:
            seen[slot] = path
            reader.read(row, path, cave)
    if reader.broken_rule is not None:
        raise reader.broken_rule
    return cave


def hash_of(path: str) -> i64:
    """A cheap hash, of the first point alone. Two paths in one slot are merely read again."""
    total: i64 = 0
    for at in range(min(i64(len(path)), 7)):
        total = total * 31 + ord(path[at])
    return total


class PathReader:
    """Reads one path at a time. Its methods take an index into the path, and give the next one."""

    def __init__(self, lines: Lines, max_depth: i64) -> None:
        self.lines = lines
        self.max_depth = max_depth
        self.row: i64 = 0
        # Kept, not raised: a syntax error further down wins over it.
        self.broken_rule: PuzzleError | None = None

    def read(self, row: i64, path: str, cave: Cave) -> None:
        self.row = row
        end: i64 = len(path)
        path += END
        x, y, at = self.point(path, 0)
        if at == end and self.broken_rule is None:
            message = f"expected '->' and a second point after {x},{y}. Was the line cut short?"
            self.broken_rule = self.error("invalid_puzzle", at, message)
        while at < end:
            start = self.arrow(path, at)
            next_x, next_y, at = self.point(path, start)
            if next_x != x and next_y != y and self.broken_rule is None:
                message = f"{x},{y} -> {next_x},{next_y} is diagonal; expected the same x or y."
                self.broken_rule = self.error("invalid_puzzle", start, message)
            cave.add(x, y, next_x, next_y)
            x, y = next_x, next_y

    def point(self, path: str, x_at: i64) -> tuple[i64, i64, i64]:
        x, comma_at = number(path, x_at)
        if x == NO_NUMBER:
            raise self.no_number(path, x_at, "x")
        if x > MAX_X or x < -MAX_X:
            message = f"x is past the limit of {MAX_X:,} either side of 0 (max_abs_x)."
            raise self.error("limit_exceeded", x_at, message)
        if ord(path[comma_at]) != ord(","):
            raise self.no_comma(path, comma_at, x)
        y_at = skip_spaces(path, comma_at + 1)
        y, at = number(path, y_at)
        if y == NO_NUMBER:
            raise self.no_number(path, comma_at + 1, "y")
        if y > self.max_depth:
            message = f"y is past the limit of {self.max_depth:,} (max_depth)."
            raise self.error("limit_exceeded", y_at, message)
        if y < 0 and self.broken_rule is None:
            message = "y is negative, which is above the source; expected 0 or more."
            self.broken_rule = self.error("invalid_puzzle", y_at, message)
        return x, y, at

    def arrow(self, path: str, at: i64) -> i64:
        if ord(path[at]) == ord("-"):
            at += 1
            if ord(path[at]) != ord(">"):
                raise self.unexpected(at, "the '>' of '->'")
        elif ord(path[at]) != ord("→"):
            raise self.unexpected(at, "'->' or the end of the line")
        return skip_spaces(path, at + 1)

    def no_number(self, path: str, start: i64, name: str) -> PuzzleError:
        at = skip_spaces(path, start)
        if path.startswith(("->", "→"), at):  # that dash is no minus sign
            message = f"{name} is missing; expected a digit before the arrow."
            return self.error("syntax_error", start, message)
        return self.unexpected(at + 1 if ord(path[at]) == ord("-") else at, "a digit")

    def no_comma(self, path: str, at: i64, x: i64) -> PuzzleError:
        # An x this long with no y after it has probably lost its comma: 4976 for 497,6.
        if x > 999 and path.startswith(("->", "→", END), at):
            return self.unexpected(at, f"',' between x and y, perhaps inside {x}")
        return self.unexpected(at, "',' between x and y")

    def error(self, code: Code, at: i64, message: str) -> PuzzleError:
        return self.lines.error(code, self.row, at, message)

    def unexpected(self, at: i64, wanted: str) -> PuzzleError:
        return self.lines.unexpected(self.row, at, wanted)


def number(path: str, start: i64) -> tuple[i64, i64]:
    """The number at `start`, or NO_NUMBER, and the index after it and any spaces."""
    negative = ord(path[start]) == ord("-")
    digits_at = start + 1 if negative else start
    at = digits_at
    value: i64 = 0
    while 0 <= (digit := i64(ord(path[at])) - ord("0")) <= 9:
        value = min(value * 10 + digit, HUGE)
        at += 1
    if at == digits_at:
        return NO_NUMBER, at
    return -value if negative else value, skip_spaces(path, at)


def skip_spaces(path: str, at: i64) -> i64:
    while isspace(ord(path[at])):
        at += 1
    return at
