"""Outside tools hold the spec to OpenAPI, and the service to the spec."""

import subprocess

from openapi_spec_validator import validate

from samples import ROOT
from servers import BIN


def test_the_spec_is_valid_openapi(client):
    validate(client.get("/openapi.json").json)


def test_schemathesis_finds_no_breach_of_the_spec(server, tmp_path):
    command = [BIN / "schemathesis", "--config-file", ROOT / "tests/spec/schemathesis.toml", "run"]
    result = subprocess.run(
        [*command, f"{server.url}/openapi.json"], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
