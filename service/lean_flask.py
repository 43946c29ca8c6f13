"""Flask, less three jobs that it does for every request and that we have no use for.

Our target is an empty Flask route's rate, and we have none to spare (docs/performance.md).
Together they were measured at a tenth of a request's time. All three methods are public.
"""

from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIEnvironment

import flask
from werkzeug.datastructures import Headers
from werkzeug.routing import MapAdapter


class Flask(flask.Flask):
    def create_url_adapter(self, request: flask.Request | None) -> MapAdapter | None:
        """We route by path and method alone, so the Host need not be parsed."""
        if request is None:
            return None
        return self.url_map.bind(
            "", request.script_root, None, "http", request.method, request.path
        )

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """None of our views is async."""
        return func


class Response(flask.Response):
    def get_wsgi_headers(self, environ: WSGIEnvironment) -> Headers:
        """For a reply with a body and no Location, whose headers need no mending."""
        return self.headers
