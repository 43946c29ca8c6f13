"""The application factory: `gunicorn "service.app:create_app()"`."""

import os

from flask import Flask
from gunicorn.errors import AppImportError

import service.serving.gunicorn_environment  # noqa: F401 (it must run before prometheus_client is imported)
from service import api
from service.serving import connections, load, request_log
from service.settings import Settings, SettingsError, load_settings


def create_app(settings: Settings | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["SETTINGS"] = settings or settings_from_environment()
    # Else Flask answers a trailing or doubled slash with a redirect, which curl does not follow.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    request_log.init_app(app)
    connections.init_app(app)
    load.init_app(app)
    api.init_app(app)
    return app


def settings_from_environment() -> Settings:
    try:
        return load_settings(os.environ)
    except SettingsError as error:  # gunicorn prints this kind as one line, with no traceback
        raise AppImportError(str(error)) from None
