"""`puzzle-service test`: run the user's own program on a puzzle's cases. It has no HTTP in it."""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", nargs="+", metavar="COMMAND", help="runs your program")


def run(args: argparse.Namespace) -> int:
    print(f"puzzle-service: cannot test {args.program[0]} yet.", file=sys.stderr)
    return 2
