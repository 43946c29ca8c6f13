"""The schemas that every request is loaded through."""

import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from service.api.error_codes import invalid_request
from service.puzzles import Limits, PuzzleError
from service.puzzles.parsed_input import parse_input

# Enough for any 64-bit number, such as a count that went below zero and wrapped round.
MAX_DIGITS = 20
NUMBER = f"-?[0-9]{{1,{MAX_DIGITS}}}"
WINDOW = f"{NUMBER}(,{NUMBER}){{3}}"


class PuzzleText(fields.String):
    """Text that a puzzle's parser accepts. The grammar lives in that parser alone."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not isinstance(value, str):
            raise self.make_error("invalid")
        assert isinstance(self.parent, InputSchema)
        try:
            return parse_input(value, self.parent.puzzle, self.parent.limits)
        except PuzzleError as error:
            raise ValidationError([error]) from None


class InputSchema(Schema):
    error_messages = {"type": 'Expected an object, {"input": "..."}.'}  # noqa: RUF012

    input = PuzzleText(required=True, metadata={"description": "The whole puzzle input."})

    def __init__(self, puzzle: str | None = None, limits: Limits | None = None) -> None:
        super().__init__()
        self.puzzle, self.limits = puzzle, limits or Limits()


class SolveQuerySchema(Schema):
    """Solving takes no options, so any query key is a mistake."""


class WholeNumber(fields.Integer):
    """Plain digits. `int` alone would take "1_0", spaces and other scripts' digits."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if not re.fullmatch(NUMBER, value):
            raise ValidationError(f"Expected a whole number, in at most {MAX_DIGITS} digits 0-9.")
        return int(value)


class Part(fields.Integer):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        return int(validate.OneOf(["1", "2"])(value))


class Window(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not re.fullmatch(WINDOW, value):
            raise ValidationError("Expected four whole numbers: LEFT,TOP,RIGHT,BOTTOM.")
        return tuple(map(int, value.split(",")))


def own_number(part: int) -> WholeNumber:
    description = f"The number that your own program gave for part {part}."
    return WholeNumber(metadata={"description": description})


class CheckQuerySchema(Schema):
    part1 = own_number(1)
    part2 = own_number(2)

    @validates_schema
    def needs_a_number(self, query: dict[str, Any], **kwargs: Any) -> None:
        if not query:
            message = "Give part1, part2 or both, such as ?part2=466."
            raise ValidationError({"part1": [message], "part2": [message]})


class ViewQuerySchema(Schema):
    """The options of a picture in any format. Whether they suit the input, its puzzle says."""

    part = Part(load_default=1, metadata={"enum": [1, 2], "description": "The part to draw."})
    window = Window(
        metadata={
            "pattern": f"^{WINDOW}$",
            "description": "`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as "
            "`490,0,510,20`. The picture limit applies to the window.",
        }
    )
    grains = WholeNumber(
        metadata={
            "minimum": 0,
            "description": "A cave after this many grains, with the way of the next as `~`. "
            "At most `max_picture_cells`. Not for a maze.",
        }
    )


class DrawQuerySchema(ViewQuerySchema):
    format = fields.String(
        validate=validate.OneOf(["text", "png", "json"]),
        metadata={"description": "If left out: `png` when `Accept` is `image/png`, else `text`."},
    )
    axes = fields.Boolean(
        truthy={"true", "True", "1"},
        falsy={"false", "False", "0"},
        error_messages={"invalid": "Expected true or false."},
        metadata={"description": "Put x above a text picture, and y at its left."},
    )

    @validates_schema
    def axes_need_text(self, query: dict[str, Any], **kwargs: Any) -> None:
        if query.get("axes") and query.get("format", "text") != "text":
            raise ValidationError("Only a text picture has axes.", "axes")


def load(schema: Schema, data: Any) -> dict[str, Any]:
    """Raise the parser's own error if the text alone is at fault, else `invalid_request`."""
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        faults: dict[str, list[Any]] = error.messages_dict
        error.__traceback__ = None  # a cycle, which would hold the data until a collection
    else:
        return loaded
    match list(faults.values()):
        case [[PuzzleError() as puzzle_error]]:
            raise puzzle_error
    invalid = invalid_request({name: list(map(str, faults[name])) for name in sorted(faults)})
    if isinstance(data.get("input") if isinstance(data, dict) else data, list):
        invalid.hint = 'This is a JSON array. Join its lines into one string: {"input": "..."}.'
    raise invalid
