"""Run the program on each case, and then on the user's own input."""

import os
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from service.commands.system import on_stop_signals
from service.commands.tester.answers import changing_places
from service.commands.tester.folder import CannotTestError
from service.commands.tester.own_input import input_named_in, own_input, plainer_forms
from service.commands.tester.program import Program, Run
from service.commands.tester.trial import Trial
from service.commands.tester.verdicts import Json, judge, parts_of, usual_causes
from service.puzzles.cases import Case
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES

MAX_UNREAD_RUNS, MAX_NAMED_FILES = 3, 10

WENT_BETTER = "The first case went better {}, so all were written that way."
NO_INPUT_FILE = (
    "The case was on its standard input. If it reads a file, name that with --input-as, or put "
    "'{}' in the command for the file's name."
)
INPUT_FILE = "The case was in {}. Does it read another file, or by an absolute path?"
NEVER_CHANGES = (
    "the program's answer never changes with the input. {} If the input is compiled in, compile "
    "in the command."
)
NO_OUTPUT = "the program printed {}. It must print its answers, since only its output is read."


def run_suite(args: Namespace) -> Json:
    folder = Path(args.save or "").parent
    if args.save and (os.path.lexists(args.save) or not os.access(f"{folder}/", os.W_OK)):
        raise CannotTestError(f"--save {args.save} exists already, or its folder is not writable.")
    if args.input_as and Path(args.input_as).is_dir():
        raise CannotTestError(f"--input-as {args.input_as} is a folder, not a file.")
    args.has_place = args.input_as or any("{}" in word for word in args.program)
    args.input = args.input_as if args.has_place else input_named_in(args.program, args.puzzle)
    own_case, problem = own_input(args.input, args.puzzle)
    puzzle = PUZZLES[own_case.id if own_case else args.puzzle]
    with TemporaryDirectory(prefix="puzzle-service-", ignore_cleanup_errors=True) as temporary:
        suite = Suite(Program(args.program, args.input, Path(temporary).resolve()), args, problem)
        try:
            trials = suite.try_cases(written_forms(puzzle, own_case, args.strict))
            own_trials = suite.try_own_input(own_case) if own_case else iter([])
            report = judge(trials, own_trials, suite.notes, args)
        finally:
            on_stop_signals(signal.SIG_IGN)  # let nothing interrupt the clean-up
            suite.program.kill()
            print(file=sys.stderr)
    if problem:
        report["own_input"] = "invalid"
    if report["verdict"] != "passed":
        report["notes"] += suite.program.notes
    return report


def written_forms(puzzle: Puzzle[Any], own: Case | None, strict: bool) -> dict[str, list[Case]]:
    """The cases in each form that a sound program may need, under the words that name the form."""
    cases = [case for case in puzzle.cases if case.like_real_inputs or strict]
    cases.append(puzzle.real_size_case)
    padded = [case._replace(input=puzzle.at_real_size(case.input)) for case in cases]
    side = len(padded[0].input.splitlines())
    sizes = {"": cases} if padded == cases else {"": cases, f"padded to {side} x {side}": padded}
    forms: dict[str, list[Case]] = {}
    for size, case in ((name, each) for name in sizes for each in sizes[name]):
        for how, data in plainer_forms(case.input, own.input if own else "\n").items():
            forms.setdefault(f"{size} {how}".strip(), []).append(case._replace(input=data.decode()))
    return forms


class Suite:
    def __init__(self, program: Program, args: Namespace, problem: str) -> None:
        self.program, self.args, self.parts = program, args, parts_of(args)
        self.notes = ([problem] if problem else []) + program.not_copied[:MAX_NAMED_FILES]
        self.runs: list[Run] = []
        self.stays_open = False

    def try_case(self, case: Case, timeout: float, time_to_compile: float = 0) -> Trial:
        def is_done(output: str) -> bool:
            """A program that is known not to exit is stopped once it has printed its answers."""
            run = Run(output, "", None, 0, True)
            return self.stays_open and Trial(case, run, self.args.answer).solves(self.parts)

        self.runs.append(self.program.run(case, timeout, time_to_compile, is_done))
        print(".", end="", file=sys.stderr, flush=True)
        return Trial(case, self.runs[-1], self.args.answer)

    def try_cases(self, forms: dict[str, list[Case]]) -> list[Trial]:
        print(f"Running {len(forms[''])} cases ", end="", file=sys.stderr, flush=True)
        form, first = self.best_form(forms)
        self.notes += [WENT_BETTER.format(form)] if form else []
        self.stays_open, trials = first.run.hung and first.solves(self.parts), [first]
        for case in forms[form][1:]:
            if self.ignores_its_input(trials):
                raise self.never_changes(first.run)
            trials.append(self.try_case(case, self.timeout_after(trials)))
        if self.has_no_answer(trials):
            raise self.never_changes(first.run)
        return trials

    def try_own_input(self, case: Case) -> Iterator[Trial]:
        """As it was saved, then in each plainer form. A trial's `tests` says what was changed."""
        saved, timeout = Path(self.args.input).read_bytes(), self.args.timeout
        for changes, data in (plainer_forms(case.input, case.input, saved) | {"": saved}).items():
            text = data.decode(errors="surrogateescape")  # which keeps any bytes, even UTF-16
            yield self.try_case(case._replace(input=text, tests=changes), timeout)
            if self.runs[-1].hung:  # or one that is only just too slow could seem to be mended
                timeout = self.args.timeout / 2

    def best_form(self, forms: dict[str, list[Case]]) -> tuple[str, Trial]:
        """The form in which the first case goes best, and its trial."""
        best_form, timeout = "", self.args.timeout
        best = self.try_case(forms[""][0], timeout, time_to_compile=5 * timeout)
        for form, cases in forms.items():
            if form and not best.solves(self.parts):
                trial = self.try_case(cases[0], timeout / 2)
                if trial.count_solved(self.parts) > best.count_solved(self.parts):
                    best_form, best = form, trial
        return best_form, best

    def timeout_after(self, trials: list[Trial]) -> float:
        """Wait less after each hang, but always far longer than the program has ever needed."""
        timeout: float = self.args.timeout
        small = [trial for trial in trials if not trial.case.is_large]
        hangs = sum(trial.run.hung and not trial.solves(self.parts) for trial in small)
        needed = max(run.seconds_to_start if run.hung else run.seconds for run in self.runs)
        return min(timeout, max(timeout / max(hangs, 1), 1, 5 * needed))

    def ignores_its_input(self, trials: list[Trial]) -> bool:
        was_read = any(run.read_input for run in self.runs) or not self.program.sees_reads
        was_solved = all(trial.count_solved(self.parts) for trial in trials)
        return len(self.runs) >= MAX_UNREAD_RUNS and not (was_read or was_solved)

    def has_no_answer(self, trials: list[Trial]) -> bool:
        """No number changes. If the input was read, one that is called a part is still judged."""
        whole = [Trial(t.case, t.run, None) if self.args.answer else t for t in trials]
        is_labelled = any((f"part{part}", -1) in whole[0].numbers for part in self.parts)
        is_judged = (is_labelled and self.runs[0].read_input) or changing_places(whole)
        return not is_judged and all(trial.run.status == 0 for trial in trials)

    def never_changes(self, run: Run) -> CannotTestError:
        file = f"the copy of {self.args.input}" if self.args.input else "the file named by '{}'"
        where = INPUT_FILE.format(file) if self.args.input or self.args.has_place else NO_INPUT_FILE
        reason, printed = NEVER_CHANGES.format(where), (run.output + run.errors).strip()
        if run.stopped_early:
            ending = "runs out of time" if run.hung else "crashes"
            reason = f"the program {ending} before it reads its input. {where} {usual_causes(run)}"
        elif not re.search(r"\d", printed):
            reason = NO_OUTPUT.format("no number" if printed else "nothing")
        notes = self.notes + (self.program.notes if run.status != 0 else [])
        return CannotTestError("\n".join([reason, *notes]))
