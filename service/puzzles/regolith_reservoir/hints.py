"""The hints that are a cave's own."""

import re

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import Hint
from service.puzzles.hints.rules import LINES_JOINED, LINES_JOINED_BY_SPACES, HintRule, PuzzleHints
from service.puzzles.lines import Lines

PATH = re.compile(r"-?\d++\s*+,\s*+-?\d[\d\s,→>-]*+")
ARROW = re.compile("->|→")
ESCAPED_ARROW = HintRule(
    r"\d\s*-&(gt|#62|#x3[eE]);",
    "wrapped_input",
    "The text was copied from HTML source. Replace each &gt; with >.",
)
# One path's last y runs into the next path's first x, so no arrow parts two commas.
PATHS_RUN_TOGETHER = re.compile(r",\s*+\d[\d\s-]++,")
ONE_SPACE = re.compile(r"\d \d")


def for_error(error: PuzzleError, lines: Lines) -> Hint | None:
    if lines.stop - lines.first == 1 and PATHS_RUN_TOGETHER.search(lines.row(lines.first)):
        return LINES_JOINED_BY_SPACES if ONE_SPACE.search(lines.row(lines.first)) else LINES_JOINED
    return None


HINTS = PuzzleHints(PATH, ARROW, for_error, rules=(ESCAPED_ARROW,))
