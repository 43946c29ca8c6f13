"""Give up on a program whose output does not depend on the case, and say what may be the cause."""

from service.commands.tester.errors import CannotTestError
from service.commands.tester.options import Options
from service.commands.tester.presenting.causes import INPUT_FROM_ELSEWHERE, usual_causes
from service.commands.tester.reading.labels import numbers_in
from service.commands.tester.runs import Runs

ON_STANDARD_INPUT = (
    "The case was on its standard input. If it reads a file, name that with --input-as, or put "
    "'{}' in the command for the file's name."
)
NO_OUTPUT = "the program printed {}. It must print its answers, since only its output is read."


def check_that_output_changes(runs: Runs, options: Options) -> None:
    if runs.ignores_its_input or never_changes(runs):
        copy_notes = runs.copy_notes if runs.all[0].status != 0 else []
        lines = [reason(runs, options), runs.input_problem, *runs.notes, *copy_notes]
        raise CannotTestError("\n".join(filter(None, lines)))


def never_changes(runs: Runs) -> bool:
    """Every run ends well and prints the same numbers, none of which is worth judging."""
    values = {tuple(number.value for number in numbers_in(run.text)) for run in runs.all}
    if len(values) > 1 or any(run.status != 0 for run in runs.all):
        return False
    first = runs.all[0]
    is_judged = any(number.label or number.value is None for number in numbers_in(first.text))
    return not (is_judged and first.read_input)


def reason(runs: Runs, options: Options) -> str:
    own = runs.own_input
    first = runs.all[0]
    where = where_the_case_was(runs.input_name, options)
    if first.stopped_early:
        ending = "runs out of time" if first.hung else "crashes"
        return f"the program {ending} before it reads its input. {where} {usual_causes(first)}"
    values = {number.value for number in numbers_in(first.text)}
    if not values:
        return NO_OUTPUT.format(
            "no number that could be an answer" if first.text.strip() else "nothing"
        )
    said = "the program's answer never changes with the input"
    if own and values & {own.part1, own.part2}:
        said += ": on each case it prints the right answer to your own input"
    return f"{said}. {where} {INPUT_FROM_ELSEWHERE}"


def where_the_case_was(input_name: str | None, options: Options) -> str:
    if input_name:
        return f"The case was in the copy of {input_name}. Does it read another file?"
    if options.has_placeholder:
        return "The case was in the file named by '{}'. Does it read another file?"
    return ON_STANDARD_INPUT
