"""The `puzzle-service` command. It serves, unless it is given one of its subcommands."""

import argparse
import logging
import os
import signal
import sys
from argparse import Namespace
from io import TextIOWrapper

from service import __version__
from service.commands import plain_text, system, tester
from service.puzzles import PuzzleError
from service.puzzles.decoding import decode
from service.puzzles.parsed_input import parse_input
from service.settings import Settings, SettingsError, explicit_settings, load_settings

# Each subcommand that calls a route: its help, and the help of each query option.
ROUTES = {
    "check": (
        "say whether your program's numbers are right, and which known mistakes give them",
        {"part1": "your program's number for part 1", "part2": "its number for part 2"},
    ),
    "solve": ("print an input's answers", {}),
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
STDIN, STDOUT = 0, 1
Query = dict[str, str]
DESCRIPTION = """\
Solves Regolith Reservoir and Pipe Maze, and finds where your own program goes wrong.
With a command, it works on your files and needs no server. With none, it serves over HTTP."""
VARIABLES = """\
Each serving flag wins over its variable: PUZZLE_BIND, PUZZLE_WORKERS, PUZZLE_THREADS. The limits
are PUZZLE_MAX_BODY_BYTES, PUZZLE_MAX_DEPTH, PUZZLE_MAX_TILES and PUZZLE_MAX_PICTURE_CELLS. See
also PUZZLE_URL_PREFIX, PUZZLE_CORS_ORIGINS, WEB_CONCURRENCY and GUNICORN_CMD_ARGS."""


def main() -> None:
    streams = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, TextIOWrapper)]
    for stream in streams:  # on Windows a pipe would be cp1252, which cannot hold a picture
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            sys.exit(run(make_parser().parse_args()))
        finally:
            for stream in streams:
                stream.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        # An ordinary exit would try to flush again.
        if error.errno in system.CLOSED_PIPE:
            os._exit(141)  # as if by SIGPIPE
        print(f"puzzle-service: {error}", file=sys.stderr, flush=True)
        os._exit(2)


def run(args: argparse.Namespace) -> int:
    try:
        if args.command:
            return tester.run(args) if args.command == "test" else run_on_file(args)
        serve(bind=args.bind, workers=args.workers, threads=args.threads)
    except SettingsError as error:
        print(f"puzzle-service: {error}", file=sys.stderr)
        return 2
    return 0


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="puzzle-service",
        usage="%(prog)s {test,check,solve,draw} ...\n       %(prog)s [SERVING OPTIONS]",
        description=DESCRIPTION,
        epilog=VARIABLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,  # or it would be listed first
    )
    commands = parser.add_subparsers(
        prog=parser.prog, dest="command", title="commands, each with a --help", metavar="COMMAND"
    )
    tester.add_arguments(commands.add_parser("test", help="run your own program on our cases"))
    for name, (summary, queries) in ROUTES.items():
        add_route_arguments(commands.add_parser(name, help=summary, description=summary), queries)
    for name in ("solve", "check"):
        add = commands.choices[name].add_argument
        add("--text", action="store_true", help="print plain lines for a person, in place of JSON")
    add = commands.choices["draw"].add_argument
    add("--axes", action="store_const", const="true", help="put x above a text picture, y beside")
    add = parser.add_argument_group("serving options").add_argument
    add("--bind", metavar="ADDRESS", help=f"HOST:PORT, :PORT or unix:PATH; default {Settings.bind}")
    add("--workers", metavar="N", help="default: one per usable CPU, from 2 to 8")
    add("--threads", metavar="N", help="accepted, but has no effect")
    add = parser.add_argument_group("other options").add_argument
    add("-h", "--help", action="help", help="show this message")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def add_route_arguments(parser: argparse.ArgumentParser, queries: dict[str, str]) -> None:
    parser.epilog = "A refused input prints its problem, and exits with 1."
    parser.add_argument("file", metavar="FILE", help="the puzzle's text, or - for standard input")
    parser.add_argument("--puzzle", metavar="ID", help="default: recognised from the text")
    for name, meaning in queries.items():
        parser.add_argument(f"--{name}", help=meaning)


def run_on_file(args: argparse.Namespace) -> int:
    """Print the result, and give the exit status."""
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # keep out of a running service's metrics
    settings = load_settings({k: v for k, v in os.environ.items() if k.startswith("PUZZLE_MAX_")})
    content = read_file(args.file, settings.max_body_bytes + 1)
    names = [*ROUTES[args.command][1], "axes"]
    query = {name: value for name in names if (value := getattr(args, name, None)) is not None}
    if getattr(args, "text", False):
        text, is_answer = in_words(args, content, query, settings)
        data = f"{plain_text.wrapped(text)}\n".encode(errors="backslashreplace")
    else:
        data, is_answer = posted(args, content, query, settings)
    # Under PYTHONUNBUFFERED, sys.stdout.buffer may write only a part, and raise no error.
    with open(STDOUT, "wb", closefd=False) as output:
        output.write(data)
    return 0 if is_answer else 1


def posted(args: Namespace, content: bytes, query: Query, settings: Settings) -> tuple[bytes, bool]:
    """The route's response, from an app within this process, and whether it is an answer."""
    from service.app import create_app  # only here, so that `test` imports no web library

    logging.disable()  # standard output is for the response alone
    app = create_app(settings)
    if args.puzzle:  # not in the path, where an id such as png would name another route
        app.url_value_preprocessor(lambda _, path: path.update(puzzle=args.puzzle))
    response = app.test_client().post(f"/v1/{args.command}", query_string=query, data=content)
    return response.data, response.status_code == 200


def in_words(args: Namespace, content: bytes, query: Query, settings: Settings) -> tuple[str, bool]:
    from service.api.schemas import CheckQuerySchema  # likewise

    if errors := CheckQuerySchema().validate(query):
        return "\n".join(f"--{name}: {' '.join(errors[name])}" for name in errors), False
    if args.command == "check" and not query:
        return "Give --part1, --part2 or both, such as --part2 466.", False
    if len(content) > (most := settings.max_body_bytes):
        return f"The file is past the limit of {most} bytes (PUZZLE_MAX_BODY_BYTES).", False
    try:
        parsed = parse_input(decode(content), args.puzzle or None, settings.limits)
        result = parsed.check(**CheckQuerySchema().load(query)) if query else parsed.solve()
    except PuzzleError as error:
        return plain_text.problem_text(error, content), False
    except MemoryError:
        return "The input needs more memory than there is.", False
    return plain_text.result_text(result, args.file), True


def read_file(name: str, max_bytes: int) -> bytes:
    try:
        with open(STDIN if name == "-" else name, "rb") as file:  # noqa: PTH123
            return file.read(max_bytes)
    except OSError as error:
        raise SettingsError(f"cannot read {name!r}: {error.strerror}") from None


def serve(**flags: str | None) -> None:
    if system.CANNOT_SERVE:
        raise SettingsError(system.CANNOT_SERVE)
    from service.serving import gunicorn_environment

    for number in (signal.SIGINT, signal.SIGTERM):  # until gunicorn sets its own handlers
        signal.signal(number, lambda *_: sys.exit(0))
    settings = load_settings(os.environ, **flags)
    # gunicorn takes its default from this variable when it is imported, and would crash on junk.
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)
    gunicorn_environment.prepare(os.getpid())
    # Only now, since its libraries read the environment.
    from service.commands.gunicorn_master import Server

    Server(settings, explicit_settings(os.environ, flags).keys()).run()
