"""Judge made-up runs, so that no process has to start."""

import re
from dataclasses import dataclass

import pytest

from service.commands.tester.judging.conclusion import conclude
from service.commands.tester.judging.trials import Trials
from service.commands.tester.options import Options
from service.commands.tester.presenting.json_report import as_json
from service.commands.tester.presenting.text_report import as_text
from service.commands.tester.reading.answers import find_layout
from service.commands.tester.running.cutting import cut
from service.commands.tester.runs import CaseRun, OwnInput, Run, Runs, marks_of
from service.puzzles.registry import PUZZLES

MAZE = PUZZLES["pipe-maze"]
CAVE = PUZZLES["regolith-reservoir"]
OWN_A, OWN_B = 6700, 450  # the right answers to the user's own input


@dataclass
class Judged:
    runs: Runs
    options: Options

    def __post_init__(self):
        layout = find_layout(self.runs.small, self.options.parts, self.options.answer)
        self.findings = conclude(self.runs, Trials(self.runs, layout, self.options))
        self.verdict = self.findings.conclusion

    @property
    def json(self):
        return as_json(self.findings, self.runs, self.options)

    @property
    def text(self):
        return as_text(self.findings, self.runs, self.options)

    @property
    def words(self):
        """The text, on one line."""
        return " ".join(self.text.split())


def cases_of(puzzle):
    return [case for case in (*puzzle.cases, puzzle.real_size_case) if case.like_real_inputs]


def judged(output, puzzle=MAZE, part=None, answer=None, own=None, cases=None):
    """`output` gives a text or a `Run`, from a case's two answers and its index.

    `own` is the text or `Run` for the user's own input, or True if `output` gives that too.
    """
    cases = cases or cases_of(puzzle)
    if own is True:
        own = output(OWN_A, OWN_B, len(cases))
    runs = Runs(
        puzzle,
        [CaseRun(c, as_run(output(c.part1, c.part2, n))) for n, c in enumerate(cases)],
        own_input=OwnInput(puzzle.id, b"", puzzle.example, OWN_A, OWN_B) if own else None,
        own_run=as_run(own) if own else None,
    )
    pattern = re.compile(answer, re.MULTILINE) if answer else None
    return Judged(runs, Options(("program",), part=part, answer=pattern))


def as_run(output):
    return output if isinstance(output, Run) else Run(output)


def after_the_cut(printed):
    """The run of a program that prints this, however long it is."""
    output, lost_marks = cut(printed.encode())
    return Run(output.decode(errors="replace"), lost_marks=lost_marks)


def lost(*lines):
    """What a run records when lines like these are cut out."""
    return frozenset(map(marks_of, lines))


def crashed(output):
    return Run(output, errors="IndexError", status=1)


def hung(output, **more):
    return Run(output, status=None, seconds=60, **more)


def each(outputs):
    return pytest.mark.parametrize("output", outputs.values(), ids=outputs)


def count_to(last, label="", first=1):
    return "".join(f"{label}{number}\n" for number in range(first, last + 1))
