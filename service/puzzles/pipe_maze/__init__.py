"""Pipe Maze: one closed loop of pipe among junk."""

from service.puzzles.pipe_maze.cases import CASES, REAL_SIZE, at_real_size
from service.puzzles.pipe_maze.draw import LEGENDS, draw_maze
from service.puzzles.pipe_maze.hints import HINTS
from service.puzzles.pipe_maze.mistakes import MISTAKES, stands_out, traits
from service.puzzles.pipe_maze.parse import SYNTAX, likeness, parse_maze
from service.puzzles.pipe_maze.solve import solve_maze
from service.puzzles.puzzle import Puzzle

EXAMPLE = """\
7.F---7-F--7.L
.FJ.L.L-J.7|F-
-|.F--7..F-J|.
JS.|F.|J.L--7.
.|.L7FJ.F7.-|F
FL--JL--JL--J.
"""

PUZZLE = Puzzle(
    id="pipe-maze",
    title="Pipe Maze",
    year=2023,
    day=10,
    questions=(
        "How many steps along the loop is the tile farthest from S?",
        "How many tiles does the loop enclose?",
    ),
    example=EXAMPLE,
    limits=lambda limits: {"max_tiles": limits.max_tiles},
    likeness=likeness,
    syntax=SYNTAX,
    hints=HINTS,
    parse=parse_maze,
    cells=lambda maze: maze.rows * maze.columns,
    solve=solve_maze,
    draw=draw_maze,
    legends=LEGENDS,
    mistakes=MISTAKES,
    cases=CASES,
    real_size_case=REAL_SIZE,
    traits=traits,
    stands_out=stands_out,
    often_built_in="a size or the pipe under S",
    intermediate_results=("whole_loop",),
    at_real_size=at_real_size,
)
