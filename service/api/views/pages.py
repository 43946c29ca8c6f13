"""The pages' scripts and styles, and the headers that they share with the pages themselves."""

from importlib.resources import files

from flask import Blueprint, Response, abort, request, send_from_directory

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SWAGGER_UI = str(files("flask_swagger_ui") / "dist")

blp = Blueprint("pages", __name__)


@blp.get("/static/<path:filename>")
def static(filename: str) -> Response:
    return page_response(send_from_directory("static", filename, conditional=False))


@blp.get("/docs/<filename>")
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
        abort(412)
    # Werkzeug would look at If-Match again, and wrongly refuse "*".
    response.make_conditional(request.environ | {"HTTP_IF_MATCH": ""})
    return response
