"""The `puzzle-service` command. It serves, unless it is given one of its subcommands."""

import argparse
import os
import sys
from io import TextIOWrapper

from service import __version__
from service.commands import serve, solve_check_draw, system, tester
from service.settings import SettingsError

DESCRIPTION = """\
Solves Regolith Reservoir and Pipe Maze, and finds where your own program goes wrong.
With a command, it works on your files and needs no server. With none, it serves over HTTP."""
VARIABLES = """\
PUZZLE_BIND and PUZZLE_WORKERS stand in for the serving options. The limits are
PUZZLE_MAX_BODY_BYTES, PUZZLE_MAX_DEPTH, PUZZLE_MAX_TILES and PUZZLE_MAX_PICTURE_CELLS.
See also PUZZLE_URL_PREFIX, PUZZLE_CORS_ORIGINS, WEB_CONCURRENCY and GUNICORN_CMD_ARGS."""
USE_CMD_ARGS = ". It is one of gunicorn's, so put it in the variable GUNICORN_CMD_ARGS."
PUT_DASHES = ". If that is part of your program's command, put -- before the command."


def main() -> None:
    streams = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, TextIOWrapper)]
    for stream in streams:  # on Windows a pipe would be cp1252, which cannot hold a picture
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            args = parse_arguments()
            sys.exit(args.run(args))
        finally:
            for stream in streams:
                stream.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except SettingsError as error:
        print(f"puzzle-service: {error}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        # An ordinary exit would try to flush again.
        if error.errno in system.CLOSED_PIPE:
            os._exit(141)  # as if by SIGPIPE
        print(f"puzzle-service: {error}", file=sys.stderr, flush=True)
        os._exit(2)


def parse_arguments() -> argparse.Namespace:
    """argparse would take an unknown option's value for a command or a file, and blame that."""
    parser = make_parser()
    before_command = argparse.ArgumentParser(parser.prog, parser.usage, add_help=False)
    serve.add_arguments(before_command)
    before_command.add_argument("-h", "--help", "--version", action="store_true")
    before_command.add_argument("command", nargs=argparse.REMAINDER)
    if unknown := before_command.parse_known_args()[1]:
        is_gunicorns = serve.is_gunicorns(unknown[0].partition("=")[0])
        parser.error(complaint(unknown) + (USE_CMD_ARGS if is_gunicorns else ""))
    args, unknown = parser.parse_known_args()
    if unknown:
        lacks_dashes = args.command == "test" and "--" not in sys.argv
        parser.error(complaint(unknown) + (PUT_DASHES if lacks_dashes else ""))
    return args


def complaint(unknown: list[str]) -> str:
    if unknown[0].startswith("-"):
        return f"there is no option {unknown[0].partition('=')[0]}"
    return f"unrecognized arguments: {' '.join(unknown)}"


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
    for name, (summary, _) in solve_check_draw.ROUTES.items():
        solve_check_draw.add_arguments(commands.add_parser(name, help=summary), name)
    serve.add_arguments(parser)
    add = parser.add_argument_group("other options").add_argument
    add("-h", "--help", action="help", help="show this message")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser
