"""flask-smorest's Blueprint with our way of reading arguments, and the first step of each view."""

from typing import Any, NoReturn

import flask_smorest
from flask import Request, current_app, g, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from service import load
from service.api.body import read_body
from service.api.envelope import unique_fields, unwrap
from service.api.error_codes import invalid_request
from service.puzzles.parsed_input import ParsedInput, parse_input
from service.puzzles.registry import find

JSON_ARRAY_HINT = 'This is a JSON array. Join its lines into one string: {"input": "..."}.'


class ArgumentsParser(FlaskParser):
    def load_querystring(self, req: Request, schema: Schema) -> Any:
        return unique_fields(req.args.items(multi=True)) if req.query_string else {}

    def load_json(self, req: Request, schema: Schema) -> Any:
        """The envelope, from a body of any type."""
        body = read_body(req)
        if len(body) > load.SMALL_BYTES:
            load.wait_for_turn(is_large=True)
        return unwrap(body, req.environ.get("CONTENT_TYPE", ""))

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        messages: Any = error.messages
        (by_field,) = messages.values()  # webargs files them under "query" or "json"
        invalid, data = invalid_request(by_field), error.data
        if isinstance(data.get("input") if isinstance(data, dict) else data, list):
            invalid.hint_code, invalid.hint = "json_envelope", JSON_ARRAY_HINT
        error.__traceback__ = None  # a reference cycle, which would hold on to a large body
        raise invalid


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = ArgumentsParser(unknown=None)  # by default, unknown query keys are dropped

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, description=description)
        self.before_request(refuse_unknown_puzzle)


def refuse_unknown_puzzle() -> None:
    """Do this before the body is read."""
    if request.method == "POST" and (name := (request.view_args or {}).get("puzzle")):
        g.puzzle = find(name).id


def parse(text: str, puzzle: str | None) -> ParsedInput:
    """Parse the input. If it is large, wait in the lane for a turn to work on it."""
    parsed = parse_input(text, puzzle, current_app.config["SETTINGS"].limits)
    g.puzzle = parsed.puzzle.id
    if parsed.cells > load.SMALL_CELLS:  # a few bytes can describe a very deep cave
        load.wait_for_turn(is_large=True)
    return parsed
