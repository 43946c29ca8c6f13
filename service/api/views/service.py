"""What the service says about itself and its puzzles."""

from typing import Any

from flask import Response, current_app, jsonify, render_template, request
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from service import __version__, metrics
from service.api import examples, openapi
from service.api.blueprint import Blueprint
from service.api.schemas.puzzle import CaseListSchema, PuzzleListSchema, PuzzleSchema, describe
from service.api.schemas.service import HealthSchema, IndexSchema
from service.api.views.pages import page_response
from service.puzzles import COMPILED
from service.puzzles.registry import PUZZLES, find

blp = Blueprint("service", "What the service says about itself and its puzzles.")

STRING = {"type": "string"}
LINKS = {
    "solve": "/v1/solve",
    "check": "/v1/check",
    "draw": "/v1/draw",
    "puzzles": "/v1/puzzles",
    "docs": "/docs",
    "openapi": "/openapi.yaml",
    "health": "/health",
}
# Ten times as long as a browser's Accept header. Parsing one takes 2 ms a kilobyte.
MAX_ACCEPT_LENGTH = 2048


@blp.get("/v1/puzzles")
@blp.doc(operationId="listPuzzles")
@blp.response(200, PuzzleListSchema)
def list_puzzles() -> dict[str, Any]:
    """List the puzzles

    Each is described as by `getPuzzle`.
    """
    settings = current_app.config["SETTINGS"]
    return {"puzzles": [describe(puzzle, settings) for puzzle in PUZZLES.values()]}


@blp.get("/v1/puzzles/<puzzle>")
@blp.doc(operationId="getPuzzle")
@blp.response(200, PuzzleSchema, examples=examples.references("description"))
def get_puzzle(puzzle: str) -> dict[str, Any]:
    """Describe a puzzle

    The questions, the limits in force, an example, the legends and the known mistakes.
    """
    return describe(find(puzzle), current_app.config["SETTINGS"])


@blp.get("/v1/puzzles/<puzzle>/cases")
@blp.doc(operationId="listCases")
@blp.response(200, CaseListSchema)
def list_cases(puzzle: str) -> dict[str, Any]:
    """List a puzzle's test cases

    Small inputs with their answers, to test your own program with. The simplest come first.
    """
    return {"cases": find(puzzle).cases}


@blp.get("/")
@blp.doc(operationId="getIndex")
@blp.response(200, IndexSchema)
@blp.alt_response(200, schema=STRING, content_type="text/html")
@blp.alt_response(412, "PreconditionFailed")
def index() -> Response:
    """List the routes

    A JSON index, or the page if `Accept` prefers HTML.
    """
    accept = parse_accept_header(request.headers.get("Accept", "")[:MAX_ACCEPT_LENGTH], MIMEAccept)
    if accept.best_match(["application/json", "text/html"]) == "text/html":
        response = page_response(Response(render_template("index.html")))
    else:
        response = jsonify(IndexSchema().dump(route_index()))
    response.vary.add("Accept")
    return response


def route_index() -> dict[str, Any]:
    # Werkzeug gives no host for one that it finds odd, such as a name with an underscore.
    host = request.host_url.rstrip("/") if request.host else "http://localhost:8000"
    links = {name: request.script_root + path for name, path in LINKS.items()}
    usage = f"curl --data-binary @input.txt {host}{links['solve']}"
    return {"name": "puzzle-service", "version": __version__, "usage": usage, "links": links}


@blp.get("/health")
@blp.doc(operationId="getHealth")
@blp.response(200, HealthSchema, example={"status": "ok", "version": __version__, "compiled": True})
def health() -> dict[str, Any]:
    """Check that the service is up

    For probes.
    """
    return {"status": "ok", "version": __version__, "compiled": COMPILED}


@blp.get("/metrics")
@blp.doc(operationId="getMetrics")
@blp.response(200, STRING, content_type="text/plain")
@blp.alt_response(404, "NotFound")
def scrape() -> Response:
    """Read the metrics

    Prometheus text, summed over all workers. The bundled proxy hides it behind a 404.
    """
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blp.get("/openapi.json")
@blp.doc(operationId="getSpecJson")
@blp.response(200, {"type": "object"})
def spec_as_json() -> Response:
    """Read this description as JSON

    OpenAPI 3.1.
    """
    return Response(openapi.as_json(request.script_root), mimetype="application/json")


@blp.get("/openapi.yaml")
@blp.doc(operationId="getSpecYaml")
@blp.response(200, {}, content_type="application/yaml")
def spec_as_yaml() -> Response:
    """Read this description as YAML

    OpenAPI 3.1.
    """
    as_yaml = openapi.to_yaml(openapi.as_json(request.script_root))
    return Response(as_yaml, mimetype="application/yaml")


@blp.get("/docs")
@blp.doc(operationId="getDocs")
@blp.response(200, STRING, content_type="text/html")
@blp.alt_response(412, "PreconditionFailed")
def docs() -> Response:
    """Try the API in a browser

    Swagger UI, which calls no other host.
    """
    return page_response(Response(render_template("docs.html")))
