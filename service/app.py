"""The application factory: `gunicorn "service.app:create_app()"`."""

import os

from flask import Flask, Response
from flask.sessions import NullSession, SessionInterface

from service.api import metrics, pages, problems, request_log, routes
from service.api.request import Request, current_request
from service.settings import Settings, load_settings


class NoSessions(SessionInterface):
    """The service has no state, so one empty session does for every request."""

    session = NullSession()

    def open_session(self, app: Flask, request: object) -> NullSession:
        return self.session


def create_app(settings: Settings | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.request_class = Request
    app.session_interface = NoSessions()
    # Both would otherwise answer with a redirect, in HTML, that curl does not follow.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    routes.add_to(app, settings or load_settings(os.environ))
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(Exception, problems.respond)
    app.after_request(finish)
    return app


def finish(response: Response) -> Response:
    request = current_request()
    response.headers.add("X-Request-ID", request.id)
    seconds = request.seconds()
    metrics.count(request, response.status_code, seconds)
    request_log.write(request, response.status_code, seconds)
    return response
