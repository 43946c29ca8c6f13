"""`make bench`: print every figure, and fail if one is past its limit."""

import argparse
import sys

from benchmarks import load, pools, report, serving, solvers, tester, worst_cases
from benchmarks.inputs import GENERATE, rotation

SECTIONS = {
    "solvers": solvers.beside_rust,
    "scaling": solvers.scaling,
    "throughput": serving.throughput,
    "start-up": serving.start_up,
    "pictures": serving.pictures_and_checks,
    "tester": tester.overhead,
    "floods": tester.floods,
    "crowds": pools.crowds,
    "stops": pools.stops,
    "stalls": load.stalls,
    "hoarders": load.hoarders,
    "fairness": load.fairness,
    "worst-cases": worst_cases.worst_cases,
}

parser = argparse.ArgumentParser(prog="benchmarks")
parser.add_argument("--inputs", help="a folder with real inputs in a subfolder per puzzle id")
parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
options = parser.parse_args()
rotations = {puzzle: rotation(puzzle, options.inputs) for puzzle in GENERATE}
for section in options.only:
    SECTIONS[section](rotations)
sys.exit(f"\nFigures past their limits: {len(report.missed)}" if report.missed else 0)
