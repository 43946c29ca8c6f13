"""What `puzzle-service test` itself costs, beyond the program that it runs."""

import json
import os
import subprocess
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import servers
from benchmarks.report import held, megabytes, row, table
from service.puzzles.registry import PUZZLES

# The cheapest sound program: each case's answers wait in a file named after its checksum.
PROGRAM = ["sh", "-c", 'cat "$(cksum)"']


def command_for(puzzle):
    return [servers.COMMAND, "test", "--json", "--puzzle", puzzle, "--", *PROGRAM]


def write_outputs(puzzle, folder, debugging=lambda: ""):
    cases = [case for case in (*puzzle.cases, puzzle.real_size_case) if case.like_real_inputs]
    for case in cases:
        checksum = subprocess.check_output(["cksum"], input=case.input, text=True)
        Path(folder, checksum.strip()).write_text(f"{debugging()}{case.part1} {case.part2}")
    return len(cases)


def seconds_to_test(puzzle, folder):
    started = perf_counter()
    done = subprocess.run(command_for(puzzle), cwd=folder, capture_output=True, check=True)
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
        with TemporaryDirectory() as folder:
            day = make_repository(Path(folder), others)
            files = others + write_outputs(puzzle, day)
            seconds = median(seconds_to_test(name, day) for _ in range(5))
            row(name, files, held(f"{seconds:.2f}", seconds < 2))


def numbers(random, count, below):
    return " ".join(str(random.randrange(below)) for _ in range(count))


def word(random):
    return "".join(random.sample(ascii_lowercase, 5))


# Lines that start with different words are the hardest, since none is like another.
LINES_OF_NUMBERS = {
    "one number": lambda random: numbers(random, 1, 1000),
    "140 numbers": lambda random: numbers(random, 140, 100),
    "a word and a number": lambda random: f"{word(random)} {numbers(random, 1, 1000)}",
    "a word and 100 digits": lambda random: f"{word(random)} {numbers(random, 100, 10)}",
}


def flood(line, random):
    text = ""
    while len(text) < 2**17:
        text += f"{line(random)}\n"
    return text


def floods(_rotations):
    table("`puzzle-service test` on 128 KB of numbers a case", "each line", "CPU seconds", "MB")
    for name, line in LINES_OF_NUMBERS.items():
        with TemporaryDirectory() as folder:
            write_outputs(PUZZLES["pipe-maze"], folder, partial(flood, line, Random(1)))
            seconds, peak = cost_of(command_for("pipe-maze"), folder)
        row(name, held(f"{seconds:.1f}", seconds < 9), held(f"{peak:.0f}", peak < 40))


def cost_of(command, folder):
    """Its CPU time and peak memory. A child's own figure for the peak would start at ours."""
    peak = 0
    with subprocess.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL) as process:
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            with suppress(TypeError):  # it has just ended
                peak = max(peak, megabytes(process.pid))
            sleep(0.01)
    _, status, usage = ended
    assert status == 0
    return usage.ru_utime + usage.ru_stime, peak
