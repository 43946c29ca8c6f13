"""Choose one place for each part's answer, the same for every run, and read a run by it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import cycle

from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.places import Habits, Place, Printed, finished_runs, habits_of
from service.commands.tester.reading.rivals import Rivals
from service.commands.tester.runs import Run


@dataclass(frozen=True)
class Reading:
    """What one run printed."""

    numbers: Printed  # all of them, by place
    answers: dict[int, Number]  # by part; a part is missing if its place is empty
    rivals: dict[int, Number]  # by part: another number that may be meant as its answer


@dataclass(frozen=True)
class Layout:
    """Where a program prints its answers."""

    habits: Habits
    places: dict[int, Place]  # by part; a part is missing if nothing could be its answer
    fixed: frozenset[Place]  # those that hold the same number whatever the input

    def read(self, run: Run) -> Reading:
        numbers = self.habits.places_in(run)
        found = {part: place for part, place in self.places.items() if place in numbers}
        answers = {part: numbers[place] for part, place in found.items()}
        rivals = {part: Rivals(part, found, numbers, self.fixed).first() for part in found}
        return Reading(numbers, answers, {part: rival for part, rival in rivals.items() if rival})


class Samples:
    """The places in the runs that a layout is learnt from, and what each of them holds."""

    def __init__(self, runs: list[Run], habits: Habits) -> None:
        self.values: dict[Place, dict[int, float | None]] = defaultdict(dict)  # by run's index
        printed = {run: habits.places_in(run) for run in runs}
        for index, run in enumerate(runs):
            for place, number in printed[run].items():
                self.values[place][index] = number.value
        finished = [printed[run] for run in finished_runs(runs)]
        counts = Counter(place for numbers in finished for place in numbers)
        in_most = {place for place, count in counts.items() if count > len(finished) / 2}
        fullest = max(finished, key=lambda numbers: len(in_most & numbers.keys()))
        # The places that most runs have, in printed order.
        self.usual = [place for place in fullest if place in in_most]

    def changes(self, place: Place) -> bool:
        return len(set(self.values[place].values())) > 1

    def agree(self, place: Place, other: Place) -> bool:
        """They hold the same number in every run that has both."""
        ours = self.values[place]
        theirs = self.values[other]
        return all(ours[index] == theirs[index] for index in ours.keys() & theirs.keys())


def find_layout(runs: list[Run], parts: tuple[int, ...], pattern: re.Pattern[str] | None) -> Layout:
    """Compare the runs, which are of different inputs, to see where each part is printed."""
    habits = habits_of(runs, pattern)
    samples = Samples(runs, habits)
    places = {part: place for part in parts if (place := labelled_place(part, samples))}
    if unlabelled := [part for part in parts if part not in places]:
        candidates = unlabelled_places(len(unlabelled), places, samples)
        if len(parts) == 1:
            candidates = unless_only_mislabelled(parts[0], candidates, samples)
        places |= dict(
            zip(unlabelled, cycle(candidates))
        )  # a lone one may be meant for either part
    fixed = frozenset(place for place in samples.usual if not samples.changes(place))
    return Layout(habits, places, fixed)


def labelled_place(part: int, samples: Samples) -> Place | None:
    """The last of the most clearly labelled. Beside one that changes, a fixed one is an example."""
    labelled = [place for place in samples.values if place.wording.part == part]
    changing = [place for place in labelled if samples.changes(place)]
    # A fixed number beside a mere mention may be anything, such as a version in a compiler's log.
    proper = [place for place in labelled if place.wording.label > Label.MENTION]
    return max(
        changing or proper, key=lambda place: (place.wording.label, -place.from_end), default=None
    )


def unlabelled_places(count: int, taken: dict[int, Place], samples: Samples) -> list[Place]:
    """The places of the last `count` numbers that change, in printed order."""
    free = [place for place in samples.usual if not place.wording.label]
    changing = [place for place in free if samples.changes(place)]
    called = last_distinct(
        count, [p for p in changing if p.wording.is_called_answer], taken, samples
    )
    if len(called) == count:
        return called
    last = last_distinct(count, changing, taken, samples)
    lacking = count - len(last)
    # If too few change, the very last number may be a part that is always 0 or None.
    return last + free[-lacking:] if lacking else last


def last_distinct(
    count: int, places: list[Place], taken: dict[int, Place], samples: Samples
) -> list[Place]:
    """The last `count` of the places. An answer that is printed twice is still one answer."""
    chosen: list[Place] = []
    for place in reversed(places):
        if len(chosen) == count:
            break
        if not any(samples.agree(place, other) for other in [*chosen, *taken.values()]):
            chosen.insert(0, place)
    return chosen


def unless_only_mislabelled(part: int, candidates: list[Place], samples: Samples) -> list[Place]:
    """A program for part 2 alone is often a copy of that for part 1, and still prints its label."""
    mislabelled = labelled_place(OTHER_PART[part], samples)
    if mislabelled and not any(map(samples.changes, candidates)):
        return [mislabelled]
    return candidates
