"""Every example in the spec is what the service sends."""

import json
from functools import reduce
from unittest.mock import Mock

import pytest
import yaml
from werkzeug.exceptions import ServiceUnavailable

from samples import ROOT
from service.api.errors import STATUS_BY_CODE

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))
PROBLEMS = {
    name: example["value"]
    for name, example in SPEC["components"]["examples"].items()
    if name in STATUS_BY_CODE
}
OPERATIONS = {
    operation["operationId"]: (method, path, operation)
    for path, operations in SPEC["paths"].items()
    for method, operation in operations.items()
}
REQUEST_ID = "7f3a9c1e"
# The numbers of the example checks: part 1's are right, and part 2's come of a known mistake.
GIVEN = {
    "regolith-reservoir": {"part1": 44, "part2": 100},
    "pipe-maze": {"part1": 25, "part2": 11},
}
# The route's puzzle, the Content-Type and the body behind the example errors.
BAD_INPUTS = [
    (None, "application/json", '{"input": "498,2 -> 502,2'),
    ("sudoku", "text/plain", "498,2 -> 502,2\n"),
    (None, "text/plain; charset=ebcdic", "498,2 -> 502,2\n"),
    (None, "text/plain", "\n"),
    (None, "text/plain", "input.txt"),
    (None, "text/plain", "497,6 -> 497,8\n495,l1 -> 499,11\n"),
    (None, "text/plain", "495,2 -> 499,6\n"),
    (None, "text/plain", "499,20000 -> 501,20000\n"),
]
FROM_THE_PROXY = ["bad_gateway", "gateway_timeout"]


def resolved(part):
    return reduce(dict.get, part["$ref"].split("/")[1:], SPEC) if "$ref" in part else part


def examples_of(part):
    named = {name: resolved(example)["value"] for name, example in part.get("examples", {}).items()}
    return named | ({"the only one": part["example"]} if "example" in part else {})


def example_replies():
    for operation_id, (_, _, operation) in OPERATIONS.items():
        for media_type, media in operation["responses"]["200"]["content"].items():
            for name, shown in examples_of(media).items():
                label = f"{operation_id}, {media_type}, {name}"
                yield pytest.param(operation_id, media_type, name, shown, id=label)


def send_example(client, operation_id, media_type, name, puzzle):
    """Make a request out of the operation's examples of that name."""
    method, path, operation = OPERATIONS[operation_id]
    query = GIVEN[name] if operation["tags"] == ["check"] else {}
    if operation_id in ("draw", "drawPuzzle") and media_type == "application/json":
        query = {"format": "json"}
    bodies = resolved(operation.get("requestBody", {})).get("content", {})
    body = examples_of(bodies.get("application/json", {})).get(name)
    path = path.format(puzzle=puzzle)
    return client.open(path, "http://localhost:8000", query_string=query, method=method, json=body)


def steady(reply):
    """The reply without what differs from one request or build to the next."""
    return reply | {"timing": list(reply.get("timing", ())), "compiled": "compiled" in reply}


@pytest.mark.parametrize(("operation_id", "media_type", "name", "shown"), list(example_replies()))
def test_an_example_request_gets_the_example_reply(client, operation_id, media_type, name, shown):
    puzzle = "pipe-maze" if name == "pipe-maze" else "regolith-reservoir"
    response = send_example(client, operation_id, media_type, name, puzzle)
    assert (response.status_code, response.mimetype) == (200, media_type)
    if response.is_json:
        assert steady(response.json) == steady(shown)
    else:
        assert response.text == shown


def provoke_errors(client, monkeypatch):
    for puzzle, content_type, body in BAD_INPUTS:
        yield client.post(f"/v1/solve/{puzzle or ''}", data=body, content_type=content_type)
    yield client.get("/nowhere")
    yield client.post("/v1/solve", json={"input": "S7\nLJ", "text": ""})
    yield client.post("/v1/solve", data=b" " * (4 * 2**20 + 1))
    yield client.get("/docs", headers={"If-Match": '"another"'})
    for error in (ServiceUnavailable(retry_after=2), KeyError):
        monkeypatch.setattr(
            "service.puzzles.parsed_input.ParsedInput.draw", Mock(side_effect=error)
        )
        yield client.post("/v1/draw", data="S7\nLJ")


def test_each_example_error_can_be_provoked(client, monkeypatch):
    sent = {
        response.json["code"]: response.json | {"request_id": REQUEST_ID}
        for response in provoke_errors(client, monkeypatch)
    }
    assert sent == {code: shown for code, shown in PROBLEMS.items() if code not in FROM_THE_PROXY}


def test_a_bad_host_header_gets_its_example_error(client):
    response = client.get("/health", environ_overrides={"HTTP_HOST": "a..b"})
    shown = SPEC["components"]["examples"]["bad_header"]["value"]
    assert response.json | {"request_id": REQUEST_ID} == shown


@pytest.mark.parametrize("code", FROM_THE_PROXY)
def test_the_proxys_example_errors_are_in_its_configuration(code):
    words = json.dumps({key: PROBLEMS[code][key] for key in ("title", "code", "detail")})
    assert words.strip("{}") in (ROOT / "deploy/nginx.conf").read_text()


def test_the_example_errors_show_every_field_of_a_problem():
    fields = SPEC["components"]["schemas"]["Problem"]["properties"]
    assert {field for shown in PROBLEMS.values() for field in shown} == set(fields)
