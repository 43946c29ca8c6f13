"""Collect what a program prints, in bounded memory however much that is."""

import os
import re
from collections import Counter
from threading import Thread
from time import monotonic
from typing import IO

COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")  # such as ESC[1;32m
MAX_WHOLE_BYTES = 2**14  # longer output is cut
MAX_CUT_BYTES = 2**17
MAX_LINE_BYTES = 500
MAX_ALIKE = 20
FIRST_OR_SECOND = re.compile(rb"\D*+([12])\D++\d")  # as in Part 2: 21


class Capture(Thread):
    """Empties a pipe, so that the program never waits for us."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe = pipe
        self.kept = b""
        self.was_cut = False
        self.last_read = monotonic()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.kept += chunk
                self.last_read = monotonic()
                self.was_cut |= len(self.kept) > MAX_WHOLE_BYTES
                if len(self.kept) > 2 * MAX_CUT_BYTES:
                    self.kept = cut(self.kept)

    def is_quiet(self, seconds: float) -> bool:
        return monotonic() > self.last_read + seconds

    def text(self) -> str:
        kept = cut(self.kept) if self.was_cut else self.kept
        return COLOUR_CODE.sub("", kept.decode(errors="replace")).replace("\r\n", "\n")


def cut(output: bytes) -> bytes:
    """Keep the last few lines of each kind, in their order.

    Long output is a few kinds of line many times over, so an answer stays, even in its middle.
    """
    lines = [shortened(line) for line in output.splitlines(keepends=True)]
    kinds = {line: kind_of(line) for line in set(lines)}
    seen: Counter[object] = Counter()
    kept = []
    for line in reversed(lines):
        if seen[kinds[line]] < MAX_ALIKE:
            seen[kinds[line]] += 1
            kept.append(line)
    return b"".join(reversed(kept))[-MAX_CUT_BYTES:]


def shortened(line: bytes) -> bytes:
    half = MAX_LINE_BYTES // 2
    return line if len(line) <= MAX_LINE_BYTES else line[:half] + b" " + line[-half:]


def kind_of(line: bytes) -> object:
    """The characters that it is made of. Digits do not count, but for a leading 1 or 2."""
    ordinal = FIRST_OR_SECOND.match(line)
    return frozenset(line.translate(None, b"0123456789")), ordinal and ordinal[1]
