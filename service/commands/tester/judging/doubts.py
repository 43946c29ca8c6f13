"""The reasons why a part can be neither passed nor failed. A part with none of them is judged.

A pass needs a number in the part's place, with no rival. Blame needs good evidence that the place
is the answer's, since a sound program must never be accused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from service.commands.tester.judging.evidence import OFTEN, is_labelled, is_surely_the_answer
from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.reading.numbers import Label, Number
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


def answers_another_input(trials: Trials, part: int) -> Doubt | None:
    """A part that always gives the answer to one input gets that from elsewhere than the case."""
    first = trials.cases[0]
    place = trials.layout.places.get(part)
    is_answered = place and place not in trials.layout.fixed and is_surely_the_answer(trials, part)
    suspects = [] if is_answered else [place] if is_labelled(trials, part) else trials.layout.fixed
    for reason, source in [(Reason.OWN_ANSWER, trials.own), (Reason.FIRST_ANSWER, first)]:
        for suspect in first.reading.numbers.keys() & suspects:
            if source and all(holds(trial, suspect, source.right[part]) for trial in trials.cases):
                return Doubt(reason, first, (first.reading.numbers[suspect],))
    return None


def holds(trial: Trial, place: Place, value: int) -> bool:
    return place in trial.reading.numbers and trial.reading.numbers[place].value == value


def is_never_printed(trials: Trials, part: int) -> Doubt | None:
    """There is nothing to judge, unless a small case gets as far as the part."""
    if any(trial.answer(part) for trial in trials.cases if not trial.is_large):
        return None
    return not_found(trials)


def is_unfinished(trials: Trials, part: int) -> Doubt | None:
    """`None` on every case is a part that is not written yet, rather than a wrong one."""
    answers = {trial: answer for trial in trials.cases if (answer := trial.answer(part))}
    if any(answer.value is not None for answer in answers.values()):
        return None
    trial, answer = next(iter(answers.items()))
    if trials.always_stops and not answer.text:  # it crashed after printing the label
        return not_found(trials)
    return Doubt(Reason.UNFINISHED, trial, (answer,))


def has_a_rival(trials: Trials, part: int) -> Doubt | None:
    """A right number earns no pass if the program may mean another one."""
    if any(trial.is_wrong(part) for trial in trials.all):
        return None
    for trial in trials.all:
        rival = trial.reading.rivals.get(part)
        if rival and trial.is_right(part) and not trial.may_be_a_step(rival):
            if rival.value is None:
                return Doubt(Reason.UNFINISHED, trial, (rival,))
            return Doubt(Reason.TWO_NUMBERS, trial, (trial.reading.answers[part], rival))
    return None


def is_right_elsewhere(trials: Trials, part: int) -> Doubt | None:
    """If a number that may be the answer is right where ours is wrong, we may have misread.

    That must be so on every wrong run, or else of one place that is right more often than ours.
    """
    wrong = [trial for trial in trials.all if trial.is_wrong(part)]
    others = {trial: right_alternatives(trials, trial, part) for trial in wrong}
    times_right = trials.times_right[part]
    to_beat = max(times_right[trials.layout.places[part]], OFTEN - 1)
    if not all(others.values()):
        others = {trial: [p for p in others[trial] if times_right[p] > to_beat] for trial in wrong}
    for trial, places in others.items():
        if places:
            right = trial.reading.numbers[max(reversed(places), key=times_right.__getitem__)]
            return Doubt(Reason.TWO_NUMBERS, trial, (right, *filter(None, [trial.answer(part)])))
    return None


def right_alternatives(trials: Trials, trial: Trial, part: int) -> list[Place]:
    """The places of the right number, less those that a label on the wrong one rules out."""
    answer = trial.answer(part)
    if not answer or not is_labelled(trials, part):
        return trial.right_places(part)
    # A label with a fixed number may be an example's, and one with more words may head a remark.
    is_plain = (
        answer.label is Label.DIRECT and trials.layout.places[part] not in trials.layout.fixed
    )

    def may_be_the_answer(number: Number) -> bool:
        if number.label:
            return number.part == part
        return number.part == part or (not is_plain and number.offset > answer.offset)

    numbers = trial.reading.numbers
    return [place for place in trial.right_places(part) if may_be_the_answer(numbers[place])]


def was_cut_away(trials: Trials, part: int) -> Doubt | None:
    """A cut keeps the last lines of each kind, so it may have dropped an earlier answer."""
    wrong = [trial for trial in trials.all if trial.is_wrong(part)]
    is_last = trials.layout.places[part].from_end == 0
    if wrong and all(trial.run.was_cut and not (is_last and trial.answer(part)) for trial in wrong):
        return Doubt(Reason.CUT_AWAY, wrong[0])
    return None


def lacks_evidence(trials: Trials, part: int) -> Doubt | None:
    """A wrong number is blamed only if it is surely the part's answer."""
    is_wrong = any(trial.is_wrong(part) for trial in trials.all)
    return not_found(trials) if is_wrong and not is_surely_the_answer(trials, part) else None


def not_found(trials: Trials) -> Doubt:
    return Doubt(Reason.NOT_REACHED if trials.always_stops else Reason.NOT_FOUND, trials.cases[0])


RULES: list[Callable[[Trials, int], Doubt | None]] = [
    answers_another_input,
    is_never_printed,
    is_unfinished,
    has_a_rival,
    is_right_elsewhere,
    was_cut_away,
    lacks_evidence,
]
