"""The routes under /v1. A view's docstring is its summary and description in the spec."""

from typing import Any

from flask import Response, current_app, g, jsonify, request, url_for

from service import rendering
from service.api import schemas
from service.api.arguments import Blueprint
from service.api.errors import invalid_request
from service.api.openapi import examples, excerpt, first_items
from service.puzzles.parsed_input import ParsedInput, parse_input
from service.puzzles.picture import Legend
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES, find
from service.serving import load
from service.settings import Settings

# This Blueprint reads a body of any type as {"input": text}; see arguments.py.
blp = Blueprint("v1", __name__, url_prefix="/v1")

TEXT = {"schema": {"type": "string"}, "content_type": "text/plain", "examples": examples("text")}
PNG = {
    "schema": {"type": "string", "format": "binary"},
    "content_type": "image/png",
    "examples": excerpt("…PNG…"),
}
JSON = {"schema": schemas.PictureSchema, "examples": examples("picture")}
REPORT_EXAMPLES = examples("report") | examples("advice", suffix="-advice")
SERVER_TIMING = {"Server-Timing": "ServerTiming"}
X_WARNINGS = {"X-Warnings": "Warnings"}


@blp.before_request
def refuse_unknown_puzzle() -> None:
    """`find` raises for an unknown id, so the caller gets its 404 before a large body is read."""
    if request.view_args and request.method == "POST":
        g.log_entry["puzzle"] = find(request.view_args["puzzle"]).id


@blp.post("/solve/<puzzle>")
@blp.post("/solve")
@blp.doc(operationId="solve", tags=["solve"])
@blp.arguments(schemas.SolveQuerySchema(), location="query")
@blp.arguments(schemas.InputSchema())
@blp.response(200, "Solution", examples=examples("solution"), headers=SERVER_TIMING)
def solve(_query: object, body: dict[str, str], puzzle: str | None = None) -> Response:
    """Solve both parts

    Gives both answers, the time taken and details of the puzzle. Nothing is cached.
    """
    solution = parse(body["input"], puzzle).solve()
    response = jsonify(schemas.SOLUTION_SCHEMAS[solution.puzzle].dump(solution))
    timing = f"parse;dur={solution.parse_ms}, solve;dur={solution.solve_ms}"
    response.headers.add("Server-Timing", timing)
    return response


@blp.post("/check/<puzzle>")
@blp.post("/check")
@blp.doc(operationId="check", tags=["check"])
@blp.arguments(schemas.CheckQuerySchema(), location="query")
@blp.arguments(schemas.InputSchema())
@blp.response(200, schemas.ReportSchema, examples=REPORT_EXAMPLES)
def check(numbers: dict[str, int], body: dict[str, str], puzzle: str | None = None) -> object:
    """Check your numbers

    Takes `part1`, `part2` or both. Says whether each is right, without stating the answer, and
    names each known mistake that gives exactly that number. Past 250,000 cells (a maze's tiles,
    a cave's depth squared) only the verdict is given.
    """
    if not numbers:  # only now, since a number that is in the body has a more exact message
        message = "Give part1, part2 or both, such as ?part2=466."
        raise invalid_request({"part1": [message], "part2": [message]})
    parsed = parse(body["input"], puzzle)
    load.wait_for_turn(is_large=False)  # a large input has its turn already
    report = parsed.check(**numbers)
    has_advice = any(check.advice for check in report.checks)
    cases = url_for(".list_cases", puzzle=report.puzzle) if has_advice else None
    return vars(report) | {"cases": cases}


@blp.post("/draw/<puzzle>")
@blp.post("/draw")
@blp.doc(operationId="draw", tags=["draw"])
@blp.arguments(schemas.DrawQuerySchema(), location="query")
@blp.arguments(schemas.InputSchema())
@blp.response(200, **TEXT, headers=X_WARNINGS)
@blp.alt_response(200, **PNG)
@blp.alt_response(200, **JSON)
def draw(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw one part

    Gives text, a character a cell, unless another `format` is asked for. A generated client
    reads this response as text, so the PNG and the JSON also have operations of their own.
    A large cave is hard to read as text: choose a part of it with `window`, or draw a PNG.
    """
    response = picture_response(parse(body["input"], puzzle), **query)
    response.vary.add("Accept")
    return response


@blp.post("/draw/<puzzle>/png")
@blp.post("/draw/png")
@blp.doc(operationId="drawPng", tags=["draw"])
@blp.arguments(schemas.PictureQuerySchema(), location="query")
@blp.arguments(schemas.InputSchema())
@blp.response(200, **PNG, headers=X_WARNINGS)
def draw_png(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw a PNG

    The same as `format=png`.
    """
    return picture_response(parse(body["input"], puzzle), format="png", **query)


@blp.post("/draw/<puzzle>/json")
@blp.post("/draw/json")
@blp.doc(operationId="drawJson", tags=["draw"])
@blp.arguments(schemas.PictureQuerySchema(), location="query")
@blp.arguments(schemas.InputSchema())
@blp.response(200, **JSON, headers=X_WARNINGS)
def draw_json(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw a JSON picture

    The same as `format=json`.
    """
    return picture_response(parse(body["input"], puzzle), format="json", **query)


def describe(puzzle: Puzzle[Any], settings: Settings) -> dict[str, Any]:
    """What `PuzzleSchema` dumps: the puzzle, with the limits that are in force."""
    limits = {
        "max_body_bytes": settings.max_body_bytes,
        **puzzle.limits(settings.limits),
        "max_picture_cells": settings.max_picture_cells,
    }
    return vars(puzzle) | {
        "url": puzzle.url,
        "limits": limits,
        "questions": {"part1": puzzle.questions[0], "part2": puzzle.questions[1]},
        "legends": {"part1": by_label(puzzle.legends[0]), "part2": by_label(puzzle.legends[1])},
    }


def by_label(legend: Legend) -> list[dict[str, str]]:
    """One entry for each label, however many styles share it."""
    entries: dict[str, dict[str, str]] = {}
    for style in legend.values():
        first = {"label": style.label, "glyphs": "", "colour": style.colour, "shape": style.shape}
        entry = entries.setdefault(style.label, first)
        if style.glyph not in entry["glyphs"]:
            entry["glyphs"] += style.glyph
    return list(entries.values())


# The spec's examples of the next three routes, made from the puzzles with the default settings.
DESCRIBED = {name: describe(puzzle, Settings()) for name, puzzle in PUZZLES.items()}
LIST_EXAMPLES = {
    "excerpt": first_items(schemas.PuzzleListSchema(), {"puzzles": DESCRIBED.values()})
}
PUZZLE_EXAMPLES = {name: first_items(schemas.PuzzleSchema(), DESCRIBED[name]) for name in PUZZLES}
CASES_EXAMPLES = {
    name: first_items(schemas.CaseListSchema(), {"cases": puzzle.cases})
    for name, puzzle in PUZZLES.items()
}


@blp.get("/puzzles")
@blp.doc(operationId="listPuzzles", tags=["service"])
@blp.response(200, schemas.PuzzleListSchema, examples=LIST_EXAMPLES)
def list_puzzles() -> dict[str, Any]:
    """List the puzzles

    Each is described as by `GET /v1/puzzles/{puzzle}`.
    """
    settings = current_app.config["SETTINGS"]
    return {"puzzles": [describe(puzzle, settings) for puzzle in PUZZLES.values()]}


@blp.get("/puzzles/<puzzle>")
@blp.doc(operationId="getPuzzle", tags=["service"])
@blp.response(200, schemas.PuzzleSchema, examples=PUZZLE_EXAMPLES)
def get_puzzle(puzzle: str) -> dict[str, Any]:
    """Describe a puzzle

    The questions, the limits in force, an example, the legends and the known mistakes.
    """
    return describe(find(puzzle), current_app.config["SETTINGS"])


@blp.get("/puzzles/<puzzle>/cases")
@blp.doc(operationId="listCases", tags=["service"])
@blp.response(200, schemas.CaseListSchema, examples=CASES_EXAMPLES)
def list_cases(puzzle: str) -> dict[str, Any]:
    """List a puzzle's test cases

    Small inputs with their answers, to test your own program with. The first ones are simple.
    """
    return {"cases": find(puzzle).cases}


def parse(text: str, puzzle: str | None) -> ParsedInput:
    """Parse the input. If it is large, wait in the lane for a turn to work on it."""
    parsed = parse_input(text, puzzle, current_app.config["SETTINGS"].limits)
    g.log_entry["puzzle"] = parsed.puzzle.id
    if parsed.cells > load.SMALL_CELLS:  # a few bytes can describe a very deep cave
        load.wait_for_turn(is_large=True)
    return parsed


def picture_response(
    parsed: ParsedInput, format: str, part: int, order: bool = True, **options: Any
) -> Response:
    load.wait_for_turn(is_large=False)  # a large input has its turn already
    picture = parsed.draw(part, **options)
    if format == "json":
        lists = {"rows": picture.rows, "order": picture.order if order else [], "way": picture.way}
        context = {"puzzle": parsed.puzzle.id, "part": part, "warnings": parsed.warnings}
        response = jsonify(schemas.PictureSchema().dump(vars(picture) | lists | context))
    elif format == "png":
        response = Response(rendering.png(picture), mimetype="image/png")
    else:
        response = Response(picture.text, mimetype="text/plain")
    response.headers["X-Warnings"] = str(len(parsed.warnings))
    load.hold_until_sent(response)
    return response
