"""The reasons why a part can be neither passed nor failed. A part with none of them is judged.

A pass needs a number in the part's place, with no rival. Blame needs good evidence that the place
is the answer's, since a sound program must never be accused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from service.commands.tester.judging.evidence import OFTEN, is_surely_the_answer, right_alternatives
from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.reading.numbers import Number
from service.commands.tester.reading.places import Place


class Reason(Enum):
    NOT_REACHED = auto()
    NOT_FOUND = auto()
    UNFINISHED = auto()
    OWN_ANSWER = auto()
    FIRST_ANSWER = auto()
    TWO_NUMBERS = auto()
    CUT_AWAY = auto()


@dataclass(frozen=True)
class Doubt:
    reason: Reason
    trial: Trial  # one that shows it
    numbers: tuple[Number, ...] = ()  # those of that trial to quote


def doubts_in(trials: Trials) -> dict[int, Doubt]:
    """By part, the first reason that holds."""
    doubts = {}
    for part in trials.options.parts:
        found = (rule(trials, part) for rule in RULES)
        if doubt := next(filter(None, found), None):
            doubts[part] = doubt
    return doubts


def input_from_elsewhere(trials: Trials, part: int) -> Doubt | None:
    """A part that always gives the answer to one input gets that from elsewhere than the case."""
    first = trials.cases[0]
    for reason, source in [(Reason.OWN_ANSWER, trials.own), (Reason.FIRST_ANSWER, first)]:
        for place in possible_places(trials, part):
            if source and all(holds(trial, place, source.right[part]) for trial in trials.cases):
                return Doubt(reason, first, (first.reading.numbers[place],))
    return None


def possible_places(trials: Trials, part: int) -> list[Place]:
    """The part's place if that is sure, or else any, since a fixed number is seldom read."""
    if part in trials.layout.places and is_surely_the_answer(trials, part):
        return [trials.layout.places[part]]
    return list(trials.cases[0].reading.numbers)


def holds(trial: Trial, place: Place, value: int) -> bool:
    return place in trial.reading.numbers and trial.reading.numbers[place].value == value


def never_printed(trials: Trials, part: int) -> Doubt | None:
    """There is nothing to judge, unless a small case gets as far as the part."""
    if any(trial.answer(part) for trial in trials.cases if not trial.is_large):
        return None
    return not_found(trials)


def unfinished(trials: Trials, part: int) -> Doubt | None:
    """`None` on every case is a part that is not written yet, rather than a wrong one."""
    answers = {trial: answer for trial in trials.cases if (answer := trial.answer(part))}
    if any(answer.value is not None for answer in answers.values()):
        return None
    trial, answer = next(iter(answers.items()))
    if trials.always_stops and answer.is_missing:  # it crashed after printing the label
        return not_found(trials)
    return Doubt(Reason.UNFINISHED, trial, (answer,))


def rival_answer(trials: Trials, part: int) -> Doubt | None:
    """A right number earns no pass if the program may mean another one."""
    if trials.wrong(part):
        return None
    for trial in trials.all:
        rival = trial.reading.rivals.get(part)
        if rival and trial.is_right(part) and not trial.may_be_a_step(rival):
            reason = Reason.UNFINISHED if rival.value is None else Reason.TWO_NUMBERS
            return Doubt(reason, trial, (trial.reading.answers[part], rival))
    return None


def always_right_elsewhere(trials: Trials, part: int) -> Doubt | None:
    """If each run that is wrong also prints the right number, we may have misread it."""
    alternatives = {trial: right_alternatives(trials, trial, part) for trial in trials.wrong(part)}
    if not alternatives or not all(alternatives.values()):
        return None
    trial, places = next(iter(alternatives.items()))
    return two_numbers(trial, part, trials.likeliest_first(trial, part, places)[0])


def more_often_right_elsewhere(trials: Trials, part: int) -> Doubt | None:
    """So we may if another place is often right, and more often than the one that we read."""
    times_right = trials.times_right[part]
    ours = times_right[trials.layout.places[part]]
    for trial in trials.wrong(part):
        for place in right_alternatives(trials, trial, part):
            if times_right[place] >= OFTEN and times_right[place] > ours:
                return two_numbers(trial, part, trial.reading.numbers[place])
    return None


def two_numbers(trial: Trial, part: int, right: Number) -> Doubt:
    answer = trial.answer(part)
    return Doubt(Reason.TWO_NUMBERS, trial, (right, answer) if answer else (right,))


def cut_away(trials: Trials, part: int) -> Doubt | None:
    """A cut keeps the last lines of each kind, so it may have dropped an earlier answer."""
    wrong = trials.wrong(part)
    is_last = trials.layout.places[part].from_end == 0
    if wrong and all(trial.run.was_cut and not (is_last and trial.answer(part)) for trial in wrong):
        return Doubt(Reason.CUT_AWAY, wrong[0])
    return None


def lack_of_evidence(trials: Trials, part: int) -> Doubt | None:
    """A wrong number is blamed only if it is surely the part's answer."""
    if trials.wrong(part) and not is_surely_the_answer(trials, part):
        return not_found(trials)
    return None


def not_found(trials: Trials) -> Doubt:
    return Doubt(Reason.NOT_REACHED if trials.always_stops else Reason.NOT_FOUND, trials.cases[0])


# They are tried in this order. Those after `never_printed` can rely on the part having a place.
RULES: list[Callable[[Trials, int], Doubt | None]] = [
    input_from_elsewhere,
    never_printed,
    unfinished,
    rival_answer,
    always_right_elsewhere,
    more_often_right_elsewhere,
    cut_away,
    lack_of_evidence,
]
