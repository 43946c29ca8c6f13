"""Give each number a place: where it stands, in terms that hold from one run to the next.

A place is, for instance, "the last number labelled Part 1", or "the last but one after `steps`".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby, pairwise
from operator import and_
from typing import NamedTuple

from service.commands.tester.reading.labels import numbers_in_output
from service.commands.tester.reading.noise import Separator, pair_separators
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.picking import picked
from service.commands.tester.runs import Run

MIN_COUNTER_LENGTH = 5
ANY_WORDS = "…"


class Wording(NamedTuple):
    """What numbers that are printed alike have in common: their label, or else their words."""

    part: int | None
    label: Label
    words: tuple[str, ...]

    @property
    def is_called_answer(self) -> bool:
        """As in "Answer: 21" or "The answer is 21"."""
        return self.words[-1:] == ("answer",) or self.words[-2:] == ("answer", "is")


class Place(NamedTuple):
    wording: Wording
    from_end: int  # among the numbers with that wording: 0 is the last


Printed = dict[Place, Number]  # in printed order


@dataclass(frozen=True)
class Habits:
    """What a program's runs have in common, which tells how to find the places in any of them."""

    pattern: re.Pattern[str] | None
    pairs: frozenset[Separator]
    words: frozenset[str]  # those that every finished run prints
    counts: Counter[Wording]  # how many such numbers every finished run prints, at least

    def places_in(self, run: Run) -> Printed:
        numbers = self.candidates_in(run)
        wordings = [self.wording(number) for number in numbers]
        left = Counter(wordings)
        if run.stopped_early:  # it lacks its last numbers, not its first
            left |= self.counts  # the larger of each two counts
        printed = {}
        for wording, number in zip(wordings, numbers, strict=True):
            left[wording] -= 1
            printed[Place(wording, left[wording])] = number
        return printed

    def candidates_in(self, run: Run) -> list[Number]:
        if self.pattern:
            return without_counters(picked(self.pattern, run.text, self.pairs), run.lost_numbers)
        return without_counters(numbers_in_output(run.text, self.pairs), run.lost_numbers)

    def wording(self, number: Number) -> Wording:
        if number.label:
            return Wording(number.part, number.label, ())
        # A word that only some runs print, such as "clockwise", is a result like the number.
        words = [word if word in self.words else ANY_WORDS for word in number.words]
        return Wording(None, Label.NONE, tuple(word for word, _ in groupby(words)))


def habits_of(runs: list[Run], pattern: re.Pattern[str] | None) -> Habits:
    habits = Habits(pattern, pair_separators([run.text for run in runs]), frozenset(), Counter())
    finished = [numbers for run in finished_runs(runs) if (numbers := habits.candidates_in(run))]
    if not finished:
        return habits
    words = [frozenset(word for number in numbers for word in number.words) for numbers in finished]
    habits = replace(habits, words=frozenset.intersection(*words))
    counts = [Counter(map(habits.wording, numbers)) for numbers in finished]
    return replace(habits, counts=reduce(and_, counts))  # the least of each count


def finished_runs(runs: list[Run]) -> list[Run]:
    """Those that ended by themselves. If none did, the program may always end as these do."""
    return [run for run in runs if not run.stopped_early] or runs


def without_counters(numbers: Sequence[Number], has_gaps: bool) -> list[Number]:
    """A counter (1, 2, 3, ...) passes the right number on its way, so only its end counts."""
    alike: dict[object, list[int]] = defaultdict(list)  # indexes into `numbers`
    for index, number in enumerate(numbers):
        alike[number.part, number.label, number.words].append(index)
    dropped = set()
    for indexes in alike.values():
        steps = [step(numbers[earlier], numbers[later]) for earlier, later in pairwise(indexes)]
        if has_gaps:
            bridge_gaps(steps)
        for size, group in groupby(range(len(steps)), steps.__getitem__):
            passed = [indexes[position] for position in group]
            if size is not None and len(passed) + 1 >= MIN_COUNTER_LENGTH:
                dropped.update(passed)
    return [number for index, number in enumerate(numbers) if index not in dropped]


def bridge_gaps(steps: list[float | None]) -> None:
    """A counter whose middle was cut out is still one counter: 1, 2, 3, 998, 999, 1000."""
    for position in range(1, len(steps) - 1):
        before, jump, after = steps[position - 1 : position + 2]
        if before and jump and before == after and jump / before > 1:
            steps[position] = before


def step(earlier: Number, later: Number) -> float | None:
    return None if earlier.value is None or later.value is None else later.value - earlier.value
