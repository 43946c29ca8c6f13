from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import strategies
from reference import ORACLES, cave, generators, wrong_caves, wrong_mazes
from samples import CAVE, MAZE, ROOT, answers
from service.puzzles import Limits, OptionError, PuzzleError, check
from service.puzzles.checking import failing_traits, mistakes_on_every_task
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import parse_input
from service.puzzles.registry import PUZZLES

WRONG_PROGRAMS = {"regolith-reservoir": wrong_caves, "pipe-maze": wrong_mazes}
CATALOGUE = [
    pytest.param(name, mistake, id=f"{name}-{mistake.id}-{mistake.part}")
    for name, puzzle in PUZZLES.items()
    for mistake in puzzle.mistakes
]
MAZE_CASES = PUZZLES["pipe-maze"].cases
parts = st.sampled_from([1, 2])


def checked(text, part, number):
    (result,) = check(text, **{f"part{part}": number}).checks
    return result


def task_of(text, part, number):
    parsed = parse_input(text, None, Limits())
    return Task(parsed.lines, parsed.model, part, answers(text)[part - 1], number)


def some_of(numbers):
    """At most five, from the least to the greatest: a floor alone has sixty variants."""
    ordered = sorted(numbers)
    return {ordered[step * (len(ordered) - 1) // 4] for step in range(5)}


def assert_names_exactly_the_wrong_programs(puzzle, text, part):
    outcomes = WRONG_PROGRAMS[puzzle].outcomes(text, part)
    task = task_of(text, part, 0)
    for mistake in PUZZLES[puzzle].mistakes:
        if mistake.part == part:
            numbers = some_of({number for number, _ in outcomes[mistake.id]})
            for number in (numbers | {task.right - 2, max(numbers) + 1}) - {task.right}:
                found = {variant.look_at for variant in mistake.run(replace(task, given=number))}
                assert found == {place for n, place in outcomes[mistake.id] if n == number}


@settings(max_examples=40)
@given(strategies.small_caves | st.builds(generators.cave, strategies.seeds, st.just(20)), parts)
def test_a_cave_names_exactly_the_wrong_programs_that_give_the_number(text, part):
    assert_names_exactly_the_wrong_programs("regolith-reservoir", text, part)


@settings(max_examples=40)
@given(st.builds(generators.maze, strategies.seeds, st.integers(2, 18), st.integers(2, 18)), parts)
def test_a_maze_names_exactly_the_wrong_programs_that_give_the_number(text, part):
    assert_names_exactly_the_wrong_programs("pipe-maze", text, part)


@pytest.mark.parametrize(
    "text",
    [
        "500,0 -> 500,0",
        "499,0 -> 490,0",
        "501,3 -> 509,3",
        "-1000000,4 -> -999998,4\n1000000,2 -> 1000000,1",
        "499,1 -> 501,1\n400,5 -> 400,5",
    ],
)
@pytest.mark.parametrize("part", [1, 2])
def test_mistakes_are_named_in_caves_at_the_edge_of_the_rules(text, part):
    assert_names_exactly_the_wrong_programs("regolith-reservoir", text, part)


@pytest.mark.parametrize(
    "text", [".S7..\n.|L-7\nFJ.FJ\nL-7|.\n..LJ.", "..S7.\nF-J|.\nL7.L7\n.|F-J\n.LJ.."]
)
def test_corners_missed_is_named_whichever_way_the_loop_bends(text):
    places = {match.id: match.look_at for match in checked(text, 2, 0).mistakes}
    assert places["corners_missed"] == (2, 2)


@pytest.mark.parametrize(("puzzle", "mistake"), CATALOGUE)
def test_each_mistakes_example_gives_its_right_and_mistaken_numbers(puzzle, mistake):
    text, right, mistaken = mistake.example
    variants = WRONG_PROGRAMS[puzzle].outcomes(text, mistake.part)[mistake.id]
    assert ORACLES[puzzle].answers(text)[mistake.part - 1] == right != mistaken
    assert mistaken in dict(variants)
    matches = {match.id: match for match in checked(text, mistake.part, mistaken).mistakes}
    assert matches[mistake.id].example == mistake.example
    assert "gives the same number" in matches[mistake.id].explanation


@pytest.mark.parametrize("case", [*MAZE_CASES[:6], MAZE_CASES[17]], ids=lambda case: case.id)
@pytest.mark.parametrize("part", [1, 2])
def test_a_mazes_example_gives_its_number_under_each_variant_that_it_is_shown_for(case, part):
    outcomes = wrong_mazes.outcomes(case.input, part)
    for number in {number for variants in outcomes.values() for number, _ in variants}:
        for match in checked(case.input, part, number).mistakes:
            text, right, mistaken = match.example
            on_example = wrong_mazes.outcomes(text, part)[match.id]
            pairs = zip(outcomes[match.id], on_example, strict=True)
            assert {theirs for (ours, _), (theirs, _) in pairs if ours == number} == {mistaken}
            assert answers(text)[part - 1] == right != mistaken


def match_of(name, text, part, number):
    (match,) = [match for match in checked(text, part, number).mistakes if match.id == name]
    return match


def grains(text, **mistake):
    return len(wrong_caves.pour(*cave.read(text), 2, **mistake)[1])


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (-30, "y = 5, 30 rows too high"),
        (-1, "y = 34, 1 row too high"),
        (30, "y = 65, 30 rows too low"),
    ],
)
def test_a_misplaced_floor_is_named_with_an_example_of_its_own(error, words):
    text = "495,33 -> 503,33"
    match = match_of("floor_misplaced", text, 2, grains(text, floor=2 + error))
    example, right, mistaken = match.example
    assert words in match.explanation
    assert grains(example) == right != mistaken == grains(example, floor=2 + error)


@pytest.mark.parametrize("error", [-31, 31])
def test_a_floor_more_than_30_rows_away_is_not_named(error):
    text = "495,33 -> 503,33"
    assert checked(text, 2, grains(text, floor=2 + error)).mistakes == []


@pytest.mark.parametrize("margin", [0, 1, 7])
def test_a_narrow_cave_has_an_example_for_its_own_margin(margin):
    number = grains(CAVE, columns=range(495 - margin, 504 + margin))
    example, right, mistaken = match_of("cave_too_narrow", CAVE, 2, number).example
    assert grains(example) == right != mistaken
    assert mistaken == grains(example, columns=range(498 - margin, 503 + margin))


@pytest.mark.parametrize("text", [CAVE, MAZE])
@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(("error", "words"), [(1, "one too many"), (-1, "one too few")])
def test_off_by_one_says_too_many_or_too_few_to_suit_the_given_number(text, part, error, words):
    match = match_of("off_by_one", text, part, answers(text)[part - 1] + error)
    assert match.example.mistaken - match.example.right == error
    assert f"counts {words} gives" in match.explanation


@pytest.mark.parametrize(("part", "number"), [(1, 0), (2, 47)])
def test_backward_segments_example_holds_if_the_floor_is_taken_from_the_drawn_rock(part, number):
    text = "502,3 -> 498,3\n501,5 -> 502,5"
    example = match_of("backward_segments_skipped", text, part, number).example
    segments = [
        segment for line in example.input.splitlines() for segment in cave.segments_of(line)
    ]
    rock = wrong_caves.drawn(segments)
    assert len(wrong_caves.pour(rock, max(y for _, y in rock), part)[1]) == example.mistaken


@pytest.mark.parametrize(
    ("name", "text", "part", "number", "words"),
    [
        ("junk_not_counted", "S---7\n|.F-|\nL---J", 2, 1, "is enclosed, but"),
        ("outside_counted", ".S-7\n.|.|\n.L-J", 2, 3, "is outside the loop, but"),
        ("segment_end_missing", "498,3 -> 502,3", 2, 19, "is rock, but"),
        ("floor_misplaced", "498,3 -> 502,3", 2, 11, "leaves it empty"),
        ("floor_misplaced", "498,3 -> 502,3", 2, 27, "puts a grain here"),
    ],
)
def test_a_match_says_what_the_mistake_gets_wrong_at_its_cell(name, text, part, number, words):
    assert words in match_of(name, text, part, number).look_at_note


@pytest.mark.parametrize(
    ("text", "number", "words"),
    [
        (MAZE, -50, "cannot be negative"),
        (MAZE, 50, "S hides a |"),
        ("S-7\n|.|\nL-J", 50, "S hides an F and S is on the border"),
        (CAVE, 0, "counted nothing"),
        ("499,501 -> 501,501", 5, "try the puzzle's cases"),
    ],
)
def test_a_number_that_no_mistake_gives_has_advice(text, number, words):
    result = checked(text, 2, number)
    assert result.mistakes == []
    assert words in result.advice
    assert "puzzle-service test" in result.advice


def test_advice_points_out_only_what_stands_out_for_that_part():
    real_maze, real_cave = (PUZZLES[name].real_size_case.input for name in sorted(PUZZLES))
    assert "when S hides a 7. To find" in checked(real_maze, 2, 99_999).advice
    assert "the first lost grain falls between rocks. To" in checked(real_cave, 1, 99_999).advice
    assert checked(real_cave, 2, 99_999).advice.startswith("To find")


def test_a_right_or_explained_number_has_no_advice():
    assert [result.advice for result in check(MAZE, part1=5, part2=3).checks] == [None, None]


def test_a_mistake_is_named_for_many_inputs_only_if_one_variant_gives_every_number():
    def named(variants):
        tasks = [
            task_of(case.input, 2, wrong_mazes.outcomes(case.input, 2)["start_not_replaced"][at][0])
            for case, at in zip(MAZE_CASES, variants, strict=False)
        ]
        return [match.id for match in mistakes_on_every_task(PUZZLES["pipe-maze"], tasks)]

    assert named([0, 0, 0, 0, 0, 0]) == ["start_not_replaced"]
    assert named([0, 1, 0, 1, 0, 1]) == []


def test_the_catalogue_has_one_record_for_each_mistake_and_part():
    for name, text in [("regolith-reservoir", CAVE), ("pipe-maze", MAZE)]:
        programs = [(id, p) for p in (1, 2) for id in WRONG_PROGRAMS[name].outcomes(text, p)]
        assert sorted((m.id, m.part) for m in PUZZLES[name].mistakes) == sorted(programs)


def test_a_right_number_names_no_mistake_even_if_a_mistaken_program_gives_it():
    report = check("Title\n" + MAZE, part1=5, part2=2)
    assert [(c.part, c.given, c.verdict, c.mistakes) for c in report.checks] == [
        (1, 5, "right", []),
        (2, 2, "right", []),
    ]
    assert (report.puzzle, [w.code for w in report.warnings]) == ("pipe-maze", ["skipped_line"])


def test_a_report_does_not_hold_the_right_answer():
    report = check(CAVE, part1=0, part2=120)
    assert "part1_not_added" in [match.id for match in report.checks[1].mistakes]
    assert "140" not in str(asdict(report))


@pytest.mark.parametrize(
    ("text", "diagnosed"),
    [
        ("499,500 -> 501,500", True),
        ("499,501 -> 501,501", False),
        ("S7\n" + "||\n" * 124_998 + "LJ", True),
        ("S7\n" + "||\n" * 124_999 + "LJ", False),
    ],
    ids=["deepest", "too deep", "largest", "too large"],
)
def test_past_250000_cells_only_the_verdict_is_given(text, diagnosed):
    report = check(text, part1=answers(text)[0] + 1)
    assert (report.checks[0].verdict, bool(report.checks[0].mistakes)) == ("too_high", diagnosed)
    warnings = [(warning.code, warning.line) for warning in report.warnings]
    assert warnings == ([] if diagnosed else [("too_large_to_diagnose", None)])


def test_a_check_needs_a_number():
    with pytest.raises(OptionError, match="part1, part2 or both") as caught:
        check(MAZE)
    assert caught.value.field == "part1"


def test_checking_a_broken_input_refuses_it_with_its_place():
    with pytest.raises(PuzzleError, match="Line 3, column 3: no loop closes"):
        check("S-7\n..|\n..J", part1=1)


@pytest.mark.parametrize(
    ("failed", "passed", "shared"),
    [
        (["ax", "bx", "c"], ["dx", "ex", "fx"], "abc"),
        (["ab", "b"], ["c"], "b"),
        (["a", "b"], ["b", "c"], ""),
        (["a", "a"], ["a"], ""),
        (["a"], [], ""),
    ],
)
def test_failing_traits_account_for_every_failure_and_fit_no_pass(failed, passed, shared):
    assert failing_traits(list(map(list, failed)), list(map(list, passed))) == list(shared)


def test_the_docs_list_every_known_mistake():
    manual = (ROOT / "docs/testing.md").read_text("utf-8")
    ids = {mistake.id for puzzle in PUZZLES.values() for mistake in puzzle.mistakes}
    assert [name for name in ids if f"| `{name}` |" not in manual] == []
