"""The docs' examples are run, and their lists are whole."""

import doctest
import json
import os
import re
import subprocess
from dataclasses import fields

import pytest

from samples import ROOT
from servers import BIN, needs_curl
from service.api.errors import STATUS_BY_CODE
from service.puzzles.registry import PUZZLES
from service.settings import Settings

PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
EXAMPLES = re.findall(r"```console\n\$ (curl .*?)\n(.*?)```", "".join(PAGES.values()), re.DOTALL)


def steady(output):
    """The output without what changes from one request to the next."""
    if not output.startswith("{"):
        return output
    reply = json.loads(output)
    return reply | {"timing": list(reply.get("timing", ())), "request_id": "request_id" in reply}


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
@needs_curl
def test_a_curl_example_prints_what_is_shown(server, command, shown):
    command = command.replace("localhost:8000", server.url)
    output = subprocess.check_output(command, shell=True, cwd=ROOT, encoding="utf-8")
    assert steady(output) == steady(shown)


def test_every_curl_example_is_found():
    assert len(EXAMPLES) == "".join(PAGES.values()).count("$ curl") > 0


@pytest.mark.parametrize(("name", "status"), [("test", 1), ("check", 0)])
def test_the_readmes_report_is_what_the_command_prints(name, status):
    pattern = rf"\$ (puzzle-service {name} .*?)\n(.*?)```"
    ((command, shown),) = re.findall(pattern, PAGES["README.md"], re.DOTALL)
    env = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(command.split(), cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == status
    for piece in shown.split("...\n"):
        assert piece in result.stdout


def test_the_example_files_are_the_examples_that_the_service_offers():
    offered = {puzzle.example for puzzle in PUZZLES.values()}
    assert {(ROOT / f"examples/{name}.txt").read_text() for name in ("cave", "maze")} <= offered


def test_the_python_examples_print_what_is_shown():
    failed, attempted = doctest.testfile(str(ROOT / "docs/api.md"), False, encoding="utf-8")
    assert attempted > failed == 0


def test_every_error_limit_and_setting_is_listed(client):
    for code, status in STATUS_BY_CODE.items():
        assert re.search(rf"(?m)^\|[^|]*{status}[^|]*\|[^|]*`{code}`", PAGES["api.md"])
    for puzzle in client.get("/v1/puzzles").json["puzzles"]:
        for name, value in puzzle["limits"].items():
            assert re.search(rf"\| `{name}`.* \| {value:,}", PAGES["api.md"])
    for setting in fields(Settings):
        assert f"`PUZZLE_{setting.name.upper()}`" in PAGES["deployment.md"]
