"""What to show of the first failing case, and the command that runs it again."""

from dataclasses import dataclass

from service.commands.system import as_typed
from service.commands.tester.judging.findings import CaseResult
from service.commands.tester.options import Options
from service.commands.tester.runs import Runs
from service.puzzles import Picture, draw

PICTURE_WIDTH = 90
DEFAULT_FILE = "case.txt"


@dataclass(frozen=True)
class FailingCase:
    input: str  # without any padding, and with plain line ends
    part: int  # the first that failed
    picture: Picture
    save_as: str  # where `command` reads the case
    command: str


def failing_case(result: CaseResult, runs: Runs, options: Options) -> FailingCase:
    text = runs.published(result.case)
    part = result.missed_parts[0]
    name = runs.input_name
    has_fixed_name = name is not None and name not in options.command
    file = str(name) if has_fixed_name else options.save or DEFAULT_FILE
    return FailingCase(text, part, picture(text, part), file, command(options, name, file))


def picture(text: str, part: int) -> Picture:
    width = len(draw(text, part=part).rows[0])
    scale = 1 + width // PICTURE_WIDTH
    return draw(text, part=part, axes=scale == 1, scale=scale)


def command(options: Options, input_name: str | None, file: str) -> str:
    """The user's command, made to read the case from `file`."""
    words = [file if word == input_name else word.replace("{}", file) for word in options.command]
    names_the_file = input_name in options.command or options.has_placeholder
    return as_typed(words) if names_the_file else f"{as_typed(words)} < {as_typed([file])}"
