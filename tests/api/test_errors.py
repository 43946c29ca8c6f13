import gzip

import pytest

from samples import CAVE, MAZE
from service.app import create_app
from service.settings import Settings

both_verbs = pytest.mark.parametrize("verb", ["solve", "draw"])


@both_verbs
def test_a_syntax_error_has_every_field_of_a_problem(client, verb):
    text = CAVE.replace("495,11", "495,l1")
    response = client.post(f"/v1/{verb}", data=text, headers={"X-Request-ID": "r1"})
    assert (response.status_code, response.mimetype) == (422, "application/problem+json")
    assert response.json == {
        "type": "about:blank",
        "title": "Unprocessable Content",
        "status": 422,
        "code": "syntax_error",
        "detail": "Line 2, column 5: expected a digit, found 'l'.",
        "line": 2,
        "column": 5,
        "excerpt": "495,l1 -> 499,11",
        "hint": "This character may stand for a digit, so copy the line again from the original. "
        "Deleting it may make another cave, with other answers.",
        "hint_code": "mistyped_number",
        "request_id": "r1",
    }


@both_verbs
@pytest.mark.parametrize(
    ("tail", "text", "status", "code", "says"),
    [
        ("/sudoku", CAVE, 404, "unknown_puzzle", "regolith-reservoir, pipe-maze"),
        ("/pipe-maze/2", MAZE, 404, "not_found", "no such route"),
        ("", "", 422, "empty_input", "empty"),
        ("/", " \r\n\xa0", 422, "empty_input", "empty"),
        ("", "Hello there", 422, "unrecognized_input", "resembles none"),
        ("", "S7\nL.", 422, "invalid_puzzle", "no loop closes"),
        ("?puzzle=pipe-maze", MAZE, 422, "invalid_request", "'puzzle': Unknown field"),
    ],
)
def test_each_kind_of_bad_request_gets_its_status_and_code(
    client, verb, tail, text, status, code, says
):
    response = client.post(f"/v1/{verb}{tail}", data=text)
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert (response.json["status"], response.json["code"]) == (status, code)
    assert says in response.json["detail"]


def test_schema_errors_are_listed_by_field(client):
    assert client.post("/v1/solve", json={"text": CAVE}).json["errors"] == {
        "input": ["Missing data for required field."],
        "text": ["Unknown field."],
    }


def test_the_wrong_method_is_told_the_right_one(client):
    response = client.get("/v1/solve")
    assert (response.status_code, response.json["code"]) == (405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"


@pytest.mark.parametrize(
    "path", ["/v1//solve", "/static/none.js", "/docs/none.js", "/static/../app.py"]
)
def test_an_unknown_path_gets_the_not_found_problem(client, path):
    assert client.get(path).json["code"] == "not_found"


@pytest.mark.parametrize("path", ["/docs", "/static/icon.svg", "/docs/swagger-ui.css"])
def test_a_page_honours_conditions_and_ignores_ranges(client, path):
    def get(header, value):
        response = client.get(path, headers={header: value}, buffered=True)
        return response.status_code, response.json["code"] if response.is_json else response.data

    whole = client.get(path, buffered=True)
    for matching in [whole.headers["ETag"], "*", f'"x", {whole.headers["ETag"]}']:
        assert get("If-Match", matching) == (200, whole.data)
    assert get("If-Match", '"x"') == (412, "precondition_failed")
    assert get("If-None-Match", whole.headers["ETag"]) == (304, b"")
    for ranges in ["bytes=2-5", "bytes=9999999-", "bytes=0-1,4-5", "lines=1-2"]:
        assert get("Range", ranges) == (200, whole.data)


@pytest.mark.parametrize("headers", [{"Content-Encoding": "gzip"}, {}])
def test_a_compressed_body_is_told_what_is_accepted(client, headers):
    response = client.post("/v1/solve", data=gzip.compress(CAVE.encode()), headers=headers)
    assert (response.status_code, response.headers["Accept-Encoding"]) == (415, "identity")
    assert response.json["hint_code"] == "compressed_file"


@pytest.mark.parametrize("form", ["input={}&%69nput=x", "%69nput={}&input=x", "input={}&i%6eput="])
def test_a_forms_key_is_repeated_however_it_is_spelt(client, form):
    media_type = "application/x-www-form-urlencoded"
    response = client.post("/v1/solve", data=form.format("S7%0ALJ"), content_type=media_type)
    assert response.json["errors"] == {"input": ["Given more than once."]}


@pytest.mark.parametrize("envelope", [["S7", "LJ"], {"input": ["S7", "LJ"]}])
def test_an_array_of_lines_sent_as_json_is_named(client, envelope):
    assert "JSON array" in client.post("/v1/solve", json=envelope).json["hint"]


@pytest.mark.parametrize("path", ["/", "/docs", "/static/page.js"])
def test_pages_have_a_strict_content_security_policy(client, path):
    headers = client.get(path, headers={"Accept": "text/html"}, buffered=True).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_encrypted_bytes_are_named(client):
    problem = client.post("/v1/solve", data=b"\0GITCRYPT\0\xf3\x9c\xff").json
    assert (problem["code"], "encrypted" in problem["hint"]) == ("malformed_body", True)


def test_limits_are_published_and_enforced():
    settings = Settings(max_body_bytes=60, max_depth=10, max_tiles=20, max_picture_cells=3)
    client = create_app(settings).test_client()
    shared = {"max_body_bytes": 60, "max_picture_cells": 3}
    assert [puzzle["limits"] for puzzle in client.get("/v1/puzzles").json["puzzles"][:2]] == [
        shared | {"max_depth": 10, "max_abs_x": 1_000_000},
        shared | {"max_tiles": 20},
    ]
    assert client.post("/v1/solve", data="S7\nLJ".ljust(60)).status_code == 200
    for path, text, status, limit in [
        ("/v1/solve", "S7\nLJ".ljust(61), 413, "max_body_bytes"),
        ("/v1/solve", CAVE, 422, "max_depth"),
        ("/v1/solve", MAZE, 422, "max_tiles"),
        ("/v1/draw", "S7\nLJ", 422, "max_picture_cells"),
    ]:
        response = client.post(path, data=text)
        assert response.status_code == status
        assert limit in response.json["detail"]


def test_a_bug_reveals_nothing_and_logs_its_traceback(client, monkeypatch, logged):
    def fail(body, *_):
        raise KeyError(body)

    monkeypatch.setattr("service.api.arguments.unwrap", fail)
    response = client.post("/v1/solve", data=CAVE)
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "KeyError" not in response.text
    (entry,) = logged()
    assert entry["request_id"] == response.json["request_id"]
    assert ", in fail\n" in entry["traceback"]
    assert entry["traceback"].endswith("KeyError")
    assert "497,6" not in str(entry) + response.text


@pytest.mark.parametrize(
    ("path", "options", "hint_code"),
    [
        ("/nowhere", {}, "list_routes"),
        ("/v1/solve", {"method": "GET"}, "use_post"),
        ("/v1/solve", {"data": b"S7\nL\xe9"}, "not_utf8"),
        ("/v1/solve", {"data": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}, "binary_file"),
        ("/v1/solve", {"data": "{", "content_type": "application/json"}, "json_envelope"),
        ("/v1/solve", {"data": "x", "content_type": "multipart/form-data"}, "multipart_boundary"),
        ("/v1/solve", {"data": "input.txt"}, "file_name"),
    ],
)
def test_a_hint_comes_with_a_code_that_the_spec_lists(client, path, options, hint_code):
    problem = client.open(path, **{"method": "POST"} | options).json
    assert (problem["hint_code"], bool(problem["hint"])) == (hint_code, True)
    listed = client.get("/openapi.json").json["components"]["schemas"]["Problem"]["properties"]
    assert hint_code in listed["hint_code"]["x-extensible-enum"]


@pytest.mark.parametrize("host", ["puzzle_service:8000", "[", ""])
def test_an_odd_host_header_does_not_stop_an_answer(client, host):
    assert client.post("/v1/solve", data=CAVE, headers={"Host": host}).status_code == 200
    assert client.get("/docs", headers={"Host": host}).status_code == 200


def test_a_host_that_cannot_be_a_name_gets_a_problem(client):
    assert client.get("/health", headers={"Host": "a..b"}).json["code"] == "invalid_request"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("input.txt", '--data-binary "@input.txt"'),
        ("S-7|.|L-J", '--data-binary "@input.txt"'),
        ('{"input": "S7"}', "Content-Type: application/json"),
        ("file=S7%0ALJ", "must start with input="),
        (r"S7\nLJ", "printf"),
        (b"S7\nL\xff", "charset"),
    ],
)
def test_a_hint_ends_with_what_holds_for_a_request(client, body, words):
    assert words in client.post("/v1/solve", data=body).json["hint"]
