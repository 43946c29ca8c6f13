"""The schemas that shape JSON responses; those of solutions are in `solutions`."""

import json
from typing import Any

from flask import Response
from marshmallow import Schema, fields

from service.api.errors import ERRORS

ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def json_body(schema: Schema, data: object) -> bytes:
    # A lone surrogate can come in through a JSON escape, and UTF-8 has no form for it.
    return (ENCODER.encode(schema.dump(data)) + "\n").encode(errors="replace")


def json_response(schema: Schema, data: object, media_type: str = "application/json") -> Response:
    return Response(json_body(schema, data), content_type=media_type)


class Shape(Schema):
    """A response, dumped from a dict. Clients are to expect new fields."""

    get_attribute = staticmethod(dict.get)  # type: ignore[assignment]


def about(description: str, required: bool = True, **metadata: object) -> dict[str, Any]:
    return {"required": required, "metadata": {"description": description, **metadata}}


class QuestionsSchema(Shape):
    part1 = fields.String(required=True)
    part2 = fields.String(required=True)


class LegendEntrySchema(Shape):
    label = fields.String(required=True)
    glyphs = fields.String(**about("The characters that stand for it in a text picture."))
    colour = fields.String(**about("Its colour in a PNG, as `#rrggbb`."))
    shape = fields.String(**about("Its shape in a PNG: `square`, `line`, `circle` or `diamond`."))


class LegendsSchema(Shape):
    part1 = fields.List(fields.Nested(LegendEntrySchema), required=True)
    part2 = fields.List(fields.Nested(LegendEntrySchema), required=True)


class PuzzleSchema(Shape):
    id = fields.String(required=True)
    title = fields.String(required=True)
    year = fields.Integer(required=True)
    day = fields.Integer(required=True)
    url = fields.String(**about("The puzzle's page at Advent of Code."))
    questions = fields.Nested(QuestionsSchema, required=True)
    limits = fields.Dict(fields.String(), fields.Integer(), **about("The limits in force here."))
    example = fields.String(**about("A small valid input."))
    legends = fields.Nested(LegendsSchema, required=True)


class PuzzleListSchema(Shape):
    puzzles = fields.List(fields.Nested(PuzzleSchema), required=True)


class HealthSchema(Shape):
    status = fields.String(**about("Always `ok`."))
    version = fields.String(required=True)
    compiled = fields.Boolean(**about("Whether the solvers run compiled."))


class IndexSchema(Shape):
    name = fields.String(required=True)
    version = fields.String(required=True)
    usage = fields.String(**about("A curl line that solves a file."))
    links = fields.Dict(fields.String(), fields.String(), **about("The other routes' paths."))


class ProblemSchema(Shape):
    type = fields.String(**about("Always `about:blank`; tell errors apart by `code`."))
    title = fields.String(**about("The name of the status."))
    status = fields.Integer(required=True)
    code = fields.String(**about(f"One of `{'`, `'.join(ERRORS)}`. More may be added."))
    detail = fields.String(**about("What is wrong, for a person."))
    line = fields.Integer(**about("Counted from 1 in the text as sent.", required=False))
    column = fields.Integer(**about("Counted from 1, in code points.", required=False))
    excerpt = fields.String(**about("The line, or the part around the column.", required=False))
    hint = fields.String(**about("What to do, when the cause is a known slip.", required=False))
    errors = fields.Dict(
        fields.String(),
        fields.List(fields.String()),
        **about("For `invalid_request`: each field's messages.", required=False),
    )
    request_id = fields.String(**about("The same as the `X-Request-ID` header."))
