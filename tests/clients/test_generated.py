"""Clients from openapi-generator, unedited, all take the same tour. Linters read the spec."""

import importlib
import json
import os
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest

from samples import CAVE, MAZE, ROOT
from servers import BIN

HERE = ROOT / "tests/clients"
SPEC = ROOT / "openapi.yaml"
GENERATOR = files("openapi_generator_cli") / "openapi-generator.jar"
# The generator's jar holds all that its Java client needs, except for `@Generated`.
ANNOTATIONS = os.environ.get("ANNOTATIONS_JAR", "/usr/share/java/geronimo-annotation-1.3-spec.jar")
NPX = ["npx", "--yes", "--ignore-scripts", "--package"]
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
TOUR = """\
cave 20 140 13
maze 5 2 |
check too_high outside_counted 0 0
text .SII│..
json 499 7 ~o. 500 7
png 137 80 78 71
puzzle regolith-reservoir
error syntax_error 2 2
error unknown_puzzle
"""


@pytest.fixture
def run(tmp_path):
    def run(*command):
        environ = os.environ | OFFLINE | {"PYTHONUTF8": "1"}
        done = subprocess.run(command, cwd=tmp_path, env=environ, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
        return done.stdout.decode()

    return run


@pytest.fixture
def generate(run, tmp_path):
    def generate(language, tour, *options):
        run("java", "-jar", GENERATOR, "generate", "-i", SPEC, "-g", language, *options)
        shutil.copy(HERE / tour, tmp_path)

    return generate


def test_the_generated_python_client_takes_the_tour(server, generate, run):
    generate("python", "tour.py")
    assert run(sys.executable, "tour.py", server.url, CAVE, MAZE) == TOUR


def test_the_generated_java_client_takes_the_tour(server, generate, run, tmp_path):
    generate("java", "Tour.java", "--library=native", "-p", "openApiNullable=false")
    path = os.pathsep.join([str(GENERATOR), ANNOTATIONS, "classes"])
    sources = ["Tour.java", *tmp_path.glob("src/main/**/*.java")]
    run("javac", "-encoding", "UTF-8", "-cp", path, "-d", "classes", *sources)
    java = ["java", "-cp", path, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    assert run(*java, f"-Djava.io.tmpdir={tmp_path}", "Tour", server.url, CAVE, MAZE) == TOUR


def test_the_generated_typescript_client_takes_the_tour(server, generate, run):
    generate("typescript-fetch", "tour.ts")
    options = ["--strict", "--target", "es2022", "--module", "commonjs"]
    run(*NPX, "typescript@5.9.3", "tsc", *options, "tour.ts")
    assert run("node", "tour.js", server.url, CAVE, MAZE) == TOUR


def test_openapi_python_client_solves_both_puzzles_and_reads_an_error(
    server, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(BIN), prepend=os.pathsep)
    monkeypatch.syspath_prepend(tmp_path)
    generate = ["openapi-python-client", "generate", "--meta", "none"]
    where = ["--url", f"{server.url}/openapi.json", "--output-path", tmp_path / "generated"]
    subprocess.run([*generate, *where], check=True)
    models = importlib.import_module("generated.models")
    solve = importlib.import_module("generated.api.solve.solve").sync
    with importlib.import_module("generated").Client(server.url) as client:
        cave, maze, error = (
            solve(client=client, body=models.Input(text)) for text in (CAVE, MAZE, "S7\nL#")
        )
    assert (cave.answers.part2, cave.details.floor_y) == (140, 13)
    assert (maze.answers.part2, maze.details.start.pipe) == (2, "|")
    assert (error.code, error.line, error.column) == ("syntax_error", 2, 2)


def test_redocly_finds_no_fault_in_the_spec(run):
    report = run(*NPX, "@redocly/cli@2.83.0", "redocly", "lint", "--format=json", SPEC)
    assert json.loads(report)["problems"] == []


def test_spectral_misses_only_a_contact(run, tmp_path):
    """The contact would be the operator, whom we do not know."""
    (tmp_path / ".spectral.yaml").write_text("extends: spectral:oas")
    report = run(*NPX, "@stoplight/spectral-cli@6.15.0", "spectral", "lint", "-qf", "json", SPEC)
    assert [finding["code"] for finding in json.loads(report)] == ["info-contact"]
