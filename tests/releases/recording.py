"""What callers and operators see of a release. Run this to record the installed one as JSON."""

import inspect
import json
import shutil
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import requests
from PIL import Image
from prometheus_client.parser import text_string_to_metric_families

import servers
from samples import ROOT
from service import puzzles

CAVE = "497,6 -> 497,8 -> 503,8 -> 503,6\n495,11 -> 499,11\n"
MAZE = "A title\n.F-7.\nFS.L7\n|..F|\nL---J\n"
# Their wording or value may change; their presence and type may not.
FREE = {
    *["parse_ms", "solve_ms", "total_ms", "request_id", "version", "compiled", "usage"],
    *["detail", "hint", "message", "explanation", "input", "right", "mistaken"],
    *["time", "duration_ms", "advice", "look_at_note", "seconds", "error"],
}
TRACED = {"X-Request-ID": "traced", "traceparent": f"00-{'4b' * 16}-{'0f' * 8}-01"}
HEADERS = ["Content-Type", "Allow", "X-Warnings", "X-Request-ID"]
REQUESTS = {
    **{
        f"{path} of a {name}": ("POST", path.format(puzzle), {"data": text})
        for name, puzzle, text in [
            ("cave", "regolith-reservoir", CAVE),
            ("maze", "pipe-maze", MAZE),
        ]
        for path in [
            "/v1/solve",
            "/v1/solve/{}",
            "/v1/draw",
            "/v1/draw/{}?part=2&format=text",
            "/v1/draw?part=1&format=png",
            "/v1/draw/{}?part=2&format=png",
            "/v1/draw?format=json",
            "/v1/draw/json?part=2",
            "/v1/draw/{}/json",
            "/v1/draw/png",
            "/v1/draw/{}/png?part=2",
            "/v1/draw?part=2&axes=true",
            "/v1/draw?grains=7",
            "/v1/draw?window=498,2,503,9&grains=3&format=json",
            "/v1/draw?window=1,1,9,2&axes=true",
            "/v1/check",
            "/v1/check?part1=20&part2=140",
            "/v1/check/{}?part1=21&part2=120",
            "/v1/check?part1=14&part2=3",
            "/v1/check?part1=7&part2=117",
            "/v1/check?part1=20.0&part2=-3",
            "/v1/draw/json?part=2&scale=2&order=false",
        ]
    },
    "a check of a deep cave": ("POST", "/v1/check?part1=5", {"data": "499,600 -> 501,600"}),
    "a backward window": ("POST", "/v1/draw?window=5,5,1,1", {"data": CAVE}),
    "in box drawing": ("POST", "/v1/solve", {"data": "S─┐\n│.│\n└─┘".encode()}),
    **{
        path: ("GET", path, {})
        for path in ["/", "/health", "/v1/puzzles", "/v1/puzzles/pipe-maze", "/none", "/v1/solve"]
    },
    "as JSON": ("POST", "/v1/solve", {"json": {"input": CAVE}}),
    "as a form": ("POST", "/v1/solve", {"data": {"input": CAVE, "other": "1"}}),
    "as a file": ("POST", "/v1/solve", {"files": {"any": CAVE}}),
    "as UTF-16": ("POST", "/v1/solve", {"data": CAVE.encode("utf-16")}),
    "not text": ("POST", "/v1/solve", {"data": b"S7\nL\xff"}),
    "an unknown puzzle": ("POST", "/v1/solve/sudoku", {"data": CAVE}),
    "too large": ("POST", "/v1/solve", {"data": " " * (4 * 2**20 + 1)}),
    "compressed": ("POST", "/v1/solve", {"data": b"\x1f\x8b\x08"}),
    "an unknown key": ("POST", "/v1/solve", {"json": {"text": CAVE}}),
    "a third part": ("POST", "/v1/draw?part=3", {"data": CAVE}),
    "empty": ("POST", "/v1/solve", {"data": " "}),
    "no puzzle": ("POST", "/v1/solve", {"data": "Hello there"}),
    "a slip": ("POST", "/v1/solve", {"data": CAVE.replace("\n", "")}),
    "no loop": ("POST", "/v1/solve", {"data": "S7\nL."}),
    "too deep": ("POST", "/v1/solve", {"data": "1,10001 -> 2,10001"}),
}
# Each runs in a folder that holds examples/ and `FILES`. PYTHON stands for this Python.
COMMANDS = [
    "solve cave.txt",
    "solve maze.txt --puzzle pipe-maze",
    "solve broken.txt",
    "solve missing.txt",
    "check cave.txt --part1 44 --part2 100",
    "check maze.txt --part2 466",
    "check maze.txt",
    "draw cave.txt --window 497,2,503,9 --grains 3 --axes",
    "draw maze.txt --part 2 --format json --scale 2 --order false",
    "draw maze.txt --part 3",
    "test --json --puzzle pipe-maze -- PYTHON day10.py",
    "test --json --input-as maze.txt --part 1 --timeout 20 -- PYTHON day10.py",
    r"test --json --puzzle pipe-maze --strict --part 2 --answer 2:.(\d+) -- PYTHON day10.py",
    "test --json --puzzle regolith-reservoir -- no-such-program",
]
FILES = {"broken.txt": "497,6 -> 497,8\n495,l1 -> 499,11\n"}


def steady(value):
    if isinstance(value, dict):
        return {key: steady_field(key, item) for key, item in value.items()}
    return [steady(item) for item in value] if isinstance(value, list) else value


def steady_field(key, value):
    if key in ("rows", "order") and isinstance(value, list):
        return json.dumps(value)  # as one string, since other lists may grow and these may not
    if key in ("notes", "command"):  # sentences, and a line that holds this machine's paths
        return type(value).__name__
    return type(value).__name__ if key in FREE and not isinstance(value, list) else steady(value)


def body_of(response):
    if "json" in response.headers["Content-Type"]:
        return steady(response.json())
    if response.headers["Content-Type"] == "image/png":
        return sha256(Image.open(BytesIO(response.content)).convert("RGB").tobytes()).hexdigest()
    return response.text


def replies(url):
    seen = {}
    for name, (method, path, options) in REQUESTS.items():
        response = requests.request(method, url + path, headers={"X-Request-ID": "r"}, **options)
        headers = {name: response.headers[name] for name in HEADERS if name in response.headers}
        seen[name] = {"status": response.status_code, "headers": headers, "body": body_of(response)}
    return seen


def cases(url):
    """Whole, since users keep them beside their answers."""
    paths = [f"/v1/puzzles/{name}/cases" for name in ("regolith-reservoir", "pipe-maze")]
    return {path: requests.get(url + path).json() for path in paths}


def commands():
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
        for name, text in FILES.items():
            Path(folder, name).write_text(text)
        return {f"puzzle-service {command}": outcome(command, folder) for command in COMMANDS}


def outcome(command, folder):
    words = [sys.executable if word == "PYTHON" else word for word in command.split()]
    done = subprocess.run([servers.COMMAND, *words], cwd=folder, capture_output=True, text=True)
    is_json = done.stdout.startswith("{")
    output = steady(json.loads(done.stdout)) if is_json else done.stdout
    return {"exit status": done.returncode, "output": output}


def spec_names(url):
    """The names that generated clients are built on."""
    spec = requests.get(f"{url}/openapi.json").json()
    operations = {
        f"{method} {path}": operation
        for path, methods in spec["paths"].items()
        for method, operation in methods.items()
        if method != "parameters"
    }
    return {
        "operations": {name: operation["operationId"] for name, operation in operations.items()},
        "tags": {name: operation["tags"] for name, operation in operations.items()},
        "parameters": {
            name: [parameter.get("name") or parameter["$ref"] for parameter in each["parameters"]]
            for name, each in operations.items()
        },
        "schemas": {
            name: {key: sorted(schema[key]) for key in ("properties", "required") if key in schema}
            for name, schema in spec["components"]["schemas"].items()
        },
    }


def metric_names(url):
    response = requests.get(f"{url}/metrics")
    types = (line.split()[2:] for line in response.text.splitlines() if line.startswith("# TYPE"))
    samples = [s for f in text_string_to_metric_families(response.text) for s in f.samples]
    return {
        "metrics": dict(sorted(types)),
        "metric labels": {sample.name: " ".join(sorted(sample.labels)) for sample in samples},
        "metric buckets": sorted({s.labels["le"] for s in samples if "le" in s.labels}),
        "metrics type": response.headers["Content-Type"],
    }


def log_fields(server):
    requests.post(f"{server.url}/v1/solve/pipe-maze", "S7\nL#", headers=TRACED)
    servers.wait_until(lambda: '"traced"' in server.output())
    line = next(line for line in server.output().splitlines() if '"traced"' in line)
    return {"log": steady(json.loads(line))}


def library():
    picture = puzzles.draw(CAVE, None, 2, window=(498, 2, 503, 9), grains=3, axes=True)
    report = puzzles.check(MAZE, "pipe-maze", part1=14, part2=3)
    matches = [match for check in report.checks for match in check.mistakes]
    functions = [puzzles.solve, puzzles.check, puzzles.draw, puzzles.Limits]
    return {
        "python names": puzzles.__all__,
        "python parameters": {f.__name__: list(inspect.signature(f).parameters) for f in functions},
        "python picture": repr([picture.left, picture.top, picture.rows, picture.order]),
        "python text": picture.text,
        "python checks": [f"{c.part} {c.given} {c.verdict}" for c in report.checks],
        "python matches": [f"{m.id} {m.look_at} {m.example._fields}" for m in matches],
    }


def record(server):
    url = server.url
    served = replies(url) | cases(url) | spec_names(url) | metric_names(url) | log_fields(server)
    return served | library() | commands()


if __name__ == "__main__":
    with servers.service() as started:
        entries = [f"{json.dumps(k)}: {json.dumps(v)}" for k, v in record(started).items()]
    print("{\n" + ",\n".join(entries) + "\n}")
