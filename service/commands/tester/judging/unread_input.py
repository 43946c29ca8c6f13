"""Find out a program whose output does not depend on the case, since it cannot be tested."""

from enum import Enum, auto

from service.commands.tester.judging.trials import Trials
from service.commands.tester.runs import Runs


class Unread(Enum):
    STOPS_FIRST = auto()
    NO_NUMBER = auto()
    OWN_ANSWER = auto()
    SAME_ANSWER = auto()


def unread_input(runs: Runs, trials: Trials) -> Unread | None:
    """What shows that the program does not read the case, if anything does."""
    if not runs.ignores_its_input and not never_changes(trials):
        return None
    first = trials.cases[0]
    values = {number.value for number in first.reading.numbers.values()}
    if first.run.stopped_early:
        return Unread.STOPS_FIRST
    if not values and not trials.options.answer:
        return Unread.NO_NUMBER
    if runs.own_input and values & {runs.own_input.part1, runs.own_input.part2}:
        return Unread.OWN_ANSWER
    return Unread.SAME_ANSWER


def never_changes(trials: Trials) -> bool:
    """Every run ends well and prints the same numbers, none of which is worth judging."""
    values = {tuple(n.value for n in trial.reading.numbers.values()) for trial in trials.all}
    if len(values) > 1 or any(trial.run.status != 0 for trial in trials.all):
        return False
    first = trials.cases[0]
    has_label_or_none = any(n.label or n.value is None for n in first.reading.numbers.values())
    return not ((has_label_or_none or trials.options.answer) and first.run.read_input)
