"""Decide which of the numbers that a program prints are its answers.

A number that is called "Part 1" is that part's answer. With no such label, compare all the runs: a
place that holds the right number on several cases is the answer's. If there is no such place, the
program is nearly always wrong or does not print that part. It then takes more evidence to blame a
number.
"""

import math
import re
from collections import Counter, defaultdict
from itertools import chain, takewhile

from service.commands.tester.output import ANY_LABEL, PART_LABELS, Place
from service.commands.tester.trial import LARGE_ANSWER, Trial, always_stops_early, known_mistakes

Places = dict[int, list[Place]]  # where the program prints each part; empty if we cannot tell

MIN_RIGHT = 4  # no place is right on so many cases by chance
MAX_SUSPECTS = 6  # running the known mistakes for each takes time
OTHER_PART = {1: 2, 2: 1}
TIMING_WORDS = re.compile(  # after a number, they may instead label the next one on its line
    r"(time|elapsed|took|duration|\b[nµum]s\b|sec(s|onds)?\b|milli|nano|memory)(?![^*]*#$)"
)
ANSWER_WORDS = ("part", r"p\d", "answer", "result", "solution")
ANSWER = r"\banswer( is)?\*$"  # the label of "The answer is 7"


def answer_places(trials: list[Trial], own: Trial | None, part: int, named: bool) -> list[Place]:
    """Where the program prints this part, the likeliest place first. Empty if we cannot tell.

    `named` means that --part names this part, so the program surely prints it.
    """
    right, small = often_right(trials, part), [t for t in trials if not t.case.is_large]
    whole, stops = [t for t in small if not t.run.stopped_early] or small, always_stops_early(small)
    # Before a crash on every case, a number that never changes may be an example's.
    printed = changing_places(whole, or_fixed=not stops)
    usual = [place for place in printed if 2 * sum(place in t.numbers for t in whole) > len(whole)]
    if labelled := [place for place in usual if place.label == f"part{part}"]:
        best = next((place for place in right if place.label == f"part{part}"), labelled[-1])
        # In "Part 1: 66 tiles in the loop, so 33 steps", either number may be meant.
        is_count = any(re.search(rf"\b{t.numbers.get(best)} [a-z]", t.run.output) for t in whole)
        if is_count and best not in right and any(f"part{part}:" in p.label for p in right):
            return []
        alike = sorted({p for trial in whole for p in trial.numbers if p.label == best.label})
        return [p for p in alike if all(t.numbers.get(p) == t.numbers.get(best) for t in whole)]
    # Words may stand between the label and its number. Failing that, look for "Answer".
    changing = unclaimed(trials, changing_places(trials), part)
    for title, places in [(f"^part{part}:", [] if stops else usual), (ANSWER, changing)]:
        if titled := [place for place in places if re.search(title, place.label)]:
            right_ones = [place for place in right if re.search(title, place.label)]
            return right_ones or wrong_titled_places(trials, part, titled, right)
    return right or wrong_places(trials, own, part, named)[-1:]


def wrong_titled_places(
    trials: list[Trial], part: int, titled: list[Place], right: list[Place]
) -> list[Place]:
    """Beside a right number, a titled one may be only a step on the way, or a size."""
    blamed, later = suspects(trials, titled, part)[-1:], after(changing_places(trials, True), right)
    is_alone = len(titled) == 1 and titled[0].label.startswith("part")
    is_likely = is_alone or known_mistakes(trials, part, blamed) or is_near(trials, part, blamed)
    return blamed if not right or (is_likely and set(blamed) <= set(later)) else []


def near_miss(trials: list[Trial], own: Trial | None, part: int, places: Places) -> list[str]:
    """Two lines, if an unlabelled right number is followed by another that may be the answer."""
    sure = [p for p in places[part] if all(t.numbers.get(p) == t.right[part] for t in trials)]
    last = unclaimed(trials, changing_places(trials, or_fixed=True), part)[-MAX_SUSPECTS:]
    title, labels = rf"{ANSWER}|result\*|aboutpart{part}\*|\*part{part}$", {p.label for p in sure}
    last = [place for place in last if place not in places.get(OTHER_PART[part], [])]
    rivals = [p for p in last if p.label not in labels and re.search(title, p.label)]
    rivals += [place for place in last if is_near(trials, part, [place])]
    for trial in filter(None, [*trials, own] if labels - PART_LABELS else []):
        for place in after(list(trial.numbers), sure):
            if place in rivals and trial.printed(part, sure) not in (None, trial.numbers[place]):
                return [trial.quote(part, sure), trial.quote(part, [place])]
    return []


def after(places: list[Place], marks: list[Place]) -> list[Place]:
    """Those that follow the last of the marks, from the end backwards."""
    return list(takewhile(lambda place: place not in marks, reversed(places)))


def often_right(trials: list[Trial], part: int) -> list[Place]:
    right = [trial.right_places(part) for trial in trials]
    counts = Counter(chain(*right))
    often = [place for place, count in counts.most_common() if count >= MIN_RIGHT]
    # A program that prints a number for each shape of S has its answer in no one position.
    # That is fine if one label has the right number on every case.
    labels = set.intersection(*({place.label for place in places} for places in right))
    elsewhere = chain(*(places for places in right if set(places).isdisjoint(often)))
    return often + [place for place in elsewhere if place.label in labels - {ANY_LABEL}]


def changing_places(trials: list[Trial], or_fixed: bool = False) -> list[Place]:
    """One place for each number that changes with the input and is no time, in printed order."""
    values = defaultdict(set)
    for trial in sorted(trials, key=lambda trial: len(trial.numbers), reverse=True):
        for place, number in trial.numbers.items():
            if place.label != ANY_LABEL and place.position < 0:
                values[place].add(number)
    changing = [place for place in values if len(values[place]) > 1 or or_fixed]
    return [place for place in changing if not TIMING_WORDS.search(place.label)]


def unclaimed(trials: list[Trial], places: list[Place], part: int) -> list[Place]:
    """The places that neither hold the other part's answer nor follow its name."""
    claimed, name = often_right(trials, OTHER_PART[part]), f"part{OTHER_PART[part]}"
    return [p for p in places if p not in claimed and name not in p.label.partition("*")[0]]


def suspects(trials: list[Trial], places: list[Place], part: int) -> list[Place]:
    """The last few places, less those that hold a known wrong answer to the other part."""
    last = places[-MAX_SUSPECTS:]
    return [place for place in last if not known_mistakes(trials, OTHER_PART[part], [place])]


def wrong_places(trials: list[Trial], own: Trial | None, part: int, named: bool) -> list[Place]:
    """The places to blame for a part that is hardly ever right, the likeliest last."""
    places = suspects(trials, unclaimed(trials, changing_places(trials), part), part)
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
    if part == 1 and not named and not any("part1" in place.label for place in places):
        return explained or places[:-1]  # both parts are wrong, and the last number is part 2
    return explained or places


def looks_like_part1(trials: list[Trial], place: Place) -> bool:
    harmless = trials[0].parsed.puzzle.intermediate_results
    is_harmless = any(match.id in harmless for match in known_mistakes(trials, 1, [place]))
    return is_worded_like(trials, place, 2) and not is_harmless


def looks_like_part2(trials: list[Trial], own: Trial | None, place: Place) -> bool:
    """It follows part 1, and is worded like an answer or is about the right size."""
    after_part1 = after(changing_places(trials), often_right(trials, 1))
    near = is_near(trials, 2, [place]) or (own is not None and is_near([own], 2, [place]))
    return place in after_part1 and (near or is_worded_like(trials, place, 1))


def is_near(trials: list[Trial], part: int, places: list[Place]) -> bool:
    """In most trials, the number there is within a quarter of the answer."""
    pairs = [(t.numbers.get(place, 0), t.right[part]) for t in trials for place in places]
    return sum(math.isclose(*pair, rel_tol=0.25) for pair in pairs) > len(trials) / 2


def is_worded_like(trials: list[Trial], place: Place, part: int) -> bool:
    """It has the same label as this part's answer, or one that is usual for an answer."""
    words = "|".join(ANSWER_WORDS + trials[0].parsed.puzzle.answer_words)
    same_label = any(place.label == answer.label for answer in often_right(trials, part))
    return same_label or bool(re.search(words, place.label))
