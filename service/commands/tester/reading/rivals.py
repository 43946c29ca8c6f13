"""Find a rival: a second number that the program may mean as a part's answer.

A part cannot pass while a run has one, however right the number in its place is.
"""

from itertools import takewhile

from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.places import Place, Printed


def rival_of(
    part: int, answers: dict[int, Place], printed: Printed, fixed: frozenset[Place]
) -> Number | None:
    answer = answers[part]
    later = places_after(part, answers, printed, fixed)
    rivals = [place for place in later if is_no_number(printed[place], part)]
    if answer.wording.label:
        rivals += second_answers(answer, printed, set(later), fixed)
    elif is_last_answer(part, answers):
        rivals += later  # even a fixed number: a faulty part often gives 0 for every input
    value = printed[answer].value
    return next((printed[place] for place in rivals if printed[place].value != value), None)


def places_after(
    part: int, answers: dict[int, Place], printed: Printed, fixed: frozenset[Place]
) -> list[Place]:
    """Those after the part's answer, less the other answer and the fixed numbers of tests."""
    places = list(printed)
    later = places[places.index(answers[part]) + 1 :]
    if part == 1:  # what follows part 2's answer is part 2's affair
        later = list(takewhile(lambda place: not is_part2(place, answers), later))
    return [
        place
        for place in later
        if place not in answers.values() and not (printed[place].is_aside and place in fixed)
    ]


def is_part2(place: Place, answers: dict[int, Place]) -> bool:
    return place == answers.get(2) or place.wording.part == 2


def is_no_number(number: Number, part: int) -> bool:
    """`None` and the like. A label with nothing after it, as in "Part 1: correct", is harmless."""
    return number.value is None and bool(number.text) and number.part != OTHER_PART[part]


def second_answers(
    answer: Place, printed: Printed, later: set[Place], fixed: frozenset[Place]
) -> list[Place]:
    """The other numbers that the part's name labels, except debugging and examples."""
    label = answer.wording.label

    def is_debugging(place: Place) -> bool:
        """It comes first, and only under a heading or beside a mention."""
        return place not in later and place.wording.label < min(label, Label.SENTENCE)

    def is_example(place: Place) -> bool:
        """It never changes. If it comes last, it must not be labelled more plainly or otherwise."""
        is_outranked = label in (Label.DIRECT, place.wording.label) or place not in later
        return place in fixed and is_outranked

    labelled = [place for place in printed if place.wording.part == answer.wording.part]
    return [place for place in labelled if not is_debugging(place) and not is_example(place)]


def is_last_answer(part: int, answers: dict[int, Place]) -> bool:
    """Between the two answers a fixed number is usual: it is the answer to part 2's example."""
    return part == 2 or 2 not in answers
