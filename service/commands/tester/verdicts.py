"""Judge the trials, and gather the report as JSON data."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import Any

from service.commands.system import as_typed
from service.commands.tester.answers import Places, answer_places, near_miss, often_right
from service.commands.tester.output import Place
from service.commands.tester.program import Run
from service.commands.tester.trial import Trial, always_stops_early, known_mistakes
from service.puzzles import draw
from service.puzzles.checking import failing_traits
from service.puzzles.puzzle import Puzzle

Json = dict[str, Any]
Doubts = dict[int, list[str]]  # by part, two lines of which either may hold its answer

PICTURE_WIDTH = 90
PART_NOT_FOUND = "Cannot tell: nothing in the output is surely the answer to part {}."
NEAR_MISS = "Cannot tell which of these lines holds the answer to part {}:\n  {}\n  {}\n"
USE_PART = "If it solves one part, name that with --part 1 or --part 2. "
USE_ANSWER = "To pick the answers out, give a pattern, as in --answer 'total: (\\d+)'."
OUT_OF_TIME = "The large case {} ran out of time, which is no failure."
STOPPED = "{} of its runs had to be stopped, after at most {:.1f} s. --timeout sets that time."
HOW_IT_WAS_SAVED = "It trips on how your input is saved: it is right once that is written {}."
ONLY_AT_REAL_SIZE = "It is right at real size, so it may rely on something that real inputs share."
NOTHING_SAVED = "No case failed, so --save wrote nothing."
PART_NOT_REACHED = "Cannot tell: on every small case it crashed or was stopped before part {}."
USUAL_CAUSES = """\
That may be a fault. In a sound program, the usual causes are:
  - a check of its answers against those for your own input
  - a prompt, such as "Which part?"
  - reading until a blank line, which the cases do not have
  - a missing file
  - a size or another value from your own input that is built in
  - a run that needs more than --timeout, or that stays open without flushing its output"""


def judge(tried: list[Trial], owns: Iterator[Trial], notes: list[str], args: Namespace) -> Json:
    """`owns` runs the user's own input as it was saved, and then in plainer forms."""
    parts, own = parts_of(args), next(owns, None)
    late = [t for t in tried if t.case.is_large and t.run.hung and not t.solves(parts)]
    trials = [trial for trial in tried if trial not in late]
    places, stops = find_places(trials, own, args), always_stops_early(trials)
    doubts = {part: two for part in parts if (two := near_miss(trials, own, part, places))}
    places |= {part: [] for part in doubts}
    trials += [trial for trial in late if has_wrong_answer(trial, places)]
    rows = {trial: case_row(trial, places, stops) for trial in trials}
    failed = [trial for trial in trials if rows[trial]["result"] != "passed"]
    wrong = [t for t in failed if rows[t]["printed"].items() - rows[t]["expected"].items()]
    own_result = result_on_own_input(own, trials, places) if own else None
    own_error = own and own_result == "crashed" and own.run._replace(output="").last_words()
    plainer = owns if own_result != "passed" and any(places.values()) else iter([])
    mended = next((t for t in plainer if result_on_own_input(t, trials, places) == "passed"), None)

    # A crash or a hang is no failure if we have never seen the program get past it.
    missing = [part for part in parts if not places[part]]
    blamed = wrong if stops and missing else failed
    passed = [trial for trial in trials if trial not in blamed]
    has_failed = blamed or mended or own_result == "wrong" or (own_error and not missing)
    notes = notes + [OUT_OF_TIME.format(trial.case.id) for trial in late if trial not in trials]
    if seconds := [trial.run.seconds for trial in [*tried, own] if trial and trial.run.hung]:
        notes.append(STOPPED.format(len(seconds), max(seconds)))
    if missing:
        notes.insert(0, cannot_tell(missing, doubts, trials, args))
    if mended:
        notes.insert(0, HOW_IT_WAS_SAVED.format(mended.case.tests))
    if own_result == "passed" and trials[-1] in passed and len(passed) <= 3 < len(blamed):
        notes.append(ONLY_AT_REAL_SIZE)
    if args.save:
        notes.append(save(min(blamed or failed, key=size), args.save) if failed else NOTHING_SAVED)
    quoted = sorted(trials, key=size) + ([own] if own and own_result == "wrong" else [])
    return {
        "puzzle": trials[0].parsed.puzzle.id,
        "verdict": "failed" if has_failed else "unknown" if missing else "passed",
        "cases": list(rows.values()),
        "read_from": {f"part{p}": read_from(quoted, p, places[p]) for p in parts if places[p]},
        "own_input": own_result,
        "own_error": own_error or None,
        "fails_when": fails_when(blamed, passed),
        "mistakes": mistake_rows(trials, places),
        "smallest": in_detail(min(blamed, key=size), rows, args) if blamed else None,
        "notes": notes,
    }


def find_places(trials: list[Trial], own: Trial | None, args: Namespace) -> Places:
    """A part has none if only large cases get as far as printing it."""
    found = {part: answer_places(trials, own, part, bool(args.part)) for part in parts_of(args)}
    small = [trial for trial in trials if not trial.case.is_large]
    return {
        part: places if any(trial.printed(part, places) is not None for trial in small) else []
        for part, places in found.items()
    }


def read_from(trials: list[Trial], part: int, places: list[Place]) -> str:
    """The line of the first wrong answer, or else of the first right one."""
    given = {trial: n for trial in trials if (n := trial.printed(part, places)) is not None}
    judged = [t for t in given if not t.run.stopped_early or t.is_surely_wrong(part, places)]
    return min(judged or given, key=lambda t: given[t] == t.right[part]).quote(part, places)


def has_wrong_answer(trial: Trial, places: Places) -> bool:
    return any(trial.is_surely_wrong(part, places[part]) for part in places)


def cannot_tell(missing: list[int], doubts: Doubts, trials: list[Trial], args: Namespace) -> str:
    names, causes = " or ".join(map(str, missing)), usual_causes(trials[0].run)
    use_part, use_answer = USE_PART * (not args.part), USE_ANSWER * (not args.answer)
    if doubts:
        return "".join(NEAR_MISS.format(part, *doubts[part]) for part in doubts) + use_answer
    if args.answer and not any(trial.numbers or trial.run.stopped_early for trial in trials):
        return "Cannot tell: the pattern of --answer picks no number from the output."
    if always_stops_early(trials):
        return f"{PART_NOT_REACHED.format(names)} {causes}"
    reason = f"{PART_NOT_FOUND.format(names)} {use_part}{use_answer}"
    return f"{reason}\n{causes}" if missing == parts_of(args) else reason


def parts_of(args: Namespace) -> list[int]:
    return [args.part] if args.part else [1, 2]


def usual_causes(run: Run) -> str:
    return f"Its first run ended:\n{indent(run.last_words(), '  ')}\n{USUAL_CAUSES}"


def case_row(trial: Trial, places: Places, always_stops: bool) -> Json:
    """A crash or a hang after the right answers is harmless."""
    run = trial.run
    expected = {f"part{part}": trial.right[part] for part in places}
    found = [part for part in places if places[part]]
    printed = {f"part{part}": trial.printed(part, places[part]) for part in found}
    # Output that stops earlier than usual has other numbers where the answers would be.
    for part in found if run.stopped_early and not always_stops else []:
        name = f"part{part}"
        if printed[name] != expected[name] and not trial.is_surely_wrong(part, places[part]):
            printed[name] = None
    is_short = None in printed.values() or (run.stopped_early and len(found) < len(places))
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
    if own.run.hung and not has_wrong_answer(own, places):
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


def size(trial: Trial) -> tuple[bool, int]:
    return trial.case.is_large, len(published(trial))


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
    reads_stdin = args.input not in args.program and "{}" not in " ".join(args.program)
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
