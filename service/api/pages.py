"""The routes beside /v1: the pages with their files, the spec, health and metrics."""

from importlib.resources import files
from typing import Any

import flask
from flask import Response, current_app, jsonify, render_template, request, send_from_directory
from flask_smorest import Blueprint
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from service import __version__
from service.api import openapi
from service.api.fields import MAX_DIGITS
from service.api.openapi import excerpt
from service.api.schemas import HealthSchema, IndexSchema
from service.puzzles import COMPILED
from service.serving import metrics

blp = Blueprint("service", __name__)
files_blp = flask.Blueprint("files", __name__)  # its routes are left out of the spec

STRING = {"type": "string"}
HTML = {"schema": STRING, "content_type": "text/html", "examples": excerpt("<!doctype html>\n…")}
METRICS_EXAMPLES = excerpt("…\n# TYPE puzzle_http_requests_total counter\n…")
# Swagger UI parses this example, so even the gaps must be valid YAML.
YAML_EXAMPLES = excerpt("# …\nopenapi: 3.1.0\ninfo:\n  title: puzzle-service\n  version: …\n")
DEFAULT_ORIGIN = "http://localhost:8000"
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
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SWAGGER_UI = str(files("flask_swagger_ui") / "dist")


def route_index(origin: str, prefix: str) -> dict[str, Any]:
    links = {name: prefix + path for name, path in LINKS.items()}
    usage = f'curl --data-binary "@input.txt" {origin}{links["solve"]}'
    return {"name": "puzzle-service", "version": __version__, "usage": usage, "links": links}


@blp.get("/")
@blp.doc(operationId="getIndex")
@blp.response(200, IndexSchema, example=route_index(DEFAULT_ORIGIN, ""))
@blp.alt_response(200, **HTML)
@blp.alt_response(412, "PreconditionFailed")
def index() -> Response:
    """List the routes

    A JSON index, or the page if `Accept` prefers HTML.
    """
    accept = parse_accept_header(request.headers.get("Accept", "")[:MAX_ACCEPT_LENGTH], MIMEAccept)
    if accept.best_match(["application/json", "text/html"]) == "text/html":
        response = page_response(Response(render_template("index.html", max_digits=MAX_DIGITS)))
    else:
        # Werkzeug gives no host for one that it finds odd, such as a name with an underscore.
        origin = request.host_url.rstrip("/") if request.host else DEFAULT_ORIGIN
        response = jsonify(IndexSchema().dump(route_index(origin, request.script_root)))
    response.vary.add("Accept")
    return response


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
@blp.response(200, STRING, content_type="text/plain", examples=METRICS_EXAMPLES)
@blp.alt_response(404, "NotFound")
def scrape() -> Response:
    """Read the metrics

    Prometheus text, summed over all workers. The bundled proxy hides it behind a 404.
    """
    return Response(metrics.exposition(), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blp.get("/openapi.json")
@blp.doc(operationId="getSpecJson")
@blp.response(200, {"type": "object"}, examples=excerpt({"openapi": "3.1.0"}))
def spec_as_json() -> Response:
    """Read this description as JSON

    OpenAPI 3.1.
    """
    spec = openapi.as_json(current_app.extensions["api"], request.script_root)
    return Response(spec, mimetype="application/json")


@blp.get("/openapi.yaml")
@blp.doc(operationId="getSpecYaml")
@blp.response(200, {}, content_type="application/yaml", examples=YAML_EXAMPLES)
def spec_as_yaml() -> Response:
    """Read this description as YAML

    OpenAPI 3.1.
    """
    spec = openapi.as_yaml(current_app.extensions["api"], request.script_root)
    return Response(spec, mimetype="application/yaml")


@blp.get("/docs")
@blp.doc(operationId="getDocs")
@blp.response(200, **HTML)
@blp.alt_response(412, "PreconditionFailed")
def docs() -> Response:
    """Try the API in a browser

    Swagger UI, which calls no other host.
    """
    return page_response(Response(render_template("docs.html")))


@files_blp.get("/static/<path:filename>")
def static(filename: str) -> Response:
    return page_response(send_from_directory("static", filename, conditional=False))


@files_blp.get("/docs/<filename>")
def swagger_ui(filename: str) -> Response:
    return page_response(send_from_directory(SWAGGER_UI, filename, conditional=False))


def page_response(response: Response) -> Response:
    """Add the security headers, and answer a conditional request. `Range` is ignored."""
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.cache_control.no_cache = True
    response.add_etag()
    if request.if_match and not request.if_match.contains(str(response.get_etag()[0])):
        response.close()
        flask.abort(412)
    # Werkzeug would look at If-Match again, and wrongly refuse "*".
    response.make_conditional(request.environ | {"HTTP_IF_MATCH": ""})
    return response
