"""Is the number that was read surely the part's answer? Only then is a wrong one blamed."""

import re

from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.options import OTHER_PART
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.runs import marks_of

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
    is_right = trials.own is not None and trials.own.is_right(part)
    return is_right and not trials.always_crashes_or_hangs


def is_vouched_for_by_its_name(trials: Trials, part: int) -> bool:
    """The part's name, even as a mention, stands by the number."""
    place = trials.layout.places[part]
    if place.wording.part != part:
        return False
    if trials.always_crashes_or_hangs:  # it may be an example's or a remark, from before the answer
        return place.wording.label is Label.DIRECT and place not in trials.layout.fixed
    return not may_be_misnamed(trials, part) and not may_be_a_variable(trials, part)


def may_be_misnamed(trials: Trials, part: int) -> bool:
    """It is right for the other part, and the name may be a leftover or a footer.

    A program for part 2 alone may still say "Part 1", and "Part 1" may follow its answer.
    """
    other = OTHER_PART[part]
    is_loose = trials.layout.places[part].wording.label <= Label.HEADING
    return is_often_right(trials, part, other) and (is_loose or other not in trials.layout.places)


def may_be_a_variable(trials: Trials, part: int) -> bool:
    """A p1 may, if part 2's answer is not called p2: the program may solve that part alone."""
    if trials.layout.places[part].wording.label is not Label.VARIABLE:
        return False
    times_right = trials.times_right[OTHER_PART[part]]
    labels = {place.wording.label for place in times_right if times_right[place] >= OFTEN}
    return bool(labels) and Label.VARIABLE not in labels


def is_vouched_for_by_an_option(trials: Trials, part: int) -> bool:
    """--part says that the program prints this part, and --answer says where."""
    options = trials.options
    place = trials.layout.places[part]
    is_shared = trials.layout.places.get(OTHER_PART[part]) == place
    is_the_others = is_shared or is_often_right(trials, part, OTHER_PART[part])
    if is_the_others or trials.always_crashes_or_hangs:
        return False
    return bool(options.answer or (options.part and place not in trials.layout.fixed))


def is_a_known_mistake(trials: Trials, part: int) -> bool:
    """A sound program may print some of those numbers on its way, such as the loop's length."""
    harmless = trials.puzzle.intermediate_results
    return any(mistake.id not in harmless for mistake in trials.mistakes(part))


def right_elsewhere(trials: Trials, trial: Trial, part: int) -> Number | None:
    """The right number, if a wrong run printed it where it may be meant as the part's answer."""
    start = answer_may_be_from(trials, trial, part)
    printed = [trial.reading.numbers[place] for place in trial.right_places(part)]
    meant = [n for n in printed if n.part == part or (start is not None and n.offset >= start)]
    # One in a long line, such as a list, is the most likely to be right by chance.
    return min(meant, key=lambda number: len(number.line.plain), default=None)


def may_be_overlooked(trials: Trials, trial: Trial, part: int) -> bool:
    """The answer may be where no number is read: in what was cut out, in a counter, or in noise."""
    start = answer_may_be_from(trials, trial, part)
    if start is None:
        return False
    if may_be_cut_out(trials, trial, part) and re.search(r"\d", trial.run.text[start:]):
        return True
    is_labelled = trials.layout.places[part].wording.label >= Label.SENTENCE
    if trials.options.answer or (is_labelled and is_often_right(trials, part, part)):
        return False
    return bool(trial.run.find(trial.right[part], start))


def may_be_cut_out(trials: Trials, trial: Trial, part: int) -> bool:
    """If the right runs agree on how the answer's line looks, only such a line can be it."""
    lines = [each.reading.answers[part].line for each in trials.cases if each.is_right(part)]
    if len(lines) < OFTEN or len({marks_of(line.printed) for line in lines}) > 1:
        return trial.run.lost_numbers
    return trial.run.may_have_lost(lines[0].printed)


def answer_may_be_from(trials: Trials, trial: Trial, part: int) -> int | None:
    """The offset from which the output may hold the answer, in place of the number that was read.

    It is None for "Part 2: 21", which leaves no doubt.
    """
    answer = trial.answer(part)
    finished = [each for each in trials.cases if not each.run.stopped_early]
    if not answer or not all(is_labelled_once(each, part) for each in [trial, *finished]):
        return 0
    may_be_an_example = trials.layout.places[part] in trials.layout.fixed
    return answer.line.offset + answer.end if may_be_an_example else None


def is_labelled_once(trial: Trial, part: int) -> bool:
    """As in "Part 2: 21". Progress repeats its label, and "Part 2: 318 cycles" may be a remark."""
    answer = trial.answer(part)
    if not answer or answer.label is not Label.DIRECT or answer.next_word:
        return False
    return trial.run.text.count(answer.line.printed[: answer.start]) == 1
