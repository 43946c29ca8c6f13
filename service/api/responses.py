"""The schemas that shape every JSON response. Those of solutions follow from the registry."""

import json
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from flask import Response
from marshmallow import Schema, fields

from service.api.errors import ERRORS
from service.puzzles.puzzle import Puzzle
from service.puzzles.reading import Solution
from service.puzzles.registry import PUZZLES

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


class AnswersSchema(Shape):
    part1 = fields.Integer(required=True)
    part2 = fields.Integer(required=True)


class TimingSchema(Shape):
    parse_ms = fields.Float(**about("Reading, recognising and validating the text."))
    solve_ms = fields.Float(**about("Solving both parts."))
    total_ms = fields.Float(**about("From text to answers, measured for this request."))


class InputWarningSchema(Shape):
    code = fields.String(**about("`skipped_line`, or `more_skipped_lines` after 100 of those."))
    line = fields.Integer(**about("Counted from 1 in the text as sent."))
    message = fields.String(required=True)


def class_name(puzzle: Puzzle[Any]) -> str:
    return puzzle.id.title().replace("-", "")


def schema_of(record: type, prefix: str) -> type[Schema]:
    """The schema of a TypedDict whose fields are each Annotated with a description."""
    hints = get_type_hints(record, include_extras=True)
    declared = {name: field_of(prefix, *get_args(hint)) for name, hint in hints.items()}
    return Shape.from_dict(declared, name=prefix + record.__name__)


def field_of(prefix: str, kind: Any, description: str) -> fields.Field[Any]:
    if is_typeddict(kind):
        return fields.Nested(schema_of(kind, prefix), **about(description))
    if get_origin(kind) is Literal:
        return fields.String(**about(description, enum=list(get_args(kind))))
    return Schema.TYPE_MAPPING[kind](**about(description))


def solution_schema(puzzle: Puzzle[Any]) -> Schema:
    declared: dict[str, fields.Field[Any]] = {
        "puzzle": fields.String(**about("The puzzle that was solved.", enum=[puzzle.id])),
        "answers": fields.Nested(AnswersSchema, required=True),
        "timing": fields.Nested(TimingSchema, required=True),
        "details": fields.Nested(schema_of(puzzle.details, class_name(puzzle)), required=True),
        "warnings": fields.List(fields.Nested(InputWarningSchema), required=True),
    }
    return Shape.from_dict(declared, name=f"{class_name(puzzle)}Solution")()


SOLUTION_SCHEMAS = {name: solution_schema(puzzle) for name, puzzle in PUZZLES.items()}


def solution_data(solution: Solution) -> dict[str, object]:
    return {
        "puzzle": solution.puzzle,
        "answers": {"part1": solution.part1, "part2": solution.part2},
        "timing": {
            "parse_ms": solution.parse_ms,
            "solve_ms": solution.solve_ms,
            "total_ms": solution.total_ms,
        },
        "details": solution.details,
        "warnings": [warning._asdict() for warning in solution.warnings],
    }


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
