"""Find the --part and --answer that would settle a doubt. Each is tried on the outputs first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from service.commands.tester.judging.doubts import Doubt, doubts_in
from service.commands.tester.judging.evidence import OFTEN
from service.commands.tester.judging.patterns import joined, patterns_for, twice
from service.commands.tester.judging.trials import Trials
from service.commands.tester.options import Options
from service.commands.tester.reading.answers import find_layout
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import Runs

MAX_TRIED = 3  # of the numbers in one output that patterns are written for

Wanted = dict[int, float]  # by a trial's index, the number to pick from its output


@dataclass(frozen=True)
class Suggestion:
    options: Options
    numbers: dict[int, Number]  # by part, what those options read from one run


@dataclass(frozen=True)
class Aim:
    """Numbers that may be a part's answers, and the patterns that pick them, the best first."""

    wanted: Wanted
    patterns: list[str]


def suggestions_for(runs: Runs, trials: Trials, doubts: dict[int, Doubt]) -> list[Suggestion]:
    """First the options that read numbers that are right, then those that blame wrong ones."""
    if not doubts:
        return []
    likely = likely_answers(runs, trials, doubts)
    plans = [likely] if likely else []
    for part in doubts:
        if part not in likely and (aim := numbers_as_read(trials, part)):
            plans.append({part: aim})
    return [found for aims in plans if (found := settling(runs, trials.options, aims))]


def likely_answers(runs: Runs, trials: Trials, doubts: dict[int, Doubt]) -> dict[int, Aim]:
    """A part that was judged stays as it was read. For any other, look for its right numbers."""
    options = replace(trials.options, part=None, answer=None)
    unpicked = Trials(runs, find_layout(runs.small, options.parts, None), options)
    aims = {}
    for part in options.parts:
        was_judged = part in trials.options.parts and part not in doubts
        aim = numbers_as_read(trials, part) if was_judged else right_numbers(unpicked, part)
        if aim:
            aims[part] = aim
    named = trials.options.part
    return {named: aims[named]} if named in aims else aims


def right_numbers(trials: Trials, part: int) -> Aim | None:
    """The part's right numbers, if one pattern picks them often."""
    wanted: Wanted = {
        index: trial.right[part]
        for index, trial in enumerate(trials.all)
        if trial.right_places(part)
    }
    if len(wanted) < OFTEN:
        return None
    sample = trials.all[min(wanted)]
    numbers = trials.likeliest_first(sample, part, sample.right_places(part))
    aim = aim_at(numbers[:MAX_TRIED], wanted, trials)
    may_be_sound = len(wanted) == len(trials.all)
    if may_be_sound and aim.wanted != wanted:
        return Aim(wanted, [])  # a pattern that misses some would accuse it
    return aim if len(aim.wanted) >= OFTEN else None


def numbers_as_read(trials: Trials, part: int) -> Aim | None:
    answers = {index: n for index, trial in enumerate(trials.all) if (n := trial.answer(part))}
    wanted = {index: answer.value for index, answer in answers.items() if answer.value is not None}
    return aim_at([answers[min(wanted)]], wanted, trials) if wanted else None


def aim_at(numbers: list[Number], wanted: Wanted, trials: Trials) -> Aim:
    """The patterns whose last pick is most often the wanted number. Picking no other is best.

    `numbers` are those to write patterns for, from the first trial in `wanted`.
    """
    texts = {index: trials.all[index].run.text for index in wanted}
    hits = {}
    picks = {}
    for number in numbers:
        for pattern in patterns_for(number, texts[min(wanted)]):
            found = {index: re.findall(pattern, texts[index], re.MULTILINE) for index in wanted}
            hits[pattern] = [index for index in wanted if is_last(wanted[index], found[index])]
            picks[pattern] = sum(len(set(each)) for each in found.values())
    best = max(hits.values(), key=len)
    tied = [pattern for pattern in hits if hits[pattern] == best]
    tied.sort(key=lambda pattern: (picks[pattern], len(pattern)))
    return Aim({index: wanted[index] for index in best}, tied)


def is_last(value: float, picks: list[str]) -> bool:
    """Whether the last pick is the value, perhaps written as 6,599."""
    return bool(picks) and re.sub(r"\D", "", picks[-1]) == str(int(value))


def settling(runs: Runs, given: Options, aims: dict[int, Aim]) -> Suggestion | None:
    """The simplest options that read the wanted numbers, and leave no doubt."""
    part = min(aims) if len(aims) == 1 else None
    patterns = (re.compile(pattern, re.MULTILINE) for pattern in patterns_of(aims))
    for pattern in [given.answer, *patterns]:
        options = replace(given, part=part, answer=pattern)
        trials = Trials(runs, find_layout(runs.small, options.parts, pattern), options)
        if all(reads(trials, part, aim) for part, aim in aims.items()) and not doubts_in(trials):
            sample = max(trials.all, key=lambda trial: len(trial.reading.answers))
            return Suggestion(options, sample.reading.answers)
    return None


def patterns_of(aims: dict[int, Aim]) -> Iterator[str]:
    if not all(aim.patterns for aim in aims.values()):
        return
    last = aims[max(aims)].patterns
    shortest = min(last, key=len)
    yield shortest  # which may pick both parts, as `Answer: (\d+)` does
    if len(aims) == 1:
        yield last[0]
    else:
        yield from sorted([*joined(aims[1].patterns[0], last[0]), twice(shortest)], key=len)


def reads(trials: Trials, part: int, aim: Aim) -> bool:
    answers = {index: trials.all[index].answer(part) for index in aim.wanted}
    return all(answer and answer.value == aim.wanted[index] for index, answer in answers.items())
