"""Clients that people really use."""

import json
import shlex
import subprocess

import pytest
import requests

from samples import ANSWERS, CAVE, MAZE
from servers import needs_curl


def curl(server, folder, options):
    command = ["curl", "-sS", *shlex.split(options), f"{server.url}/v1/solve"]
    return json.loads(subprocess.check_output(command, cwd=folder, input=CAVE.encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "options",
    [
        "--data-binary @in.txt",
        "-F file=@in.txt",
        "-F 'input=<in.txt' -F note=hello",
        "--data-urlencode input@in.txt",
        "-H 'Content-Type: application/json' --data-binary @in.json",
        "-X POST -T in.txt",
        "-X POST -T -",
    ],
)
@needs_curl
def test_each_way_of_sending_with_curl_gets_the_answers(server, tmp_path, options, encoding):
    (tmp_path / "in.txt").write_text(CAVE, encoding, newline="\r\n")
    (tmp_path / "in.json").write_text(json.dumps({"input": CAVE}), encoding)
    assert curl(server, tmp_path, options)["answers"] == ANSWERS[CAVE]


@pytest.mark.parametrize(
    ("options", "advice"),
    [("-d @in.txt", "use --data-binary"), ("--data-binary in.txt", "@"), ("-F input=in.txt", "@")],
)
@needs_curl
def test_common_mistakes_with_curl_get_a_hint(server, tmp_path, options, advice):
    (tmp_path / "in.txt").write_text(CAVE)
    assert advice in curl(server, tmp_path, options)["hint"]


@pytest.mark.parametrize(
    "body",
    [
        {"data": MAZE},
        {"data": {"input": MAZE}},
        {"data": iter([MAZE[:5].encode(), MAZE[5:].encode()])},
        {"json": {"input": MAZE}},
        {"files": {"upload": MAZE}},
    ],
)
def test_each_way_of_sending_with_requests_gets_the_answers(server, body):
    assert (
        requests.post(f"{server.url}/v1/solve", timeout=10, **body).json()["answers"]
        == ANSWERS[MAZE]
    )
