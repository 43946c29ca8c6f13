"""The published cases, held to the oracles and to what real inputs have in common."""

from functools import partial
from itertools import pairwise, product

import pytest

from reference import cave, maze, wrong_caves, wrong_mazes
from reference.maze import JOINS, E, N, S, W
from samples import answers
from service.puzzles.registry import PUZZLES

ORACLE = {"regolith-reservoir": partial(cave.answers, resume=True), "pipe-maze": maze.answers}
CAVES, MAZES = (
    [case for case in PUZZLES[name].cases if case.like_real_inputs]
    for name in ("regolith-reservoir", "pipe-maze")
)
REAL_CAVE, REAL_MAZE = (puzzle.real_size_case for puzzle in PUZZLES.values())
LARGE_CAVES = [CAVES[-1], REAL_CAVE]


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.id)


@pytest.mark.parametrize("name", PUZZLES)
def test_each_case_is_small_and_has_the_oracles_answers(name):
    for case in PUZZLES[name].cases:
        assert (case.part1, case.part2) == ORACLE[name](case.input), case.id
        assert len(case.input) <= 1000


@pytest.mark.parametrize("name", PUZZLES)
def test_no_two_cases_share_an_id_and_only_one_repeats_anothers_answers(name):
    cases = [*PUZZLES[name].cases, PUZZLES[name].real_size_case]
    others = [case for case in cases if case.id != "wide-margin"]  # it has those of start-is-l
    numbers = [number for case in others for number in {case.part1, case.part2}]
    assert len(set(numbers)) == len(numbers)
    assert len({case.id for case in cases}) == len(cases)
    usual = [case for case in cases if case.like_real_inputs]
    assert 12 <= len(usual) < len(cases)
    assert all(10 < min(case.part1, case.part2) < max(case.part1, case.part2) for case in usual)


@each([*MAZES, REAL_MAZE])
def test_a_default_maze_is_like_a_real_one(case):
    tiles, loop = maze.read(case.input)
    inside, (x, y), (last, last_y) = maze.enclosed(tiles, loop), loop[0], max(tiles)
    assert last == last_y
    assert 0 < min(x, y) <= max(x, y) < last
    beside = {(dx, dy): (x + dx, y + dy) for dx, dy in (N, E, S, W)}
    assert sum((-dx, -dy) in JOINS.get(tiles[at], ()) for (dx, dy), at in beside.items()) == 2
    assert all(at in loop or (tiles[at] == "." and at not in inside) for at in beside.values())
    assert not set(product((0, last), repeat=2)) & set(loop)
    assert ((last + 1) // 2,) * 2 in inside
    assert len(inside) < len(tiles) - len(loop) - len(inside)


@each([*CAVES, REAL_CAVE])
def test_a_default_cave_is_like_a_real_one(case):
    rock, lowest = cave.read(case.input)
    assert min(rock)[0] < 500 < max(rock)[0]
    assert all(y >= 13 and abs(x - 500) <= y for x, y in rock)
    assert sum(y == lowest for _, y in rock) > 2
    assert 0 < case.part1 < case.part2
    assert all(a != b for line in case.input.splitlines() for a, b in cave.segments_of(line))


def test_the_mazes_have_each_shape_under_s_with_the_loop_running_both_ways():
    seen = set()
    for case in MAZES:
        _, loop = maze.read(case.input)
        ends = frozenset((x - loop[0][0], y - loop[0][1]) for x, y in (loop[1], loop[-1]))
        seen.add((ends, wrong_mazes.shoelace(loop) > 0))
    assert len(seen) == 12


def test_the_mazes_have_ground_on_each_side_of_s():
    sides = set()
    for case in MAZES:
        tiles, ((x, y), *_) = maze.read(case.input)
        sides |= {(dx, dy) for dx, dy in (N, E, S, W) if tiles[x + dx, y + dy] == "."}
    assert sides == {N, E, S, W}


def test_a_maze_exposes_a_program_that_joins_s_to_all_four_neighbours():
    """On a grid of twice the size, such an S shuts a gap that the outside squeezes through."""

    def count_dry(text):
        tiles, loop = maze.read(text)
        (x, y), last = loop[0], 2 * max(tiles)[0] + 1
        walls = {(2 * a, 2 * b) for a, b in loop}
        walls |= {(a + c, b + d) for (a, b), (c, d) in pairwise(loop)}
        walls |= {(2 * x + dx, 2 * y + dy) for dx, dy in (N, E, S, W)}
        free = set(product(range(-1, last + 1), repeat=2)) - walls
        dry = free - wrong_mazes.flood([(-1, -1)], free)
        return sum(a % 2 == b % 2 == 0 for a, b in dry)

    assert [case.id for case in MAZES if count_dry(case.input) != case.part2] == ["squeeze"]


def test_a_maze_has_two_rows_of_ground_on_each_side_of_its_loop():
    """A program that guesses the inside from which side touches the border finds that none does."""
    _, loop = maze.read(next(case for case in MAZES if case.id == "wide-margin").input)
    assert {min(map(min, loop)), max(map(max, loop))} == {2, 11}


def test_a_maze_has_outside_tiles_that_no_flood_reaches_and_its_loop_is_on_the_border():
    """A program that walks the loop from there, and looks beside it, looks off the grid."""
    tiles, loop = maze.read(next(case for case in MAZES if case.id == "pocket-outside").input)
    outside = set(tiles) - set(loop) - set(maze.enclosed(tiles, loop))
    assert len(outside - wrong_mazes.flood([(0, 0)], outside)) == 5
    assert min(y for _, y in loop) == 0


def test_the_caves_lose_sand_on_each_side_and_have_diagonal_gaps_both_ways():
    sides, gaps = set(), set()
    for case in CAVES:
        rock, lowest = cave.read(case.input)
        ways = list(cave.grain_ways(rock, lowest, 1))
        lost_x = ways[-1][-1][0]
        sides.add((lost_x > max(rock)[0]) - (lost_x < min(rock)[0]))
        steps = {step for way in ways for step in pairwise(way)}
        gaps |= {c - a for (a, b), (c, d) in steps if {(c, b), (a, d)} <= rock}
    assert (sides, gaps) == ({-1, 0, 1}, {-1, 1})


@each([*CAVES, REAL_CAVE])
def test_a_grain_that_wraps_round_from_the_left_edge_is_still_lost(case):
    """In a grid as wide as the rock, Python's column -1 is the last. Real caves are open there."""
    rock, lowest = cave.read(case.input)
    last_way = list(cave.grain_ways(rock, lowest, 1))[-1]
    rows_outside = [y for x, y in last_way if x < min(rock)[0]]
    assert not rows_outside or (max(rock)[0], rows_outside[0]) not in rock


@pytest.mark.parametrize(
    ("cases", "programs", "part"),
    [(MAZES, wrong_mazes, 1), (MAZES, wrong_mazes, 2), (CAVES[:6], wrong_caves, 1)],
)
def test_every_variant_of_every_known_mistake_fails_a_default_case(cases, programs, part):
    exposed = {}
    for case in cases:
        for name, variants in programs.outcomes(case.input, part).items():
            for variant, (number, _) in enumerate(variants):
                wrong = number != (case.part1, case.part2)[part - 1]
                exposed[name, variant] = exposed.get((name, variant)) or wrong
    assert [variant for variant in exposed if not exposed[variant]] == []


def test_every_variant_in_a_caves_part_2_fails_a_default_case():
    """Walls so far out that the sand never meets them are no mistake; the next test has more."""
    case = next(case for case in CAVES if case.id == "all-together")
    outcomes = wrong_caves.outcomes(case.input, 2)
    assert len(outcomes["floor_misplaced"]) == 60
    outcomes["cave_too_narrow"] = outcomes["cave_too_narrow"][:20]
    assert case.part2 not in [number for variants in outcomes.values() for number, _ in variants]


def test_the_deepest_cave_exposes_walls_as_far_as_150_columns_outside_the_rock():
    rock, lowest = cave.read(CAVES[-1].input)
    columns = range(min(rock)[0] - 150, max(rock)[0] + 151)
    assert len(wrong_caves.pour(rock, lowest, 2, columns=columns)[1]) < CAVES[-1].part2


def test_a_maze_at_real_size_has_the_same_answers():
    case = MAZES[-1]
    text = PUZZLES["pipe-maze"].at_real_size(case.input)
    assert [len(row) for row in text.splitlines()] == [140] * 140
    assert answers(text) == (case.part1, case.part2)


def test_the_large_cases_have_the_oracles_answers():
    assert (REAL_MAZE.part1, REAL_MAZE.part2) == maze.answers(REAL_MAZE.input)
    assert (REAL_CAVE.part1, REAL_CAVE.part2) == ORACLE["regolith-reservoir"](REAL_CAVE.input)


# The largest value among 24 real inputs of each puzzle, with LF line ends.
LARGEST_REAL = {
    "bytes": 30_179,
    "lines": 179,
    "characters in a line": 326,
    "points in a line": 30,
    "points": 2_898,
    "cells of rock": 729,
    "columns left of the source": 90,
    "columns right of the source": 80,
    "width": 106,
    "depth": 181,
    "part 1": 1_406,
    "part 2": 31_722,
    "tiles on the loop": 14_290,
    "tiles enclosed": 601,
}


def measures_of_cave(case):
    rock, lowest = cave.read(case.input)
    lines = case.input.splitlines()
    left, right = min(rock)[0], max(rock)[0]
    return {
        "bytes": len(case.input),
        "lines": len(lines),
        "characters in a line": max(map(len, lines)),
        "points in a line": max(line.count(",") for line in lines),
        "points": case.input.count(","),
        "cells of rock": len(rock),
        "columns left of the source": 500 - left,
        "columns right of the source": right - 500,
        "width": right - left + 1,
        "depth": lowest,
        "part 1": case.part1,
        "part 2": case.part2,
    }


def measures_of_maze(case):
    return {"tiles on the loop": 2 * case.part1, "tiles enclosed": case.part2}


@pytest.mark.parametrize("measure", LARGEST_REAL)
def test_the_cases_come_within_2_percent_of_the_largest_real_input_and_never_pass_it(measure):
    cases = [
        *map(measures_of_cave, [*CAVES, REAL_CAVE]),
        *map(measures_of_maze, [*MAZES, REAL_MAZE]),
    ]
    largest = max(measures.get(measure, 0) for measures in cases)
    assert 0.98 * LARGEST_REAL[measure] <= largest <= LARGEST_REAL[measure]


@each(LARGE_CAVES)
def test_a_large_caves_pile_spreads_no_further_beyond_its_rock_than_a_real_one(case):
    rock, lowest = cave.read(case.input)
    assert max(min(rock)[0] - (499 - lowest), 501 + lowest - max(rock)[0]) <= 166


def test_a_program_that_drops_the_end_of_the_longest_cave_or_of_its_lines_is_wrong():
    lines = REAL_CAVE.input.splitlines()
    without_last_points = [" -> ".join(line.split(" -> ")[:28]) for line in lines]
    for kept in (lines[:-1], without_last_points):
        part1, part2 = answers("\n".join(kept))
        assert (part1 == REAL_CAVE.part1, part2 == REAL_CAVE.part2) == (False, False)


@pytest.mark.parametrize(
    ("case", "programs", "part"),
    [(REAL_MAZE, wrong_mazes, 1), (REAL_MAZE, wrong_mazes, 2), (REAL_CAVE, wrong_caves, 1)],
    ids=["maze, part 1", "maze, part 2", "cave, part 1"],
)
def test_a_case_of_real_size_exposes_every_known_mistake(case, programs, part):
    right = (case.part1, case.part2)[part - 1]
    for name, variants in programs.outcomes(case.input, part).items():
        assert {number for number, _ in variants} != {right}, name


def test_the_maze_of_real_size_encloses_just_the_free_tiles_of_its_middle_as_real_ones_do():
    tiles, loop = maze.read(REAL_MAZE.input)
    middle = set(product(range(35, 105), repeat=2))
    assert max(tiles) == (139, 139)
    assert set(maze.enclosed(tiles, loop)) == middle - set(loop)
