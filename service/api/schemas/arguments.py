"""The schemas that every body and query is loaded through."""

import re
from typing import Any

from flask import request
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from service.api.schemas.common import optional, required

# Enough for any 64-bit number, such as a count that went below zero and wrapped round.
MAX_DIGITS = 20
NUMBER = f"-?[0-9]{{1,{MAX_DIGITS}}}"
WINDOW = f"{NUMBER}(,{NUMBER}){{3}}"
TRUE_OR_FALSE: dict[str, Any] = {
    "truthy": {"true", "True", "1"},
    "falsy": {"false", "False", "0"},
    "error_messages": {"invalid": "Expected true or false."},
}


class WholeNumber(fields.Integer):
    """Plain digits, perhaps as "6599.0". `int` would take "1_0" and other scripts' digits too."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if not (match := re.fullmatch(rf"({NUMBER})(\.0+)?", value)):
            raise ValidationError(f"Expected a whole number, in at most {MAX_DIGITS} digits 0-9.")
        return int(match[1])


class Part(fields.Integer):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        return int(validate.OneOf(["1", "2"])(value))


class Window(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not re.fullmatch(WINDOW, value):
            raise ValidationError("Expected four whole numbers: LEFT,TOP,RIGHT,BOTTOM.")
        return tuple(map(int, value.split(",")))


class InputSchema(Schema):
    error_messages = {"type": 'Expected an object, {"input": "..."}.'}  # noqa: RUF012

    input = fields.String(**required("The whole puzzle input."))


class SolveQuerySchema(Schema):
    """Solving takes no options, so any query key is a mistake."""


class CheckQuerySchema(Schema):
    part1 = WholeNumber(**optional("The number that your own program gave for part 1.", example=44))
    part2 = WholeNumber(
        **optional("The number that your own program gave for part 2.", example=100)
    )

    @validates_schema
    def needs_a_number(self, query: dict[str, Any], **kwargs: Any) -> None:
        if not query:
            message = "Give part1, part2 or both, such as ?part2=466."
            raise ValidationError({"part1": [message], "part2": [message]})


class PictureQuerySchema(Schema):
    """The options of a picture in any format. The library checks that they suit the input."""

    part = Part(load_default=1, **optional("The part to draw.", enum=[1, 2]))
    window = Window(
        **optional(
            "`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20`. "
            "The picture limit applies to the window.",
            pattern=f"^{WINDOW}$",
        )
    )
    grains = WholeNumber(
        **optional(
            "A cave after this many grains, with the way of the next as `~`. "
            "At most `max_picture_cells`. Not for a maze.",
            minimum=0,
        )
    )
    scale = WholeNumber(
        **optional(
            "Reduce the picture: each character stands for a block of this many cells a side. "
            "The picture limit counts blocks.",
            minimum=1,
        )
    )
    order = fields.Boolean(**TRUE_OR_FALSE, **optional("`false` empties a JSON picture's `order`."))


def default_format() -> str:
    return "png" if request.headers.get("Accept", "").strip().lower() == "image/png" else "text"


class DrawQuerySchema(PictureQuerySchema):
    format = fields.String(
        load_default=default_format,
        validate=validate.OneOf(["text", "png", "json"]),
        **optional("If left out: `png` when `Accept` is `image/png`, else `text`."),
    )
    axes = fields.Boolean(**TRUE_OR_FALSE, **optional("Put x above a text picture, and y beside."))

    @validates_schema
    def axes_need_text(self, query: dict[str, Any], **kwargs: Any) -> None:
        if query.get("axes") and query["format"] != "text":
            raise ValidationError("Only a text picture has axes.", "axes")
