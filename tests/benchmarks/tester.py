"""What `puzzle-service test` itself costs, beyond the program that it runs."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import servers
from benchmarks.report import held_to_reference, row, table
from service.puzzles.registry import PUZZLES

# The cheapest sound program: each case's answers wait in a file named after its checksum.
PROGRAM = ["sh", "-c", 'cat "$(cksum)"']


def seconds_to_test(puzzle, folder):
    command = [servers.COMMAND, "test", "--json", "--puzzle", puzzle, "--", *PROGRAM]
    started = perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    seconds = perf_counter() - started
    assert json.loads(done.stdout)["verdict"] == "passed"
    return seconds


def overhead(_rotations):
    table("`puzzle-service test` on a program that takes no time", "puzzle", "cases", "time")
    for name, puzzle in PUZZLES.items():
        cases = [case for case in puzzle.cases if case.like_real_inputs]
        with TemporaryDirectory() as folder:
            for case in cases:
                checksum = subprocess.check_output(["cksum"], input=case.input, text=True)
                Path(folder, checksum.strip()).write_text(f"{case.part1} {case.part2}")
            runs = (seconds_to_test(name, folder) for _ in range(5))
            row(name, len(cases), held_to_reference(runs, 20))
