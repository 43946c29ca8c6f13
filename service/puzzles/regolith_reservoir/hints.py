"""The hints that are a cave's own."""

import re

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import COPY_AGAIN, DAMAGED_INPUT, LINES_JOINED, TEXT_ALONE, Hint
from service.puzzles.hints.rules import HintRule, PuzzleHints
from service.puzzles.lines import Lines

PATH = re.compile(r"-?\d++ \s*+,\s*+ -?\d [\d\s,→>-]*+  # 497,6 and perhaps more", re.VERBOSE)
FRAGMENT = re.compile(
    r"""
    (?<!\d) (\A \d*+ ,? \d*+ \s*+ -> \s*+)?  # the line may have been cut at its start: ,6 ->
    -?\d++ \s*+,\s*+ \d++
    (\s*+ (-> | → | -\\u003e) \s*+ -?\d++ \s*+,\s*+ \d++)++  # 497,6 -> 497,8 -> 503,8
    (\s*+ - (>[\s\d,]*+)? \Z)?               # or at its end: -> 50
    """,
    re.VERBOSE,
)
FOREIGN = re.compile(r"[^\d\s,→>-]")
ARROW = re.compile("->|→")
ELLIPSIS = re.compile(r"\.\.\.|…")

ESCAPED_ARROW = HintRule(
    r"\d \s* -&(gt | \#62 | \#x3[eE]);  # 497,6 -&gt;",
    "wrapped_input",
    "The text was copied from HTML source. Use the puzzle's text alone, with > for each &gt;.",
)
# A bullet or a diff's mark: the first x is negative, and the second is the same without its sign.
DASH_BEFORE_PATH = re.compile(r"-(\d++),\d++ \s*+ -> \s*+ \1,  # -497,3 -> 497,5", re.VERBOSE)
DASH_IS_NO_SIGN = Hint("wrapped_input", f"The - before this line may be no minus. {TEXT_ALONE}")
# One path's last y runs into the next path's first x, so two commas have no arrow between.
PATHS_RUN_TOGETHER = re.compile(  # -> 497,6503,4 -> or -> 497,6 503,4 ->
    r"[>→] [^,>→]*+ , \s*+ \d [\d\s]*+ (-\d++ \s*+)? , [^,>→]*+ [>→]", re.VERBOSE
)
NUMBERS_RUN_TOGETHER = re.compile(r",\d{4,}+,")  # 497,6503,4
TWO_PATHS_JOINED = Hint(
    "rows_joined",
    "Two lines seem to be joined here. Put back the line end between one's last y and the "
    f"next one's first x. If an arrow may have been lost instead, {COPY_AGAIN}",
)
ODD_ARROW = re.compile(
    r"""
    ,\d++ \s*+
    -? [^\x00-\x7f\w\s→]++ -? \s*+ >?  # a dash or an arrow that is not ASCII, between two points
    \s*+ -?\d++ \s*+ ,
    """,
    re.VERBOSE,
)
RETYPE_ARROWS = Hint(
    "damaged_input",
    "A word processor may have changed the arrows. Type each arrow as ->, with a plain hyphen. "
    f"If no arrow belongs here, {COPY_AGAIN}",
)
# A number in which letters may stand for digits: 4lO, or l1
TYPED_NUMBER = r"-? (?: \d++ (?![^\W_]) | \d [^\W_]{1,3}+ | [^\W_]{1,3}+ )"
TYPED_POINT = rf"{TYPED_NUMBER} \s*+,\s*+ {TYPED_NUMBER}"
TYPED_PATH = re.compile(rf"{TYPED_POINT} (?: \s*+ (?:->|→) \s*+ {TYPED_POINT} )*+", re.VERBOSE)
MISTYPED_NUMBER = Hint(
    "mistyped_number",
    "This character may stand for a digit, so copy the line again from the original. "
    "Deleting it may make another cave, with other answers.",
)


def may_be_row(line: str, _lines: Lines) -> bool:
    """Whether it is numbers with an arrow or at most one typo, or "..." for lines left out."""
    is_numbers = re.search(r"\d", line) and (ARROW.search(line) or len(FOREIGN.findall(line)) < 2)
    return bool(is_numbers or ELLIPSIS.search(line))


def for_error(error: PuzzleError, lines: Lines, row: int) -> Hint | None:
    line = lines.row(row)
    if lines.stop - lines.first == 1 and PATHS_RUN_TOGETHER.search(line):
        return LINES_JOINED
    if NUMBERS_RUN_TOGETHER.search(line) and ARROW.search(line):
        return TWO_PATHS_JOINED
    if ODD_ARROW.search(error.excerpt or ""):
        return RETYPE_ARROWS
    return DASH_IS_NO_SIGN if DASH_BEFORE_PATH.match(line) else None


def for_typo(error: PuzzleError, lines: Lines, row: int) -> Hint:
    """Nearly any number is valid, so any fault can be mended into another cave."""
    line = lines.row(row)
    marked = (error.column or 1) - lines.column(row, 0)
    is_in_number = line[marked : marked + 1].isalnum() and is_mistyped_row(line)
    return MISTYPED_NUMBER if error.code == "syntax_error" and is_in_number else DAMAGED_INPUT


def is_mistyped_row(line: str) -> bool:
    """Whether it would be a path, if its letters were digits."""
    return bool(TYPED_PATH.fullmatch(line))


HINTS = PuzzleHints(
    PATH,
    FRAGMENT,
    FOREIGN,
    may_be_row,
    ARROW,
    for_error,
    for_typo,
    (ESCAPED_ARROW,),
    is_mistyped_row,
)
