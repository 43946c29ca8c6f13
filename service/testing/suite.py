"""Run the program on each case, and then on the user's own input."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from service.puzzles import PuzzleError, solve
from service.puzzles.cases import Case
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES
from service.testing.answers import MIN_RIGHT
from service.testing.folder import CannotTestError
from service.testing.program import Program, program_in_a_copy
from service.testing.trial import Trial
from service.testing.verdicts import Json, judge, parts_of

# A case with so large an answer takes a slow program about as long as a real input does.
REAL_SIZE = 10_000
MISSING_FILE = re.compile(r"No such file|NotFound(Error|Exception)|ENOENT")

PADDED = "Your program needs 140 x 140 tiles: cases were padded with dots. Pad one to run it again."
NO_FINAL_NEWLINE = "Your program needs its input with no final newline."
NEVER_CHANGES = (
    "the program's output never changes with the input. Name the file that it reads with "
    "--input-as, or put {} in the command if it takes a file name. If the input is compiled in, "
    "compile in the command. If it prints its answers oddly, pick them out with --answer."
)
CRASHES_AT_ONCE = (
    "the program crashes before it reads its input. Does the command work by itself? If so, name "
    "the file that it reads with --input-as, or put {} in the command if it takes a file name."
)
ALWAYS_ASSERTS = "an assertion fails on every case. If it expects your own answers, take it out."
ALWAYS_MISSES = "a file is missing on every case. Run from a folder that holds all that it needs."


def run_suite(args: Namespace) -> Json:
    path = input_path(args.input_as) if args.input_as else None
    own_case = own_input(path, args.puzzle)
    puzzle = PUZZLES[own_case.id if own_case else args.puzzle]
    with program_in_a_copy(args.program, path) as program:
        suite = Suite(program, args)
        trials = suite.try_cases(written_forms(puzzle, own_case, args.strict))
        own = suite.try_case(own_case, args.timeout) if own_case else None
    print(file=sys.stderr)
    if reason := suite.why_untestable(trials, own):
        first = trials[0].run
        errors = [f"Its error output ended:\n{first.last_words()}"] if first.crashed else []
        raise CannotTestError("\n".join([reason, *suite.notes, *errors]))
    return judge(trials, own, suite.notes, args)


def input_path(name: str) -> Path:
    path = Path(os.path.normpath(Path(name).absolute()))
    if not path.is_relative_to(Path.cwd()):  # it may lead here through a link
        path = path.parent.resolve() / path.name
    if not path.is_relative_to(Path.cwd()) or path.is_dir():
        raise CannotTestError(
            f"--input-as {name} is not a file within the current folder. Run the command from a "
            "folder that holds both your program and its input."
        )
    return path.relative_to(Path.cwd())


def own_input(path: Path | None, puzzle: str | None) -> Case | None:
    """The user's own input, as a case whose id is its puzzle's."""
    try:
        text = path.read_bytes().decode() if path and path.is_file() else ""
        solution = solve(text, puzzle)
    except (PuzzleError, UnicodeError) as error:
        if puzzle:
            return None
        options = " or ".join(f"--puzzle {name}" for name in PUZZLES)
        problem = f" {path} does not say which: {error}" if path and path.exists() else ""
        raise CannotTestError(f"name the puzzle, with {options}.{problem}") from None
    return Case(solution.puzzle, "", text, solution.part1, solution.part2)


def written_forms(puzzle: Puzzle[Any], own: Case | None, strict: bool) -> dict[str, list[Case]]:
    """The cases in each form that a sound program may need, under the note that names the form."""
    cases = [case for case in puzzle.cases if case.like_real_inputs or strict]
    padded = [case._replace(input=puzzle.at_real_size(case.input)) for case in cases]
    sizes = {"": cases} if padded == cases else {"": cases, PADDED: padded}
    newline, endings = "\n", {"": "\n", NO_FINAL_NEWLINE: ""}
    if own:
        newline = next((end for end in ("\r\n", "\r") if end in own.input), "\n")
        endings = {"": own.input.removeprefix(own.input.rstrip("\r\n"))}

    def written(case: Case, ending: str) -> Case:
        return case._replace(input=newline.join(case.input.splitlines()) + ending)

    return {
        f"{size_note} {ending_note}".strip(): [written(case, ending) for case in sized]
        for size_note, sized in sizes.items()
        for ending_note, ending in endings.items()
    }


class Suite:
    def __init__(self, program: Program, args: Namespace) -> None:
        self.program, self.parts = program, parts_of(args)
        self.timeout: float = args.timeout
        self.answer_pattern = args.answer
        self.notes = [f"Too large to copy, and so left out: {name}" for name in program.left_out]

    def try_case(self, case: Case, timeout: float, time_to_compile: float = 0) -> Trial:
        run = self.program.run(case, timeout, time_to_compile)
        print(".", end="", file=sys.stderr, flush=True)
        return Trial(case, run, self.answer_pattern)

    def try_cases(self, forms: dict[str, list[Case]]) -> list[Trial]:
        print(f"Running {len(forms[''])} cases ", end="", file=sys.stderr, flush=True)
        form, first = self.best_form(forms)
        if form:
            self.notes.append(form)
        trials = [first]
        for case in forms[form][1:]:
            trial = self.try_case(case, self.timeout_after(trials))
            if trial.run.hung and case.part2 > REAL_SIZE:
                self.notes.append(f"The large case {case.id} ran out of time, which is no failure.")
            else:
                trials.append(trial)
        return trials

    def best_form(self, forms: dict[str, list[Case]]) -> tuple[str, Trial]:
        """The form in which the first case goes best, and its trial."""
        best_form = ""
        best = self.try_case(forms[""][0], self.timeout, time_to_compile=5 * self.timeout)
        for form, cases in forms.items():
            if form and not self.is_solved(best):
                trial = self.try_case(cases[0], self.timeout / 2)
                if trial.count_solved(self.parts) > best.count_solved(self.parts):
                    best_form, best = form, trial
        return best_form, best

    def is_solved(self, trial: Trial) -> bool:
        return trial.count_solved(self.parts) == len(self.parts)

    def timeout_after(self, trials: list[Trial]) -> float:
        """A program that has hung once has failed, so there is no need to wait so long again."""
        if not any(trial.run.hung for trial in trials):
            return self.timeout
        slowest = max((trial.run.seconds for trial in trials if not trial.run.hung), default=0)
        return min(self.timeout, max(1, self.timeout / 10, 5 * slowest))

    def why_untestable(self, trials: list[Trial], own: Trial | None) -> str | None:
        """For a program that solved nothing: why it may be sound all the same, and what to do."""
        runs = [trial.run for trial in trials]
        if sum(map(self.is_solved, trials)) >= MIN_RIGHT or any(run.hung for run in runs):
            return None
        was_read = any(run.read_input for run in runs)
        if self.program.sees_reads and not was_read:
            return CRASHES_AT_ONCE if all(run.crashed for run in runs) else NEVER_CHANGES
        crashed_on_it = was_read and any(run.crashed for run in runs)
        if not crashed_on_it and all(trial.numbers == trials[0].numbers for trial in trials):
            return NEVER_CHANGES
        if all(run.crashed and MISSING_FILE.search(run.errors) for run in runs):
            return ALWAYS_MISSES
        asserts = all(run.crashed and "assert" in run.errors.lower() for run in runs)
        return ALWAYS_ASSERTS if asserts and not (own and own.run.crashed) else None
