"""What a known mistake is. Each puzzle lists its own, in the `mistakes.py` of its folder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from service.puzzles.lines import Lines

Model = TypeVar("Model")
Result = TypeVar("Result")


class Cell(NamedTuple):
    x: int
    y: int


class Example(NamedTuple):
    """An input small enough to work by hand, its right number, and the one a mistake gives."""

    input: str
    right: int
    mistaken: int


@dataclass(frozen=True)
class Task(Generic[Model]):
    """One part of an input, its right number, and the number that a program gave for it."""

    lines: Lines
    model: Model
    part: int
    right: int
    given: int
    # The results of `cached`. The tasks for the two parts of one input may share it.
    cache: dict[object, Any] = field(default_factory=dict)

    def cached(self, make: Callable[["Task[Model]"], Result]) -> Result:
        """`make(self)`, kept for the next mistake that needs it. It must not depend on the part."""
        if make not in self.cache:
            self.cache[make] = make(self)
        result: Result = self.cache[make]
        return result


class Variant(NamedTuple):
    """One version of a mistaken program, which gives the task's `given` number."""

    # Tells the versions of one mistake apart, and is the same on every input.
    name: str = ""
    # The first cell in reading order that it gets wrong, and what it gets wrong there.
    look_at: Cell | None = None
    look_at_note: str | None = None
    # Where these are set, they replace the mistake's own.
    does: str | None = None
    mend: str | None = None
    example: Example | None = None
    # Replaces `does` in words that are true of this task's input alone.
    does_here: str | None = None


@dataclass(frozen=True)
class Mistake(Generic[Model]):
    id: str
    part: int
    # Runs the mistaken program in every variant, and lists those that give the task's number.
    run: Callable[[Task[Model]], list[Variant]]
    # `does` completes "A program that ... gives the same number." `mend` is the next sentence.
    does: str
    mend: str
    example: Example

    @property
    def explanation(self) -> str:
        return self.explain(Variant())

    def explain(self, variant: Variant) -> str:
        does, mend = variant.does_here or variant.does or self.does, variant.mend or self.mend
        return f"A program that {does} gives the same number. {mend}"


def match_number(task: Task[Any], number: int, name: str = "") -> list[Variant]:
    """One variant if its `number` is the one that the program gave, or else none."""
    return [Variant(name)] if number == task.given else []


def off_by_one(part: int, text: str, right: int, too_many: str, too_few: str) -> Mistake[Any]:
    """`text` is an example with the answer `right`. `too_many` and `too_few` say how to mend."""
    high, low = Example(text, right, right + 1), Example(text, right, right - 1)
    by_error = {
        1: [Variant("high", does="counts one too many", mend=too_many, example=high)],
        -1: [Variant("low", does="counts one too few", mend=too_few, example=low)],
    }
    return Mistake(
        "off_by_one",
        part,
        run=lambda task: by_error.get(task.given - task.right, []),
        does="counts one too many or one too few",
        mend=f"If too many, as in the example: {too_many} If too few: {too_few}",
        example=high,
    )
