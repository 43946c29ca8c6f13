"""Run the program on each case, and then on the user's own input.

The right answers serve here only to choose how to run it: in which form to write the cases, and
how long to wait. Whether a run is right is judged later.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

from service.commands.system import stop_signals_ignored
from service.commands.tester.options import LARGE_TIME_FACTOR, Options
from service.commands.tester.running.own_input import input_name, own_input, plainer_forms
from service.commands.tester.running.program import Program
from service.commands.tester.runs import CaseRun, OwnInput, Run, Runs
from service.puzzles.cases import Case
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES

MAX_UNREAD_RUNS = 3
SECONDS_BEFORE_NOTICE = 2  # that a large run is being waited for
WENT_BETTER = "The first case went better {}, so all were written that way."


def run_suite(options: Options) -> Runs:
    name = input_name(options)
    own, problem = own_input(name, options.puzzle)
    puzzle = PUZZLES[own.puzzle if own else str(options.puzzle)]
    with prepared(options.command, name) as program:
        suite = Suite(program, options)
        suite.run_cases(written_forms(puzzle, own, options.strict))
        if own and not suite.ignores_its_input() and not suite.always_hangs():
            suite.run_own_input(own)
    return Runs(
        puzzle=puzzle,
        cases=suite.cases,
        own_input=own,
        own_run=suite.own_run,
        plainer_runs=suite.plainer_runs,
        ignores_its_input=suite.ignores_its_input(),
        large_runs_left_out=suite.always_hangs(),
        input_name=name,
        input_problem=problem,
        notes=program.notes + suite.notes,
        copy_notes=program.copy_notes,
    )


@contextmanager
def prepared(command: Sequence[str], input_name: str | None) -> Iterator[Program]:
    """The program in a temporary copy of the user's files. No signal interrupts the clean-up."""
    temporary = TemporaryDirectory(prefix="puzzle-service-", ignore_cleanup_errors=True)
    program = None
    try:
        program = Program(command, input_name, Path(temporary.name).resolve())
        yield program
    finally:
        with stop_signals_ignored():
            if program:
                program.kill()
                progress("\n")
            temporary.cleanup()


def written_forms(puzzle: Puzzle[Any], own: OwnInput | None, strict: bool) -> dict[str, list[Case]]:
    """The cases in each form that a sound program may need, under the words that name the form."""
    cases = [case for case in puzzle.cases if case.like_real_inputs or strict]
    cases.append(puzzle.real_size_case)
    cases.sort(key=lambda case: case.is_large)
    sizes = {"": cases}
    padded = [case._replace(input=puzzle.at_real_size(case.input)) for case in cases]
    if padded != cases:
        side = len(padded[0].input.splitlines())
        sizes[f"padded to {side} x {side}"] = padded
    forms: dict[str, list[Case]] = {}
    for size, sized_cases in sizes.items():
        for case in sized_cases:
            for how, data in plainer_forms(case.input, own.text if own else "\n").items():
                written = case._replace(input=data.decode())
                forms.setdefault(f"{size} {how}".strip(), []).append(written)
    return forms


class Suite:
    def __init__(self, program: Program, options: Options) -> None:
        self.program = program
        self.options = options
        self.cases: list[CaseRun] = []
        self.own_run: Run | None = None
        self.plainer_runs: dict[str, Run] = {}
        self.runs: list[Run] = []  # all of them, also those that only tried a form
        self.notes: list[str] = []
        self.large_timeout = LARGE_TIME_FACTOR * options.timeout

    def run_cases(self, forms: dict[str, list[Case]]) -> None:
        """Run them all in the form in which the first goes best."""
        progress(f"Running {len(forms[''])} cases ")
        form, first = self.best_form(forms)
        if form:
            self.notes.append(WENT_BETTER.format(form))
        self.cases.append(first)
        for case in forms[form][1:]:
            if self.ignores_its_input() or (case.is_large and self.always_hangs()):
                return
            data = case.input.encode()
            if case.is_large:
                run = self.run_large(f"the large case {case.id}", data, case)
            else:
                run = self.run(data, case, self.small_timeout())
            self.cases.append(CaseRun(case, run))

    def best_form(self, forms: dict[str, list[Case]]) -> tuple[str, CaseRun]:
        timeout = self.options.timeout
        case = forms[""][0]
        best_form = ""
        best = CaseRun(case, self.run(case.input.encode(), case, timeout, 5 * timeout))
        for form, (case, *_) in forms.items():
            if form and (best.run.crashed or not self.is_solved(best.run, case)):
                run = self.run(case.input.encode(), case, timeout / 2)
                if self.how_well(run, case) > self.how_well(best.run, case):
                    best_form = form
                    best = CaseRun(case, run)
        return best_form, best

    def how_well(self, run: Run, case: Case) -> tuple[int, bool]:
        """Debugging output may show the right numbers by chance, so a crash after them counts."""
        solved = self.count_solved(run, case)
        return solved, solved > 0 and not run.crashed

    def run_own_input(self, own: OwnInput) -> None:
        """As it was saved, and if that goes worse than the cases, in plainer and plainer forms."""
        self.own_run = self.run_large("your own input", own.saved, own)
        usual = max(self.count_solved(each.run, each.case) for each in self.cases)
        for changes, data in plainer_forms(own.text, own.text, own.saved).items():
            if changes and self.count_solved(self.runs[-1], own) < usual:
                self.plainer_runs[changes] = self.run_large(f"your own input {changes}", data, own)

    def run_large(self, name: str, data: bytes, answers: Case | OwnInput) -> Run:
        """Once one has run out of time the rest get less, so that the test ends before long."""
        waiting = f"\nWaiting up to {self.large_timeout:g} s for {name} "
        notice = Timer(SECONDS_BEFORE_NOTICE, progress, [waiting])
        notice.start()
        try:
            run = self.run(data, answers, self.large_timeout)
        finally:
            notice.cancel()
        if run.hung and run.seconds >= self.large_timeout:
            self.large_timeout = self.options.timeout
        return run

    def run(
        self, data: bytes, answers: Case | OwnInput, timeout: float, time_to_compile: float = 0
    ) -> Run:
        is_done = partial(self.is_waiting, answers) if self.stays_open() else None
        run = self.program.run(data, timeout, time_to_compile, is_done)
        self.runs.append(run)
        progress(".")
        return run

    def stays_open(self) -> bool:
        """Whether the first run printed its answers, and then had to be stopped."""
        if not self.cases:
            return False
        first = self.cases[0]
        return first.run.hung and self.is_solved(first.run, first.case)

    def is_waiting(self, answers: Case | OwnInput, output: str) -> bool:
        """If the first run stayed open, so will one that has got as far."""
        so_far = Run(output)
        return self.is_solved(so_far, answers) and ending(so_far) == ending(self.cases[0].run)

    def small_timeout(self) -> float:
        """Wait less after each hang, but always far longer than the program has ever needed."""
        timeout = self.options.timeout
        hangs = sum(
            each.run.hung and not self.is_solved(each.run, each.case) for each in self.cases
        )
        needed = max(run.seconds_to_start if run.hung else run.seconds for run in self.runs)
        return min(timeout, max(timeout / max(hangs, 1), 1, 5 * needed))

    def ignores_its_input(self) -> bool:
        was_read = any(run.read_input for run in self.runs) or not self.program.sees_reads
        was_solved = all(self.count_solved(each.run, each.case) for each in self.cases)
        return len(self.runs) >= MAX_UNREAD_RUNS and not was_read and not was_solved

    def always_hangs(self) -> bool:
        """On every small case, and not just because it stays open once it has its answers."""
        small = [each for each in self.cases if not each.case.is_large]
        done = sum(self.is_solved(each.run, each.case) and not counts_on(each) for each in small)
        return all(each.run.hung for each in small) and done < len(small) / 2

    def is_solved(self, run: Run, answers: Case | OwnInput) -> bool:
        return self.count_solved(run, answers) == len(self.options.parts)

    def count_solved(self, run: Run, answers: Case | OwnInput) -> int:
        """For how many of the parts the right number is anywhere in the output."""
        right = {1: answers.part1, 2: answers.part2}
        return sum(bool(run.find(right[part])) for part in self.options.parts)


def counts_on(each: CaseRun) -> bool:
    """An endless counter shows the right numbers too, but goes on past them."""
    passed = [each.run.find(right + 1) for right in (each.case.part1, each.case.part2)]
    return each.run.was_printing and any(passed)


def ending(run: Run) -> list[str]:
    """The words on the last line that holds a digit."""
    lines = re.findall(r"(?m)^.*\d.*", run.text)
    return re.findall(r"[a-z]{3,}", lines[-1]) if lines else []


def progress(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
