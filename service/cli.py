"""The `puzzle-service` command. It serves, unless it is given one of its subcommands."""

import argparse
import logging
import os
import signal
import sys
from pathlib import Path
from urllib.parse import quote

from service import __version__, testing
from service.settings import Settings, SettingsError, explicit_settings, load_settings

# Each subcommand that calls a route: its help, and the help of each query option.
ROUTES = {
    "solve": ("print an input's answers as JSON", {}),
    "check": (
        "say whether your program's numbers are right, and which known mistakes give them",
        {"part1": "your program's number for part 1", "part2": "its number for part 2"},
    ),
    "draw": (
        "print a picture of the solved input",
        {
            "part": "1 (the default) or 2",
            "format": "text (the default), png or json",
            "window": "LEFT,TOP,RIGHT,BOTTOM: only those cells; write --window=-5,... if negative",
            "grains": "show a cave after this many grains",
            "scale": "draw a block of SCALE x SCALE cells as one",
            "order": "false leaves the order out of a JSON picture",
        },
    ),
}


def main() -> None:
    parser = make_parser()
    args = parser.parse_args()
    try:
        if args.command == "test":
            sys.exit(testing.run(args))
        if args.command:
            sys.exit(post_file(args))
        serve(bind=args.bind, workers=args.workers, threads=args.threads)
    except SettingsError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="puzzle-service",
        description="Serve answers to Regolith Reservoir and Pipe Maze over HTTP.",
        epilog="Each flag wins over its variable: PUZZLE_BIND, PUZZLE_WORKERS, PUZZLE_THREADS. "
        "The limits are PUZZLE_MAX_BODY_BYTES, PUZZLE_MAX_DEPTH, PUZZLE_MAX_TILES and "
        "PUZZLE_MAX_PICTURE_CELLS. See also PUZZLE_URL_PREFIX, PUZZLE_CORS_ORIGINS, "
        "WEB_CONCURRENCY and GUNICORN_CMD_ARGS.",
    )
    bind = f"HOST:PORT, :PORT or unix:PATH; default {Settings.bind}"
    parser.add_argument("--bind", metavar="ADDRESS", help=bind)
    parser.add_argument("--workers", metavar="N", help="default: one per usable CPU, from 2 to 8")
    parser.add_argument("--threads", metavar="N", help="accepted, but has no effect")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands that need no server")
    testing.add_arguments(commands.add_parser("test", help="run your own program on small cases"))
    for name, (summary, queries) in ROUTES.items():
        add_route_arguments(commands.add_parser(name, help=summary, description=summary), queries)
    commands.choices["draw"].add_argument(
        "--axes",
        action="store_const",
        const="true",
        help="put x above a text picture, and y at its left",
    )
    return parser


def add_route_arguments(parser: argparse.ArgumentParser, queries: dict[str, str]) -> None:
    parser.epilog = "A refused input prints its problem as JSON, and exits with 1."
    parser.add_argument("file", metavar="FILE", help="the puzzle's text, or - for standard input")
    parser.add_argument("--puzzle", metavar="ID", help="default: recognised from the text")
    for name, meaning in queries.items():
        parser.add_argument(f"--{name}", help=meaning)


def post_file(args: argparse.Namespace) -> int:
    """Post the file to the app within this process, print its response and give the exit status."""
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # keep out of a running service's metrics
    from service.app import create_app  # only here, so that `test` imports no web library

    limits = {key: value for key, value in os.environ.items() if key.startswith("PUZZLE_MAX_")}
    settings = load_settings(limits)
    body = read_file(args.file, settings.max_body_bytes + 1)
    query = {name: getattr(args, name, None) for name in [*ROUTES[args.command][1], "axes"]}
    logging.disable()  # standard output is for the response alone
    path = f"/v1/{args.command}/{quote(args.puzzle or '')}"
    response = create_app(settings).test_client().post(path, query_string=query, data=body)
    sys.stdout.buffer.write(response.data)
    return 0 if response.status_code == 200 else 1


def read_file(name: str, max_bytes: int) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(max_bytes)
    except OSError as error:
        raise SettingsError(f"cannot read {name!r}: {error.strerror}") from None


def serve(**flags: str | None) -> None:
    from service import gunicorn_environment

    for number in (signal.SIGINT, signal.SIGTERM):  # until gunicorn sets its own handlers
        signal.signal(number, lambda *_: sys.exit(0))
    settings = load_settings(os.environ, **flags)
    # gunicorn takes its default from this variable when it is imported, and would crash on junk.
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)
    gunicorn_environment.prepare(os.getpid())
    from service.server import Server  # only now, since its libraries read the environment

    Server(settings, explicit_settings(os.environ, flags).keys()).run()
