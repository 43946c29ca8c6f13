"""Collect what a program prints, in bounded memory however much that is."""

import os
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

from service.commands.tester.running.cutting import cut

MAX_UNCUT_BYTES = 2**17  # while the program runs


class Kept(NamedTuple):
    text: str
    lost_numbers: bool


class Capture(Thread):
    """Empties a pipe, so that the program never waits for us."""

    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe = pipe
        self.output = b""
        self.lost_numbers = False
        self.last_read = monotonic()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.output += chunk
                self.last_read = monotonic()
                if len(self.output) > MAX_UNCUT_BYTES:
                    self.output, lost_numbers = cut(self.output)
                    self.lost_numbers |= lost_numbers

    def is_quiet(self, seconds: float) -> bool:
        return monotonic() > self.last_read + seconds

    def kept(self) -> Kept:
        output, lost_numbers = cut(self.output)
        text = output.decode(errors="replace").replace("\r\n", "\n")
        return Kept(text, self.lost_numbers or lost_numbers)
