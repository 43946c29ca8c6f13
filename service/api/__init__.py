"""The HTTP API round `service.puzzles`.

A request goes through `body.py` (bytes), `envelope.py` (text) and a schema in `schemas/` to a view
in `views/`. The view's result goes through another schema to JSON. `errors.py` handles the rest.
"""

from flask import Flask

from service.api import cors, errors, openapi, prefix
from service.api.json_provider import JSONProvider
from service.api.views import check, draw, pages, service, solve


def init_app(app: Flask) -> None:
    app.json = JSONProvider(app)
    cors.init_app(app)
    prefix.init_app(app)
    api = openapi.create_api(app)
    for views in (solve, check, draw, service):
        api.register_blueprint(views.blp)
    app.register_blueprint(pages.blp)
    errors.init_app(app)  # last, to replace flask-smorest's own handler
