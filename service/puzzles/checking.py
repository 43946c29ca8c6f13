"""Judge a caller's number, and name each known mistake that gives exactly that number."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal

from service.puzzles.mistakes import Cell, Example, Mistake, Task, Variant
from service.puzzles.puzzle import Puzzle

Verdict = Literal["right", "too_high", "too_low"]

# Each mistake solves the input again, so large inputs get a verdict alone.
MAX_DIAGNOSED_CELLS = 250_000
TRY_THE_CASES = (
    "To find a small input on which your program fails, try the puzzle's cases, or let "
    "`puzzle-service test` run it on all of them."
)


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
    # What to try next, for a wrong number that no known mistake gives, or that looks swapped.
    advice: str | None = None
    looks_swapped: bool = False


def judge(puzzle: Puzzle[Any], task: Task[Any], diagnose: bool) -> Check:
    if task.given == task.right:
        return Check(task.part, task.given, "right", [])
    verdict: Verdict = "too_high" if task.given > task.right else "too_low"
    matches = [
        match(mistake, variants[0])
        for mistake in puzzle.mistakes
        if diagnose and mistake.part == task.part and (variants := mistake.run(task))
    ]
    advice = None if matches else advise(puzzle, task, diagnose)
    return Check(task.part, task.given, verdict, matches, advice)


def noting_a_swap(checks: list[Check], part1: int, part2: int) -> list[Check]:
    """If each number is the other part's answer, the advice says so, and not to look for a bug."""
    if part1 == part2 or [check.given for check in checks] != [part2, part1]:
        return checks
    advice = "The two numbers look swapped: this one is right for part {}."
    return [
        replace(check, advice=advice.format(other), looks_swapped=True)
        for check, other in zip(checks, (2, 1), strict=True)
    ]


def match(mistake: Mistake[Any], variant: Variant) -> Match:
    explanation, example = mistake.explain(variant), variant.example or mistake.example
    return Match(mistake.id, explanation, variant.look_at, example, variant.look_at_note)


def mistakes_on_every_task(puzzle: Puzzle[Any], tasks: list[Task[Any]]) -> list[Match]:
    """The mistakes with a single variant that gives every task's number, right ones included."""
    wrong = [task for task in tasks if task.given != task.right]
    matches = []
    for mistake in puzzle.mistakes:
        variants = mistake.run(wrong[0]) if wrong and mistake.part == wrong[0].part else []
        for task in tasks:
            names = {variant.name for variant in mistake.run(task)} if variants else set()
            variants = [variant for variant in variants if variant.name in names]
        matches += [match(mistake, variant._replace(does_here=None)) for variant in variants[:1]]
    return matches


def failing_traits(failed: list[list[str]], passed: list[list[str]]) -> list[str]:
    """A few traits that explain the failures: every failing input has at least one of them.

    `failed` and `passed` list the traits of each input. A trait that a passing input has too
    is never given, since it may fit the failures by chance.
    """
    harmless = set(chain(*passed))
    chosen: list[str] = []
    while failed and passed:
        counts = Counter(trait for trait in chain(*failed) if trait not in harmless)
        if not counts:
            return []
        chosen.append(max(counts, key=lambda trait: counts[trait]))
        failed = [traits for traits in failed if chosen[-1] not in traits]
    return chosen


def advise(puzzle: Puzzle[Any], task: Task[Any], diagnose: bool) -> str:
    sentences = []
    if task.given < 0:
        sentences.append("A count cannot be negative: look for a lost sign or an overflow.")
    elif task.given == 0:
        sentences.append("Your program counted nothing: check that it reads the whole input.")
    if diagnose and (traits := puzzle.stands_out(task.model, task.part)):
        sentences.append(f"Check that your program copes when {listed(traits, 'and')}.")
    return " ".join([*sentences, TRY_THE_CASES])


def listed(phrases: list[str], conjunction: str) -> str:
    """Join them as in "a, b and c"."""
    *others, last = phrases
    return f"{', '.join(others)} {conjunction} {last}" if others else last
