"""The OpenAPI description: what the views declare, joined with `openapi_base.yaml`."""

import json
from copy import deepcopy
from functools import lru_cache
from importlib.resources import files
from typing import Any

import flask_smorest
import yaml
from marshmallow import Schema

from service.api.errors import ProblemSchema
from service.puzzles.registry import PUZZLES

Json = dict[str, Any]

# The spec's top-level keys, in their usual order.
SECTIONS = ["openapi", "info", "servers", "security", "tags", "paths", "components"]
# By status, the name of a response in openapi_base.yaml.
ERRORS_OF_ANY_ROUTE = {
    "422": "BadHeader",
    "500": "InternalError",
    "502": "BadGateway",
    "504": "GatewayTimeout",
}
ERRORS_OF_A_POST = {
    "400": "MalformedBody",
    "413": "BodyTooLarge",
    "415": "UnsupportedEncoding",
    "422": "Unprocessable",
    "503": "Overloaded",
}
# Generated clients take parameters by position, and expect these after the X-Request-ID header.
# The order of a query schema's fields cannot say that, since the header is not one of them.
LAST_PARAMETERS = {"scale", "order"}


class Api(flask_smorest.Api):
    ERROR_SCHEMA = ProblemSchema
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own errors


def ref(kind: str, name: str) -> Json:
    return {"$ref": f"#/components/{kind}/{name}"}


def examples(kind: str, suffix: str = "") -> Json:
    """The examples of openapi_base.yaml that show this kind of response, named by puzzle."""
    return {puzzle + suffix: ref("examples", f"{puzzle}-{kind}") for puzzle in PUZZLES}


def excerpt(reply: object) -> Json:
    """The `examples` of a reply that is too long to show. With none, Swagger UI makes one up."""
    return {"excerpt": {"description": "Shortened: the real reply has more.", "value": reply}}


def first_items(schema: Schema, reply: Json) -> Json:
    """An example made from a real reply, with only the first item of each of its lists."""

    def cut(value: object) -> object:
        if isinstance(value, dict):
            return {key: cut(item) for key, item in value.items()}
        return [cut(item) for item in value[:1]] if isinstance(value, list) else value

    return {"description": "Shortened: each list has more items.", "value": cut(schema.dump(reply))}


@lru_cache(maxsize=4)
def as_json(api: Api, prefix: str) -> str:
    base = yaml.safe_load((files("service.api") / "openapi_base.yaml").read_text("utf-8"))
    spec = deepcopy(api.spec.to_dict())
    del spec["components"]["schemas"]["PaginationMetadata"]  # flask-smorest adds it, unasked
    for name, schema in spec["components"]["schemas"].items():
        # Responses may grow. Unless that is spelt out, the default Java client refuses a new field.
        schema["additionalProperties"] = name != "Input"
    base["components"]["schemas"] |= spec["components"]["schemas"]
    base["info"] = spec["info"] | base["info"]
    for path in spec["paths"].values():
        names_puzzle = bool(path.pop("parameters", None))
        for operation in path.values():
            add_shared_parts(operation, names_puzzle)
    spec |= base | {"servers": [{"url": prefix or "/"}]}
    add_prefix_to_examples(spec, prefix)
    return json.dumps({section: spec[section] for section in SECTIONS}, ensure_ascii=False) + "\n"


def add_prefix_to_examples(spec: Json, prefix: str) -> None:
    """The paths in a real reply carry the prefix."""
    index = spec["paths"]["/"]["get"]["responses"]["200"]["content"]["application/json"]["example"]
    index["usage"] = index["usage"].replace("/v1/", f"{prefix}/v1/")
    index["links"] = {name: prefix + path for name, path in index["links"].items()}
    for puzzle in PUZZLES:
        report = spec["components"]["examples"][f"{puzzle}-advice"]["value"]
        report["cases"] = prefix + report["cases"]


def add_shared_parts(operation: Json, names_puzzle: bool) -> None:
    parameters = [*operation.pop("parameters", []), ref("parameters", "RequestId")]
    parameters.sort(key=lambda parameter: parameter.get("name") in LAST_PARAMETERS)
    errors = dict(ERRORS_OF_ANY_ROUTE)
    if names_puzzle:
        parameters.insert(0, ref("parameters", "Puzzle"))
        errors["404"] = "UnknownPuzzle"
    if operation.pop("requestBody", None):
        operation["requestBody"] = ref("requestBodies", "Input")
        operation["summary"] += f": the puzzle is {'named' if names_puzzle else 'recognised'}"
        errors |= ERRORS_OF_A_POST
        if names_puzzle:  # the view's second route needs an id of its own: drawPng, drawPuzzlePng
            (verb,) = operation["tags"]  # the one tag is also the start of the id
            operation["operationId"] = operation["operationId"].replace(verb, f"{verb}Puzzle")
            errors["422"] = "UnprocessableForPuzzle"
    responses = operation.pop("responses")
    responses["200"].setdefault("headers", {})["X-Request-ID"] = ref("headers", "RequestId")
    responses |= {status: ref("responses", name) for status, name in errors.items()}
    operation |= {"parameters": parameters, "responses": dict(sorted(responses.items()))}


class Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Keep the lines of examples and descriptions as lines."""
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


@lru_cache(maxsize=4)
def as_yaml(api: Api, prefix: str) -> str:
    spec = json.loads(as_json(api, prefix))
    body = yaml.dump(spec, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=100)
    return f"# Generated from the service's views by `make openapi`. Do not edit.\n{body}"
