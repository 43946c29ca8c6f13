"""What the judging found. It holds no sentences."""

from dataclasses import dataclass
from typing import Literal

from service.commands.tester.judging.doubts import Doubt
from service.commands.tester.judging.suggestions import Suggestion
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import Run
from service.puzzles.cases import Case
from service.puzzles.checking import Match

Verdict = Literal["passed", "failed", "unknown"]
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


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    judged: list[int]  # the parts about which there is no doubt
    doubts: dict[int, Doubt]  # by part
    suggestions: list[Suggestion]
    cases: list[CaseResult]
    smallest: CaseResult | None  # of the failing cases
    own_outcome: Outcome | None  # if there is a valid input of the user's own
    wrong_on_own: list[int]  # the parts that are wrong on that input
    mended_by: str | None  # how that input must be written for the program to be right on it
    read_from: dict[int, Number]  # by part, one answer to show where it was read
    mistakes: dict[int, list[Match]]  # by part
    fails_when: list[str]
    built_in: list[int]  # the parts that may have a value from the user's input built in
