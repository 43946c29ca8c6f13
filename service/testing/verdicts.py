"""Judge the trials, and gather the report as JSON data."""

import shlex
from argparse import Namespace
from typing import Any

from service.puzzles import draw
from service.puzzles.checking import failing_traits
from service.puzzles.puzzle import Puzzle
from service.testing.answers import answer_places
from service.testing.output import Place
from service.testing.trial import Trial, known_mistakes

Json = dict[str, Any]

PICTURE_WIDTH = 90
PART_NOT_FOUND = (
    "Cannot tell: nothing in the output is surely the answer to part {}. Test one part at a time "
    "with --part 1 or --part 2, or pick the answers out with --answer 'total: (\\d+)'."
)
ALL_FAILED = "It fails every case. Is a size or a value from your own input written into it?"
ALL_HUNG = "It never finished. If it is only slow, raise --timeout."


def judge(trials: list[Trial], own: Trial | None, notes: list[str], args: Namespace) -> Json:
    puzzle = trials[0].parsed.puzzle
    places = {part: answer_places(trials, own, part, bool(args.part)) for part in parts_of(args)}
    missing = [part for part in places if not places[part]]
    rows = {trial: case_row(trial, places) for trial in trials}
    passed = [trial for trial in trials if rows[trial]["result"] == "passed"]
    failed = [trial for trial in trials if trial not in passed]
    own_result = result_on_own_input(own, places) if own else None
    mistakes = mistake_rows(trials, places)

    if all(trial.run.hung for trial in trials):
        notes = [ALL_FAILED, ALL_HUNG, *notes]
    elif missing and any(trial.run.status == 0 for trial in trials):
        notes = [*notes, PART_NOT_FOUND.format(" or ".join(map(str, missing)))]
    elif not (passed or mistakes or missing) and own_result not in ("wrong", "crashed"):
        notes = [*notes, ALL_FAILED]

    has_failed = failed or own_result in ("wrong", "crashed")
    return {
        "puzzle": puzzle.id,
        "verdict": "failed" if has_failed else "unknown" if missing else "passed",
        "cases": list(rows.values()),
        "own_input": own_result,
        "fails_when": fails_when(failed, passed),
        "mistakes": mistakes,
        "smallest": smallest(puzzle, [rows[trial] for trial in failed], args) if failed else None,
        "notes": notes,
    }


def parts_of(args: Namespace) -> list[int]:
    return [args.part] if args.part else [1, 2]


def case_row(trial: Trial, places: dict[int, list[Place]]) -> Json:
    run = trial.run
    expected = {f"part{part}": trial.right[part] for part in places}
    printed = {f"part{part}": trial.printed(part, places[part]) for part in places if places[part]}
    gave_up = run.status != 0 and None in printed.values()
    if run.hung:
        result = "hung"
    elif printed != expected and (run.crashed or gave_up):  # a crash after the answers is harmless
        result = "crashed"
        # Output that stops early has other numbers where the answers would be.
        printed = {name: n if n == expected[name] else None for name, n in printed.items()}
    else:
        result = "passed" if all(printed[name] == expected[name] for name in printed) else "wrong"
    return {
        "id": trial.case.id,
        "tests": trial.case.tests,
        "seconds": round(run.seconds, 2),
        "result": result,
        "expected": expected,
        "printed": printed,
        "error": run.last_words() if result == "crashed" else None,
    }


def result_on_own_input(own: Trial, places: dict[int, list[Place]]) -> str:
    parts = [part for part in places if places[part]]
    if own.run.hung:
        return "out_of_time"
    if own.count_solved(parts) == len(parts):
        return "passed" if parts else "unknown"
    return "crashed" if own.run.crashed else "wrong"


def mistake_rows(trials: list[Trial], places: dict[int, list[Place]]) -> list[Json]:
    return [
        {"part": part, "id": match.id, "explanation": match.explanation}
        for part in places
        for match in known_mistakes(trials, part, places[part])
    ]


def fails_when(failed: list[Trial], passed: list[Trial]) -> list[str]:
    def traits(trials: list[Trial]) -> list[list[str]]:
        return [trial.parsed.puzzle.traits(trial.parsed.model) for trial in trials]

    # A single pass may be luck, and differs from the failures in nearly everything.
    return failing_traits(traits(failed), traits(passed)) if failed and len(passed) > 1 else []


def smallest(puzzle: Puzzle[Any], failed: list[Json], args: Namespace) -> Json:
    """The row of the smallest failing case, with its picture and how to run it again."""
    texts = {case.id: case.input for case in puzzle.cases}  # as published, without any padding
    row = min(failed, key=lambda row: len(texts[row["id"]]))
    text = texts[row["id"]]
    part1_failed = "part1" in row["printed"] and row["printed"]["part1"] != row["expected"]["part1"]
    part = args.part or (1 if part1_failed else 2)
    file = args.input_as or "case.txt"
    command = shlex.join(word.replace("{}", file) for word in args.program)
    reads_stdin = not args.input_as and not any("{}" in word for word in args.program)
    return row | {
        "input": text,
        "part": part,
        "picture": picture(puzzle, text, part),
        "save_as": file,
        "command": f"{command} < {file}" if reads_stdin else command,
    }


def picture(puzzle: Puzzle[Any], text: str, part: int) -> str:
    width = len(draw(text, puzzle.id, part).rows[0])
    scale = 1 + width // PICTURE_WIDTH
    return draw(text, puzzle.id, part, axes=scale == 1, scale=scale).text
