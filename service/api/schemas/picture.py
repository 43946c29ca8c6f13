"""A picture as JSON, which gives each cell its place."""

from typing import Any

from marshmallow import Schema, fields

from service.api.schemas.common import open_enum, required, warnings_field
from service.puzzles import Picture
from service.puzzles.parsed_input import ParsedInput
from service.puzzles.picture import MAX_ORDER
from service.puzzles.registry import PUZZLES


def long_list(description: str, **items: object) -> fields.Raw:
    """A list that is dumped as it is. `fields.List` would take seconds over a million items."""
    return fields.Raw(**required(description, type="array", items=items))


class ExtentSchema(Schema):
    left = fields.Integer(required=True)
    top = fields.Integer(required=True)
    right = fields.Integer(required=True)
    bottom = fields.Integer(required=True)


class PictureSchema(Schema):
    puzzle = open_enum("The puzzle that was drawn.", PUZZLES)
    part = fields.Integer(**required("The part that was drawn."))
    left = fields.Integer(attribute="picture.left", **required("The x of each row's first cell."))
    top = fields.Integer(attribute="picture.top", **required("The y of the first row."))
    rows = long_list("The text picture's rows.", type="string")
    order = long_list(
        "Each `[x, y]` of a cave's grains as they come to rest, or of a maze's loop from S. "
        f"Only the first {MAX_ORDER:,}.",
        type="array",
        items={"type": "integer"},
    )
    scale = fields.Integer(
        attribute="picture.scale", **required("A character stands for this many cells a side.")
    )
    extent = fields.Nested(
        ExtentSchema,
        attribute="picture.extent",
        **required("The cells of the whole picture, whatever the window, ends included."),
    )
    way = long_list(
        "The x of a cave's next grain in each row from y = 0: the grain after `grains`, or else "
        "the first lost one. Empty if there is none, and for a maze.",
        type="integer",
    )
    rock_left_out = fields.Boolean(
        attribute="picture.rock_left_out",
        **required("Whether a cave has rock beside the picture, where no sand can reach it."),
    )
    warnings = warnings_field()


SCHEMA = PictureSchema()


def dump_picture(parsed: ParsedInput, part: int, picture: Picture, with_order: bool) -> Any:
    return SCHEMA.dump(
        {
            "puzzle": parsed.puzzle.id,
            "part": part,
            "picture": picture,
            "rows": picture.rows,
            "order": picture.order if with_order else [],
            "way": picture.way,
            "warnings": parsed.warnings,
        }
    )
