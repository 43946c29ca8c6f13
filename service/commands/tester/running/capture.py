"""Collect what a program prints, in bounded memory however much that is."""

import os
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

from service.commands.tester.running.cutting import cut
from service.commands.tester.runs import ANY_LINE

MAX_UNCUT_BYTES = 2**17  # while the program runs
MAX_LOST_MARKS = 100


class Kept(NamedTuple):
    text: str
    lost_marks: frozenset[str]


class Capture(Thread):
    """Empties a pipe, so that the program never waits for us."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe = pipe
        self.output = b""
        self.lost_marks: frozenset[str] = frozenset()
        self.last_read = monotonic()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.output += chunk
                self.last_read = monotonic()
                if len(self.output) > MAX_UNCUT_BYTES:
                    self.output, self.lost_marks = self.after_the_cut()

    def is_quiet(self, seconds: float) -> bool:
        return monotonic() > self.last_read + seconds

    def after_the_cut(self) -> tuple[bytes, frozenset[str]]:
        output, lost_marks = cut(self.output)
        lost_marks |= self.lost_marks
        return output, lost_marks if len(lost_marks) <= MAX_LOST_MARKS else frozenset({ANY_LINE})

    def kept(self) -> Kept:
        output, lost_marks = self.after_the_cut()
        return Kept(output.decode(errors="replace").replace("\r\n", "\n"), lost_marks)
