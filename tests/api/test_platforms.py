"""A path prefix, and pages of other origins."""

import os
import re

import pytest

from samples import ANSWERS, CAVE
from service.app import create_app
from service.settings import load_settings

SITE = "https://site.example"


def client_with(**environ):
    return create_app(load_settings(environ)).test_client()


@pytest.mark.parametrize("variable", ["PUZZLE_URL_PREFIX", "SCRIPT_NAME"])
@pytest.mark.parametrize("sent", ["/puzzles", ""], ids=["kept", "stripped"])
def test_routes_answer_with_and_without_the_prefix_and_links_carry_it(variable, sent):
    client = client_with(**{variable: "/puzzles/"})
    assert client.post(f"{sent}/v1/solve", data=CAVE).json["answers"] == ANSWERS[CAVE]
    index = client.get(sent).json
    assert index["usage"].endswith("http://localhost/puzzles/v1/solve")
    pages = [client.get(sent + path, headers={"Accept": "text/html"}) for path in ("/", "/docs")]
    links = re.findall(r'(?:href|src)="(/.*?)"', "".join(page.text for page in pages))
    assert len(links) > 5
    for link in [*links, *index["links"].values()]:
        assert link.startswith("/puzzles/")
        assert client.get(link, buffered=True).status_code in (200, 405)


@pytest.mark.parametrize("prefix", ["/v", "/v1", "/docs"])
def test_a_prefix_may_start_like_one_of_our_routes(prefix):
    client = client_with(PUZZLE_URL_PREFIX=prefix)
    for path in ["/v1/puzzles", "/docs/swagger-ui.css"]:
        assert {client.get(p, buffered=True).status_code for p in (path, prefix + path)} == {200}


@pytest.mark.parametrize(
    ("origins", "allowed"),
    [
        ("", None),
        ("*", "*"),
        ("http://other.example:8080, HTTPS://Site.example:443/", SITE),
        ("https://site.example.org", None),
    ],
)
def test_only_named_origins_may_read_answers_and_errors(origins, allowed):
    client = client_with(PUZZLE_CORS_ORIGINS=origins)
    for text in (CAVE, "junk"):
        headers = client.post("/v1/solve", data=text, headers={"Origin": SITE}).headers
        assert headers.get("Access-Control-Allow-Origin") == allowed
        assert ("X-Request-ID" in headers.get("Access-Control-Expose-Headers", "")) == bool(allowed)
        assert ("Origin" in headers.get("Vary", "")) == origins.startswith("http")


@pytest.mark.parametrize("path", ["/v1/solve", "/v1/solve/sudoku", "/nowhere", "/health"])
def test_a_preflight_to_any_path_is_allowed_so_that_a_page_can_read_the_problem(path):
    asked = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-a, x-b"}
    client = client_with(PUZZLE_CORS_ORIGINS=SITE)
    response = client.options(path, headers={"Origin": SITE} | asked)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (200, SITE)
    assert response.headers["Access-Control-Allow-Methods"] == "POST"
    assert response.headers["Access-Control-Allow-Headers"] == "x-a, x-b"
    stranger = client.options(path, headers={"Origin": "https://other.example"} | asked)
    assert "Access-Control-Allow-Origin" not in stranger.headers


def test_the_factory_leaves_the_environment_alone(monkeypatch):
    monkeypatch.setenv("SCRIPT_NAME", "/puzzles")
    before = dict(os.environ)
    assert create_app().test_client().get("/puzzles/health").status_code == 200
    assert dict(os.environ) == before
