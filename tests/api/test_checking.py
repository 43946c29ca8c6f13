"""Checking a caller's own numbers."""

import pytest

from samples import ANSWERS, CAVE, MAZE
from service.puzzles.registry import PUZZLES


def test_a_check_gives_a_verdict_and_the_matching_mistakes_for_each_part(client):
    response = client.post("/v1/check/pipe-maze?part2=1&part1=5", data=MAZE.replace("S..", "S.7"))
    reply = response.json
    mistakes = {mistake.pop("id"): mistake for mistake in reply["checks"][1].pop("mistakes")}
    assert reply == {
        "puzzle": "pipe-maze",
        "checks": [
            {"part": 1, "given": 5, "verdict": "right", "mistakes": []},
            {"part": 2, "given": 1, "verdict": "too_low"},
        ],
        "warnings": [],
    }
    assert mistakes["junk_not_counted"]["look_at"] == {"x": 3, "y": 1}
    assert mistakes["junk_not_counted"]["look_at_note"].endswith(".")
    assert set(mistakes["off_by_one"]) == {"explanation", "example"}
    assert set(mistakes["off_by_one"]["example"]) == {"input", "right", "mistaken"}


@pytest.mark.parametrize(
    ("given", "verdict"),
    [(0, "too_low"), (-140, "too_low"), (140, "right"), (2**64 - 1, "too_high")],
)
def test_any_number_that_a_program_might_print_gets_a_verdict(client, given, verdict):
    reply = client.post(f"/v1/check?part2={given}", json={"input": CAVE}).json
    (check,) = reply["checks"]
    assert ("puzzle-service test" in check.pop("advice", "")) == (verdict != "right")
    assert check == {"part": 2, "given": given, "verdict": verdict, "mistakes": []}


@pytest.mark.parametrize("given", [2**63, -(2**63) - 1, 10**20 - 1])
@pytest.mark.parametrize("text", [CAVE, MAZE], ids=["cave", "maze"])
def test_a_number_too_large_for_a_machine_integer_matches_no_mistake(client, text, given):
    reply = client.post(f"/v1/check?part1={given}&part2={given}", data=text).json
    assert [(check["given"], check["mistakes"]) for check in reply["checks"]] == [(given, [])] * 2


def test_a_number_may_end_in_point_zero(client):
    (check,) = client.post("/v1/check?part2=140.0", data=CAVE).json["checks"]
    assert (repr(check["given"]), check["verdict"]) == ("140", "right")


@pytest.mark.parametrize("name", PUZZLES)
def test_the_listed_mistakes_are_a_test_suite_that_the_check_agrees_with(client, name):
    mistakes = client.get(f"/v1/puzzles/{name}").json["mistakes"]
    assert len(mistakes) == len(PUZZLES[name].mistakes)
    for mistake in mistakes:
        part, example = f"part{mistake['part']}", mistake["example"]
        answers = client.post("/v1/solve", data=example["input"]).json["answers"]
        assert answers[part] == example["right"]
        reply = client.post(f"/v1/check?{part}={example['mistaken']}", data=example["input"]).json
        assert mistake["id"] in {found["id"] for found in reply["checks"][0]["mistakes"]}


def test_a_large_input_gets_a_verdict_and_a_warning_with_no_line(client):
    reply = client.post("/v1/check?part1=2", data="My cave\n499,501 -> 501,501").json
    assert [(check["verdict"], check["mistakes"]) for check in reply["checks"]] == [
        ("too_high", [])
    ]
    skipped, too_large = reply["warnings"]
    assert (skipped["code"], skipped["line"]) == ("skipped_line", 1)
    assert (too_large["code"], "line" in too_large) == ("too_large_to_diagnose", False)


def test_a_check_needs_a_number(client):
    reply = client.post("/v1/check", data=CAVE).json
    assert (reply["code"], list(reply["errors"])) == ("invalid_request", ["part1", "part2"])
    assert reply["detail"].count("Give part1, part2 or both") == 1


@pytest.mark.parametrize("field", ["part1", "part2"])
@pytest.mark.parametrize(
    "value",
    [
        "",
        "-",
        "x",
        "1_0",
        "1,000",
        "1.5",
        "1.",
        "1e3",
        "0x10",
        "%201",
        "1%0A",
        "١",
        "9" * 21,
        "9" * 5000,
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_number_is_refused_by_name(client, field, value):
    reply = client.post(f"/v1/check?{field}={value}", data=CAVE).json
    assert (reply["code"], list(reply["errors"])) == ("invalid_request", [field])


@pytest.mark.parametrize(("query", "field"), [("part1=1&part1=2", "part1"), ("part=1", "part")])
def test_a_repeated_or_unknown_key_is_refused_by_name(client, query, field):
    assert list(client.post(f"/v1/check?{query}", data=CAVE).json["errors"]) == [field]


def test_a_broken_input_is_refused_as_in_solving(client):
    reply = client.post("/v1/check?part1=1", data="S7\nL#").json
    assert (reply["code"], reply["line"], reply["column"]) == ("syntax_error", 2, 2)


@pytest.mark.parametrize("name", PUZZLES)
def test_each_published_case_has_the_answers_that_solving_gives(client, name):
    cases = client.get(f"/v1/puzzles/{name}/cases").json["cases"]
    assert len(cases) == len(PUZZLES[name].cases) > 0
    for case in cases:
        assert list(case) == ["id", "tests", "input", "answers", "like_real_inputs"]
        assert client.post("/v1/solve", data=case["input"]).json["answers"] == case["answers"]


def test_an_unknown_puzzle_has_no_cases(client):
    assert client.get("/v1/puzzles/sudoku/cases").json["code"] == "unknown_puzzle"


def test_advice_comes_with_the_path_of_the_cases(client):
    reply = client.post("/v1/check?part2=7777", "http://localhost/prefix", data=CAVE).json
    assert reply["cases"] == "/prefix/v1/puzzles/regolith-reservoir/cases"
    assert "/v1" not in reply["checks"][0]["advice"]
    assert "cases" not in client.post("/v1/check?part2=140", data=CAVE).json


@pytest.mark.parametrize("text", [CAVE, MAZE])
def test_two_numbers_that_are_each_right_for_the_other_part_are_said_to_look_swapped(client, text):
    def advice(part1, part2):
        checks = client.post(f"/v1/check?part1={part1}&part2={part2}", data=text).json["checks"]
        return [check.get("advice", "") for check in checks]

    part1, part2 = ANSWERS[text].values()
    assert advice(part2, part1) == [
        f"The two numbers look swapped: this one is right for part {other}." for other in (2, 1)
    ]
    assert "swapped" not in " ".join(advice(part2, 7777) + advice(part1, part1))


def test_equal_answers_are_right_and_not_swapped(client):
    checks = client.post("/v1/check?part1=121&part2=121", data="485,11 -> 515,11").json["checks"]
    assert [(check["verdict"], "advice" in check) for check in checks] == [("right", False)] * 2
