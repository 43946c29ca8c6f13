"""The HTTP API round `service.puzzles`.

`arguments.py` reads a request's body, `envelope.py` finds the text in it, and a schema loads that
for a view. Another schema dumps the view's result. `errors.py` answers if anything is raised.
"""

import json
from typing import Any

from flask import Flask, Response
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from service import __version__
from service.api import cors, errors, openapi, pages, prefix, schemas, views


def init_app(app: Flask) -> None:
    app.json = JSONProvider(app)
    app.config.update(API_TITLE="puzzle-service", API_VERSION=__version__, OPENAPI_VERSION="3.1.0")
    api = openapi.Api(app)
    app.extensions["api"] = api
    api.register_blueprint(views.blp)
    api.register_blueprint(pages.blp)
    app.register_blueprint(pages.files_blp)
    # Only `Solution` in openapi_base.yaml refers to these, so they must be registered by hand.
    for schema in schemas.SOLUTION_SCHEMAS.values():
        api.spec.components.schema(type(schema).__name__.removesuffix("Schema"), schema=schema)
    app.register_error_handler(Exception, errors.handle_error)
    app.register_error_handler(HTTPException, errors.handle_error)  # replaces flask-smorest's
    if app.config["SETTINGS"].cors_origins:
        app.before_request(cors.answer_preflight)
        app.after_request(cors.add_headers)
    if url_prefix := app.config["SETTINGS"].url_prefix:
        app.wsgi_app = prefix.PrefixMiddleware(app, url_prefix)  # type: ignore[method-assign]


class JSONProvider(DefaultJSONProvider):
    """Writes one line, with spaces, in the order of the schema's fields."""

    def response(self, *args: Any, **kwargs: Any) -> Response:
        data = args[0] if len(args) == 1 else args or kwargs or None  # as `jsonify` documents
        text = json.dumps(data, ensure_ascii=False, check_circular=False) + "\n"
        # An excerpt can hold a lone surrogate from a JSON escape, and UTF-8 has no form for it.
        return Response(text.encode(errors="replace"), content_type=self.mimetype)
