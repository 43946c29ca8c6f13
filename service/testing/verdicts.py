"""Judge each run, and gather the report as JSON data."""

import re
import shlex
import signal
from argparse import Namespace
from typing import Any

from service.puzzles import DEFAULT_LIMITS, draw
from service.puzzles.cases import Case
from service.puzzles.checking import Match, failing_traits, mistakes_on_every_task
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import parse_input
from service.puzzles.puzzle import Puzzle
from service.testing.folder import CannotTestError
from service.testing.output import MIN_RIGHT, Place, numbers_in, places_of
from service.testing.program import Run

NEVER_CHANGES = (
    "the program's output never changes with the input. Name the file that it reads with "
    "--input-as, or put {} in the command if it takes a file name. If the input is compiled in, "
    "compile in the command. If it prints its answers oddly, pick them out with --answer."
)
ALWAYS_ASSERTS = "an assertion fails on every case. If it expects your own answers, take it out."
NOT_FOUND = (
    "Cannot tell: nothing in the output is surely the answer to part {}. If your program solves "
    "one part, add --part 1 or --part 2. Or pick the answers out with --answer 'total: (\\d+)'."
)
ONLY_OWN = "It fails every case, so look for a size or a value that is taken from your own input."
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
        numbers = [self.numbers[place] for place in places if place in self.numbers]
        return min(numbers, key=lambda number: number != self.answers[part - 1], default=None)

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


def check_that_input_matters(
    trials: list[Trial], own: Trial | None, sees_reads: bool, notes: list[str]
) -> None:
    """Refuse to judge a program that may be sound, but never got to solve a case."""
    runs = [trial.run for trial in trials]
    was_read, crashed = any(run.read_input for run in runs), any(run.crashed for run in runs)
    alike = all(trial.numbers == trials[0].numbers for trial in trials)
    asserts = all(run.crashed and "assert" in run.errors.lower() for run in runs)
    if any(run.status is None for run in runs):
        return
    if (sees_reads and not was_read) or (alike and not (crashed and was_read)):
        reason = NEVER_CHANGES
    elif asserts and not (own and own.run.crashed):
        reason = ALWAYS_ASSERTS
    else:
        return
    errors = [f"Its error output ended:\n{last_lines(runs[0].errors)}"] if crashed else []
    raise CannotTestError("\n".join([reason, *notes, *errors]))


def judge(
    puzzle: Puzzle[Any], trials: list[Trial], own: Trial | None, notes: list[str], args: Namespace
) -> dict[str, Any]:
    def mistakes_at(part: int, *places: Place) -> list[Match]:
        tasks: list[Task[Any]] = []
        for trial in trials:
            parsed, given = trial.parsed, trial.printed(part, list(places))
            if not isinstance(given, int):
                return []
            tasks.append(Task(parsed.lines, parsed.model, part, trial.answers[part - 1], given))
        return mistakes_on_every_task(puzzle, tasks)

    # A real input's answers are too large to turn up by chance, so that one run is proof enough.
    proof = trials + ([own] * MIN_RIGHT if own and min(own.answers) >= 100 else [])
    outputs = [(trial.numbers, trial.answers) for trial in proof]
    parts = [args.part] if args.part else [1, 2]
    places = {part: places_of(part, outputs, bool(args.part), mistakes_at) for part in parts}
    rows = {trial: trial.row(places) for trial in trials}
    failed = [trial for trial in trials if rows[trial]["result"] != "passed"]
    passed = [trial for trial in trials if trial not in failed]
    own_result = own.own_result([part for part in parts if places[part]]) if own else None
    unseen = " or ".join(str(part) for part in parts if not places[part])
    remarks = {
        NOT_FOUND.format(unseen): unseen and any(trial.run.status == 0 for trial in trials),
        ONLY_OWN: own_result == "passed" and not passed,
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
        "mistakes": [
            {"part": part, "id": match.id, "explanation": match.explanation}
            for part in parts
            for match in mistakes_at(part, *places[part])
        ],
        "smallest": smallest(puzzle, [rows[trial] for trial in failed], args) if failed else None,
        "notes": notes + [remark for remark, applies in remarks.items() if applies],
    }


def smallest(puzzle: Puzzle[Any], failed: list[dict[str, Any]], args: Namespace) -> dict[str, Any]:
    texts = {case.id: case.input for case in puzzle.cases}
    row = min(failed, key=lambda row: len(texts[row["id"]]))
    wrong = [name for name, right in row["expected"].items() if row["printed"].get(name) != right]
    part = int(next((name for name in wrong if name in row["printed"]), [*row["expected"]][-1])[-1])
    file = args.input_as or "case.txt"
    command = shlex.join(word.replace("{}", file) for word in args.program)
    return row | {
        "input": texts[row["id"]],
        "part": part,
        "picture": draw(texts[row["id"]], puzzle.id, part, axes=True).text,
        "save_as": file,
        "command": command if args.input_as or "{}" in str(args.program) else f"{command} < {file}",
    }


def last_lines(text: str) -> str:
    return "\n".join(line[:200] for line in text.strip().splitlines()[-8:])
