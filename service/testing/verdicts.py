"""Judge each run, and gather the report as JSON data."""

import re
import shlex
import signal
from argparse import Namespace
from functools import partial
from typing import Any

from service.puzzles import DEFAULT_LIMITS, draw
from service.puzzles.cases import Case
from service.puzzles.checking import Match, failing_traits, mistakes_on_every_task
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import parse_input
from service.puzzles.puzzle import Puzzle
from service.testing.output import Place, numbers_in, places_of
from service.testing.program import Run

NEVER_CHANGES = (
    "the program's output never changes with the input. Name the file that it reads with "
    "--input-as, or put {} in the command if it takes a file name. If the input is compiled in, "
    "compile in the command. If it prints its answers oddly, pick them out with --answer."
)
ALWAYS_ASSERTS = "an assertion fails on every case. If it expects your own answers, take it out."
MISSING_FILE = re.compile(r"No such file|NotFound(Error|Exception)|ENOENT")
ALWAYS_MISSES = "a file is missing on every case. Run from a folder that holds all that it needs."
NOT_FOUND = (
    "Cannot tell: nothing in the output is surely the answer to part {}. If your program solves "
    "one part, add --part 1 or --part 2. Or pick the answers out with --answer 'total: (\\d+)'."
)
ALL_FAILED = "It fails every case. Is a size or a value from your own input written into it?"
ALL_HUNG = "It never finished. If it is only slow to start, raise --timeout."


class Trial:
    """A case, and what the program did with it."""

    def __init__(self, case: Case, run: Run, answer: re.Pattern[str] | None) -> None:
        self.case, self.run, self.answers = case, run, (case.part1, case.part2)
        self.parsed = parse_input(case.input, None, DEFAULT_LIMITS)
        text = run.output if run.crashed else f"{run.errors}\n{run.output}"
        if answer:
            picked = [
                piece for found in answer.finditer(text) for piece in found.groups() or [found[0]]
            ]
            text = "\n".join(f"answer {piece}" for piece in picked if piece)
        self.numbers = numbers_in("" if run.status is None else text, self.answers)
        self.right_numbers = sum(number in self.numbers.values() for number in self.answers)

    def printed(self, part: int, places: list[Place]) -> float | None:
        """The right number if one of the places holds it, or else the first that they hold."""
        right = self.answers[part - 1]
        numbers = [self.numbers[place] for place in places if place in self.numbers]
        # Cutting long output moves the numbers out of their places, so any place will do.
        is_right = right in (self.numbers.values() if self.run.was_cut and places else numbers)
        return right if is_right else next(iter(numbers), None)

    def row(self, places: dict[int, list[Place]]) -> dict[str, Any]:
        run, error = self.run, None
        expected = {f"part{part}": self.answers[part - 1] for part in places}
        printed = {f"part{part}": self.printed(part, at) for part, at in places.items() if at}
        if run.status is None:
            result = "hung"
        elif printed != expected and (run.crashed or (run.status and None in printed.values())):
            end = signal.strsignal(-run.status) if run.status < 0 else f"exit status {run.status}"
            result, error = "crashed", last_lines(f"{run.errors.rstrip()}\n({end})")
        else:
            result = "passed" if printed.items() <= expected.items() else "wrong"
        about = {"id": self.case.id, "tests": self.case.tests, "seconds": round(run.seconds, 2)}
        return about | {"result": result, "expected": expected, "printed": printed, "error": error}

    def own_result(self, parts: list[int]) -> str:
        if self.run.status is None:
            return "out_of_time"
        if all(self.answers[part - 1] in self.numbers.values() for part in parts):
            return "passed" if parts else "unknown"
        return "crashed" if self.run.crashed else "wrong"


def why_untestable(trials: list[Trial], own: Trial | None, sees_reads: bool) -> str | None:
    """For a program that solved nothing: why it may be sound all the same, and what to do."""
    runs = [trial.run for trial in trials]
    was_read, crashed = any(run.read_input for run in runs), any(run.crashed for run in runs)
    alike = all(trial.numbers == trials[0].numbers for trial in trials)
    if any(run.status is None for run in runs):
        return None
    if (sees_reads and not was_read) or (alike and not (crashed and was_read)):
        return NEVER_CHANGES
    if all(run.crashed and MISSING_FILE.search(run.errors) for run in runs):
        return ALWAYS_MISSES
    asserts = all(run.crashed and "assert" in run.errors.lower() for run in runs)
    return ALWAYS_ASSERTS if asserts and not (own and own.run.crashed) else None


def known_mistakes(trials: list[Trial], part: int, *places: Place) -> list[Match]:
    """Those that give, on every case, the number that the program printed at these places."""
    tasks: list[Task[Any]] = []
    for trial in trials:
        parsed, given = trial.parsed, trial.printed(part, list(places))
        if not isinstance(given, int):
            return []
        tasks.append(Task(parsed.lines, parsed.model, part, trial.answers[part - 1], given))
    return mistakes_on_every_task(parsed.puzzle, tasks)


def answer_places(
    trials: list[Trial], own: Trial | None, only: int | None
) -> dict[int, list[Place]]:
    outputs, places = [(trial.numbers, trial.answers) for trial in trials], {}
    for part in [only] if only else [1, 2]:
        numbers, right = (own.numbers, own.answers[part - 1]) if own else ({}, 0)
        proven = [at for at in numbers if numbers[at] == right and right >= 100]
        places[part] = places_of(part, outputs, bool(only), proven, partial(known_mistakes, trials))
    return places


def judge(
    trials: list[Trial], own: Trial | None, notes: list[str], args: Namespace
) -> dict[str, Any]:
    puzzle, places = trials[0].parsed.puzzle, answer_places(trials, own, args.part)
    rows = {trial: trial.row(places) for trial in trials}
    failed = [trial for trial in trials if rows[trial]["result"] != "passed"]
    passed = [trial for trial in trials if trial not in failed]
    own_result = own.own_result([part for part in places if places[part]]) if own else None
    unseen = " or ".join(str(part) for part in places if not places[part])
    mistakes = [
        {"part": part, "id": match.id, "explanation": match.explanation}
        for part in places
        for match in known_mistakes(trials, part, *places[part])
    ]
    remarks = {
        NOT_FOUND.format(unseen): unseen and any(trial.run.status == 0 for trial in trials),
        ALL_FAILED: not (passed or mistakes or unseen) and own_result in ("passed", None),
        ALL_HUNG: all(trial.run.status is None for trial in trials),
    }
    verdict = "unknown" if unseen else "passed"
    traits = ([puzzle.traits(trial.parsed.model) for trial in some] for some in (failed, passed))
    return {
        "puzzle": puzzle.id,
        "verdict": "failed" if failed or own_result in ("wrong", "crashed") else verdict,
        "cases": list(rows.values()),
        "own_input": own_result,
        "fails_when": failing_traits(*traits),
        "mistakes": mistakes,
        "smallest": smallest(puzzle, [rows[trial] for trial in failed], args) if failed else None,
        "notes": notes + [remark for remark, applies in remarks.items() if applies],
    }


def smallest(puzzle: Puzzle[Any], failed: list[dict[str, Any]], args: Namespace) -> dict[str, Any]:
    texts = {case.id: case.input for case in puzzle.cases}
    row = min(failed, key=lambda row: len(texts[row["id"]]))
    wrong = [name for name, number in row["printed"].items() if number != row["expected"][name]]
    part = 1 if "part1" in wrong else args.part or 2
    text = texts[row["id"]]
    scale = 1 + len(draw(text, puzzle.id, part).rows[0]) // 90  # to fit a terminal
    file = args.input_as or "case.txt"
    command = shlex.join(word.replace("{}", file) for word in args.program)
    return row | {
        "input": text,
        "part": part,
        "picture": draw(text, puzzle.id, part, axes=scale == 1, scale=scale).text,
        "save_as": file,
        "command": command if args.input_as or "{}" in str(args.program) else f"{command} < {file}",
    }


def last_lines(text: str) -> str:
    return "\n".join(line[:200] for line in text.strip().splitlines()[-8:])
