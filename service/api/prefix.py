"""Serve under the path that a proxy gives the service, whether or not the proxy strips it.

WSGI's own SCRIPT_NAME would not do: probes must still reach `/health` without the prefix.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask


class PrefixMiddleware:
    def __init__(self, app: Flask, prefix: str) -> None:
        self.wsgi_app = app.wsgi_app
        self.routes = app.url_map.bind("")
        self.prefix = prefix

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"]
        rest = path.removeprefix(self.prefix) or "/"
        # Strip the prefix only if a route is left: under the prefix /v1, /v1/solve stays whole.
        if rest != path and rest.startswith("/") and self.routes.allowed_methods(rest):
            path = rest
        environ["SCRIPT_NAME"] = self.prefix
        environ["PATH_INFO"] = path
        return self.wsgi_app(environ, start_response)
