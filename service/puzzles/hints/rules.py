"""What a hint is chosen by: a pattern in the text, or a puzzle's own knowledge of its input."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import Hint, HintCode
from service.puzzles.lines import Lines

# The causes show near the start, so no pattern has to read megabytes.
OPENING_LENGTH = 2000
OPENING_ROWS = 200


class HintRule:
    """A hint to give if a pattern, in re.VERBOSE syntax, is found near the start of a text."""

    def __init__(self, pattern: str, code: HintCode, text: str) -> None:
        self.pattern = re.compile(pattern, re.VERBOSE)
        self.hint = Hint(code, text)


def first_hint(rules: Iterable[HintRule], opening: str) -> Hint | None:
    return next((rule.hint for rule in rules if rule.pattern.search(opening)), None)


@dataclass(frozen=True)
class PuzzleHints:
    """What a puzzle adds to the common hints. Each part must take no more than linear time."""

    # Matches the whole of a line that looks like one of the input's.
    row: re.Pattern[str]
    # Matches a piece of the input within a line that may hold other things.
    fragment: re.Pattern[str]
    # Matches a character that the input has no use for, white space aside.
    foreign: re.Pattern[str]
    # Whether a line with no fragment may still be one of the input's, cut short or mistyped.
    may_be_row: Callable[[str, Lines], bool]
    # Matches somewhere in every input. A match both above and below a note means several inputs.
    in_every_input: re.Pattern[str]
    # The puzzle's own hint, if any, for a text that goes wrong at this row.
    for_error: Callable[[PuzzleError, Lines, int], Hint | None]
    # The warning, if any, for the puzzle's own error at this row when no other hint applies.
    for_typo: Callable[[PuzzleError, Lines, int], Hint | None]
    # Tried on every refused text, since their causes can keep the puzzle from being recognised.
    rules: tuple[HintRule, ...] = ()
    # Whether a line is one of the input's with typos, though these may look like a wrapping.
    is_mistyped_row: Callable[[str], bool] = lambda _line: False
