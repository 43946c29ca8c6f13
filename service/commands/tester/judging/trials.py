"""A trial is an input with its right answers, the program's run on it, and what was read."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from service.commands.tester.options import Options
from service.commands.tester.reading.answers import Layout, Reading
from service.commands.tester.reading.numbers import Label, Number
from service.commands.tester.reading.places import Place
from service.commands.tester.runs import OwnInput, Run, Runs
from service.puzzles import DEFAULT_LIMITS
from service.puzzles.cases import Case
from service.puzzles.checking import Match, mistakes_on_every_task
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import ParsedInput, parse_input


@dataclass(frozen=True, eq=False)
class Trial:
    input: Case | OwnInput
    run: Run
    reading: Reading
    always_crashes_or_hangs: bool  # as the program does on every small case

    @property
    def right(self) -> dict[int, int]:
        return {1: self.input.part1, 2: self.input.part2}

    @cached_property
    def parsed(self) -> ParsedInput:
        text = self.input.text if isinstance(self.input, OwnInput) else self.input.input
        return parse_input(text, None, DEFAULT_LIMITS)

    @property
    def is_large(self) -> bool:
        return isinstance(self.input, OwnInput) or self.input.is_large

    @property
    def ends_as_usual(self) -> bool:
        """It stopped early as the program always does, and so perhaps only after its answers."""
        return self.always_crashes_or_hangs and not (self.is_large and self.run.hung)

    def answer(self, part: int) -> Number | None:
        """What is in the part's place, unless the run stopped before it got to its answer."""
        number = self.reading.answers.get(part)
        if number and number.value != self.right[part] and self.may_be_a_step(number):
            return None
        return number

    def may_be_a_step(self, number: Number) -> bool:
        """In a run that stopped early, a number may be debugging, or a count that was not done."""
        if not self.run.stopped_early:
            return False
        return self.run.was_printing or not (self.ends_as_usual or number.label >= Label.SENTENCE)

    def is_right(self, part: int) -> bool:
        number = self.answer(part)
        return number is not None and number.value == self.right[part]

    def is_wrong(self, part: int) -> bool:
        """It gave another answer, or none though it ended well or may have had one cut out."""
        if self.answer(part):
            return not self.is_right(part)
        return self.run.status == 0 or (self.ends_as_usual and self.run.lost_numbers)

    def right_places(self, part: int) -> list[Place]:
        """Wherever it printed the part's right number."""
        numbers = self.reading.numbers
        return [place for place in numbers if numbers[place].value == self.right[part]]


class Trials:
    """All that the verdict rests on."""

    def __init__(self, runs: Runs, layout: Layout, options: Options) -> None:
        self.puzzle = runs.puzzle
        self.layout = layout
        self.options = options
        self.found_mistakes: dict[int, list[Match]] = {}  # by part
        self.always_crashes_or_hangs = runs.always_crashes_or_hangs
        self.cases = [self.trial(each.case, each.run) for each in runs.cases]
        self.own = None
        if runs.own_input and runs.own_run:
            self.own = self.trial(runs.own_input, runs.own_run)
        self.all = [*self.cases, self.own] if self.own else self.cases

    def trial(self, input: Case | OwnInput, run: Run) -> Trial:
        return Trial(input, run, self.layout.read(run), self.always_crashes_or_hangs)

    def wrong(self, part: int) -> list[Trial]:
        return [trial for trial in self.all if trial.is_wrong(part)]

    def mistakes(self, part: int) -> list[Match]:
        """Several rules ask for them, and finding them solves each case again."""
        if part not in self.found_mistakes:
            self.found_mistakes[part] = self.find_mistakes(part)
        return self.found_mistakes[part]

    def find_mistakes(self, part: int) -> list[Match]:
        """The known mistakes that give its number on every case, but a large one that was late."""
        tasks: list[Task[Any]] = []
        for trial in self.cases:
            answer = trial.answer(part)
            if answer and isinstance(answer.value, int):
                case = trial.parsed
                tasks.append(Task(case.lines, case.model, part, trial.right[part], answer.value))
            elif not (trial.is_large and trial.run.hung):
                return []
        return mistakes_on_every_task(self.puzzle, tasks)

    @cached_property
    def times_right(self) -> dict[int, Counter[Place]]:
        """By part: on how many cases each place holds its right number."""
        return {
            part: Counter(place for trial in self.cases for place in trial.right_places(part))
            for part in (1, 2)
        }
