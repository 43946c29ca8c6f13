"""`puzzle-service solve`, `check` and `draw`: post a file to the app in this process."""

import os
import sys
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import quote

from service import observability
from service.app import create_app
from service.settings import SettingsError, load_settings


def post_file(name: str, verb: str, puzzle: str | None, query: dict[str, str]) -> int:
    """Print the route's response, and give the exit status."""
    limits = {key: value for key, value in os.environ.items() if key.startswith("PUZZLE_MAX_")}
    settings = load_settings(limits)
    body = read_file(name, settings.max_body_bytes + 1)
    observability.logger.disabled = True  # standard output is for the response alone
    path = f"/v1/{verb}/{quote(puzzle or '')}"
    response = create_app(settings).test_client().post(path, query_string=query, data=body)
    sys.stdout.buffer.write(response.data)
    return 0 if response.status_code == 200 else 1


def read_file(name: str, max_bytes: int) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            return file.read(max_bytes)
    except OSError as error:
        raise SettingsError(f"cannot read {name!r}: {error.strerror}") from None
