"""The known mistakes: a function that acts each one out, then the catalogue of them."""

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from service.puzzles.mistakes import Cell, Example, Mistake, Outcome, Task, off_by_one
from service.puzzles.regolith_reservoir.grains import Pour
from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid, rock_of
from service.puzzles.regolith_reservoir.parse import Cave, PathReader
from service.puzzles.regolith_reservoir.solve import sand_of, sand_on_floor, sand_over_abyss


def segment_end_missing(task: Task[Cave]) -> list[Outcome]:
    cave = task.model
    return [solved(task, cave_of(shortened(cave.ledges), shortened(cave.walls), cave.lowest_y))]


def backward_segments_skipped(task: Task[Cave]) -> list[Outcome]:
    # A parsed cave does not say which way its segments run, so read the text again.
    lines, lowest_y = task.lines, task.model.lowest_y
    forward, reader = ForwardCave(), PathReader(lines, lowest_y)
    for row in range(lines.first, lines.stop):
        reader.read(row, lines.row(row), forward)
    return [solved(task, cave_of(forward.ledges, forward.walls, lowest_y))]


def right_before_left(task: Task[Cave]) -> list[Outcome]:
    pour = Pour(rock_of(task.model), task.part, first_side=1)
    while pour.fall():
        pour.rest()
    return [compared(task, pour.rock, pour.sand)]


def floor_misplaced(task: Task[Cave]) -> list[Outcome]:
    cave = task.model
    high, low = [
        solved(task, cave_of(cave.ledges, cave.walls, cave.lowest_y + dy)) for dy in (-1, 1)
    ]
    return [high, low._replace(example=Example("498,3 -> 502,3\n", right=17, mistaken=27))]


def cave_too_narrow(task: Task[Cave]) -> list[Outcome]:
    left, right = outermost_columns(task.model)
    # If the source lies beside all rock, a program may or may not widen its grid to reach it.
    spans = dict.fromkeys([(left, right), (min(left, SOURCE_X), max(right, SOURCE_X))])
    return [walled_in(task, left, right) for left, right in spans]


def part1_not_added(task: Task[Cave]) -> list[Outcome]:
    return [Outcome(task.right - sand_over_abyss(rock_of(task.model)).count())]


class ForwardCave(Cave):
    """Takes only the segments that run right or down."""

    def add(self, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        if x1 <= x2 and y1 <= y2:
            super().add(x1, y1, x2, y2)


def shortened(segments: vec[i32]) -> vec[i32]:
    kept = vec[i32]()
    for at in range(i64(0), len(segments), 3):
        across, low, high = segments[at], segments[at + 1], segments[at + 2]
        if low < high:
            kept = append(append(append(kept, across), low), high - 1)
    return kept


def cave_of(ledges: vec[i32], walls: vec[i32], lowest_y: i64) -> Cave:
    cave = Cave()
    cave.ledges, cave.walls, cave.lowest_y = ledges, walls, lowest_y
    return cave


def outermost_columns(cave: Cave) -> tuple[int, int]:
    xs = {cave.walls[at] for at in range(0, len(cave.walls), 3)}
    xs |= {cave.ledges[at] for at in range(len(cave.ledges)) if at % 3}
    return int(min(xs)), int(max(xs))


def walled_in(task: Task[Cave], left: i64, right: i64) -> Outcome:
    blocked = rock_of(task.model)
    for y in range(i64(1), blocked.floor_y):
        for x in range(SOURCE_X - y, SOURCE_X + y + 1):
            if not left <= x <= right:
                blocked.add(x, y)
    return compared(task, rock_of(task.model), sand_on_floor(blocked))


def solved(task: Task[Cave], changed: Cave) -> Outcome:
    rock = rock_of(changed)
    return compared(task, rock, sand_of(rock, task.part))


def compared(task: Task[Cave], rock: Grid, sand: Grid) -> Outcome:
    """Count a program's sand, and find its first wrong cell of those that sand could reach."""
    right_rock = rock_of(task.model)
    right_sand = sand_of(right_rock, task.part)
    for y in range(max(rock.floor_y, right_rock.floor_y)):
        for x in range(SOURCE_X - y, SOURCE_X + y + 1):
            if differ(rock, right_rock, x, y) or differ(sand, right_sand, x, y):
                return Outcome(sand.count(), Cell(x, y))
    return Outcome(sand.count())


def differ(one: Grid, other: Grid, x: i64, y: i64) -> bool:
    return (y < one.floor_y and one.has(x, y)) != (y < other.floor_y and other.has(x, y))


LEDGE = "498,3 -> 502,3\n"
BACKWARD_LEDGE = "502,3 -> 498,3\n"

MISTAKES = (
    off_by_one(
        part=1,
        mend="Count the grains at rest, and not the first one that is lost.",
        example=Example(LEDGE, right=4, mistaken=5),
    ),
    off_by_one(
        part=2,
        mend="Count the grain that covers the source, once, and none after it.",
        example=Example(LEDGE, right=17, mistaken=16),
    ),
    *(
        Mistake(
            "segment_end_missing",
            part=part,
            run=segment_end_missing,
            does="draws each segment without its cell of larger x or y",
            mend="Both ends are rock: if your range leaves out its end, go one further.",
            example=example,
        )
        for part, example in [(1, Example(LEDGE, 4, 2)), (2, Example(LEDGE, 17, 19))]
    ),
    *(
        Mistake(
            "backward_segments_skipped",
            part=part,
            run=backward_segments_skipped,
            does="draws nothing of a segment that runs left or up",
            mend="Such a range is empty: sort the two ends first, and draw from the smaller.",
            example=example,
        )
        for part, example in [
            (1, Example(BACKWARD_LEDGE, 4, 0)),
            (2, Example(BACKWARD_LEDGE, 17, 25)),
        ]
    ),
    Mistake(
        "right_before_left",
        part=1,
        run=right_before_left,
        does="tries down-right before down-left",
        mend="Try down, then down-left (x - 1), and down-right (x + 1) last.",
        example=Example("498,4 -> 504,4\n", right=4, mistaken=6),
    ),
    Mistake(
        "floor_misplaced",
        part=2,
        run=floor_misplaced,
        does="has the floor one row too high or too low",
        mend="The floor is at the lowest rock's y + 2, so the lowest grains rest at y + 1.",
        example=Example(LEDGE, right=17, mistaken=11),
    ),
    Mistake(
        "cave_too_narrow",
        part=2,
        run=cave_too_narrow,
        does="keeps the sand within the columns that hold rock, as if walled in,",
        mend="The floor has no ends: leave as many columns each side of x = 500 as it is deep.",
        example=Example(LEDGE, right=17, mistaken=9),
    ),
    Mistake(
        "part1_not_added",
        part=2,
        run=part1_not_added,
        does="goes on from part 1's sand and counts only the grains after it",
        mend="Add part 1's grains, or start part 2 from a cave with no sand.",
        example=Example(LEDGE, right=17, mistaken=13),
    ),
)
