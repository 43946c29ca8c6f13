"""Judge the trials, and gather the report as JSON data."""

from argparse import Namespace
from pathlib import Path
from textwrap import indent
from typing import Any

from service.puzzles import draw
from service.puzzles.checking import failing_traits
from service.puzzles.puzzle import Puzzle
from service.system import as_typed
from service.testing.answers import always_stops_early, answer_places, often_right
from service.testing.output import Place
from service.testing.program import Run
from service.testing.trial import Trial, known_mistakes

Json = dict[str, Any]
Places = dict[int, list[Place]]  # where the program prints each part; empty if we cannot tell

PICTURE_WIDTH = 90
PART_NOT_FOUND = (
    "Cannot tell: nothing in the output is surely the answer to part {}. Test one part at a time "
    "with --part 1 or --part 2, or pick the answers out with --answer 'total: (\\d+)'."
)
NOTHING_SAVED = "No case failed, so --save wrote nothing."
PART_NOT_REACHED = "Cannot tell: on every small case it crashed or hung, with no answer to part {}."
USUAL_CAUSES = """\
That may be a fault. In a sound program, the usual causes are:
  - a check of its answers against those for your own input
  - a prompt, such as "Which part?"
  - reading until a blank line, which the cases do not have
  - a missing file
  - a size or another value from your own input that is built in
  - a run that needs more than --timeout"""


def judge(trials: list[Trial], own: Trial | None, notes: list[str], args: Namespace) -> Json:
    places = {part: answer_places(trials, own, part, bool(args.part)) for part in parts_of(args)}
    stops = always_stops_early(trials)
    for part in places:  # a large case alone does not show that the part works
        if stops and all(
            t.printed(part, places[part]) is None for t in trials if not t.case.is_large
        ):
            places[part] = []
    missing = " or ".join(str(part) for part in places if not places[part])
    rows = {trial: case_row(trial, places, stops) for trial in trials}
    failed = [trial for trial in trials if rows[trial]["result"] != "passed"]
    wrong = [
        trial
        for trial in failed
        if rows[trial]["printed"].items() - rows[trial]["expected"].items()
    ]
    own_result = result_on_own_input(own, trials, places) if own else None

    # A crash or a hang is no failure if we have never seen the program get past it.
    blamed = wrong if stops and missing else failed
    own_failed = own_result == "wrong" or (own_result == "crashed" and not missing)
    if stops and missing:
        notes = [f"{PART_NOT_REACHED.format(missing)} {usual_causes(trials[0].run)}", *notes]
    elif missing:
        notes = [*notes, PART_NOT_FOUND.format(missing)]
    if args.save:
        notes = [*notes, save(smallest(blamed or failed), args.save) if failed else NOTHING_SAVED]
    return {
        "puzzle": trials[0].parsed.puzzle.id,
        "verdict": "failed" if blamed or own_failed else "unknown" if missing else "passed",
        "cases": list(rows.values()),
        "own_input": own_result,
        "own_error": own.run._replace(output="").last_words()
        if own and own_result == "crashed"
        else None,
        "fails_when": fails_when(blamed, [trial for trial in trials if trial not in blamed]),
        "mistakes": mistake_rows(trials, places),
        "smallest": in_detail(smallest(blamed), rows, args) if blamed else None,
        "notes": notes,
    }


def parts_of(args: Namespace) -> list[int]:
    return [args.part] if args.part else [1, 2]


def usual_causes(run: Run) -> str:
    return f"Its first run ended:\n{indent(run.last_words(), '  ')}\n{USUAL_CAUSES}"


def case_row(trial: Trial, places: Places, always_stops: bool) -> Json:
    """A crash or a hang after the right answers is harmless."""
    run = trial.run
    expected = {f"part{part}": trial.right[part] for part in places}
    printed = {f"part{part}": trial.printed(part, places[part]) for part in places if places[part]}
    if (run.crashed or run.hung) and not always_stops:
        # Output that stops earlier than usual has other numbers where the answers would be.
        printed = {name: n if n == expected[name] else None for name, n in printed.items()}
    is_short = None in printed.values() or (
        len(printed) < len(places) and (run.crashed or run.hung)
    )
    if is_short and run.status != 0:
        result = "hung" if run.hung else "crashed"
    else:
        result = "passed" if printed.items() <= expected.items() else "wrong"
    return {
        "id": trial.case.id,
        "tests": trial.case.tests,
        "seconds": round(run.seconds, 2),
        "result": result,
        "expected": expected,
        "printed": printed,
        "error": run.last_words() if result == "crashed" else None,
    }


def result_on_own_input(own: Trial, trials: list[Trial], places: Places) -> str:
    def is_right(part: int) -> bool:
        # Lines of progress may move the answer on so large an input, but it keeps its label.
        labels = {place.label for place in places[part]}
        moved = [place for place in often_right([*trials, own], part) if place.label in labels]
        return own.printed(part, places[part] + moved) == own.right[part]

    verdicts = [is_right(part) for part in places if places[part]]
    if verdicts and all(verdicts):
        return "passed"
    if own.run.hung:
        return "out_of_time"
    return "crashed" if own.run.crashed else "wrong" if verdicts else "unknown"


def mistake_rows(trials: list[Trial], places: Places) -> list[Json]:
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


def published(trial: Trial) -> str:
    """The case's text without any padding, and with plain line ends."""
    puzzle = trial.parsed.puzzle
    return {case.id: case.input for case in (*puzzle.cases, puzzle.real_size_case)}[trial.case.id]


def smallest(trials: list[Trial]) -> Trial:
    return min(trials, key=lambda trial: (trial.case.is_large, len(published(trial))))


def save(trial: Trial, name: str) -> str:
    with Path(name).open("xb") as file:
        file.write(trial.case.input.encode())
    return f"The case {trial.case.id} is saved as {name}."


def in_detail(trial: Trial, rows: dict[Trial, Json], args: Namespace) -> Json:
    """The case's row, with its picture and the command that runs it again."""
    row, text = rows[trial], published(trial)
    part1_failed = "part1" in row["printed"] and row["printed"]["part1"] != row["expected"]["part1"]
    part = args.part or (1 if part1_failed else 2)
    file = (args.save or "case.txt") if args.input in (None, *args.program) else args.input
    words = [file if word == args.input else word.replace("{}", file) for word in args.program]
    reads_stdin = not args.input and not any("{}" in word for word in args.program)
    return row | {
        "input": text,
        "part": part,
        "picture": picture(trial.parsed.puzzle, text, part),
        "save_as": file,
        "command": as_typed(words) + (f" < {as_typed([file])}" if reads_stdin else ""),
    }


def picture(puzzle: Puzzle[Any], text: str, part: int) -> str:
    width = len(draw(text, puzzle.id, part).rows[0])
    scale = 1 + width // PICTURE_WIDTH
    return draw(text, puzzle.id, part, axes=scale == 1, scale=scale).text
