"""`solve`, `check` and `draw`: each answers a file as its route would, but needs no server."""

import logging
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from service.commands import plain_text
from service.puzzles import PuzzleError
from service.puzzles.decoding import decode
from service.puzzles.parsed_input import parse_input
from service.settings import Settings, SettingsError, load_settings

# Each command's help, and the help of each of its route's queries.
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
STDIN = 0
STDOUT = 1
Query = dict[str, str]


def add_arguments(parser: ArgumentParser, command: str) -> None:
    parser.set_defaults(run=run)
    parser.epilog = "A refused input prints its problem, and exits with 1."
    parser.description, queries = ROUTES[command]
    add = parser.add_argument
    add("file", metavar="FILE", help="the puzzle's text, or - for standard input")
    add("--puzzle", metavar="ID", help="default: recognised from the text")
    for name, meaning in queries.items():
        add(f"--{name}", help=meaning)
    if command == "draw":
        add("--axes", action="store_const", const="true", help="put x above the text, y beside it")
        add("--output", metavar="FILE", default="-", help="write it here, as PNG if FILE is x.png")
    else:
        add("--text", action="store_true", help="print plain lines for a person, in place of JSON")


def run(args: Namespace) -> int:
    """Print the result, and give the exit status."""
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)  # keep out of a running service's metrics
    settings = load_settings({k: v for k, v in os.environ.items() if k.startswith("PUZZLE_MAX_")})
    content = read_file(args.file, settings.max_body_bytes + 1)
    names = [*ROUTES[args.command][1], "axes"]
    query = {name: value for name in names if (value := getattr(args, name, None)) is not None}
    output = None if getattr(args, "output", "-") == "-" else Path(args.output)
    if output and output.suffix.lower() in (".png", ".json"):
        query.setdefault("format", output.suffix.lower().removeprefix("."))
    if getattr(args, "text", False):
        text, is_answer = in_words(args, content, query, settings)
        data = f"{plain_text.wrapped(text)}\n".encode(errors="backslashreplace")
    else:
        data, is_answer = posted(args, content, query, settings)
    if output and is_answer:
        write_file(output, data, args.file)
    else:
        # Under PYTHONUNBUFFERED, sys.stdout.buffer may write only a part, and raise no error.
        with open(STDOUT, "wb", closefd=False) as stdout:
            stdout.write(data)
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
    from marshmallow import ValidationError  # likewise

    from service.api.schemas import CheckQuerySchema

    try:
        numbers = CheckQuerySchema().load(query)
    except ValidationError as invalid:
        errors = invalid.messages_dict
        return "\n".join(f"--{name}: {' '.join(errors[name])}" for name in errors), False
    if args.command == "check" and not query:
        return "Give --part1, --part2 or both, such as --part2 466.", False
    most = settings.max_body_bytes
    if len(content) > most:
        return f"The file is past the limit of {most} bytes (PUZZLE_MAX_BODY_BYTES).", False
    try:
        parsed = parse_input(decode(content), args.puzzle or None, settings.limits)
        result = parsed.check(**numbers) if query else parsed.solve()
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


def write_file(path: Path, data: bytes, input_name: str) -> None:
    """Write all of it, or leave no file."""
    if input_name != "-" and path.exists() and path.samefile(input_name):
        raise SettingsError(f"--output {path} is the input itself. Name another file.")
    file = None
    try:
        with path.open("wb") as file:
            file.write(data)
    except OSError as error:
        if file and path.is_file():  # else it was never touched, or is a device
            path.unlink()
        raise SettingsError(f"cannot write {str(path)!r}: {error.strerror}") from None
