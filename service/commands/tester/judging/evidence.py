"""Is the number that was read surely the part's answer? Only then is a wrong one blamed."""

from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.places import Place

OFTEN = 4  # no place is right on so many cases by chance


def is_surely_the_answer(trials: Trials, part: int) -> bool:
    """Any one of these is good evidence that the part's place holds its answer."""
    return (
        is_often_right(trials, part, part)
        or is_right_on_own_input(trials, part)
        or is_vouched_for_by_its_name(trials, part)
        or is_vouched_for_by_an_option(trials, part)
        or is_a_known_mistake(trials, part)
    )


def is_often_right(trials: Trials, part: int, as_part: int) -> bool:
    """The place of `part` often holds the right answer to `as_part`."""
    return trials.times_right[as_part][trials.layout.places[part]] >= OFTEN


def is_right_on_own_input(trials: Trials, part: int) -> bool:
    return trials.own is not None and trials.own.is_right(part) and not trials.always_stops


def is_vouched_for_by_its_name(trials: Trials, part: int) -> bool:
    """The part's name, even as a mention, stands by the number."""
    place = trials.layout.places[part]
    if place.wording.part != part:
        return False
    if trials.always_stops:  # it may be an example's or a remark, from before the answer
        return place.wording.label is Label.DIRECT and place not in trials.layout.fixed
    return not may_be_misnamed(trials, part)


def may_be_misnamed(trials: Trials, part: int) -> bool:
    """It is right for the other part, and the name may be a leftover or a footer.

    A program for part 2 alone may still say "Part 1", and "Part 1" may follow its answer.
    """
    other = OTHER_PART[part]
    is_loose = trials.layout.places[part].wording.label <= Label.HEADING
    return is_often_right(trials, part, other) and (is_loose or other not in trials.layout.places)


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
    return any(mistake.id not in harmless for mistake in trials.mistakes(part))


def right_alternatives(trials: Trials, trial: Trial, part: int) -> list[Place]:
    """Where a wrong run printed the right number, less what a label on the wrong one rules out."""
    places = trial.right_places(part)
    answer = trial.answer(part)
    if (
        not answer
        or answer.label <= Label.MENTION
        or may_count_something_else(trials, part, answer)
    ):
        return places
    is_fixed = trials.layout.places[part] in trials.layout.fixed
    # A fixed number may be an example's, and one among words a remark, with the answer to come.
    may_come_later = is_fixed or answer.label is not Label.DIRECT or bool(answer.next_word)

    def may_be_the_answer(number: Number) -> bool:
        is_later = not number.label and number.offset > answer.offset
        return number.part == part or (may_come_later and is_later)

    return [place for place in places if may_be_the_answer(trial.reading.numbers[place])]


def may_count_something_else(trials: Trials, part: int, answer: Number) -> bool:
    """As in "Part 1: 318 cycles", unless a known mistake gives those numbers."""
    changes = trials.layout.places[part] not in trials.layout.fixed
    return bool(answer.next_word) and changes and not trials.mistakes(part)
