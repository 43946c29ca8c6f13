"""Pictures with places: each query, alone and together, and each way to get one wrong."""

import json
from io import BytesIO

import pytest
from PIL import Image

from samples import ANSWERS, CAVE, MAZE
from service.puzzles import draw


def test_a_json_picture_has_every_field(client):
    response = client.post("/v1/draw?format=json&part=2", data="My maze\nS7\nLJ")
    assert (response.mimetype, response.headers["X-Warnings"]) == ("application/json", "1")
    reply = response.json
    assert reply.pop("order") in (
        [[0, 0], [1, 0], [1, 1], [0, 1]],
        [[0, 0], [0, 1], [1, 1], [1, 0]],
    )
    assert reply == {
        "puzzle": "pipe-maze",
        "part": 2,
        "left": 0,
        "top": 0,
        "rows": ["S┐", "└┘"],
        "scale": 1,
        "extent": {"left": 0, "top": 0, "right": 1, "bottom": 1},
        "way": [],
        "rock_left_out": False,
        "warnings": [{"code": "skipped_line", "line": 1, "message": "Skipped 'My maze'."}],
    }


@pytest.mark.parametrize("part", [1, 2])
def test_a_caves_order_names_the_sand_in_its_rows(client, part):
    reply = client.post(f"/v1/draw?format=json&part={part}", data=CAVE).json
    assert reply["rows"] == client.post(f"/v1/draw?part={part}", data=CAVE).text.split()
    assert (len(reply["order"]), reply["order"][0]) == (ANSWERS[CAVE][f"part{part}"], [500, 7])
    assert {reply["rows"][y - reply["top"]][x - reply["left"]] for x, y in reply["order"]} == {"o"}


def test_a_window_and_grains_work_together_in_every_format(client):
    path = "/v1/draw?window=499,5,501,8&grains=1"
    rows = [".~.", ".~.", "~o.", "###"]
    assert client.post(path, data=CAVE).text.split() == rows
    reply = client.post(f"{path}&format=json", data=CAVE).json
    assert (reply["left"], reply["top"], reply["rows"]) == (499, 5, rows)
    width, height = Image.open(BytesIO(client.post(f"{path}&format=png", data=CAVE).data)).size
    assert width / height == 3 / 4


def test_a_window_shows_a_cave_that_is_too_deep_to_draw_whole(client):
    deep = "499,10000 -> 501,10000"
    assert client.post("/v1/draw?part=2", data=deep).json["code"] == "limit_exceeded"
    picture = client.post("/v1/draw?part=2&window=-1,10001,1,10002", data=deep)
    assert picture.text == "ooo\n###\n"


@pytest.mark.parametrize(("value", "axes"), [("true", True), ("false", False)])
def test_axes(client, value, axes):
    assert client.post(f"/v1/draw?axes={value}", data=CAVE).text == draw(CAVE, axes=axes).text


@pytest.mark.parametrize("route", ["/v1/draw", "/v1/draw/regolith-reservoir"])
@pytest.mark.parametrize("format", ["png", "json"])
def test_a_formats_own_route_gives_the_same_picture(client, route, format):
    query = "part=2&grains=30&window=490,0,510,9"
    own = client.post(f"{route}/{format}?{query}", data=CAVE)
    asked = client.post(f"{route}?{query}&format={format}&axes=false", data=CAVE)
    assert (own.status_code, own.mimetype, own.data) == (200, asked.mimetype, asked.data)


@pytest.mark.parametrize(
    ("accept", "query", "media_type"),
    [
        ("image/png", "", "image/png"),
        ("Image/PNG", "", "image/png"),
        ("image/png", "format=text", "text/plain"),
        ("image/png", "format=json", "application/json"),
        ("image/png, */*", "", "text/plain"),
        ("application/json", "", "text/plain"),
    ],
)
def test_only_an_accept_of_exactly_png_chooses_the_format(client, accept, query, media_type):
    response = client.post(f"/v1/draw?{query}", data=MAZE, headers={"Accept": accept})
    assert (response.mimetype, response.headers["Vary"]) == (media_type, "Accept")


BAD_VALUES = {
    "part": ["3", "0_1", "١", "", "1&part=2"],
    "format": ["gif", ""],
    "window": [
        *["", "1,2,3", "490,0,510,9,1", "a,b,c,d", "490,0,5_10,9", "490,١,510,9", "490,0,510,9%0A"],
        *["510,0,490,9", "490,9,510,0", "0,0,1,1", "0,0,9," + "9" * 5000, ",".join(["9" * 20] * 4)],
    ],
    "grains": ["", "-1", "1.5", "1_0", "١", "+1", "4000001", "9" * 20, "9" * 5000],
    "axes": ["", "maybe", "true&format=png", "true&format=json"],
}


@pytest.mark.parametrize(
    ("field", "value"),
    [(field, value) for field, values in BAD_VALUES.items() for value in values],
    ids=lambda text: text[:30],
)
def test_a_bad_option_is_refused_by_name(client, field, value):
    reply = client.post(f"/v1/draw?{field}={value}", data=CAVE).json
    assert (reply["code"], list(reply["errors"])) == ("invalid_request", [field])


@pytest.mark.parametrize(
    ("tail", "field", "says"),
    [
        ("?axes=true", "axes", "text"),
        ("?grains=1", "grains", "cave"),
        ("?window=7,0,9,9", "window", "0,0,6,2"),
        ("/json?format=png", "format", "Unknown"),
    ],
)
def test_an_option_that_does_not_suit_the_picture_is_told_why(client, tail, field, says):
    reply = client.post(f"/v1/draw{tail}", data=MAZE, headers={"Accept": "image/png"}).json
    assert says in reply["errors"][field][0]


def test_a_json_picture_is_utf8_even_if_a_title_holds_a_lone_surrogate(client):
    response = client.post("/v1/draw/json", json={"input": 'My "maze" é \ud800\nS7\nLJ'})
    assert response.status_code == 200
    assert response.text == json.dumps(response.json, ensure_ascii=False) + "\n"


def test_order_false_leaves_the_order_out_and_changes_nothing_else(client):
    whole = client.post("/v1/draw/json", data=CAVE).json
    assert whole["order"]
    assert client.post("/v1/draw/json?order=false", data=CAVE).json == whole | {"order": []}


def test_scale_reduces_a_picture_that_is_past_the_limit(client):
    deep = "499,1500 -> 501,1500"
    assert client.post("/v1/draw?part=2", data=deep).json["code"] == "limit_exceeded"
    reply = client.post("/v1/draw/json?part=2&scale=100&order=false", data=deep).json
    assert (reply["scale"], len(reply["rows"]), reply["extent"]["bottom"]) == (100, 16, 1502)
    assert list(client.post("/v1/draw?scale=0", data=deep).json["errors"]) == ["scale"]
