"""What a hint is chosen by: a pattern in the text, or a puzzle's own knowledge of its input."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import Hint, HintCode
from service.puzzles.lines import Lines

LINES_JOINED = Hint(
    "lines_joined",
    "The input is all on one line. curl -d @file drops the line ends: use --data-binary @file.",
)
# Not curl's doing, but that of a one-line field or a shell's unquoted variable.
LINES_JOINED_BY_SPACES = Hint(
    "lines_joined", "The input is all on one line. Put back the line ends that became spaces."
)


class HintRule:
    """A hint, and the pattern near the start of a text that calls for it."""

    def __init__(self, pattern: str, code: HintCode, text: str) -> None:
        self.pattern = re.compile(pattern)
        self.hint = Hint(code, text)


@dataclass(frozen=True)
class PuzzleHints:
    """What a puzzle adds to the common hints. Each part must take no more than linear time."""

    # Matches the whole of a line that looks like one of the input's.
    row: re.Pattern[str]
    # Found in every input, so a text that has it above and below a note holds several.
    in_every_input: re.Pattern[str]
    # The puzzle's own hint, if any, for a refused text that looks like its input.
    for_error: Callable[[PuzzleError, Lines], Hint | None]
    # Tried on every refused text, since their causes can keep the puzzle from being recognised.
    rules: tuple[HintRule, ...] = ()
