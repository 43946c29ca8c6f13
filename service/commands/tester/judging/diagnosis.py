"""What the failures have in common: a trait of the inputs, a known mistake or a built-in value."""

from service.commands.tester.judging.trials import Trial, Trials
from service.puzzles.checking import Match, failing_traits


def fails_when(failed: list[Trial], others: list[Trial]) -> list[str]:
    """The traits that the failing inputs have, and no other one."""
    if len(others) < 2:  # a single pass may be luck, and differs in nearly everything
        return []
    return failing_traits([traits(trial) for trial in failed], [traits(trial) for trial in others])


def may_have_a_value_built_in(trials: Trials, part: int) -> bool:
    """It is right on the input that it was written for, and on few others."""
    right = sum(trial.is_right(part) for trial in trials.cases)
    return trials.own is not None and trials.own.is_right(part) and right < len(trials.cases) / 2


def mistakes_on_own_input(trials: Trials, part: int) -> list[Match]:
    """Those that `check` gives for the program's number."""
    answer = trials.own.answer(part) if trials.own else None
    if not trials.own or not answer or not isinstance(answer.value, int):
        return []
    return trials.own.parsed.check(**{f"part{part}": answer.value}).checks[0].mistakes


def traits(trial: Trial) -> list[str]:
    return trial.parsed.puzzle.traits(trial.parsed.model)
