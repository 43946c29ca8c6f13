"""What the user asked for on the command line."""

import re
from dataclasses import dataclass

OTHER_PART = {1: 2, 2: 1}
# A large case, or the user's own input, gets this many times --timeout.
LARGE_TIME_FACTOR = 6


@dataclass(frozen=True)
class Options:
    command: tuple[str, ...]
    input_as: str | None = None
    puzzle: str | None = None
    part: int | None = None
    answer: re.Pattern[str] | None = None
    timeout: float = 10
    strict: bool = False
    save: str | None = None

    @property
    def parts(self) -> tuple[int, ...]:
        """The parts to judge."""
        return (self.part,) if self.part else (1, 2)

    @property
    def has_placeholder(self) -> bool:
        """Whether the command has a '{}', which stands for the case's file."""
        return any("{}" in word for word in self.command)
