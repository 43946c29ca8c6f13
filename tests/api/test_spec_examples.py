"""Every reply in the spec has an example, which is what the service sends, or a part of it."""

import json
import re
from functools import reduce
from unittest.mock import Mock

import pytest
import yaml

from samples import ROOT
from service.api.errors import STATUS_BY_CODE
from service.puzzles.registry import PUZZLES
from service.serving import load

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
REPLIES = [
    (operation_id, media_type)
    for operation_id, (*_, operation) in OPERATIONS.items()
    for media_type in operation["responses"]["200"]["content"]
]
REQUEST_ID = "7f3a9c1e"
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
# deployment/test_proxy.py compares these with what nginx sends.
FROM_THE_PROXY = ["not_found", "bad_gateway", "gateway_timeout"]


def resolved(part):
    return reduce(dict.get, part["$ref"].split("/")[1:], SPEC) if "$ref" in part else part


def examples_of(media):
    named = {name: resolved(example) for name, example in media.get("examples", {}).items()}
    return named | ({"the only one": {"value": media["example"]}} if "example" in media else {})


def send_example(client, operation_id, media_type, name, shown):
    """Make the request that the example of that name answers."""
    method, path, operation = OPERATIONS[operation_id]
    puzzle = next(filter(name.startswith, PUZZLES), "regolith-reservoir")
    query = {}
    if operation["tags"] == ["check"]:
        query = {f"part{check['part']}": check["given"] for check in shown["checks"]}
    if operation_id in ("draw", "drawPuzzle") and media_type == "application/json":
        query = {"format": "json"}
    request = {"method": method, "query_string": query, "headers": {"Accept": media_type}}
    if "requestBody" in operation:
        bodies = examples_of(resolved(operation["requestBody"])["content"]["application/json"])
        request["json"] = bodies[puzzle]["value"]
    return client.open(path.format(puzzle=puzzle), "http://localhost:8000", **request)


def steady(reply):
    """The reply without what differs from one request or build to the next."""
    if isinstance(reply, str):
        return reply
    return reply | {"timing": list(reply.get("timing", ())), "compiled": "compiled" in reply}


def shortened_like(sent, shown):
    """`sent` without what `shown` leaves out: keys, the ends of lists, and text in place of "…"."""
    match sent, shown:
        case dict(), dict():
            return {key: shortened_like(sent[key], shown[key]) for key in shown}
        case list(), list():
            return list(map(shortened_like, sent, shown))
        case str(), str() if re.fullmatch(re.escape(shown).replace("…", ".*"), sent, re.DOTALL):
            return shown
    return sent


@pytest.mark.parametrize(("operation_id", "media_type"), REPLIES)
def test_each_reply_has_examples_that_the_service_sends(client, operation_id, media_type):
    *_, operation = OPERATIONS[operation_id]
    examples = examples_of(operation["responses"]["200"]["content"][media_type])
    assert examples, "without one, Swagger UI makes up a reply"
    for name, example in examples.items():
        shown = example["value"]
        response = send_example(client, operation_id, media_type, name, shown)
        assert (response.status_code, response.mimetype) == (200, media_type)
        sent = response.json if response.is_json else response.data.decode(errors="replace")
        if example.get("description", "").startswith("Shortened"):
            sent = shortened_like(sent, shown)
        assert steady(sent) == steady(shown)
        assert json.dumps(shown, indent=2).count("\n") < 60, "it should fit on a screen"


def provoke_errors(client, monkeypatch):
    for puzzle, content_type, body in BAD_INPUTS:
        yield client.post(f"/v1/solve/{puzzle or ''}", data=body, content_type=content_type)
    yield client.post("/v1/solve", json={"input": "S7\nLJ", "text": ""})
    yield client.post("/v1/solve", data=b" " * (4 * 2**20 + 1))
    yield client.get("/docs", headers={"If-Match": '"another"'})
    for fault in (lambda *_, **__: load.shed("overloaded"), Mock(side_effect=KeyError)):
        monkeypatch.setattr("service.puzzles.parsed_input.ParsedInput.draw", fault)
        yield client.post("/v1/draw", data="S7\nLJ")


def test_each_example_error_can_be_provoked(client, monkeypatch):
    sent = {
        response.json["code"]: response.json | {"request_id": REQUEST_ID}
        for response in provoke_errors(client, monkeypatch)
    }
    assert sent == {code: shown for code, shown in PROBLEMS.items() if code not in FROM_THE_PROXY}


@pytest.mark.parametrize(
    "maze",
    ["S-7\n|#|\nL-J\n", "S-7\n|.|\nL.J\n", ("." * 40 + "\n") * 100_001],
    ids=["a typo", "a broken loop", "too large"],
)
def test_each_example_error_of_a_maze_can_be_provoked(client, maze):
    sent = client.post("/v1/solve/pipe-maze", data=maze).json | {"request_id": REQUEST_ID}
    assert sent == SPEC["components"]["examples"][f"pipe-maze-{sent['code']}"]["value"]


def test_a_bad_host_header_gets_its_example_error(client):
    response = client.get("/health", environ_overrides={"HTTP_HOST": "a..b"})
    shown = SPEC["components"]["examples"]["bad_header"]["value"]
    assert response.json | {"request_id": REQUEST_ID} == shown


def test_the_example_errors_show_every_field_of_a_problem():
    fields = SPEC["components"]["schemas"]["Problem"]["properties"]
    assert {field for shown in PROBLEMS.values() for field in shown} == set(fields)


def test_the_examples_of_a_check_show_every_field_of_a_report():
    *_, operation = OPERATIONS["check"]
    examples = examples_of(operation["responses"]["200"]["content"]["application/json"])
    reports = [example["value"] for example in examples.values()]
    checks = [check for report in reports for check in report["checks"]]
    schemas = SPEC["components"]["schemas"]
    assert set().union(*reports) == set(schemas["Report"]["properties"])
    assert set().union(*checks) == set(schemas["Check"]["properties"])


@pytest.mark.parametrize(
    ("puzzle", "word"), [("regolith-reservoir", "cave"), ("pipe-maze", "maze")]
)
def test_the_spec_suggests_a_window_that_suits_each_puzzles_example(client, puzzle, word):
    *_, operation = OPERATIONS["drawPuzzle"]
    (described,) = [each for each in operation["parameters"] if each.get("name") == "window"]
    (window,) = re.findall(rf"`([\d,]+)` for a {word}", described["description"])
    assert client.post(f"/v1/draw?window={window}", data=PUZZLES[puzzle].example).status_code == 200


def test_under_a_prefix_the_paths_in_examples_and_hints_carry_it(client):
    root = "http://localhost:8000/puzzles"
    spec = client.get("/openapi.json", root).json
    index = spec["paths"]["/"]["get"]["responses"]["200"]["content"]["application/json"]["example"]
    assert index == client.get("/", root).json
    examples = json.dumps(spec["components"]["examples"])
    assert set(re.findall(r"[\w/]*/v1/", examples)) == {"/puzzles/v1/"}
    assert client.get("/nowhere", root).json["hint"] == "GET /puzzles/ lists the routes."
