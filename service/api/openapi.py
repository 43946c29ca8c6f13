"""The OpenAPI description. Each view declares its own operation; this adds what they share."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Any

import flask_smorest
import yaml
from apispec import APISpec, BasePlugin
from flask import Flask, current_app

from service import __version__
from service.api import examples
from service.api.error_codes import ERRORS
from service.api.errors import MEDIA_TYPE
from service.api.schemas.common import open_enum
from service.api.schemas.problem import ProblemSchema
from service.api.schemas.solution import SOLUTION_SCHEMAS
from service.puzzles.registry import PUZZLES

Json = dict[str, Any]

# The order in which a reader expects them.
SECTIONS = ["openapi", "info", "servers", "security", "tags", "paths", "components"]
OPERATION_KEYS = [
    "operationId",
    "tags",
    "summary",
    "description",
    "parameters",
    "requestBody",
    "responses",
]
STRING = {"type": "string"}
BODY = """\
The puzzle input, in any of these ways. A generated client uses the first.

| body | with curl |
| --- | --- |
| JSON: `{"input": "..."}` | `--json @input.json` |
| `multipart/form-data`: the only part, or the one named `input` | `-F input=@input.txt` |
| a URL-encoded form that starts with `input=` | `--data-urlencode input@input.txt` |
| the text itself, under any other type or none | `--data-binary @input.txt` |
"""
INPUT_CODES = ["invalid_request", "empty_input", "syntax_error", "invalid_puzzle", "limit_exceeded"]
# Each shared error response, and the codes that it can carry.
ERROR_RESPONSES = {
    "MalformedBody": ["malformed_body"],
    "UnknownPuzzle": ["unknown_puzzle"],
    "NotFound": ["not_found"],
    "PreconditionFailed": ["precondition_failed"],
    "BodyTooLarge": ["body_too_large"],
    "UnsupportedEncoding": ["unsupported_encoding"],
    "Unprocessable": [*INPUT_CODES, "unrecognized_input"],
    "UnprocessableForPuzzle": INPUT_CODES,
    "InternalError": ["internal_error"],
    "BadGateway": ["bad_gateway"],
    "Overloaded": ["overloaded"],
    "GatewayTimeout": ["gateway_timeout"],
}
ERRORS_OF_ANY_ROUTE = {500: "InternalError", 502: "BadGateway", 504: "GatewayTimeout"}
ERRORS_OF_A_BODY = {
    400: "MalformedBody",
    413: "BodyTooLarge",
    415: "UnsupportedEncoding",
    422: "Unprocessable",
    503: "Overloaded",
}
ERROR_HEADERS = {
    415: {
        "Accept-Encoding": {"description": "`identity`, if it was compressed.", "schema": STRING}
    },
    503: {"Retry-After": {"description": "The seconds to wait.", "schema": {"type": "integer"}}},
}


class Api(flask_smorest.Api):
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own errors


def create_api(app: Flask) -> Api:
    introduction = (files("service.api") / "introduction.md").read_text("utf-8")
    options = {
        "title": "puzzle-service",
        "version": __version__,
        "openapi_version": "3.1.0",
        "info": {"description": introduction, "license": {"name": "MIT", "identifier": "MIT"}},
        "extra_plugins": [SharedParts()],
        "components": {"examples": examples.components(), "requestBodies": {"Input": input_body()}},
    }
    api = app.extensions["api"] = Api(app, spec_kwargs=options)
    add_schemas(api.spec)
    add_parameters(api.spec)
    for name, codes in ERROR_RESPONSES.items():
        api.spec.components.response(name, error_response(codes))
    return api


class SharedParts(BasePlugin):
    """Completes each operation with the request id, the puzzle's id, the body and the errors."""

    def path_helper(
        self, path: Any = None, operations: Any = None, parameters: Any = None, **kwargs: Any
    ) -> None:
        names_puzzle = bool(parameters)
        parameters.clear()  # the path's one parameter is listed in its operation instead
        for method, operation in operations.items():
            own = [*operation.get("parameters", []), "RequestId"]
            operation["parameters"] = ["Puzzle", *own] if names_puzzle else own
            responses = operation["responses"] | ERRORS_OF_ANY_ROUTE
            responses[200].setdefault("headers", {})["X-Request-ID"] = "RequestId"
            if names_puzzle:
                responses[404] = "UnknownPuzzle"
            if method == "post":
                responses |= ERRORS_OF_A_BODY
                describe_input(operation, responses, names_puzzle)
            operation["responses"] = dict(sorted(responses.items()))


def describe_input(operation: Json, responses: dict[int, Any], names_puzzle: bool) -> None:
    """One view serves two routes, and each needs an id of its own: drawPng and drawPuzzlePng."""
    operation["summary"] += f": the puzzle is {'named' if names_puzzle else 'recognised'}"
    if names_puzzle:
        (verb,) = operation["tags"]
        operation["operationId"] = operation["operationId"].replace(verb, f"{verb}Puzzle")
        responses[422] = "UnprocessableForPuzzle"


def input_body() -> Json:
    # openapi-generator sends the first type. Multipart is left to the description: given its
    # schema, the generator's Java client names a class that it never writes.
    texts = {name: {"value": puzzle.example} for name, puzzle in PUZZLES.items()}
    envelopes = {name: {"value": {"input": puzzle.example}} for name, puzzle in PUZZLES.items()}
    content = {
        "application/json": {
            "schema": {"$ref": "#/components/schemas/Input"},
            "examples": envelopes,
        },
        "text/plain": {"schema": STRING, "examples": texts},
    }
    return {"required": True, "description": BODY, "content": content}


def add_schemas(spec: APISpec) -> None:
    mapping = {}
    for puzzle, schema in SOLUTION_SCHEMAS.items():
        name = type(schema).__name__.removesuffix("Schema")
        spec.components.schema(name, schema=schema)
        mapping[puzzle] = f"#/components/schemas/{name}"
    one_of = [{"$ref": reference} for reference in mapping.values()]
    discriminator = {"propertyName": "puzzle", "mapping": mapping}
    spec.components.schema("Solution", {"oneOf": one_of, "discriminator": discriminator})


def add_parameters(spec: APISpec) -> None:
    sent = "Kept if it is 1 to 64 of `A-Z a-z 0-9 . _ -`; else it is replaced."
    request_id = {"name": "X-Request-ID", "description": sent, "schema": STRING}
    spec.components.parameter("RequestId", "header", request_id)
    returned = "The caller's id if it is plain, else a new one."
    spec.components.header("RequestId", {"description": returned, "schema": STRING})
    ids = dict(open_enum("The puzzle's id.", PUZZLES).metadata)
    puzzle = {"name": "puzzle", "description": ids.pop("description"), "schema": STRING | ids}
    puzzle["examples"] = {name: {"value": name} for name in PUZZLES}
    spec.components.parameter("Puzzle", "path", puzzle)


def error_response(codes: list[str]) -> Json:
    status, _ = ERRORS[codes[0]]
    references = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    return {
        "description": "".join(f"- `{code}`: {ERRORS[code][1]}\n" for code in codes),
        "headers": {"X-Request-ID": "RequestId", **ERROR_HEADERS.get(status, {})},
        "content": {MEDIA_TYPE: {"schema": ProblemSchema, "examples": references}},
    }


def as_json(prefix: str) -> str:
    spec = current_app.extensions["api"].spec.to_dict()
    for name, schema in spec["components"]["schemas"].items():
        # Responses may grow. Unless that is spelt out, the default Java client refuses a new field.
        if name != "Input" and "properties" in schema:
            schema["additionalProperties"] = True
    for path in spec["paths"].values():
        for method, operation in path.items():
            if method == "post":  # apispec itself cannot refer to a shared body
                operation["requestBody"] = {"$ref": "#/components/requestBodies/Input"}
            path[method] = {key: operation[key] for key in OPERATION_KEYS if key in operation}
    spec |= {"servers": [{"url": prefix or "/"}], "security": []}
    return json.dumps({section: spec[section] for section in SECTIONS}, ensure_ascii=False) + "\n"


class Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Keep the lines of examples and descriptions as lines."""
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> Any:
        """Keep a list of numbers on one line."""
        numbers = all(isinstance(item, int) for item in sequence)
        return super().represent_sequence(tag, sequence, numbers)


@lru_cache(maxsize=4)  # writing YAML takes a tenth of a second
def to_yaml(spec: str) -> str:
    options: Json = {"sort_keys": False, "allow_unicode": True, "width": 100}
    body = str(yaml.dump(json.loads(spec), Dumper=Dumper, **options))
    return "# Generated from the service's views by `make openapi`. Do not edit.\n" + body
