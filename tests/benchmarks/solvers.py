"""`service.puzzles.solve` beside the Rust solvers, uncompiled, and on larger inputs."""

import json
import os
import subprocess
import sys
from statistics import median
from time import perf_counter

import advent_of_code

from benchmarks.inputs import CAVE, GENERATE, MAZE, with_answers
from benchmarks.report import held, row, table
from samples import ROOT
from service.puzzles import COMPILED, solve
from service.puzzles.registry import PUZZLES

# Each limit is a ratio of two things timed in turns, so the machine's speed cancels out.
MAX_COST_GROWTH = 1.5  # of a cell in a larger input, against one in an input of real size
TIMES_RUST = {CAVE: 6, MAZE: 10}
CELLS = {
    CAVE: lambda details: details["floor_y"] ** 2,
    MAZE: lambda details: details["rows"] * details["columns"],
}


def time_ours(text, answers):
    """Microseconds in all, to parse and to solve."""
    started = perf_counter()
    solution = solve(text)
    seconds = perf_counter() - started
    assert [solution.part1, solution.part2] == list(answers)
    return seconds * 1e6, solution.parse_ms * 1e3, solution.solve_ms * 1e3


def time_rust(puzzle, text, answers):
    text = text.replace("\r", "").strip()  # it takes only clean text; this is not timed
    started = perf_counter()
    found = [advent_of_code.solve(puzzle.year, puzzle.day, part, text) for part in (1, 2)]
    seconds = perf_counter() - started
    assert found == list(map(str, answers))
    return seconds * 1e6


def uncompiled(inputs):
    environ = os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'tests'}"}
    command = [sys.executable, "-m", __name__]
    return float(subprocess.check_output(command, input=json.dumps(inputs).encode(), env=environ))


def beside_rust(rotations):
    table("Solvers, median µs", "", "parse", "solve", "all", "Rust", "times faster", "uncompiled")
    for name, inputs in rotations.items():
        ours, rust = [], []
        for _ in range(200):
            ours += [time_ours(*case) for case in inputs]
            rust += [time_rust(PUZZLES[name], *case) for case in inputs]
        total, parse, solving = map(median, zip(*ours, strict=True))
        ratio = median(rust) / total
        figures = [f"{figure:,.0f}" for figure in (parse, solving, total, median(rust))]
        faster = held(f"{ratio:.1f}", ratio >= TIMES_RUST[name])
        row(name, *figures, faster, f"{uncompiled(inputs):,.0f}")


def scaling(rotations):
    table("Cost per cell on generated inputs", "", "real size, ns", "10x the area", "100x the area")
    for name in rotations:
        sizes = [
            with_answers(name, [GENERATE[name](seed, area) for seed in range(count)])
            for area, count in [(1, 12), (10, 4), (100, 2)]
        ]
        costs = [[] for _ in sizes]
        for _ in range(30):
            for inputs, found in zip(sizes, costs, strict=True):
                cells = [CELLS[name](solve(text).details) for text, _ in inputs]
                found += [time_ours(*case)[0] / n for case, n in zip(inputs, cells, strict=True)]
        real, *larger = map(median, costs)
        ratios = [held(f"{cost / real:.2f}x", cost / real <= MAX_COST_GROWTH) for cost in larger]
        row(name, f"{real * 1000:.1f}", *ratios)


if __name__ == "__main__":
    assert not COMPILED
    print(median(time_ours(*case)[0] for case in json.load(sys.stdin) * 5))
