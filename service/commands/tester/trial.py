"""A trial is a case, and what the program did with it."""

import re
from functools import cached_property
from typing import Any

from service.commands.plain_text import printable
from service.commands.tester.output import ANY_LABEL, PART_LABELS, Place, numbers_by_place
from service.commands.tester.program import Run
from service.puzzles import DEFAULT_LIMITS
from service.puzzles.cases import Case
from service.puzzles.checking import Match, mistakes_on_every_task
from service.puzzles.errors import excerpt
from service.puzzles.mistakes import Task
from service.puzzles.parsed_input import ParsedInput, parse_input

LARGE_ANSWER = 100  # too large to turn up by chance


class Trial:
    def __init__(self, case: Case, run: Run, pattern: re.Pattern[str] | None) -> None:
        self.case, self.run = case, run
        self.right = {1: case.part1, 2: case.part2}
        # Some programs log their answers to stderr, but a traceback's numbers are no answers.
        text = run.output if run.crashed else f"{run.errors}\n{run.output}"
        if run.hung and run.was_cut:  # an endless counter passes the right number on its way
            text = "\n".join(run.output.splitlines()[:100])
        self.found = numbers_by_place(text, (case.part1, case.part2), pattern)
        self.numbers = {place: number.value for place, number in self.found.items()}

    @cached_property
    def parsed(self) -> ParsedInput:
        return parse_input(self.case.input, None, DEFAULT_LIMITS)

    def right_places(self, part: int) -> list[Place]:
        return [place for place, number in self.numbers.items() if number == self.right[part]]

    def solves(self, parts: list[int]) -> bool:
        return self.count_solved(parts) == len(parts)

    def count_solved(self, parts: list[int]) -> int:
        """For how many of the parts the right number is anywhere in the output."""
        return sum(bool(self.right_places(part)) for part in parts)

    def printed(self, part: int, places: list[Place]) -> float | None:
        """The right number if one of the places holds it, or else the first that they hold."""
        # One more line of debugging shifts a bare position, so a label counts for more.
        labelled = [place for place in places if place.label != ANY_LABEL and place in self.numbers]
        # Cut output, or other words beside it, may move an answer. A large one is no accident.
        may_move = self.run.was_cut or (not labelled and self.right[part] >= LARGE_ANSWER)
        if may_move and places and places[0].label not in PART_LABELS and self.right_places(part):
            return self.right[part]
        numbers = [self.numbers[place] for place in labelled or places if place in self.numbers]
        return self.right[part] if self.right[part] in numbers else next(iter(numbers), None)

    def quote(self, part: int, places: list[Place]) -> str:
        """The line from which `printed` takes its number."""
        value = self.printed(part, places)
        place = next(each for each in [*places, *self.found] if self.numbers.get(each) == value)
        line = printable(self.found[place].line.strip())
        return excerpt(line, max(0, line.find(str(value))))

    def is_surely_wrong(self, part: int, places: list[Place]) -> bool:
        """For a run that stopped early: its label's numbers stand just as in a whole run."""
        numbers = {self.numbers.get(place) for place in places if place.label != ANY_LABEL}
        is_whole = len(numbers) == 1 and None not in numbers and not self.run.was_printing
        return is_whole and not self.right_places(part)


def always_stops_early(trials: list[Trial]) -> bool:
    """It crashes or hangs on every small case, as a sound program may that needs a real input."""
    return all(trial.run.stopped_early for trial in trials if not trial.case.is_large)


def known_mistakes(trials: list[Trial], part: int, places: list[Place]) -> list[Match]:
    """Those that give, on every case, the number that the program printed at these places."""
    tasks: list[Task[Any]] = []
    for trial in trials:
        given = trial.printed(part, places)
        if not isinstance(given, int):
            return []
        tasks.append(Task(trial.parsed.lines, trial.parsed.model, part, trial.right[part], given))
    return mistakes_on_every_task(trials[0].parsed.puzzle, tasks)
