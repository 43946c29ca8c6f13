"""The response to a solved input. Each puzzle's schema follows from its entry in the registry."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from service import lean_flask
from service.api.replies.shapes import Shape, about, json_body
from service.api.replies.warnings import warnings_data, warnings_field
from service.puzzles.parsed_input import Solution
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES


def questions(part: int) -> str:
    return " ".join(f"`{name}`: {puzzle.questions[part - 1]}" for name, puzzle in PUZZLES.items())


class AnswersSchema(Shape):
    part1 = fields.Integer(**about(questions(1), format="int64"))
    part2 = fields.Integer(**about(questions(2), format="int64"))


class TimingSchema(Shape):
    parse_ms = fields.Float(**about("Reading, recognising and validating the text."))
    solve_ms = fields.Float(**about("Solving both parts."))
    total_ms = fields.Float(**about("From text to answers, measured for this request."))


def class_name(puzzle: Puzzle[Any]) -> str:
    return puzzle.id.title().replace("-", "")


class RegolithReservoirDetailsSchema(Shape):
    lowest_rock_y = fields.Integer(**about("The largest y of any rock."))
    floor_y = fields.Integer(**about("The y of part 2's floor."))
    part1_ended_by = fields.String(
        **about(
            "Whether a grain fell below the lowest rock, or the source was covered first.",
            enum=["abyss", "source_blocked"],
        )
    )


class PipeMazeStartSchema(Shape):
    line = fields.Integer(**about("Counted from 1 in the text as sent."))
    column = fields.Integer(**about("Counted from 1 in the text as sent."))
    pipe = fields.String(**about("The shape under S.", enum=list("|-LJ7F")))


class PipeMazeDetailsSchema(Shape):
    rows = fields.Integer(**about("The maze's height in tiles."))
    columns = fields.Integer(**about("The maze's width in tiles."))
    loop_length = fields.Integer(**about("The number of tiles on the loop."))
    start = fields.Nested(PipeMazeStartSchema, **about("Where S stands."))


DETAILS = {"regolith-reservoir": RegolithReservoirDetailsSchema, "pipe-maze": PipeMazeDetailsSchema}


def solution_schema(puzzle: Puzzle[Any]) -> Schema:
    declared: dict[str, fields.Field[Any]] = {
        "puzzle": fields.String(**about("The puzzle that was solved.", enum=[puzzle.id])),
        "answers": fields.Nested(AnswersSchema, required=True),
        "timing": fields.Nested(TimingSchema, required=True),
        "details": fields.Nested(DETAILS[puzzle.id], required=True),
        "warnings": warnings_field(),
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
        "warnings": warnings_data(solution.warnings),
    }


def solution_response(solution: Solution) -> Response:
    """The data has its schema's shape already. Dumping it would take a tenth of the request."""
    body = json_body(solution_data(solution))
    response = lean_flask.Response(body, content_type="application/json", direct_passthrough=True)
    timing = f"parse;dur={solution.parse_ms}, solve;dur={solution.solve_ms}"
    response.headers.add("Server-Timing", timing)
    return response
