"""The hints that are a maze's own."""

import re
from itertools import islice

from service.puzzles.errors import PuzzleError
from service.puzzles.hints import DAMAGED_INPUT, LINES_JOINED, Hint
from service.puzzles.hints.rules import HintRule, PuzzleHints
from service.puzzles.lines import Lines
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.parse import ALPHABET, BOX_DRAWING, TILE_OF_BYTE, with_plain_tiles

BOXES = "".join(BOX_DRAWING.values())
TILES = re.escape(ALPHABET.decode()) + BOXES
INDENT = r"[^\S\n]*+"

ROW = re.compile(rf"[{TILES}]++")
FRAGMENT = re.compile(
    rf"""
    (?<![{TILES}])                                           # a whole run of tiles,
    (?= \.{{4}} | [{TILES}]*? ([|LJFS{BOXES}] | [ljf][-|7]))  # but not ---- or 7.7,
    ( [{TILES}]{{7,}}+                                       # that is long: .F--7|.
    | (?<!\w) (?=[A-Za-z]*+[{TILES}]) [{TILES}]{{3,}}+ (?!\w)  # or short, apart, and no word: F-7
    | \b [FLS][7JS] \b                                       # or as narrow as a maze can be: F7
    )
    """,
    re.VERBOSE,
)
FOREIGN = re.compile(rf"[^{TILES}\s]")
ROW_WITH_S = re.compile(
    rf"""(?m)
    ^ {INDENT}
    (?= [^Ss\n]*+ [Ss])     # a line with an S
    [{TILES}]++ {INDENT} $  # and nothing but tiles: .FS7.
    """,
    re.VERBOSE,
)
ROW_OF_DASHES = re.compile(rf"(?m)^{INDENT}-++{INDENT}$")  # ----
BOX = re.compile(f"[{BOXES}]")
# No loop fits in one row, so an input of one such line has lost its line ends.
WHOLE_MAZE = re.compile(
    rf"""
    (?= .* [Ss]) (?= .* [7Ll{BOXES}])  # an S and a bend
    [{TILES}\s]{{4,}}+                 # among tiles and spaces: S-7 |.| L-J
    """,
    re.VERBOSE,
)
TITLE_AND_WHOLE_MAZE = HintRule(
    rf"""
    \A (?! .* [\n\\%"'>`])                   # one line, neither escaped nor quoted
    (?= .* [a-z]{{2}})                       # with a word in it
    .* [|LJ7F] [-|LJ7F.S]{{15}} [{TILES}]* \Z  # that ends in many tiles: Day 10.F--7...S..|...
    """,
    *LINES_JOINED,
)
SEPARATED_TILES = HintRule(
    rf"""(?m)
    ^ "? [{TILES}] ([ \t,;"]{{1,3}}) ([{TILES}]\1)++ [{TILES}] "? \s*\n  # a line such as F,-,7
    "? [{TILES}] \1 [{TILES}]                                          # above another
    """,
    "wrapped_input",
    "The tiles have something between them. Use the puzzle's text alone, tile beside tile.",
)

SEVERAL_MAZES = Hint(
    "several_inputs",
    "This looks like several mazes, each with its own S. Use one input at a time.",
)
PICTURE_OF_PART_1 = Hint(
    "maze_drawing",
    "This looks like a picture of part 1, whose X hides a pipe. "
    "Use the maze itself, or its picture of part 2.",
)
SPACES_FOR_GROUND = Hint(
    "maze_drawing", "If this drawing leaves the ground blank, write a . for each tile of it."
)


def may_be_row(line: str, lines: Lines) -> bool:
    """Whether it has at most one typo, and is about as long as the maze's middle row."""
    width = lines.length((lines.first + lines.stop) // 2)
    return abs(len(line) - width) <= 1 and len(FOREIGN.findall(line)) < 2


def for_error(error: PuzzleError, lines: Lines, row: int) -> Hint | None:
    if lines.stop - lines.first == 1 and WHOLE_MAZE.fullmatch(lines.row(lines.first)):
        return LINES_JOINED
    if error.code == "invalid_puzzle" and holds_several_mazes(lines):
        return SEVERAL_MAZES
    if error.code == "syntax_error" and BOX.search(lines.text):
        return hint_for_drawing(lines.row(row))
    return None


def for_typo(error: PuzzleError, lines: Lines, row: int) -> Hint | None:
    # With only two ways out of S, no tile typed over one wrong character can close another loop.
    wrong = FOREIGN.finditer(lines.text, lines.starts[lines.first], lines.ends[lines.stop - 1])
    replaces_a_tile = len(list(islice(wrong, 2))) < 2 and is_in_rectangle(lines, row)
    is_harmless = replaces_a_tile and ways_out_of_s(lines) <= 2
    return None if is_harmless and error.code != "invalid_puzzle" else DAMAGED_INPUT


def ways_out_of_s(lines: Lines) -> int:
    """How many of S's neighbours point at it, or might, since they are no tiles."""
    start = max(lines.text.find(s, lines.starts[lines.first]) for s in "Ss")
    if start < 0:
        return 0
    y = lines.row_at(start)
    x = start - lines.starts[y]
    neighbours = {SOUTH: (x, y - 1), WEST: (x + 1, y), NORTH: (x, y + 1), EAST: (x - 1, y)}
    return sum(bool(sides_at(lines, *place) & side) for side, place in neighbours.items())


def sides_at(lines: Lines, x: int, row: int) -> int:
    """The sides that this tile joins: none off the edge, and all for a wrong character."""
    if not (lines.first <= row < lines.stop and 0 <= x < lines.length(row)):
        return 0
    return TILE_OF_BYTE[ord(with_plain_tiles(lines.row(row)[x]).encode("ascii", "replace"))]


def hint_for_drawing(row: str) -> Hint | None:
    if ROW.fullmatch(row.replace("X", ".", 1)):
        return PICTURE_OF_PART_1
    return SPACES_FOR_GROUND if ROW.fullmatch(row.replace(" ", ".")) else None


def holds_several_mazes(lines: Lines) -> bool:
    """Whether two rows with an S seem to be in different mazes. A second S may be a typo."""
    if lines.text.count("S") + lines.text.count("s") < 2:  # spares a slow search of every row
        return False
    found = islice(ROW_WITH_S.finditer(lines.text), 2)
    rows = [lines.row_at(match.start()) for match in found]
    return len(rows) == 2 and (are_set_apart(lines, *rows) or are_stacked(lines, *rows))


def are_set_apart(lines: Lines, upper: int, lower: int) -> bool:
    """Whether a row of dashes, or extra blank lines, lie between the two rows."""
    spacing = lines.numbers[lines.first + 1] - lines.numbers[lines.first]
    has_gap = lines.numbers[lower] - lines.numbers[upper] > spacing * (lower - upper)
    return has_gap or bool(ROW_OF_DASHES.search(lines.text, lines.ends[upper], lines.starts[lower]))


def are_stacked(lines: Lines, upper: int, lower: int) -> bool:
    """Whether the rows belong to mazes of two widths, two copies of one maze, or two squares."""
    width = lines.length(upper)
    if lines.length(lower) != width:
        return is_in_rectangle(lines, upper) and is_in_rectangle(lines, lower)
    if lines.row(upper) == lines.row(lower):
        return lower - upper > 1
    are_squares = (lines.stop - lines.first) % width == 0
    return are_squares and (upper - lines.first) // width != (lower - lines.first) // width


def is_in_rectangle(lines: Lines, row: int) -> bool:
    """Whether the row above or below it has the same length."""
    beside = [other for other in (row - 1, row + 1) if lines.first <= other < lines.stop]
    return lines.length(row) in map(lines.length, beside)


RULES = TITLE_AND_WHOLE_MAZE, SEPARATED_TILES
HINTS = PuzzleHints(ROW, FRAGMENT, FOREIGN, may_be_row, ROW_WITH_S, for_error, for_typo, RULES)
