"""Is the number that was read surely the part's answer? Only then is a wrong one blamed."""

from service.commands.tester.judging.diagnosis import known_mistakes
from service.commands.tester.judging.trials import Trials
from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label

OFTEN = 4  # no place is right on so many cases by chance


def is_surely_the_answer(trials: Trials, part: int) -> bool:
    """Any one of these is good evidence that the part's place holds its answer."""
    return (
        is_often_right(trials, part, part)
        or is_right_on_own_input(trials, part)
        or is_vouched_for_by_its_label(trials, part)
        or is_vouched_for_by_an_option(trials, part)
        or is_a_known_mistake(trials, part)
    )


def is_often_right(trials: Trials, part: int, as_part: int) -> bool:
    """The place of `part` often holds the right answer to `as_part`."""
    return trials.times_right[as_part][trials.layout.places[part]] >= OFTEN


def is_right_on_own_input(trials: Trials, part: int) -> bool:
    return trials.own is not None and trials.own.is_right(part) and not trials.always_stops


def is_labelled(trials: Trials, part: int) -> bool:
    """Its place has its name as a label, and not as a mere mention."""
    place = trials.layout.places.get(part)
    return place is not None and place.wording.part == part and place.wording.label > Label.MENTION


def is_vouched_for_by_its_label(trials: Trials, part: int) -> bool:
    """Before a crash on every case, though, a label's number may be an example's or a remark."""
    place = trials.layout.places[part]
    if trials.always_stops:
        return place.wording[:2] == (part, Label.DIRECT) and place not in trials.layout.fixed
    if place.wording.part != part:
        return False
    # Lines such as "Part 1 (3 ms)" may follow their answers, and then head the other part's.
    return place.wording.label >= Label.SENTENCE or not is_often_right(
        trials, part, OTHER_PART[part]
    )


def is_vouched_for_by_an_option(trials: Trials, part: int) -> bool:
    """--part says that the program prints this part, and --answer says where."""
    options = trials.options
    place = trials.layout.places[part]
    is_shared = trials.layout.places.get(OTHER_PART[part]) == place
    if trials.always_stops or is_shared or is_often_right(trials, part, OTHER_PART[part]):
        return False
    return bool(options.answer or (options.part and place not in trials.layout.fixed))


def is_a_known_mistake(trials: Trials, part: int) -> bool:
    """A sound program may print some of those numbers on its way, such as the loop's length."""
    harmless = trials.puzzle.intermediate_results
    return any(mistake.id not in harmless for mistake in known_mistakes(trials, part))
