"""The known mistakes: a function that acts each one out, then the catalogue of them."""

from librt.vecs import append, pop, vec
from mypy_extensions import i64, u8

from service.puzzles.mistakes import Cell, Example, Mistake, Outcome, Task, off_by_one
from service.puzzles.picture import NORTH, SOUTH
from service.puzzles.pipe_maze.draw import BORDER, ENCLOSED, JUNK, LOOP, ROLE, Chart, place_of
from service.puzzles.pipe_maze.parse import GROUND, Maze
from service.puzzles.pipe_maze.solve import find_loop


def whole_loop(task: Task[Maze]) -> list[Outcome]:
    return [Outcome(find_loop(task.model).length)]


def junk_not_counted(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    return [compared(chart, vec[bool]([cell == ENCLOSED | GROUND for cell in chart.cells]))]


def no_squeezing(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    reached = flood(chart, vec[i64]([0]))  # from a corner of the border
    return [compared(chart, vec[bool]([not wet for wet in reached]))]


def start_not_replaced(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    outcomes = []
    for side in (NORTH, SOUTH):
        walls = vec[bool]([cell & (ROLE | u8(side)) == LOOP | u8(side) for cell in chart.cells])
        for start_is_wall in (True, False):
            walls[task.model.start] = start_is_wall
            outcomes.append(by_crossings(chart, walls))
    return [outcome._replace(example=start_example(chart.loop.shape)) for outcome in outcomes]


def start_example(shape: str) -> Example:
    """Which variants go wrong depends on the shape under S, so the example's S has the same."""
    before, _, after = "F-7..\n|.|..\nL-J..\n".rpartition(shape)
    return Example(f"{before}S{after}", right=1, mistaken=3)


def bends_ignored(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    return [by_crossings(chart, vec[bool]([cell == LOOP | NORTH | SOUTH for cell in chart.cells]))]


def junk_as_wall(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    return [
        by_crossings(chart, vec[bool]([cell & u8(side) != 0 for cell in chart.cells]))
        for side in (NORTH, SOUTH)
    ]


def corners_missed(task: Task[Maze]) -> list[Outcome]:
    """Walking the other way round swaps entering with leaving, so it adds no variant."""
    chart = Chart(task.model)
    return [compared(chart, flood(chart, inner_hand(chart, leaving))) for leaving in (False, True)]


def area_not_tiles(task: Task[Maze]) -> list[Outcome]:
    return [Outcome(find_loop(task.model).area)]


def outside_counted(task: Task[Maze]) -> list[Outcome]:
    chart = Chart(task.model)
    return [compared(chart, vec[bool]([cell & ROLE == JUNK for cell in chart.cells]))]


def by_crossings(chart: Chart, walls: vec[bool]) -> Outcome:
    """Count each tile that has an odd number of walls to its left."""
    counted = vec[bool]([False] * len(walls))
    odd = False
    for position in range(len(walls)):
        counted[position] = odd
        odd = odd != walls[position] and chart.cells[position] != BORDER
    return compared(chart, counted)


def inner_hand(chart: Chart, leaving: bool) -> vec[i64]:
    """The enclosed tiles beside each step's start if `leaving`, or else beside its end."""
    marks = vec[i64]()
    for step in range(len(chart.path)):
        start, end = chart.path[step - 1], chart.path[step]
        walker = start if leaving else end
        sideways: i64 = chart.maze.stride if abs(end - start) == 1 else 1
        for hand in (walker - sideways, walker + sideways):
            if chart.cells[hand] & ROLE == ENCLOSED:
                marks = append(marks, hand)
    return marks


def flood(chart: Chart, front: vec[i64]) -> vec[bool]:
    """Spread four ways over all that is off the loop, the border included."""
    cells, stride = chart.cells, i64(chart.maze.stride)
    wet = vec[bool]([False] * len(cells))
    while len(front):
        front, position = pop(front)
        if 0 <= position < len(cells) and not wet[position] and cells[position] & ROLE != LOOP:
            wet[position] = True
            for near in (position - stride, position + 1, position + stride, position - 1):
                front = append(front, near)
    return wet


def compared(chart: Chart, counted: vec[bool]) -> Outcome:
    """Sum the counted tiles that are off the loop, and find the first that is judged wrongly."""
    number: i64 = 0
    look_at: Cell | None = None
    for position in range(len(counted)):
        role = chart.cells[position] & ROLE
        if role in (ENCLOSED, JUNK):
            number += counted[position]
            if look_at is None and counted[position] != (role == ENCLOSED):
                look_at = Cell(*place_of(chart.maze, position))
    return Outcome(number, look_at)


RING = "S-7\n|.|\nL-J\n"
POCKET = """\
S----7
|F--7|
||..||
|L7FJ|
L-JL-J
"""
# Each enclosed tile touches only the outer sides of bends. The two wheels turn opposite ways, so
# one is missed whichever way the loop is walked.
PINWHEELS = """\
.F7..F7.
.|L--J|.
SJ.F7.L7
L-7||F-J
..LJLJ..
"""

MISTAKES = (
    off_by_one(
        part=1,
        mend="S is step 0, and the farthest tile is half the loop's length away. Count S once.",
        example=Example(RING, right=4, mistaken=5),
    ),
    off_by_one(
        part=2,
        mend="S is on the loop, not inside it. By Pick's theorem, inside = area - length / 2 + 1.",
        example=Example(RING, right=1, mistaken=0),
    ),
    Mistake(
        "whole_loop",
        part=1,
        run=whole_loop,
        does="counts the whole loop's length",
        mend="The loop can be walked either way from S, so the farthest tile is halfway round.",
        example=Example(RING, right=4, mistaken=8),
    ),
    Mistake(
        "junk_not_counted",
        part=2,
        run=junk_not_counted,
        does="counts only the enclosed ground",
        mend="Enclosed pipes that are not on the loop count too: treat them as ground.",
        example=Example("S---7\n|.F-|\nL---J\n", right=3, mistaken=1),
    ),
    Mistake(
        "no_squeezing",
        part=2,
        run=no_squeezing,
        does="floods from the border, tile by tile, and counts the tiles that it does not reach",
        mend="The outside also gets in between two touching pipes. Flood a grid of twice the "
        "size, which has those gaps, or count crossings of the loop.",
        example=Example(POCKET, right=0, mistaken=2),
    ),
    Mistake(
        "start_not_replaced",
        part=2,
        run=start_not_replaced,
        does="counts crossings along each row, and takes S always or never to be one,",
        mend="First replace S by the pipe that joins its two neighbours on the loop.",
        example=start_example("F"),
    ),
    Mistake(
        "bends_ignored",
        part=2,
        run=bends_ignored,
        does="counts crossings along each row, but only at the loop's | tiles,",
        mend="L-7 and F-J cross the row too, while L-J and F-7 do not. Count |, L and J.",
        example=Example("S-7...\n|.L7..\n|..|..\nL--J..\n", right=3, mistaken=5),
    ),
    Mistake(
        "junk_as_wall",
        part=2,
        run=junk_as_wall,
        does="counts crossings along each row, at junk pipes as well as the loop's,",
        mend="Only the loop divides inside from outside: treat every other pipe as ground.",
        example=Example("S-7...\n|.||..\nL-J...\n", right=1, mistaken=3),
    ),
    Mistake(
        "corners_missed",
        part=2,
        run=corners_missed,
        does="walks the loop, marks the tile on its inner hand only on entering a tile or only "
        "on leaving it, and floods from the marks",
        mend="A bend has two headings. Mark the inner hand both before and after you turn.",
        example=Example(PINWHEELS, right=2, mistaken=1),
    ),
    Mistake(
        "area_not_tiles",
        part=2,
        run=area_not_tiles,
        does="stops at the shoelace formula's area",
        mend="That area includes part of each tile on the loop. By Pick's theorem, the tiles "
        "inside are area - length / 2 + 1.",
        example=Example(RING, right=1, mistaken=4),
    ),
    Mistake(
        "outside_counted",
        part=2,
        run=outside_counted,
        does="counts the tiles outside the loop",
        mend="Which hand is inside depends on which way you walk. The side that reaches the "
        "border is outside: count the other.",
        example=Example("S-7.\n|.|.\nL-J.\n", right=1, mistaken=3),
    ),
)
