"""The costliest inputs within the default limits."""

import json
from random import Random
from time import perf_counter
from typing import NamedTuple

import servers
from benchmarks.report import held, held_to_reference, megabytes, row, table

BODY = 4 * 2**20
JSON = "application/json"
# A reply may take so many times as long as the reference work, and never more than so long.
TIMES_REFERENCE, MAX_SECONDS = 15, 1
DEEP = "500,10000 -> 501,10000"


class Case(NamedTuple):
    body: str
    # Both answers, derived from the input's shape; an error's code; or another reply's media type.
    expected: tuple[int, int] | str
    path: str = "/v1/solve"
    content_type: str = "text/plain"


def filled(unit, head="", tail=""):
    return head + unit * ((BODY - len((head + tail).encode())) // len(unit.encode())) + tail


def loop_through_every_tile(side):
    run = "-" * (side - 3)
    middle = f"|F{run}J\n|L{run}7\n" * (side // 2 - 1)
    return f"S-{run}7\n{middle}L-{run}J\n"


def long_walls():
    """Distinct, thousands of cells tall, all within the sand's reach and below a shelf."""
    random = Random(1)
    walls = {}
    while len(walls) < 175_000:
        x = random.randint(0, 5000)
        walls[f"{x},{random.randint(10, 999)}->{x},{random.randint(9000, 10000)}\n"] = None
    return "490,3->510,3\n" + "".join(walls)


def cases():
    full, tall = loop_through_every_tile(2000), "S7\n" + "||\n" * 1_299_998 + "LJ\n"
    shelf = "490,3->510,3\n"
    png, text = "/v1/draw?part=2&format=png", "/v1/draw?part=2"
    grains = text + "&format=json&grains=4000000&window=-499,8000,1499,9999"
    check = "/v1/check?part1=1&part2=1"
    boxed = loop_through_every_tile(1180).translate(str.maketrans("|-LJ7F", "│─└┘┐┌"))
    part = '--b\r\nContent-Disposition: form-data; name="input"\r\n'
    multipart = {"content_type": "multipart/form-data; boundary=b"}
    form = {"content_type": "application/x-www-form-urlencoded"}
    return {
        "a 2000 x 2000 loop through every tile": Case(full, (2_000_000, 0)),
        "the same, broken": Case(full[:-2] + ".", "invalid_puzzle"),
        "a maze 2 wide and 1.3 million tall": Case(tall, (1_300_000, 0)),
        "a maze 1 wide and 2 million tall": Case(filled("|\n", "S\n"), "invalid_puzzle"),
        "a cave 10,000 deep": Case(DEEP, (0, 10_002**2 - 2)),
        "175,000 long distinct walls": Case(long_walls(), (9, 9)),
        "one 4 MiB path of tall walls": Case(filled("→1,0→1,9999", shelf + "1,0"), (9, 9)),
        "one 4 MiB path of wide ledges": Case(
            filled("→-9999,9999→10999,9999", shelf + "0,9999"), (9, 9)
        ),
        "4 MiB of blank lines": Case(filled("\n"), "empty_input"),
        "4 MiB of titles": Case(filled("abc\n", tail="S7\nLJ"), (2, 0)),
        "4 MiB of fences": Case(filled("```\n", tail="S7\nLJ"), (2, 0)),
        "4 MiB of titles, each near a pair": Case(filled("abc1,\n", tail="S7\nLJ"), (2, 0)),
        "4 MiB of tagged tiles": Case(filled("<b>F</b>-7 " * 90 + "\n"), "unrecognized_input"),
        "4 MiB of wide characters": Case(filled("j", "🎄"), "syntax_error"),
        "a 3 MiB number": Case("9" * 3 * 2**20 + ",1 -> 1,1", "limit_exceeded"),
        "JSON of 2 million numbers": Case(
            filled("1,", "[", "1]"), "invalid_request", content_type=JSON
        ),
        "JSON of 1.4 million lists": Case(
            filled("[],", "[", "1]"), "malformed_body", content_type=JSON
        ),
        "JSON of 800,000 keys": Case(
            filled('"":1,', "{", '"":1}'), "invalid_request", content_type=JSON
        ),
        "a form of 1.4 million escapes": Case(filled("%0A", "input=", "S7%0ALJ"), (2, 0), **form),
        "a form of 4 million stray %": Case(filled("%", "input="), "malformed_body", **form),
        "multipart of a million headers": Case(
            filled("a:\r\n", part), "malformed_body", **multipart
        ),
        "PNG of the 2000 x 2000 maze": Case(full, "image/png", png),
        "text of the 2000 x 2000 maze": Case(full, "text/plain", text),
        "PNG of the 1.3 million tall maze": Case(tall, "limit_exceeded", png),
        "PNG of a cave of 4 million cells": Case("500,1410 -> 501,1410", "image/png", png),
        "PNG of the 10,000 deep cave, part 1": Case(DEEP, "image/png", "/v1/draw?format=png"),
        "JSON of the 2000 x 2000 maze": Case(full, JSON, text + "&format=json"),
        "JSON of the 1.3 million tall maze": Case(tall, JSON, text + "&format=json"),
        "axes on the 1.3 million tall maze": Case(tall, "text/plain", text + "&axes=true"),
        "4 million grains in the 10,000 deep cave, through a window": Case(DEEP, JSON, grains),
        "the same, below 4 MiB of titles": Case(filled("abc\n", tail=DEEP), JSON, grains),
        "overview of the 10,000 deep cave": Case(DEEP, "image/png", png + "&scale=8"),
        "overview of the 2000 x 2000 maze": Case(full, JSON, text + "&format=json&scale=2"),
        "overview of the 1.3 million tall maze": Case(tall, "image/png", png + "&scale=2"),
        "a 4 MiB maze in box-drawing characters": Case(boxed, (1180**2 // 2, 0)),
        "a check of a 500 x 500 maze": Case(loop_through_every_tile(500), JSON, check),
        "a check of 4 MiB of walls, 500 deep": Case(
            filled("→1,0→1,500", shelf + "1,0"), JSON, check
        ),
        "PNG of the 10,000 deep cave, part 2": Case(DEEP, "limit_exceeded", png),
    }


def post(server, case, body):
    started = perf_counter()
    response = server.request("POST", case.path, body, {"Content-Type": case.content_type}, 120)
    seconds = perf_counter() - started
    outcome = response.headers.get_content_type()
    if outcome.endswith("json"):
        reply = json.loads(response.body)
        outcome = reply.get("code") or tuple(reply.get("answers", {}).values()) or outcome
    assert outcome == case.expected, outcome
    return seconds


def worst_cases(_rotations):
    table("Worst cases", "input", "median of 7, and as times the reference work", "worker MB")
    for name, case in cases().items():
        with servers.service("--workers", "1") as server:
            runs = (post(server, case, case.body.encode()) for _ in range(7))
            time = held_to_reference(runs, TIMES_REFERENCE, MAX_SECONDS)
            memory = megabytes(*server.workers())
        row(name, time, held(f"{memory:.0f}", memory < 200))
