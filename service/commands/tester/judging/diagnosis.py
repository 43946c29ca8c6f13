"""What the failures have in common: a trait of the cases, or a value that is built in."""

from service.commands.tester.judging.trials import Trial, Trials
from service.puzzles.checking import failing_traits


def fails_when(failed: list[Trial], passed: list[Trial]) -> list[str]:
    """The traits that the failing cases have, and no passing one."""
    if len(passed) < 2:  # a single pass may be luck, and differs in nearly everything
        return []
    return failing_traits([traits(trial) for trial in failed], [traits(trial) for trial in passed])


def may_have_a_value_built_in(trials: Trials, part: int) -> bool:
    """It is right on the input that it was written for, and on few others."""
    right = sum(trial.is_right(part) for trial in trials.cases)
    return trials.own is not None and trials.own.is_right(part) and right < len(trials.cases) / 2


def traits(trial: Trial) -> list[str]:
    return trial.parsed.puzzle.traits(trial.parsed.model)
