"""POST /v1/draw"""

from typing import Any

from flask import Response, jsonify

from service import load, rendering
from service.api import examples
from service.api.blueprint import Blueprint, parse
from service.api.schemas.arguments import DrawQuerySchema, InputSchema, PictureQuerySchema
from service.api.schemas.picture import PictureSchema, dump_picture
from service.puzzles.parsed_input import ParsedInput

blp = Blueprint("draw", "The solved puzzle as a picture. `GET /v1/puzzles` gives the legends.")

X_WARNINGS = {"description": "How many warnings solving gives.", "schema": {"type": "integer"}}
HEADERS = {"X-Warnings": X_WARNINGS}
TEXT = {
    "schema": {"type": "string"},
    "content_type": "text/plain",
    "examples": examples.references("text"),
}
PNG = {"schema": {"type": "string", "format": "binary"}, "content_type": "image/png"}
JSON = {"schema": PictureSchema, "examples": examples.references("picture")}


@blp.post("/v1/draw/<puzzle>")
@blp.post("/v1/draw")
@blp.doc(operationId="draw")
@blp.arguments(DrawQuerySchema(), location="query")
@blp.arguments(InputSchema())
@blp.response(200, **TEXT, headers=HEADERS)
@blp.alt_response(200, **PNG)
@blp.alt_response(200, **JSON)
def draw(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw one part

    Gives text, a character a cell, unless another `format` is asked for. A generated client
    reads this response as text, so the PNG and the JSON also have operations of their own.
    """
    response = picture_response(parse(body["input"], puzzle), **query)
    response.vary.add("Accept")
    return response


@blp.post("/v1/draw/<puzzle>/png")
@blp.post("/v1/draw/png")
@blp.doc(operationId="drawPng")
@blp.arguments(PictureQuerySchema(), location="query")
@blp.arguments(InputSchema())
@blp.response(200, **PNG, headers=HEADERS)
def draw_png(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw a PNG

    The same as `format=png`.
    """
    return picture_response(parse(body["input"], puzzle), format="png", **query)


@blp.post("/v1/draw/<puzzle>/json")
@blp.post("/v1/draw/json")
@blp.doc(operationId="drawJson")
@blp.arguments(PictureQuerySchema(), location="query")
@blp.arguments(InputSchema())
@blp.response(200, **JSON, headers=HEADERS)
def draw_json(query: dict[str, Any], body: dict[str, str], puzzle: str | None = None) -> Response:
    """Draw a JSON picture

    The same as `format=json`.
    """
    return picture_response(parse(body["input"], puzzle), format="json", **query)


def picture_response(
    parsed: ParsedInput, format: str, part: int, order: bool = True, **options: Any
) -> Response:
    load.wait_for_turn(is_large=False)
    picture = parsed.draw(part, **options)
    if format == "json":
        response = jsonify(dump_picture(parsed, part, picture, with_order=order))
    elif format == "png":
        response = Response(rendering.png(picture), mimetype="image/png")
    else:
        response = Response(picture.text, mimetype="text/plain")
    response.headers["X-Warnings"] = str(len(parsed.warnings))
    load.hold_until_sent(response)
    return response
