"""What `puzzle-service test` itself costs, beyond the program that it runs."""

import json
import subprocess
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import servers
from benchmarks.report import held, row, table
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


def make_repository(top, files):
    """A repository with so many files of 4 KB, ten to a folder. It gives one day's folder."""
    subprocess.run(["git", "init", "--quiet", top], check=True)
    for number in range(files):
        (top / str(number // 10)).mkdir(exist_ok=True)
        (top / str(number // 10) / f"{number}.txt").write_bytes(bytes(4096))
    (top / "day").mkdir()
    return top / "day"


def overhead(_rotations):
    table("`puzzle-service test` on a program that takes no time", "puzzle", "files", "seconds")
    for (name, puzzle), others in product(PUZZLES.items(), (0, 5000)):
        cases = [case for case in (*puzzle.cases, puzzle.real_size_case) if case.like_real_inputs]
        with TemporaryDirectory() as folder:
            day = make_repository(Path(folder), others)
            for case in cases:
                checksum = subprocess.check_output(["cksum"], input=case.input, text=True)
                Path(day, checksum.strip()).write_text(f"{case.part1} {case.part2}")
            seconds = median(seconds_to_test(name, day) for _ in range(5))
            row(name, len(cases) + others, held(f"{seconds:.2f}", seconds < 2))
