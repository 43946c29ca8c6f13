"""What the judging found. It holds no sentences."""

from dataclasses import dataclass
from typing import Literal

from service.commands.tester.judging.doubts import Doubt
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import Run
from service.puzzles.cases import Case
from service.puzzles.checking import Match

Conclusion = Literal["passed", "failed", "unknown"]
Outcome = Literal["passed", "wrong", "crashed", "hung", "unknown"]


@dataclass(frozen=True)
class CaseResult:
    case: Case
    run: Run
    outcome: Outcome
    expected: dict[int, int]  # for each part that was asked for
    answers: dict[int, Number | None]  # for each part that was judged

    def is_right(self, part: int) -> bool:
        answer = self.answers.get(part)
        return answer is not None and answer.value == self.expected[part]

    @property
    def missed_parts(self) -> list[int]:
        """Of a failing case: the judged parts that are not right, or else those never reached."""
        failed = [part for part in self.answers if not self.is_right(part)]
        return failed or [part for part in self.expected if part not in self.answers]


@dataclass(frozen=True)
class Findings:
    conclusion: Conclusion
    judged: list[int]  # the parts about which there is no doubt
    doubts: dict[int, Doubt]  # by part
    cases: list[CaseResult]
    shown: CaseResult | None  # the first case that failed, or else that hung before a part
    own_outcome: Outcome | None  # if it was run on a valid input of the user's own
    wrong_on_own: list[int]  # the parts that are wrong on that input
    mended_by: str | None  # how that input must be written for the program to be right on it
    read_from: dict[int, Number]  # by part, one answer to show where it was read
    mistakes: dict[int, list[Match]]  # by part: those that give its number on every case
    own_mistakes: dict[int, list[Match]]  # by part: those that give its number on the own input
    fails_when: list[str]
    built_in: list[int]  # the parts that may have a value from the user's input built in
