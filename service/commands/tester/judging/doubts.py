"""The reasons why a part can be neither passed nor failed. A part with none of them is judged.

A pass needs a number in the part's place, with no rival. Blame needs good evidence that the place
is the answer's, since a sound program must never be accused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from service.commands.tester.judging.evidence import (
    is_a_known_mistake,
    is_surely_the_answer,
    may_be_overlooked,
    right_elsewhere,
)
from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.reading.numbers import Number, line_at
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
    if trials.always_crashes_or_hangs and answer.is_missing:  # it crashed after printing the label
        return not_found(trials)
    return Doubt(Reason.UNFINISHED, trial, (answer,))


def rival_answer(trials: Trials, part: int) -> Doubt | None:
    """A right number earns no pass if the program may mean another one."""
    if trials.wrong(part):
        return None
    for trial in trials.all:
        rival = trial.reading.rivals.get(part)
        if rival and trial.is_right(part) and not trial.may_be_a_step(rival):
            return Doubt(Reason.TWO_NUMBERS, trial, (trial.reading.answers[part], rival))
    return None


def misread(trials: Trials, part: int) -> Doubt | None:
    """A sound program prints the right number on every run, so blame needs a run that did not."""
    wrong = trials.wrong(part)
    seen = {trial: number for trial in wrong if (number := right_elsewhere(trials, trial, part))}
    unexplained = [t for t in wrong if t not in seen and not may_be_overlooked(trials, t, part)]
    if seen and all(trial.run.lost_numbers for trial in unexplained):
        return two_numbers(*next(iter(seen.items())), part)
    if not wrong or unexplained:
        return None
    cut = [trial for trial in wrong if trial.run.lost_numbers]
    # A counter passes the right number on its way to a known mistake's. But a sound count may end
    # one off too, so that mistake shows only in outputs that are whole.
    is_one_off = any(mistake.id == "off_by_one" for mistake in trials.mistakes(part))
    if is_a_known_mistake(trials, part) and not (is_one_off and len(cut) > len(wrong) / 2):
        return None
    if cut:
        return Doubt(Reason.CUT_AWAY, cut[0], as_read(cut[0], part))
    return two_numbers(wrong[0], overlooked(wrong[0], part), part)


def overlooked(trial: Trial, part: int) -> Number:
    """The right number where it was not read, so that its line can be quoted."""
    found = trial.run.find(trial.right[part])
    assert found
    line = line_at(found.string, found.start())
    start, end = (offset - line.offset for offset in found.span())
    return Number(trial.right[part], (), line, start, end)


def two_numbers(trial: Trial, right: Number, part: int) -> Doubt:
    return Doubt(Reason.TWO_NUMBERS, trial, (right, *as_read(trial, part)))


def as_read(trial: Trial, part: int) -> tuple[Number, ...]:
    answer = trial.answer(part)
    return (answer,) if answer else ()


def lack_of_evidence(trials: Trials, part: int) -> Doubt | None:
    """A wrong number is blamed only if it is surely the part's answer."""
    if trials.wrong(part) and not is_surely_the_answer(trials, part):
        return not_found(trials)
    return None


def not_found(trials: Trials) -> Doubt:
    reason = Reason.NOT_REACHED if trials.always_crashes_or_hangs else Reason.NOT_FOUND
    return Doubt(reason, trials.cases[0])


# They are tried in this order. Those after `never_printed` can rely on the part having a place.
RULES: list[Callable[[Trials, int], Doubt | None]] = [
    input_from_elsewhere,
    never_printed,
    misread,
    unfinished,
    rival_answer,
    lack_of_evidence,
]
