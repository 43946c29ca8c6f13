"""`puzzle-service test`: run the user's own program on a puzzle's cases. It has no HTTP in it."""

import argparse
import json
import re
import signal
import sys

from service.commands.plain_text import wrapped
from service.commands.system import on_stop_signals
from service.commands.tester.folder import CannotTestError
from service.commands.tester.report import as_text
from service.commands.tester.suite import run_suite
from service.puzzles.registry import PUZZLES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=run)
    parser.usage = "%(prog)s [OPTIONS] -- COMMAND..."
    parser.description = (
        "Run your own program on our cases, and say where it fails. "
        "Example: %(prog)s --input-as input.txt -- python day10.py. The program runs in a copy of "
        "your git repository or the current folder, which is no sandbox. "
        "Exit status: 0 passed, 1 failed, 2 cannot tell."
    )
    add = parser.add_argument
    add("program", nargs="+", metavar="COMMAND", help="'{}' in it stands for the case's file")
    add("--input-as", metavar="PATH", help="the file that it reads, unless COMMAND names it")
    add("--puzzle", choices=PUZZLES, help="default: recognised from your own input")
    add("--part", type=int, choices=(1, 2), help="for a program that solves one part")
    add("--answer", type=regex, metavar="REGEX", help="picks the answers out of the output")
    add("--timeout", type=seconds, default=10, metavar="S", help="for one run; default 10")
    add("--strict", action="store_true", help="also try the cases that are unlike real inputs")
    add("--save", metavar="PATH", help="write the smallest failing case to this new file")
    add("--json", action="store_true", help="print the report as JSON")


def regex(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.MULTILINE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from None


def seconds(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError("expected a number of seconds above 0")
    return float(text)


def run(args: argparse.Namespace) -> int:
    """Print the report, and give the exit status."""
    on_stop_signals(stop)
    try:
        report = run_suite(args)
    except (CannotTestError, OSError) as error:
        print(wrapped(f"puzzle-service: cannot test: {error}"), file=sys.stderr)
        if args.json:
            print(json.dumps({"verdict": "unknown", "notes": [str(error)]}))
        return 2
    print(json.dumps(report) if args.json else as_text(report, args.save))
    return ["passed", "failed", "unknown"].index(report["verdict"])


def stop(number: int, _frame: object) -> None:
    """Leave by an exception, which cleans up on its way. A second signal must not stop that."""
    on_stop_signals(signal.SIG_IGN)
    sys.exit(128 + number)
