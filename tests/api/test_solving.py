import re

import pytest
from flask import jsonify

from samples import ANSWERS, CAVE, MAZE
from service import __version__
from service.puzzles import COMPILED
from service.puzzles.registry import PUZZLES


def test_a_solved_cave_has_its_details(client):
    reply = client.post("/v1/solve/regolith-reservoir", data=CAVE).json
    del reply["timing"]
    assert reply == {
        "puzzle": "regolith-reservoir",
        "answers": ANSWERS[CAVE],
        "details": {"lowest_rock_y": 11, "floor_y": 13, "part1_ended_by": "abyss"},
        "warnings": [],
    }


def test_a_solved_maze_has_its_details_and_warnings(client):
    reply = client.post("/v1/solve", data="My maze\n" + MAZE).json
    del reply["timing"]
    start = {"line": 3, "column": 2, "pipe": "|"}
    assert reply == {
        "puzzle": "pipe-maze",
        "answers": ANSWERS[MAZE],
        "details": {"rows": 3, "columns": 7, "loop_length": 10, "start": start},
        "warnings": [{"code": "skipped_line", "line": 1, "message": "Skipped 'My maze'."}],
    }


def test_timing_adds_up_and_is_repeated_in_a_header(client):
    response = client.post("/v1/solve", data=CAVE)
    parse, solve, total = response.json["timing"].values()
    assert min(parse, solve) > 0
    assert total == pytest.approx(parse + solve)
    assert response.headers["Server-Timing"] == f"parse;dur={parse}, solve;dur={solve}"


@pytest.mark.parametrize("name", PUZZLES)
def test_each_listed_puzzle_solves_and_draws_its_own_example(client, name):
    entry = client.get(f"/v1/puzzles/{name}").json
    assert entry in client.get("/v1/puzzles").json["puzzles"]
    assert entry["url"].endswith(f"/{entry['year']}/day/{entry['day']}")
    assert client.post("/v1/solve", data=entry["example"]).json["puzzle"] == name
    for part in (1, 2):
        picture = client.post(f"/v1/draw/{name}?part={part}", data=entry["example"]).text
        glyphs = "".join(line["glyphs"] for line in entry["legends"][f"part{part}"])
        assert set(picture) <= set(glyphs + "\n")
        assert len({len(row) for row in picture.splitlines()}) == 1


def test_health_says_which_build_runs(client):
    assert client.get("/health").json == {
        "status": "ok",
        "version": __version__,
        "compiled": COMPILED,
    }


@pytest.mark.parametrize("headers", [{}, {"Accept": "*/*"}, {"Accept": "application/json"}])
def test_a_program_gets_an_index_whose_links_exist(client, headers):
    response = client.get("/", headers=headers)
    assert response.headers["Vary"] == "Accept"
    assert response.json["usage"] == 'curl --data-binary "@input.txt" http://localhost/v1/solve'
    assert {client.options(link).status_code for link in response.json["links"].values()} == {200}


def test_a_browser_gets_the_page_under_a_strict_policy(client):
    with client.get("/", headers={"Accept": "text/html,*/*;q=0.8"}) as response:
        assert (response.mimetype, response.headers["Vary"]) == ("text/html", "Accept")
        assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in response.headers["Content-Security-Policy"]


def test_the_usage_line_always_has_a_host(client):
    usage = client.get("/", headers={"Host": "puzzle_service:8000"}).json["usage"]
    assert re.search(r" http://\w+:8000/v1/solve", usage)


@pytest.mark.parametrize("path", ["/health", "/nowhere"])
def test_a_plain_request_id_is_kept(client, path):
    assert client.get(path, headers={"X-Request-ID": "a-1.B_"}).headers["X-Request-ID"] == "a-1.B_"


@pytest.mark.parametrize("given", ["", "a b", '"}<b>', "é", "x" * 65])
def test_a_request_id_that_is_not_plain_is_replaced(client, given):
    response = client.get("/health", headers={"X-Request-ID": given})
    assert re.fullmatch("[0-9a-f]{32}", response.headers["X-Request-ID"])


def test_jsonify_takes_its_arguments_as_flask_documents(client):
    with client.application.app_context():
        written = [each.json for each in (jsonify(a=1), jsonify([1]), jsonify(1, 2), jsonify())]
    assert written == [{"a": 1}, [1], [1, 2], None]


@pytest.mark.parametrize("route", ["solve", "check?part1=7", "draw/json"])
def test_two_caves_with_a_blank_line_between_them_get_a_warning(client, route):
    (warning,) = client.post(f"/v1/{route}", data=f"490,20 -> 510,20\n\n{CAVE}").json["warnings"]
    assert (warning["code"], warning["line"]) == ("several_blocks", 2)
