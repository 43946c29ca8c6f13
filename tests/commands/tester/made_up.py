"""Judge made-up runs, so that no process has to start."""

import re
import shlex
from dataclasses import dataclass, replace
from unittest.mock import patch

import pytest

from service.commands.tester.judging.verdict import judge
from service.commands.tester.options import Options
from service.commands.tester.presenting.json_report import as_json
from service.commands.tester.presenting.text_report import as_text
from service.commands.tester.reading.answers import find_layout
from service.commands.tester.runs import CaseRun, OwnInput, Run, Runs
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
        self.report = judge(self.runs, layout, self.options)
        self.verdict = self.report.verdict

    @property
    def json(self):
        return as_json(self.report, self.runs, self.options)

    @property
    def text(self):
        return as_text(self.report, self.runs, self.options)

    @property
    def words(self):
        """The text, on one line."""
        return " ".join(self.text.split())

    @property
    def offers(self):
        """The options that the text offers, as they would be pasted."""
        return re.findall(r"by adding.*:\n  (.*)", self.text)

    def with_offer(self, index=0):
        words = shlex.split(self.offers[index])
        given = dict(zip(words[::2], words[1::2], strict=True))
        options = self.options
        if "--part" in given:
            options = replace(options, part=int(given["--part"]))
        if "--answer" in given:
            options = replace(options, answer=re.compile(given["--answer"], re.MULTILINE))
        return Judged(self.runs, options)


def cases_of(puzzle):
    return [case for case in (*puzzle.cases, puzzle.real_size_case) if case.like_real_inputs]


def judged(output, puzzle=MAZE, part=None, answer=None, own=None):
    """`output` gives a text or a `Run`, from a case's two answers and its index.

    `own` is the text or `Run` for the user's own input, or True if `output` gives that too.
    """
    cases = cases_of(puzzle)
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


def crashed(output):
    return Run(output, errors="IndexError", status=1)


def hung(output, **more):
    return Run(output, status=None, seconds=60, **more)


def each(outputs):
    return pytest.mark.parametrize("output", outputs.values(), ids=outputs)


def count_to(last, label="", first=1):
    return "".join(f"{label}{number}\n" for number in range(first, last + 1))


def verdict_of(output):
    """The verdict alone, for tests that judge very many programs."""
    with patch("service.commands.tester.judging.verdict.suggestions_for"):
        return judged(output).verdict
