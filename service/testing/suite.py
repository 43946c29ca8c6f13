"""Run the program on each case, and then on the user's own input."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from service.puzzles import PuzzleError, solve
from service.puzzles.cases import Case
from service.puzzles.registry import PUZZLES
from service.testing.folder import CannotTestError
from service.testing.output import MIN_RIGHT
from service.testing.program import Program
from service.testing.verdicts import Trial, judge, last_lines, why_untestable

# A case with so large an answer takes a slow program about as long as a real input does.
REAL_SIZE = 10_000
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def run_suite(args: Namespace) -> dict[str, Any]:
    path = input_path(args.input_as) if args.input_as else None
    own = own_input(path, args.puzzle)
    puzzle = PUZZLES[own.id if own else args.puzzle]
    cases = [case for case in puzzle.cases if case.like_real_inputs or args.strict]
    with ExitStack() as clean_up:
        clean_up.callback(signal.pthread_sigmask, signal.SIG_UNBLOCK, STOP_SIGNALS)
        temporary = clean_up.enter_context(TemporaryDirectory(prefix="puzzle-service-"))
        program = Program(args.program, path, Path(temporary).resolve())
        clean_up.callback(program.kill)
        # Callbacks run last to first, so a signal waits until the cleaning is done.
        clean_up.callback(signal.pthread_sigmask, signal.SIG_BLOCK, STOP_SIGNALS)
        print(f"Running {len(cases)} cases ", end="", file=sys.stderr)
        clean_up.callback(print, file=sys.stderr)

        def attempt(case: Case, *limits: float) -> Trial:
            print(".", end="", file=sys.stderr, flush=True)
            return Trial(case, program.run(case, *limits), args.answer)

        forms = written_forms(cases, puzzle.at_real_size, own)
        trials, notes = try_cases(forms, attempt, args.timeout)
        own_trial = attempt(own, args.timeout) if own else None
    if program.left_out:
        notes.append(f"Too large to copy, and so left out: {', '.join(program.left_out)}")
    solved = sum(trial.right_numbers >= (1 if args.part else 2) for trial in trials)
    if solved < MIN_RIGHT and (reason := why_untestable(trials, own_trial, program.sees_reads)):
        run = trials[0].run
        errors = [f"Its error output ended:\n{last_lines(run.errors)}"] if run.crashed else []
        raise CannotTestError("\n".join([reason, *notes, *errors]))
    return judge(trials, own_trial, notes, args)


def input_path(name: str) -> Path:
    path = Path(os.path.normpath(Path(name).absolute()))
    if not path.is_relative_to(Path.cwd()):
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


def written_forms(
    cases: list[Case], at_real_size: Callable[[str], str], own: Case | None
) -> dict[str, list[Case]]:
    """The cases in each form that a sound program may need, under a note that names the form."""
    newline, endings = "\n", {"": "\n", "Your program needs its input with no final newline. ": ""}
    if own:
        newline = next((end for end in ("\r\n", "\r") if end in own.input), "\n")
        endings = {"": own.input.removeprefix(own.input.rstrip("\r\n"))}
    sizes = {"": str, "Your program needs a real input's size, so cases were padded.": at_real_size}
    return {
        end_note + size_note: [
            case._replace(input=newline.join(resized(case.input).splitlines()) + ending)
            for case in cases
        ]
        for size_note, resized in sizes.items()
        for end_note, ending in endings.items()
    }


def try_cases(
    forms: dict[str, list[Case]], attempt: Callable[..., Trial], timeout: float
) -> tuple[list[Trial], list[str]]:
    """Run every case in the form in which the first goes best. Also give notes for the report."""
    form, first = "", attempt(forms[""][0], timeout, 5 * timeout)
    for other, (case, *_) in forms.items():
        if first.right_numbers < 2 and case not in (first.case, forms[""][0]):
            trial = attempt(case, timeout / 2)
            if trial.right_numbers > first.right_numbers:
                form, first = other, trial
    trials, notes = [first], [form.strip()] if form else []
    for case in forms[form][1:]:
        # A program that has hung once has failed, so there is no need to wait so long again.
        times = [trial.run.seconds for trial in trials if trial.run.status is not None]
        brief = max(1, timeout / 10, 5 * max(times, default=0))
        trial = attempt(case, timeout if len(times) == len(trials) else min(timeout, brief))
        if trial.run.status is None and case.part2 > REAL_SIZE:
            notes.append(f"The large case {case.id} ran out of time, which is no failure.")
        else:
            trials.append(trial)
    return trials, notes
