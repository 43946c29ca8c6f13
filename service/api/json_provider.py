"""How JSON responses are written: on one line, with spaces, in the order of their schemas."""

import json
from typing import Any

from flask import Response
from flask.json.provider import DefaultJSONProvider

ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


class JSONProvider(DefaultJSONProvider):
    def response(self, *args: Any, **kwargs: Any) -> Response:
        (data,) = args
        # An excerpt can hold a lone surrogate from a JSON escape, and UTF-8 has no form for it.
        body = f"{ENCODER.encode(data)}\n".encode(errors="replace")
        return Response(body, content_type=self.mimetype)
