"""The versioned API: solve, check, draw and describe the puzzles."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, Response
from marshmallow import Schema

from service.api.error_codes import invalid_request
from service.api.intake.admission import Admission
from service.api.intake.envelope import once_each
from service.api.intake.request_schemas import (
    CheckQuerySchema,
    DrawQuerySchema,
    SolveQuerySchema,
    ViewQuerySchema,
    load,
)
from service.api.replies import catalogue
from service.api.replies.catalogue import PuzzleListSchema, PuzzleSchema
from service.api.replies.checks import check_response
from service.api.replies.pictures import picture_response
from service.api.replies.shapes import json_response
from service.api.replies.solutions import solution_response
from service.puzzles import OptionError
from service.puzzles.parsed_input import ParsedInput
from service.puzzles.registry import PUZZLES, find
from service.serving.turns import Cost
from service.settings import Settings
from service.telemetry.request import Request, current_request

SOLVE_QUERY, CHECK_QUERY = SolveQuerySchema(), CheckQuerySchema()
DRAW_QUERY, VIEW_QUERY = DrawQuerySchema(), ViewQuerySchema()


def add_to(app: Flask, settings: Settings) -> None:
    admission = Admission(settings)

    def run(request: Request, reply: Callable[..., Response], **options: object) -> Response:
        try:
            return admission.run(request, partial(reply, **options), Cost.MODERATE)
        except OptionError as error:
            raise invalid_request({error.field: [str(error)]}) from None

    @app.post("/v1/solve")
    @app.post("/v1/solve/<puzzle>")
    def solve(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        if request.query_string:
            query(request, SOLVE_QUERY)
        return solution_response(admission.run(request, ParsedInput.solve, Cost.SLIGHT))

    @app.post("/v1/check")
    @app.post("/v1/check/<puzzle>")
    def check(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        return run(request, check_response, **query(request, CHECK_QUERY))

    @app.post("/v1/draw")
    @app.post("/v1/draw/<puzzle>")
    def draw(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        wants_png = request.headers.get("Accept", "").strip().lower() == "image/png"
        options = query(request, DRAW_QUERY, format="png" if wants_png else "text")
        response = run(request, picture_response, **options)
        response.vary.add("Accept")
        return response

    # A generated client can decode only one type a route, so these two have routes of their own.
    @app.post("/v1/draw/png")
    @app.post("/v1/draw/<puzzle>/png")
    def draw_png(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        return run(request, picture_response, format="png", **query(request, VIEW_QUERY))

    @app.post("/v1/draw/json")
    @app.post("/v1/draw/<puzzle>/json")
    def draw_json(puzzle: str | None = None) -> Response:
        request = request_for(puzzle)
        return run(request, picture_response, format="json", **query(request, VIEW_QUERY))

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


def query(request: Request, schema: Schema, **defaults: str) -> dict[str, Any]:
    return load(schema, defaults | once_each(request.args.items(multi=True)))
