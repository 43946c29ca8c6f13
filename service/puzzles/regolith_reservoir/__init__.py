"""Regolith Reservoir: sand falls into a cave of rock paths."""

from service.puzzles.puzzle import Puzzle
from service.puzzles.regolith_reservoir.cases import CASES, REAL_SIZE
from service.puzzles.regolith_reservoir.draw import LEGENDS, draw_cave
from service.puzzles.regolith_reservoir.hints import HINTS
from service.puzzles.regolith_reservoir.mistakes import MISTAKES, stands_out, traits
from service.puzzles.regolith_reservoir.parse import MAX_X, SYNTAX, likeness, parse_cave
from service.puzzles.regolith_reservoir.solve import solve_cave

EXAMPLE = """\
496,4 -> 496,7 -> 502,7 -> 502,5
503,10 -> 507,10
489,9 -> 489,13 -> 505,13 -> 505,12
494,10 -> 497,10
"""

PUZZLE = Puzzle(
    id="regolith-reservoir",
    title="Regolith Reservoir",
    year=2022,
    day=14,
    questions=(
        "How many grains come to rest before the first one falls below the lowest rock?",
        "With a floor two rows below the lowest rock, how many rest once the source is covered?",
    ),
    example=EXAMPLE,
    limits=lambda limits: {"max_depth": limits.max_depth, "max_abs_x": MAX_X},
    likeness=likeness,
    syntax=SYNTAX,
    hints=HINTS,
    parse=parse_cave,
    cells=lambda cave: cave.lowest_y**2,
    solve=solve_cave,
    draw=draw_cave,
    legends=LEGENDS,
    mistakes=MISTAKES,
    cases=CASES,
    real_size_case=REAL_SIZE,
    traits=traits,
    stands_out=stands_out,
    often_built_in="a size or the floor's depth",
    blocks_warning=(
        "This blank line divides the rows into blocks, and all the rows were read as one cave. "
        "If they are two caves, give one at a time."
    ),
)
