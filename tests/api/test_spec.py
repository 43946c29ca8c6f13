import pytest
import yaml

from samples import ROOT
from service.api.errors import STATUS_BY_CODE
from service.puzzles.registry import PUZZLES


def test_the_committed_spec_is_the_served_one(client):
    committed = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    assert client.get("/openapi.yaml").text == committed, "stale: run `make openapi`"
    assert client.get("/openapi.json").json == yaml.safe_load(committed)


def test_the_spec_has_every_route(client):
    spec = client.get("/openapi.json").json
    routes = {
        rule.rule.replace("<", "{").replace(">", "}")
        for rule in client.application.url_map.iter_rules()
    }
    assert set(spec["paths"]) == {route for route in routes if "filename" not in route}


def example_codes(spec, path, method):
    responses = spec["paths"][path][method]["responses"].values()
    names = [response["$ref"].rpartition("/")[2] for response in responses if "$ref" in response]
    shared = [spec["components"]["responses"][name]["content"] for name in names]
    names = [name for content in shared for name in content["application/problem+json"]["examples"]]
    return {name.removeprefix("pipe-maze-") for name in names}


def test_an_operation_shows_only_the_errors_that_it_can_send(client):
    spec = client.get("/openapi.json").json
    anywhere = {"invalid_request", "internal_error", "bad_gateway", "gateway_timeout"}
    assert example_codes(spec, "/health", "get") == anywhere
    assert example_codes(spec, "/v1/puzzles/{puzzle}", "get") == anywhere | {"unknown_puzzle"}
    recognised = example_codes(spec, "/v1/solve", "post")
    named = example_codes(spec, "/v1/solve/{puzzle}", "post")
    assert (recognised - named, named - recognised) == ({"unrecognized_input"}, {"unknown_puzzle"})
    of_other_routes = {"not_found", "method_not_allowed", "precondition_failed"}
    assert recognised | named == STATUS_BY_CODE.keys() - of_other_routes


def test_the_spec_uses_each_of_its_components(client):
    response = client.get("/openapi.json")
    references = [
        f'"#/components/{kind}/{name}"'
        for kind, components in response.json["components"].items()
        for name in components
    ]
    assert [reference for reference in references if reference not in response.text] == []


def test_released_parameters_keep_their_positions_for_generated_clients(client):
    parameters = client.get("/openapi.json").json["paths"]["/v1/draw"]["post"]["parameters"]
    names = [parameter.get("name", "X-Request-ID") for parameter in parameters]
    assert names[:6] == ["part", "window", "grains", "format", "axes", "X-Request-ID"]


def test_ids_and_codes_are_listed_but_not_closed(client):
    components = client.get("/openapi.json").json["components"]
    for schema, values in [
        (components["parameters"]["Puzzle"]["schema"], PUZZLES),
        (components["schemas"]["Puzzle"]["properties"]["id"], PUZZLES),
        (components["schemas"]["Problem"]["properties"]["code"], STATUS_BY_CODE),
    ]:
        assert (schema["x-extensible-enum"], "enum" in schema) == (list(values), False)


def test_the_spec_describes_each_puzzles_input_answers_and_limits(client):
    spec = client.get("/openapi.json").json
    schemas = spec["components"]["schemas"]
    for puzzle in client.get("/v1/puzzles").json["puzzles"]:
        assert f"`{puzzle['id']}`" in spec["info"]["description"]
        for part, question in puzzle["questions"].items():
            assert question in schemas["Answers"]["properties"][part]["description"]
        for limit in puzzle["limits"]:
            assert f"`{limit}`" in schemas["Puzzle"]["properties"]["limits"]["description"]


@pytest.mark.parametrize(("prefix", "url"), [("", "/"), ("/puzzles", "/puzzles")])
def test_the_server_is_the_prefix(client, prefix, url):
    for name in ("json", "yaml"):
        served = client.get(f"/openapi.{name}", f"http://localhost{prefix}").text
        assert yaml.safe_load(served)["servers"] == [{"url": url}]
