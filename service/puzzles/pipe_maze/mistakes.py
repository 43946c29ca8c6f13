"""The known mistakes in a maze, and the traits of a maze that bring them out.

Each mistake is a function that acts out the mistaken program. `MISTAKES`, at the end, adds the
words and an example to each. Most programs are modelled by the tiles that they count.
"""

from typing import Final

from librt.vecs import append, pop, vec
from mypy_extensions import i64, u8

from service.puzzles.mistakes import Cell, Example, Mistake, Task, Variant, match_number, off_by_one
from service.puzzles.picture import EAST, NORTH, SOUTH, WEST
from service.puzzles.pipe_maze.draw import BORDER, ENCLOSED, JUNK, LOOP, PIPE, ROLE, Chart
from service.puzzles.pipe_maze.parse import GROUND, Maze, xy_of
from service.puzzles.pipe_maze.solve import find_loop

# By the side of the maze from which a program scans, the two sides of a tile that it may test.
# From the west, it counts as crossings either the pipes that lead north (|LJ) or south (|F7).
ACROSS: Final = {
    WEST: (NORTH, SOUTH),
    EAST: (NORTH, SOUTH),
    NORTH: (WEST, EAST),
    SOUTH: (WEST, EAST),
}


def whole_loop(task: Task[Maze]) -> list[Variant]:
    return match_number(task, 2 * task.right)


def straight_line_distance(task: Task[Maze]) -> list[Variant]:
    """Measured to the tile halfway round the loop, or to the loop's tile that gives the most."""
    maze, path = task.model, task.cached(chart_of).path
    most: i64 = 0
    for position in path:
        most = max(most, manhattan_distance(maze, position))
    halfway = manhattan_distance(maze, path[task.right])
    return match_number(task, halfway, "halfway") + match_number(task, most, "most")


def manhattan_distance(maze: Maze, position: i64) -> i64:
    x, y = xy_of(maze, position)
    start_x, start_y = xy_of(maze, maze.start)
    return max(x - start_x, start_x - x) + max(y - start_y, start_y - y)


def junk_not_counted(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    return match_tiles(task, chart, vec[bool]([cell == ENCLOSED | GROUND for cell in chart.cells]))


def no_squeezing(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    starts = {"border": border_of(task.model)}
    for corner, position in enumerate(corners_of(task.model)):
        starts[f"corner {corner}"] = [position]
    variants = []
    for name, positions in starts.items():
        for diagonally in (False, True):
            dry = vec[bool]([not wet for wet in flood(chart, vec[i64](positions), diagonally)])
            variants += match_tiles(task, chart, dry, f"{name} {diagonally}")
    return variants


def start_not_replaced(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    variants = []
    for origin, sides in ACROSS.items():
        for side in sides:
            crossings = tiles_with(chart, ROLE | side, LOOP | side)
            for start_crosses in (True, False):
                crossings[task.model.start] = start_crosses
                variants += match_scan(task, chart, crossings, origin, f"{side} {start_crosses}")
    diagonal = start_not_replaced_on_diagonals(task, chart)
    # In the usual example for an F or a J, the two tiles misjudged on its diagonal cancel out.
    shape = chart.loop.shape
    example = empty_ring_example(shape) if diagonal and shape in "FJ" else start_example(shape)
    return [variant._replace(example=example) for variant in variants + diagonal]


def start_not_replaced_on_diagonals(task: Task[Maze], chart: Chart) -> list[Variant]:
    """A line that runs down and right only grazes an L or a 7, and crosses every other pipe."""
    crossings = tiles_with(chart, ROLE, LOOP)
    for position in chart.path:
        pipe = chart.cells[position] & PIPE
        crossings[position] = pipe != NORTH | EAST and pipe != SOUTH | WEST
    variants = []
    for origin in (NORTH | WEST, SOUTH | EAST):
        for start_crosses in (True, False):
            crossings[task.model.start] = start_crosses
            variants += match_scan(task, chart, crossings, origin, str(start_crosses))
    does = "counts crossings along each diagonal, and takes S always or never to be one,"
    return [variant._replace(does=does) for variant in variants]


def empty_ring_example(shape: str) -> Example:
    return Example("....\n.F7.\n.LJ.\n....\n".replace(shape, "S"), right=0, mistaken=1)


def start_example(shape: str) -> Example:
    """A maze with this shape under S, in which each variant that goes wrong counts one too many."""
    rows = [".....", ".F-7.", ".|.|.", ".L-J.", "....."]
    # Misreading a straight S may lose the enclosed tile, so add one more outside to be counted.
    if shape == "|":
        rows = [row + "." for row in rows]
    if shape == "-":
        rows.append(".....")
    return Example("\n".join(rows).replace(shape, "S", 1) + "\n", right=1, mistaken=2)


def bends_ignored(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    variants = []
    for origin, (side, other_side) in ACROSS.items():
        crossings = tiles_with(chart, ROLE | PIPE, LOOP | side | other_side)
        variants += match_scan(task, chart, crossings, origin, "S replaced")
        crossings[task.model.start] = False
        variants += match_scan(task, chart, crossings, origin, "S kept")
    return variants


def junk_as_wall(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    variants = []
    for origin, sides in ACROSS.items():
        for side in sides:
            variants += match_scan(task, chart, tiles_with(chart, side, side), origin, str(side))
    return variants


def every_tile_crosses(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    loop = tiles_with(chart, ROLE, LOOP)
    return [variant for origin in ACROSS for variant in match_scan(task, chart, loop, origin, "")]


def corners_missed(task: Task[Maze]) -> list[Variant]:
    """Walking the other way round swaps entering with leaving, so both are one variant."""
    chart = task.cached(chart_of)
    on_entering = match_tiles(task, chart, flood(chart, inner_marks(chart, leaving=False)))
    return on_entering + match_tiles(task, chart, flood(chart, inner_marks(chart, leaving=True)))


def area_not_tiles(task: Task[Maze]) -> list[Variant]:
    return match_number(task, find_loop(task.model).area)


def area_sign_kept(task: Task[Maze]) -> list[Variant]:
    loop = find_loop(task.model)
    if task.given == -int(loop.area):
        return [Variant("area", example=Example(RING, right=1, mistaken=-4))]
    # Walked the other way round, the sum is positive and Pick's theorem gives the right number.
    return match_number(task, -loop.area - loop.length // 2 + 1) + match_number(task, task.right)


def outside_counted(task: Task[Maze]) -> list[Variant]:
    chart = task.cached(chart_of)
    # A program that always takes one hand for the inside is right if it walks the other way round.
    return match_tiles(task, chart, tiles_with(chart, ROLE, JUNK)) + match_number(task, task.right)


def chart_of(task: Task[Maze]) -> Chart:
    return Chart(task.model)


def tiles_with(chart: Chart, mask: int, bits: int) -> vec[bool]:
    """For each position, whether `cell & mask == bits`."""
    mask_byte, bits_byte = u8(mask), u8(bits)
    return vec[bool]([cell & mask_byte == bits_byte for cell in chart.cells])


def match_scan(
    task: Task[Maze], chart: Chart, crossings: vec[bool], origin: int, name: str
) -> list[Variant]:
    """Count each tile with an odd number of crossings toward `origin`: a side, or a corner."""
    cells, size, stride = chart.cells, i64(len(crossings)), i64(chart.maze.stride)
    steps = {WEST: 1, EAST: -1, NORTH: stride, SOUTH: -stride}
    step: i64 = sum(steps[side] for side in steps if side & origin)
    odd = vec[bool]([False] * size)
    for index in range(size):
        position = index if step > 0 else size - 1 - index
        if cells[position] != BORDER:
            odd[position] = odd[position - step] != crossings[position - step]
    return match_tiles(task, chart, odd, f"from {origin} {name}")


def inner_marks(chart: Chart, leaving: bool) -> vec[i64]:
    """The enclosed tiles beside each step's start if `leaving`, or else beside its end."""
    cells, stride = chart.cells, i64(chart.maze.stride)
    marks = vec[i64]()
    for step in range(i64(len(chart.path))):
        start, end = chart.path[step - 1], chart.path[step]
        walker = start if leaving else end
        sideways = stride if -1 <= end - start <= 1 else i64(1)
        if cells[walker - sideways] & ROLE == ENCLOSED:
            marks = append(marks, walker - sideways)
        if cells[walker + sideways] & ROLE == ENCLOSED:
            marks = append(marks, walker + sideways)
    return marks


def flood(chart: Chart, front: vec[i64], diagonally: bool = False) -> vec[bool]:
    """Spread four or eight ways from the positions in `front`, over the tiles off the loop."""
    cells, stride = chart.cells, i64(chart.maze.stride)
    wet = vec[bool]([False] * len(cells))
    while len(front):
        front, position = pop(front)
        if not wet[position] and is_off_loop(cells[position]):
            wet[position] = True
            front = append(append(front, position - 1), position + 1)
            front = append(append(front, position - stride), position + stride)
            if diagonally:
                front = append(append(front, position - stride - 1), position - stride + 1)
                front = append(append(front, position + stride - 1), position + stride + 1)
    return wet


def is_off_loop(cell: u8) -> bool:
    return cell & JUNK != 0  # ENCLOSED has that bit too


def corners_of(maze: Maze) -> list[int]:
    return [y * maze.stride + x for y in (1, maze.rows) for x in (0, maze.columns - 1)]


def border_of(maze: Maze) -> list[int]:
    """The positions of the tiles in the first and last rows and columns."""
    top_left, top_right, bottom_left, bottom_right = corners_of(maze)
    rows = [*range(top_left, top_right), *range(bottom_left, bottom_right + 1)]
    left = range(top_left, bottom_left, maze.stride)
    return [*rows, *left, *range(top_right, bottom_right, maze.stride)]


def match_tiles(
    task: Task[Maze], chart: Chart, counted: vec[bool], name: str = ""
) -> list[Variant]:
    """One variant if the `counted` tiles off the loop make the program's number, or else none."""
    cells = chart.cells
    number: i64 = 0
    for position in range(i64(len(cells))):
        number += i64(counted[position]) & i64(is_off_loop(cells[position]))  # `and` would branch
    if int(number) != task.given:
        return []
    for position in range(len(cells)):
        enclosed = cells[position] & ROLE == ENCLOSED
        if is_off_loop(cells[position]) and counted[position] != enclosed:
            note = LEFT_OUT if enclosed else WRONGLY_COUNTED
            return [Variant(name, Cell(*xy_of(chart.maze, position)), note)]
    return [Variant(name)]


def traits(maze: Maze) -> list[str]:
    """What a program has to cope with in this maze."""
    chart, border = Chart(maze), border_of(maze)
    cells = bytes(chart.cells)
    junk = {cell & ROLE for cell in set(cells) if cell & PIPE}
    wet = flood(chart, vec[i64](border))
    squeezed = any(cells[at] & ROLE == JUNK and not wet[at] for at in range(len(cells)))
    beside_start = [cells[maze.start + step] for step in (1, -1, maze.stride, -maze.stride)]
    found = {
        "junk pipes lie inside the loop": ENCLOSED in junk,
        "junk pipes lie outside the loop": JUNK in junk,
        "the outside squeezes between pipes": squeezed,
        "the loop touches the border": any(cells[at] & ROLE == LOOP for at in border),
        "ground lies beside S": JUNK | GROUND in beside_start,
    }
    return stands_out(maze, 1) + [trait for trait, holds in found.items() if holds]


def stands_out(maze: Maze, _part: int) -> list[str]:
    """The shape under S, and whatever real mazes never show."""
    shape = Chart(maze).loop.shape
    found = {
        f"S hides {'an' if shape in 'FL' else 'a'} {shape}": True,
        "S is on the border": maze.start in border_of(maze),
        "the maze is not square": maze.rows != maze.columns,
    }
    return [trait for trait, holds in found.items() if holds]


LEFT_OUT = "This tile is enclosed, but such a program does not count it."
WRONGLY_COUNTED = "This tile is outside the loop, but such a program counts it."

RING = "S-7\n|.|\nL-J\n"
POCKET = """\
........
.S----7.
.|F--7|.
.||..||.
.|L7FJ|.
.L-JL-J.
........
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
# Each of these three gives one wrong number, from whichever side its crossings are counted.
CROSS = ".......\n..S-7..\n.FJ.L7.\n.|...|.\n.L7.FJ.\n..L-J..\n.......\n"
JUNK_ON_ALL_SIDES = "...-...\n.......\n..S-7..\n|.|.|.|\n..L-J..\n.......\n...-...\n"
PADDED_RING = ".....\n.S-7.\n.|.|.\n.L-J.\n.....\n"

MISTAKES = (
    off_by_one(
        part=1,
        text=RING,
        right=4,
        too_many="S is step 0, and counts once: the answer is half the loop's length.",
        too_few="Count the step out of S and the step back into it, then halve the loop's length.",
    ),
    off_by_one(
        part=2,
        text=RING,
        right=1,
        too_many="S is on the loop, not inside it: leave it out of the count.",
        too_few="Pick's theorem ends in + 1: inside = area - length / 2 + 1. Or look for an "
        "enclosed tile that touches only bends.",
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
        "straight_line_distance",
        part=1,
        run=straight_line_distance,
        does="measures the farthest tile's distance across the grid, as x plus y,",
        mend="Count the steps along the pipes: the answer is half the loop's length.",
        example=Example("S7F7\n|LJ|\n|F7|\nLJLJ\n", right=8, mistaken=6),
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
        does="floods from the border or a corner, tile by tile, and counts the tiles that it does "
        "not reach",
        mend="The outside also gets in between two touching pipes. Flood a grid of twice the "
        "size, which has those gaps, with ground all round it; or count crossings of the loop.",
        example=Example(POCKET, right=0, mistaken=2),
    ),
    Mistake(
        "start_not_replaced",
        part=2,
        run=start_not_replaced,
        does="counts crossings along each row or column, and takes S always or never to be one,",
        mend="First replace S by the pipe that joins its two neighbours on the loop.",
        example=start_example("7"),
    ),
    Mistake(
        "bends_ignored",
        part=2,
        run=bends_ignored,
        does="counts crossings along each row or column, but only at the loop's straight pipes,",
        mend="L-7 and F-J cross a row too, while L-J and F-7 do not. Along a row, count |, L and "
        "J; along a column, count -, J and 7.",
        example=Example(CROSS, right=5, mistaken=3),
    ),
    Mistake(
        "junk_as_wall",
        part=2,
        run=junk_as_wall,
        does="counts crossings along each row or column, at junk pipes as well as the loop's,",
        mend="Only the loop divides inside from outside: treat every other pipe as ground.",
        example=Example(JUNK_ON_ALL_SIDES, right=1, mistaken=3),
    ),
    Mistake(
        "every_tile_crosses",
        part=2,
        run=every_tile_crosses,
        does="counts every tile of the loop as a crossing",
        mend="A pipe that runs along your way is not crossed. Along a row, count only |, L and J; "
        "along a column, only -, J and 7.",
        example=Example(PADDED_RING, right=1, mistaken=3),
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
        "area_sign_kept",
        part=2,
        run=area_sign_kept,
        does="uses the shoelace sum without taking its absolute value",
        mend="The sum is negative for one of the two ways round the loop, so try the example both "
        "ways. Take the absolute value first; then inside = area - length / 2 + 1.",
        example=Example(RING, right=1, mistaken=-7),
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
