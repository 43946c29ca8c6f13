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
END: Final = -1
SYNTAX: Final = Syntax("", {"arrow": "->|→", "x,y pair": r"\d\s*+,\s*+-?\d"})


class Cave:
    def __init__(self) -> None:
        self.ledges = vec[i32]()  # y, left x, right x, for each horizontal segment
        self.walls = vec[i32]()  # x, top y, bottom y, for each vertical one
        self.lowest_y: i64 = 0

    def add(self, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        if y1 == y2:
            self.ledges = with_segment(self.ledges, y1, x1, x2)
        else:
            self.walls = with_segment(self.walls, x1, y1, y2)
        self.lowest_y = max(self.lowest_y, max(y1, y2))


def with_segment(segments: vec[i32], across: i64, start: i64, end: i64) -> vec[i32]:
    segments = append(segments, i32(across))
    segments = append(segments, i32(min(start, end)))
    return append(segments, i32(max(start, end)))


def likeness(lines: Lines) -> float:
    # Digits and dashes alone could as well be a maze's tiles.
    joins_numbers = lines.holds(",") or lines.holds(">") or lines.holds("→")
    return lines.share(b"0123456789,->") if joins_numbers else 0


def parse_cave(lines: Lines, limits: Limits) -> Cave:
    cave = Cave()
    reader = PathReader(lines, min(limits.max_depth, HUGE - 1))
    seen: set[str] = set()  # most lines of a real input are repeats
    for row in range(lines.first, lines.stop):
        path = lines.row(row)
        if path not in seen:
            seen.add(path)
            reader.read(row, path, cave)
    if reader.broken_rule is not None:
        raise reader.broken_rule
    return cave


class PathReader:
    """A cursor that moves along one path at a time."""

    def __init__(self, lines: Lines, max_depth: i64) -> None:
        self.lines = lines
        self.max_depth = max_depth
        self.row: i64 = 0
        self.path = ""
        self.at: i64 = 0
        self.next: i64 = END  # the character at the cursor
        # Kept, not raised: a syntax error further down wins over it.
        self.broken_rule: PuzzleError | None = None

    def read(self, row: i64, path: str, cave: Cave) -> None:
        self.row, self.path, self.at = row, path, -1
        self.advance()
        x, y = self.point()
        if self.next == END and self.broken_rule is None:
            message = f"expected '->' and a second point after {x},{y}. Was the line cut short?"
            self.broken_rule = self.error("invalid_puzzle", self.at, message)
        while self.next != END:
            self.arrow()
            start = self.at
            next_x, next_y = self.point()
            if next_x != x and next_y != y and self.broken_rule is None:
                message = f"{x},{y} -> {next_x},{next_y} is diagonal; expected the same x or y."
                self.broken_rule = self.error("invalid_puzzle", start, message)
            cave.add(x, y, next_x, next_y)
            x, y = next_x, next_y

    def point(self) -> tuple[i64, i64]:
        start = self.at
        x = self.number()
        if x > MAX_X or x < -MAX_X:
            message = f"x is past the limit of {MAX_X:,} either side of 0 (max_abs_x)."
            raise self.error("limit_exceeded", start, message)
        if not self.take(ord(",")):
            raise self.unexpected("',' between x and y")
        self.skip_spaces()
        start = self.at
        y = self.number()
        if y > self.max_depth:
            message = f"y is past the limit of {self.max_depth:,} (max_depth)."
            raise self.error("limit_exceeded", start, message)
        if y < 0 and self.broken_rule is None:
            message = "y is negative, which is above the source; expected 0 or more."
            self.broken_rule = self.error("invalid_puzzle", start, message)
        return x, y

    def number(self) -> i64:
        negative = self.take(ord("-"))
        start = self.at
        value: i64 = 0
        while ord("0") <= self.next <= ord("9"):
            value = min(value * 10 + self.next - ord("0"), HUGE)
            self.advance()
        if self.at == start:
            raise self.unexpected("a digit")
        self.skip_spaces()
        return -value if negative else value

    def arrow(self) -> None:
        if self.take(ord("-")):
            if not self.take(ord(">")):
                raise self.unexpected("the '>' of '->'")
        elif not self.take(ord("→")):
            raise self.unexpected("'->' or the end of the line")
        self.skip_spaces()

    def skip_spaces(self) -> None:
        while isspace(i32(self.next)):
            self.advance()

    def take(self, character: i64) -> bool:
        if self.next != character:
            return False
        self.advance()
        return True

    def advance(self) -> None:
        self.at += 1
        self.next = ord(self.path[self.at]) if self.at < len(self.path) else END

    def error(self, code: Code, index: i64, message: str) -> PuzzleError:
        return self.lines.error(code, self.row, index, message)

    def unexpected(self, wanted: str) -> PuzzleError:
        return self.lines.unexpected(self.row, self.at, wanted)
