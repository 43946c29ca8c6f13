"""What the failures have in common: a known mistake, a trait of the cases, a built-in value."""

from typing import Any

from service.commands.tester.judging.trials import Trial, Trials
from service.puzzles import DEFAULT_LIMITS
from service.puzzles.checking import Match, failing_traits, mistakes_on_every_task
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import ParsedInput, parse_input


def known_mistakes(trials: Trials, part: int) -> list[Match]:
    """Those that give the program's number on every case, but for a large one that ran too long."""
    tasks: list[Task[Any]] = []
    for trial in trials.cases:
        answer = trial.answer(part)
        if answer and isinstance(answer.value, int):
            case = parsed(trial)
            tasks.append(Task(case.lines, case.model, part, trial.right[part], answer.value))
        elif not (trial.is_large and trial.run.hung):
            return []
    return mistakes_on_every_task(trials.puzzle, tasks)


def fails_when(failed: list[Trial], passed: list[Trial]) -> list[str]:
    """The traits that the failing cases have, and no passing one."""
    if not failed or len(passed) < 2:  # a single pass may be luck, and differs in nearly everything
        return []
    return failing_traits([traits(trial) for trial in failed], [traits(trial) for trial in passed])


def may_have_a_value_built_in(trials: Trials, part: int) -> bool:
    """It is right on the input that it was written for, and on few others."""
    right = sum(trial.is_right(part) for trial in trials.cases)
    return trials.own is not None and trials.own.is_right(part) and right < len(trials.cases) / 2


def traits(trial: Trial) -> list[str]:
    case = parsed(trial)
    return case.puzzle.traits(case.model)


def parsed(trial: Trial) -> ParsedInput:
    return parse_input(trial.text, None, DEFAULT_LIMITS)
