"""The response to a drawn input: text, a PNG, or JSON that gives each cell its place."""

from typing import Any

from flask import Response
from marshmallow import fields

from service import rendering
from service.api.replies.shapes import PlainList, Shape, about, json_response, one_of
from service.api.replies.warnings import warnings_data, warnings_field
from service.puzzles import Picture
from service.puzzles.parsed_input import ParsedInput
from service.puzzles.picture import MAX_ORDER
from service.puzzles.registry import PUZZLES


class PictureSchema(Shape):
    puzzle = fields.String(**one_of("The puzzle that was drawn.", PUZZLES))
    part = fields.Integer(**about("The part that was drawn."))
    left = fields.Integer(**about("The x of the first cell of each row."))
    top = fields.Integer(**about("The y of the first row."))
    rows = PlainList(fields.String(), **about("The text picture's rows, a character a cell."))
    order = PlainList(
        fields.List(fields.Integer()),
        **about(
            "Each `[x, y]` of a cave's grains as they come to rest, or of a maze's loop from S. "
            f"Only the first {MAX_ORDER:,}."
        ),
    )
    warnings = warnings_field()


SCHEMA = PictureSchema()


def picture_response(reading: ParsedInput, format: str, part: int, **view: Any) -> Response:
    picture = reading.draw(part, **view)
    if format == "json":
        response: Response = json_response(SCHEMA, picture_data(reading, part, picture))
    elif format == "png":
        response = Response(rendering.png(picture), mimetype="image/png")
    else:
        response = Response(picture.text, mimetype="text/plain")
    response.headers["X-Warnings"] = str(len(reading.warnings))
    return response


def picture_data(reading: ParsedInput, part: int, picture: Picture) -> dict[str, object]:
    return {
        "puzzle": reading.puzzle.id,
        "part": part,
        "left": picture.left,
        "top": picture.top,
        "rows": picture.rows,
        "order": picture.order,
        "warnings": warnings_data(reading.warnings),
    }
