"""The known mistakes in a cave, and the traits of a cave that bring them out.

Each mistake is a function that acts out the mistaken program, most of them by running the real
solver on changed rock. `MISTAKES`, at the end, adds the words and an example to each.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u64

from service.puzzles.mistakes import Cell, Example, Mistake, Task, Variant, match_number, off_by_one
from service.puzzles.regolith_reservoir.grains import Pour
from service.puzzles.regolith_reservoir.grid import SOURCE_X, Grid, bit_count, rock_of
from service.puzzles.regolith_reservoir.parse import Cave, PathReader, outermost_columns
from service.puzzles.regolith_reservoir.solve import (
    sand_of,
    sand_on_floor,
    sand_over_abyss,
    way_out,
)

# A misplaced floor is looked for up to this many rows above or below the true one.
MAX_FLOOR_OFFSET: Final = 30


def segment_end_missing(task: Task[Cave]) -> list[Variant]:
    rock = task.cached(shortened_rock)
    return match_sand(task, rock, sand_of(rock, task.part))


def shortened_rock(task: Task[Cave]) -> Grid:
    cave = task.model
    return rock_of(cave_of(shortened(cave.ledges), shortened(cave.walls), cave.lowest_y))


def shortened(segments: vec[i32]) -> vec[i32]:
    kept = vec[i32]()
    for at in range(i64(0), len(segments), 3):
        across, low, high = segments[at], segments[at + 1], segments[at + 2]
        if low < high:
            kept = append(append(append(kept, across), low), high - 1)
    return kept


def backward_segments_skipped(task: Task[Cave]) -> list[Variant]:
    rock = task.cached(forward_rock)
    return match_sand(task, rock, sand_of(rock, task.part))


def forward_rock(task: Task[Cave]) -> Grid:
    """A parsed cave does not say which way its segments run, so read the text again."""
    lines, lowest_y = task.lines, task.model.lowest_y
    forward, reader = ForwardCave(), PathReader(lines, lowest_y)
    paths = {lines.row(row): row for row in range(lines.first, lines.stop)}
    for path, row in paths.items():
        reader.read(row, path, forward)
    return rock_of(cave_of(forward.ledges, forward.walls, lowest_y))


class ForwardCave(Cave):
    """Takes only the segments that run right or down."""

    def add(self, x1: i64, y1: i64, x2: i64, y2: i64) -> None:
        if x1 <= x2 and y1 <= y2:
            super().add(x1, y1, x2, y2)


def right_before_left(task: Task[Cave]) -> list[Variant]:
    pour = Pour(task.cached(true_rock), task.part, first_side=1)
    while pour.fall():
        pour.rest()
    return match_sand(task, pour.rock, pour.sand)


def floor_misplaced(task: Task[Cave]) -> list[Variant]:
    """A floor does not change the sand above it, so fill down to the lowest floor just once."""
    right_y = task.model.lowest_y + 2
    rock = rock_over_floor(task.model, MAX_FLOOR_OFFSET)
    sand = sand_on_floor(rock)
    variants = []
    grains = 0
    for floor_y in range(i64(1), rock.floor_y + 1):
        grains += count_row(sand, floor_y - 1)
        if int(grains) == task.given and 0 < abs(floor_y - right_y) <= MAX_FLOOR_OFFSET:
            variants.append(floor_variant(task, floor_y - right_y, rock, sand))
    return variants


def floor_variant(task: Task[Cave], offset: int, rock: Grid, sand: Grid) -> Variant:
    floor_y = task.model.lowest_y + 2 + offset
    rows = "1 row" if abs(offset) == 1 else f"{abs(offset)} rows"
    error = f"{rows} too {'high' if offset < 0 else 'low'}"
    text, ledge = ledge_at(max(3, 2 - offset))
    right, mistaken = [sand_on_floor(rock_over_floor(ledge, dy)).count() for dy in (0, offset)]
    variant = located_variant(task, rock, sand, floor_y)
    return variant._replace(
        name=str(offset),
        does=f"has the floor {error}",
        does_here=f"has the floor at y = {floor_y}, {error},",
        example=Example(text, right, mistaken),
    )


def rock_over_floor(cave: Cave, offset: int) -> Grid:
    """The rock, with the floor `offset` rows too low. A floor that is too high fills its row."""
    rock = rock_of(cave_of(cave.ledges, cave.walls, cave.lowest_y + max(offset, 0)))
    if offset < 0:
        floor_y = rock.floor_y + offset
        rock.add_run(SOURCE_X - floor_y, SOURCE_X + floor_y, floor_y)
    return rock


def count_row(cells: Grid, y: i64) -> int:
    total: u64 = 0
    for index in range(y * cells.stride, (y + 1) * cells.stride):
        total += bit_count(cells.words[index])
    return int(total)


def cave_too_narrow(task: Task[Cave]) -> list[Variant]:
    rock = task.cached(true_rock)
    left, right = outermost_columns(task.model)
    # If all the rock is on one side of the source, a program may widen its grid to take it in.
    spans = [(0, min(left, SOURCE_X), max(right, SOURCE_X))]
    spans += [(margin, left - margin, right + margin) for margin in range(rock.floor_y)]
    variants = []
    for margin, first_x, last_x in spans:
        sand = sand_between(rock, first_x, last_x)
        if int(sand.count()) == task.given:
            variants.append(narrow_variant(task, margin, rock, sand))
    return variants


def narrow_variant(task: Task[Cave], margin: int, rock: Grid, sand: Grid) -> Variant:
    does = f"keeps the sand within the columns that hold rock and {margin} more on each side"
    text, ledge = ledge_at(3 + margin)
    walled_in = sand_between(rock_of(ledge), 498 - margin, 502 + margin)
    example = Example(text, sand_on_floor(rock_of(ledge)).count(), walled_in.count())
    variant = located_variant(task, rock, sand, rock.floor_y)
    return variant._replace(name=str(margin), does=does if margin else None, example=example)


def sand_between(rock: Grid, left: i64, right: i64) -> Grid:
    """Part 2's sand, if it may not leave the columns from `left` to `right`."""
    blocked = Grid(rock.floor_y)
    blocked.words = rock.words[:]
    for y in range(i64(1), rock.floor_y):
        if SOURCE_X - y < left:
            blocked.add_run(SOURCE_X - y, min(left - 1, SOURCE_X + y), y)
        if right < SOURCE_X + y:
            blocked.add_run(max(right + 1, SOURCE_X - y), SOURCE_X + y, y)
    return sand_on_floor(blocked)


def part1_not_added(task: Task[Cave]) -> list[Variant]:
    return match_number(task, task.right - sand_over_abyss(task.cached(true_rock)).count())


def true_rock(task: Task[Cave]) -> Grid:
    return rock_of(task.model)


def cave_of(ledges: vec[i32], walls: vec[i32], lowest_y: i64) -> Cave:
    cave = Cave()
    cave.ledges, cave.walls, cave.lowest_y = ledges, walls, lowest_y
    return cave


def ledge_at(y: int) -> tuple[str, Cave]:
    """An example of one ledge, as text and as a cave."""
    cave = Cave()
    cave.add(498, y, 502, y)
    return f"498,{y} -> 502,{y}\n", cave


def match_sand(task: Task[Cave], rock: Grid, sand: Grid) -> list[Variant]:
    """One variant with this rock and sand if that gives the program's number, or else none."""
    matches = int(sand.count()) == task.given  # as an int, since `given` may not fit an i64
    return [located_variant(task, rock, sand, rock.floor_y)] if matches else []


def located_variant(task: Task[Cave], rock: Grid, sand: Grid, floor_y: i64) -> Variant:
    """The variant that has this rock and sand above `floor_y`, with its first wrong cell."""
    right_rock = task.cached(true_rock)
    right_sand = sand_of(right_rock, task.part)
    for y in range(max(floor_y, right_rock.floor_y)):
        for x in range(SOURCE_X - y, SOURCE_X + y + 1):
            if y < right_rock.floor_y and right_rock.has(x, y) and not rock.has(x, y):
                return Variant("", Cell(x, y), ROCK_MISSING)
            should_fill = y < right_rock.floor_y and right_sand.has(x, y)
            if should_fill != (y < floor_y and sand.has(x, y)):
                return Variant("", Cell(x, y), SAND_MISSING if should_fill else SAND_MISPLACED)
    return Variant()


def traits(cave: Cave) -> list[str]:
    """What a program has to cope with in this cave."""
    found = stands_out(cave, 1)
    if cave.lowest_y > 100:
        found.append("the rock goes deeper than y = 100")
    return found


def stands_out(cave: Cave, part: int) -> list[str]:
    """How part 1 ends. In part 2 no grain is lost, so all caves end alike."""
    if part == 2:
        return []
    way = way_out(rock_of(cave))
    left, right = outermost_columns(cave)
    lost_x = int(way[-1]) if len(way) else None
    found = {
        "the first lost grain falls left of all the rock": lost_x is not None and lost_x < left,
        "the first lost grain falls right of all the rock": lost_x is not None and lost_x > right,
        "the first lost grain falls between rocks": lost_x is not None and left <= lost_x <= right,
        "sand covers the source before a grain is lost": lost_x is None,
    }
    return [trait for trait, holds in found.items() if holds]


ROCK_MISSING = "This cell is rock, but such a program leaves it open."
SAND_MISSING = "Sand comes to rest in this cell, but such a program leaves it empty."
SAND_MISPLACED = "No sand comes to rest in this cell, but such a program puts a grain here."

LEDGE = "498,3 -> 502,3\n"
# The lowest segment runs forward, so that a program that takes the floor from the rock it drew
# gives the same number as one that takes it from the text.
BACKWARD_LEDGE = "502,3 -> 498,3\n501,5 -> 502,5\n"

MISTAKES = (
    off_by_one(
        part=1,
        text=LEDGE,
        right=4,
        too_many="Count the grains at rest, and not the first one that is lost.",
        too_few="Count each grain that comes to rest, the first and the last included.",
    ),
    off_by_one(
        part=2,
        text=LEDGE,
        right=17,
        too_many="Stop at the grain that covers the source, and do not count part 1's lost grain.",
        too_few="Count the last grain too: the one that covers the source.",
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
            (2, Example(BACKWARD_LEDGE, 37, 47)),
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
        does="has the floor too high, by one row in the example, or too low",
        mend="Work the floor out from the input: it is at the lowest rock's y + 2, so the lowest "
        "grains rest at y + 1.",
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
