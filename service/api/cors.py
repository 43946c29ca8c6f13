"""Let pages of the origins that the operator names call the service and read its headers."""

from flask import Response, current_app, request

EXPOSED = "X-Request-ID, X-Warnings, Server-Timing, Retry-After, Allow, Accept-Encoding"
PREFLIGHT_SECONDS = "7200"


def allowed_origin() -> str | None:
    origins = current_app.config["SETTINGS"].cors_origins
    origin = "*" if "*" in origins else request.origin
    return origin if origin in origins else None


def answer_preflight() -> Response | None:
    """Allow any path and method, so that the page can go on to read a 404 or 405 problem."""
    method = request.access_control_request_method
    if request.method != "OPTIONS" or not method or not allowed_origin():
        return None
    response = Response(headers={"Access-Control-Max-Age": PREFLIGHT_SECONDS})
    response.headers["Access-Control-Allow-Methods"] = method
    if headers := request.headers.get("Access-Control-Request-Headers"):
        response.headers["Access-Control-Allow-Headers"] = headers
    response.vary.update(["Access-Control-Request-Method", "Access-Control-Request-Headers"])
    return response


def add_headers(response: Response) -> Response:
    origin = allowed_origin()
    if origin != "*":
        response.vary.add("Origin")
    if origin:
        response.headers["Access-Control-Allow-Origin"] = origin
        response.headers["Timing-Allow-Origin"] = origin
        response.headers["Access-Control-Expose-Headers"] = EXPOSED
    return response
