"""The versioned API: solve, draw and describe the puzzles."""

from contextlib import AbstractContextManager, nullcontext
from threading import Lock
from typing import Any

from flask import Flask, Response
from marshmallow import Schema

from service import rendering
from service.api import catalogue
from service.api.body import read_body
from service.api.envelope import once_each, unwrap
from service.api.request import Request, current_request
from service.api.responses import (
    PuzzleListSchema,
    PuzzleSchema,
    json_response,
)
from service.api.schemas import DrawQuerySchema, InputSchema, SolveQuerySchema, load
from service.api.solutions import SolutionResponse
from service.puzzles.reading import Reading
from service.puzzles.registry import PUZZLES, find
from service.settings import Settings

SOLVE_QUERY, DRAW_QUERY = SolveQuerySchema(), DrawQuerySchema()

# A worker's threads share one interpreter, so big jobs would gain nothing by running together.
# Taking turns keeps the worker's memory to that of one, while small inputs are solved at once.
# A deep cave is small too, but its grids live only inside one compiled call, which holds the GIL.
BIG_JOB = Lock()
BIG_BODY_BYTES = 64 * 1024


def add_to(app: Flask, settings: Settings) -> None:
    inputs = {name: InputSchema(name, settings.limits) for name in [None, *PUZZLES]}

    def parsed(request: Request, body: bytes) -> Reading:
        envelope = unwrap(body, request.environ.get("CONTENT_TYPE", ""))
        reading: Reading = load(inputs[request.puzzle], envelope)["input"]
        request.puzzle = reading.puzzle.id
        return reading

    @app.post("/v1/solve")
    @app.post("/v1/solve/<puzzle>")
    def solve(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        if request.query_string:
            query(request, SOLVE_QUERY)
        body = read_body(request, settings.max_body_bytes)
        with turn_for(body):
            solution = parsed(request, body).solve()
        return SolutionResponse(solution)

    @app.post("/v1/draw")
    @app.post("/v1/draw/<puzzle>")
    def draw(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        options = query(request, DRAW_QUERY)
        body = read_body(request, settings.max_body_bytes)
        with BIG_JOB:  # a few bytes of cave can make the largest picture
            return picture_response(parsed(request, body), options["part"], options["format"])

    @app.get("/v1/puzzles")
    def puzzles() -> Response:
        entries = [catalogue.entry(puzzle, settings) for puzzle in PUZZLES.values()]
        return json_response(PuzzleListSchema(), {"puzzles": entries})

    @app.get("/v1/puzzles/<puzzle>")
    def one_puzzle(puzzle: str) -> Response:
        return json_response(PuzzleSchema(), catalogue.entry(find(puzzle), settings))


def request_for(puzzle: str | None) -> Request:
    request = current_request()
    if puzzle is not None:
        request.puzzle = find(puzzle).id
    return request


def query(request: Request, schema: Schema) -> dict[str, Any]:
    return load(schema, once_each(request.args.items(multi=True)))


def turn_for(body: bytes) -> AbstractContextManager[object]:
    return BIG_JOB if len(body) > BIG_BODY_BYTES else nullcontext()


def picture_response(reading: Reading, part: int, format: str) -> Response:
    picture = reading.draw(part)
    headers = {"X-Warnings": str(len(reading.warnings))}
    if format == "png":
        return Response(rendering.png(picture), headers=headers, mimetype="image/png")
    return Response(picture.text, headers=headers, mimetype="text/plain")
