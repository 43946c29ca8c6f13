"""Find a rival: a second number that the program may mean as a part's answer.

A part cannot pass while a run has one, however right the number in its place is.
"""

from itertools import takewhile

from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.places import Place, Printed


class Rivals:
    """The search for one part's rival in one run."""

    def __init__(
        self, part: int, answers: dict[int, Place], printed: Printed, fixed: frozenset[Place]
    ) -> None:
        self.part = part
        self.answers = answers
        self.printed = printed
        self.fixed = fixed
        self.label = answers[part].wording.label
        self.later = set(self.places_after())

    def first(self) -> Number | None:
        value = self.printed[self.answers[self.part]].value
        for place, number in self.printed.items():
            if number.value != value and self.is_rival(place, number):
                return number
        return None

    def places_after(self) -> list[Place]:
        """Those after the part's answer. What follows part 2's answer is not part 1's."""
        places = list(self.printed)
        later = places[places.index(self.answers[self.part]) + 1 :]
        if self.part == 2:
            return later
        return list(takewhile(lambda place: not self.is_part2s(place), later))

    def is_part2s(self, place: Place) -> bool:
        return place == self.answers.get(2) or self.printed[place].part == 2

    def is_rival(self, place: Place, number: Number) -> bool:
        if number.is_aside or place in self.answers.values():
            return False
        return (
            self.is_a_later_none(place, number)
            or self.follows_an_unlabelled_answer(place)
            or self.is_called_the_answer(place, number)
            or self.has_the_same_label(place)
        )

    def is_a_later_none(self, place: Place, number: Number) -> bool:
        """`None` and the like after a loosely labelled answer, but not under the other's name."""
        is_none = number.value is None and not number.is_missing
        is_after = place in self.later and number.part != OTHER_PART[self.part]
        return is_none and is_after and self.label <= Label.HEADING

    def follows_an_unlabelled_answer(self, place: Place) -> bool:
        """Even a fixed number does, since a faulty part often gives 0 for every input.

        Between the two answers such a number is usual, though: it answers part 2's example.
        """
        is_last_answer = self.part == 2 or 2 not in self.answers
        return self.label <= Label.MENTION and is_last_answer and place in self.later

    def is_called_the_answer(self, place: Place, number: Number) -> bool:
        """As in "Answer: 22", after the part's answer or under its name."""
        is_near = place in self.later or number.part == self.part
        return place.wording.is_called_answer and is_near and place not in self.fixed

    def has_the_same_label(self, place: Place) -> bool:
        """It may come from a second method."""
        if place.wording.part != self.part:
            return False
        return not self.is_example(place) and not self.is_debugging(place)

    def is_example(self, place: Place) -> bool:
        """A fixed number is an example's, unless it may overrule a loosely labelled answer.

        "Part 2: 0" does, after "marked 21" under the heading "Part 2".
        """
        is_labelled_otherwise = self.label not in (Label.DIRECT, place.wording.label)
        may_overrule = place in self.later and is_labelled_otherwise
        return place in self.fixed and not may_overrule

    def is_debugging(self, place: Place) -> bool:
        """A looser label is, before the answer. A mention or p2 is anywhere, beside "Part 2:"."""
        label = place.wording.label
        if label <= Label.VARIABLE and self.label >= Label.SENTENCE:
            return True
        return place not in self.later and label <= Label.HEADING and label < self.label
