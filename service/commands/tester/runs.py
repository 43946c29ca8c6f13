"""What the first step hands on: each input, and what the program did with it."""

import re
from dataclasses import dataclass, field
from typing import Any

from service.puzzles.cases import Case
from service.puzzles.puzzle import Puzzle

STARTS_A_COUNT = r"(?<!\d)(?<!\d\.)(?<!(?<![\w-])-)"  # the 21 of 321, 0.21 or -21 does not
ANY_LINE = "any line"  # stands among a run's lost marks, if they cannot all be listed


def marks_of(line: str) -> str:
    """The characters in a line that no number is written with, each once."""
    return "".join(sorted(set(re.sub(r"[\d\s,.'_]", "", line))))


@dataclass(frozen=True)
class Run:
    """One run of the program. It holds neither the input nor its right answers."""

    output: str
    errors: str = ""
    status: int | None = 0  # None if it had to be stopped
    seconds: float = 0
    seconds_to_start: float = 0  # until it first read or printed
    read_input: bool = True
    lost_marks: frozenset[str] = frozenset()  # `marks_of` the lines with digits that were cut out
    was_printing: bool = False  # when it was stopped

    @property
    def hung(self) -> bool:
        return self.status is None

    @property
    def crashed(self) -> bool:
        """Most statuses prove little by themselves: C's `void main` exits with any number."""
        if not self.status:
            return False
        was_killed = not 0 < self.status < 2**31  # by a signal, or by a fault on Windows
        return was_killed or self.status == 1 or bool(self.errors)

    @property
    def stopped_early(self) -> bool:
        return self.crashed or self.hung

    @property
    def lost_numbers(self) -> bool:
        return bool(self.lost_marks)

    def may_have_lost(self, line: str) -> bool:
        """Whether a line like this one, but for its numbers, may have been cut out."""
        return marks_of(line) in self.lost_marks or ANY_LINE in self.lost_marks

    @property
    def text(self) -> str:
        """Some programs log their answers to stderr, but a traceback's numbers are no answers."""
        streams = [self.output] if self.crashed else [self.errors, self.output]
        return "".join(stream.removesuffix("\n") + "\n" for stream in streams if stream)

    def find(self, value: int, start: int = 0) -> re.Match[str] | None:
        """Where the number is in the text, as 6599 or as 6,599, whatever it may mean there."""
        digits = f"{value:_}".replace("_", r"[^\d\n]?")
        return re.compile(rf"{STARTS_A_COUNT}{digits}(?!\d)").search(self.text, start)


@dataclass(frozen=True)
class CaseRun:
    case: Case  # with its input exactly as it was written for the program
    run: Run


@dataclass(frozen=True)
class OwnInput:
    """The user's own puzzle input, which is valid."""

    puzzle: str
    saved: bytes
    text: str
    part1: int
    part2: int
    warnings: tuple[str, ...] = ()  # that it may be two inputs


@dataclass(frozen=True)
class Runs:
    puzzle: Puzzle[Any]
    cases: list[CaseRun]
    own_input: OwnInput | None = None
    own_run: Run | None = None  # on that input, as it was saved
    # If that went badly, its runs in plainer forms, by words such as "with LF in place of CRLF".
    plainer_runs: dict[str, Run] = field(default_factory=dict)
    ignores_its_input: bool = False  # which showed in the first few runs, so no more were made
    large_runs_left_out: bool = False  # since it hung on every small case
    input_name: str | None = None  # the file that the program reads, if that is known
    input_problem: str = ""  # what is wrong with that file, if it is no valid input
    notes: list[str] = field(default_factory=list)  # on how the runs were set up
    copy_notes: list[str] = field(default_factory=list)  # on the copy, which may explain a failure

    @property
    def all(self) -> list[Run]:
        return [each.run for each in self.cases] + ([self.own_run] if self.own_run else [])

    @property
    def small(self) -> list[Run]:
        """The runs of the small cases. Lines of progress make the large ones unlike the rest."""
        return [each.run for each in self.cases if not each.case.is_large]

    @property
    def always_crashes_or_hangs(self) -> bool:
        """On every small case. A sound program may, if it needs a real input or waits for a key."""
        return all(run.stopped_early for run in self.small)

    def published(self, case: Case) -> str:
        """The case's text without any padding, and with plain line ends."""
        cases = (*self.puzzle.cases, self.puzzle.real_size_case)
        return next(each.input for each in cases if each.id == case.id)
