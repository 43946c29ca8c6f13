"""Decide which of the numbers that a program prints are its answers.

Compare all the runs: a place that holds the right number on several cases is the answer's. If there
is no such place, the program is nearly always wrong or does not print that part. It then takes
more evidence to blame a number.
"""

import math
import re
from collections import Counter, defaultdict
from itertools import chain, takewhile

from service.testing.output import ANY_LABEL, Place
from service.testing.trial import LARGE_ANSWER, Trial, known_mistakes

MIN_RIGHT = 4  # no place is right on so many cases by chance
MAX_SUSPECTS = 6  # running the known mistakes for each takes time
OTHER_PART = {1: 2, 2: 1}
TIMING_WORDS = re.compile(
    r"time|elapsed|took|duration|\b[nµum]s\b|sec(s|onds)?\b|milli|nano|memory"
)
ANSWER_WORDS = ("part", r"p\d", "answer", "result", "solution")
TITLE = r"""
    ( (?<!for[ ]) | (answer|solution|result)[ ]for[ ] )         # not "Floor for part 2"
    \b (part{part}|answer) ([ ](answer|solution|result|is))*    # "Part 1", "The answer is"
    \* (part.*)? $                                              # then only the number, or "Part 2"
"""


def answer_places(trials: list[Trial], own: Trial | None, part: int, named: bool) -> list[Place]:
    """Where the program prints this part, the likeliest place first. Empty if we cannot tell.

    `named` means that --part names this part, so the program surely prints it.
    """
    right = often_right(trials, part)
    unclaimed = unclaimed_places(trials, OTHER_PART[part])
    # A number that is called the answer outranks a right one among debugging output.
    title = re.compile(TITLE.format(part=part), re.VERBOSE)
    if titled := [place for place in unclaimed if title.search(place.label)]:
        blamed = suspects(trials, titled, part)[-1:]
        is_plausible = known_mistakes(trials, part, blamed) or is_near(trials, part, blamed)
        # Beside a right number, one that is far off for no known reason may be a time or a size.
        otherwise = blamed if is_plausible or not right else []
        labels = {place.label for place in titled}
        return [place for place in right if place.label in labels] or otherwise
    return right or wrong_places(trials, own, part, named)[-1:]


def often_right(trials: list[Trial], part: int) -> list[Place]:
    right = [trial.right_places(part) for trial in trials]
    counts = Counter(chain(*right))
    often = [place for place, count in counts.most_common() if count >= MIN_RIGHT]
    # A program that prints a number for each shape of S has its answer in no one position.
    # That is fine if one label has the right number on every case.
    labels = set.intersection(*({place.label for place in places} for places in right))
    elsewhere = chain(*(places for places in right if set(places).isdisjoint(often)))
    return often + [place for place in elsewhere if place.label in labels - {ANY_LABEL}]


def changing_places(trials: list[Trial]) -> list[Place]:
    """One place for each number that changes with the input and is no time, in printed order."""
    values = defaultdict(set)
    for trial in sorted(trials, key=lambda trial: len(trial.numbers), reverse=True):
        for place, number in trial.numbers.items():
            if place.label != ANY_LABEL and place.position < 0:
                values[place].add(number)
    changing = [place for place in values if len(values[place]) > 1]
    return [place for place in changing if not TIMING_WORDS.search(place.label)]


def unclaimed_places(trials: list[Trial], part: int) -> list[Place]:
    """The changing places that neither hold this part's answer nor follow its name."""
    claimed = often_right(trials, part)
    changing = changing_places(trials)
    return [place for place in changing if place not in claimed and not follows_name(place, part)]


def follows_name(place: Place, part: int) -> bool:
    return f"part{part}" in place.label.partition("*")[0]


def suspects(trials: list[Trial], places: list[Place], part: int) -> list[Place]:
    """The last few places, less those that hold a known wrong answer to the other part."""
    last = places[-MAX_SUSPECTS:]
    return [place for place in last if not known_mistakes(trials, OTHER_PART[part], [place])]


def wrong_places(trials: list[Trial], own: Trial | None, part: int, named: bool) -> list[Place]:
    """The places to blame for a part that is hardly ever right, the likeliest last."""
    places = suspects(trials, unclaimed_places(trials, OTHER_PART[part]), part)
    explained = [place for place in places if known_mistakes(trials, part, [place])]
    if not explained and all(trial.right_places(part) for trial in trials):
        return []  # the answer is always there, but never in the same place
    right_on_own = own.right_places(part) if own and own.right[part] >= LARGE_ANSWER else []
    if proven := [place for place in places if place in right_on_own]:
        return proven
    if not named and often_right(trials, OTHER_PART[part]):
        # The program may be a sound one for the other part alone, so it takes more evidence.
        if part == 1:
            return [place for place in explained if looks_like_part1(trials, place)]
        return explained or [place for place in places if looks_like_part2(trials, own, place)]
    if always_stops_early(trials):
        return explained  # any other number may be debugging output from before the answer
    if part == 1 and not named and not any(follows_name(place, 1) for place in places):
        return explained or places[:-1]  # both parts are wrong, and the last number is part 2
    return explained or places


def looks_like_part1(trials: list[Trial], place: Place) -> bool:
    harmless = trials[0].parsed.puzzle.intermediate_results
    is_harmless = any(match.id in harmless for match in known_mistakes(trials, 1, [place]))
    return is_worded_like(trials, place, 2) and not is_harmless


def looks_like_part2(trials: list[Trial], own: Trial | None, place: Place) -> bool:
    """It follows part 1, and is worded like an answer or is about the right size."""
    part1 = often_right(trials, 1)
    after_part1 = takewhile(lambda last: last not in part1, reversed(changing_places(trials)))
    near = is_near(trials, 2, [place]) or (own is not None and is_near([own], 2, [place]))
    return place in after_part1 and (near or is_worded_like(trials, place, 1))


def is_near(trials: list[Trial], part: int, places: list[Place]) -> bool:
    """In most trials, the number there is within a quarter of the answer."""
    near = [math.isclose(t.printed(part, places) or 0, t.right[part], rel_tol=0.25) for t in trials]
    return sum(near) > len(trials) / 2


def is_worded_like(trials: list[Trial], place: Place, part: int) -> bool:
    """It has the same label as this part's answer, or one that is usual for an answer."""
    words = "|".join(ANSWER_WORDS + trials[0].parsed.puzzle.answer_words)
    same_label = any(place.label == answer.label for answer in often_right(trials, part))
    return same_label or bool(re.search(words, place.label))


def always_stops_early(trials: list[Trial]) -> bool:
    """It crashes or hangs on every small case, as a sound program may that needs a real input."""
    return all(trial.run.stopped_early for trial in trials if not trial.case.is_large)
