"""`puzzle-service test`: run the user's own program on a puzzle's cases. It has no HTTP in it.

There are four steps, each in a folder, and data flows one way through them:

running/      the options                   ->  Runs      the only step with processes and files
reading/      the runs' outputs             ->  Layout    is given no right answer
judging/      the layout, the right answers ->  Findings  pure
presenting/   the findings                  ->  a report, as text or JSON
"""

import argparse
import json
import os
import re
import signal
import sys
from pathlib import Path

from service.commands.plain_text import wrapped
from service.commands.system import on_stop_signals
from service.commands.tester.errors import CannotTestError, own_fault
from service.commands.tester.judging.conclusion import conclude
from service.commands.tester.judging.trials import Trials
from service.commands.tester.judging.unread_input import unread_input
from service.commands.tester.options import Options
from service.commands.tester.presenting.causes import on_unread_input
from service.commands.tester.presenting.json_report import as_json
from service.commands.tester.presenting.text_report import as_text
from service.commands.tester.reading.answers import find_layout
from service.commands.tester.running.suite import run_suite
from service.puzzles.registry import PUZZLES

EXIT_STATUS = {"passed": 0, "failed": 1, "unknown": 2}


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
    add("--timeout", type=seconds, default=10, metavar="S", help="for a small case; default 10")
    add("--strict", action="store_true", help="also try the cases that are unlike real inputs")
    add("--save", metavar="PATH", help="write the first failing case to this new file")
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
    options = Options(
        command=tuple(args.program),
        input_as=args.input_as,
        puzzle=args.puzzle,
        part=args.part,
        answer=args.answer,
        timeout=args.timeout,
        strict=args.strict,
        save=args.save,
    )
    try:
        text, verdict = test(options, args.json)
    except Exception as error:  # any of them, since Python's own status 1 would blame the program
        reason = str(error) if isinstance(error, CannotTestError | OSError) else own_fault(error)
        print(wrapped(f"puzzle-service: cannot test: {reason}"), file=sys.stderr)
        if args.json:
            print(json.dumps({"verdict": "unknown", "notes": [reason]}))
        return EXIT_STATUS["unknown"]
    print(text)
    return EXIT_STATUS[verdict]


def test(options: Options, wants_json: bool) -> tuple[str, str]:
    """The report as it is to be printed, and its verdict."""
    if options.save:
        check_can_save(options.save)
    runs = run_suite(options)
    layout = find_layout(runs.small, options.parts, options.answer)
    trials = Trials(runs, layout, options)
    if sign := unread_input(runs, trials):
        raise CannotTestError(on_unread_input(sign, runs, options))
    findings = conclude(runs, trials)
    if options.save and findings.shown:
        with Path(options.save).open("xb") as file:
            file.write(findings.shown.case.input.encode())
    if wants_json:
        return json.dumps(as_json(findings, runs, options)), findings.conclusion
    return as_text(findings, runs, options), findings.conclusion


def check_can_save(name: str) -> None:
    if os.path.lexists(name) or not os.access(f"{Path(name).parent}/", os.W_OK):
        raise CannotTestError(f"--save {name} exists already, or its folder is not writable.")


def stop(number: int, _frame: object) -> None:
    """Leave by an exception, which cleans up on its way. A second signal must not stop that."""
    on_stop_signals(signal.SIG_IGN)
    sys.exit(128 + number)
