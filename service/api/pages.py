"""The routes beside the API: the page, the docs, the spec, health and metrics."""

from importlib.resources import files

from flask import Blueprint, Response, render_template, request, send_from_directory
from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header

from service.api.error_codes import RequestError
from service.api.replies import catalogue, problems
from service.api.replies.catalogue import HealthSchema, IndexSchema
from service.api.replies.shapes import json_response
from service.api.spec import document
from service.telemetry import metrics

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEALTH_SCHEMA = HealthSchema()

blueprint = Blueprint("pages", __name__, static_folder="../static", static_url_path="/static")


def page(name: str) -> Response:
    response = Response(render_template(name))
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request, accept_ranges=True, complete_length=response.content_length)
    return response


@blueprint.get("/")
def index() -> Response:
    # No browser's Accept is a tenth as long, and parsing one takes 2 ms a kilobyte.
    accepted = parse_accept_header(request.headers.get("Accept", "")[:2048], MIMEAccept)
    if accepted.best_match(["application/json", "text/html"]) == "text/html":
        response = page("index.html")
    else:
        # Werkzeug gives no host for one that it finds odd, such as a name with an underscore.
        host = request.host_url.rstrip("/") if request.host else catalogue.USUAL_HOST
        response = json_response(IndexSchema(), catalogue.index(host, request.script_root))
    response.vary.add("Accept")
    return response


@blueprint.get("/docs")
def docs() -> Response:
    return page("docs.html")


@blueprint.get("/docs/<filename>")
def swagger_ui(filename: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), filename)


@blueprint.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return Response(document.as_yaml(request.script_root), mimetype="application/yaml")


@blueprint.get("/openapi.json")
def spec_as_json() -> Response:
    return Response(document.as_json(request.script_root), mimetype="application/json")


@blueprint.get("/health")
def health() -> Response:
    return json_response(HEALTH_SCHEMA, catalogue.HEALTH)


@blueprint.get("/metrics")
def scrape() -> Response:
    return Response(metrics.exposition(), content_type=metrics.CONTENT_TYPE)


@blueprint.after_request
def confine(response: Response) -> Response:
    if response.status_code == 412:  # Werkzeug's would carry the file, and no problem+json
        response.close()
        detail = "The file does not meet If-Match."
        response = problems.respond(RequestError("precondition_failed", detail))
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
