"""Judge a caller's number, and name each known mistake that gives exactly that number."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from service.puzzles.mistakes import Cell, Example, Mistake, Task

Verdict = Literal["right", "too_high", "too_low"]

# Each mistake solves the input again, so large inputs get a verdict alone.
MAX_DIAGNOSED_CELLS = 250_000
NEXT_STEP = "Try your program on this puzzle's cases: `puzzle-service test` runs them all."


@dataclass(frozen=True)
class Match:
    id: str
    explanation: str
    look_at: Cell | None
    example: Example
    # What the mistake gets wrong at `look_at`.
    look_at_note: str | None = None


@dataclass(frozen=True)
class Check:
    part: int
    given: int
    verdict: Verdict
    mistakes: list[Match]
    # What to try next, for a wrong number that no known mistake gives.
    advice: str | None = None


def judge(given: int, task: Task[Any], mistakes: Iterable[Mistake[Any]]) -> Check:
    if given == task.right:
        return Check(task.part, given, "right", [])
    found = [match(given, task, mistake) for mistake in mistakes if mistake.part == task.part]
    verdict: Verdict = "too_high" if given > task.right else "too_low"
    matches = list(filter(None, found))
    return Check(task.part, given, verdict, matches, None if matches else NEXT_STEP)


def match(given: int, task: Task[Any], mistake: Mistake[Any]) -> Match | None:
    for number, look_at, example in mistake.run(task):
        if number == given:
            note = look_at and "This is the first cell that such a program gets wrong."
            return Match(mistake.id, mistake.explanation, look_at, example or mistake.example, note)
    return None
