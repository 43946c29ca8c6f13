"""The spec's examples, made by the service's own code. Tests send each request, and compare."""

from dataclasses import replace
from typing import Any

from werkzeug import exceptions

from service.api.envelope import unwrap
from service.api.error_codes import ApiError, body_too_large, invalid_request
from service.api.errors import dump_problem, to_known_error
from service.api.schemas.picture import dump_picture
from service.api.schemas.puzzle import PuzzleSchema, describe
from service.api.schemas.report import ReportSchema
from service.api.schemas.solution import SOLUTION_SCHEMAS
from service.load import RETRY_AFTER_SECONDS
from service.puzzles import Limits, PuzzleError
from service.puzzles.parsed_input import parse_input
from service.puzzles.registry import PUZZLES
from service.settings import Settings

REQUEST_ID = "7f3a9c1e"
# Numbers to check: part 1's are right, and part 2's come of a mistake that has a place.
GIVEN = {
    "regolith-reservoir": {"part1": 44, "part2": 100},
    "pipe-maze": {"part1": 25, "part2": 11},
}
# The route's puzzle, the Content-Type and the body of a request for each of these errors.
BAD_INPUTS = [
    (None, "application/json", '{"input": "498,2 -> 502,2'),
    ("sudoku", "text/plain", "498,2 -> 502,2\n"),
    (None, "text/plain; charset=ebcdic", "498,2 -> 502,2\n"),
    (None, "text/plain", "\n"),
    (None, "text/plain", "input.txt"),
    (None, "text/plain", "497,6 -> 497,8\n495,l1 -> 499,11\n"),
    (None, "text/plain", "495,2 -> 499,6\n"),
    (None, "text/plain", "499,20000 -> 501,20000\n"),
]
OTHER_ERRORS = [
    invalid_request({"text": ["Unknown field."]}),
    body_too_large(Settings.max_body_bytes),
    exceptions.NotFound(),
    exceptions.PreconditionFailed(),
    exceptions.ServiceUnavailable(retry_after=RETRY_AFTER_SECONDS),
    exceptions.InternalServerError(),
    ApiError("bad_gateway", "No replica could be reached. Try again."),
    ApiError("gateway_timeout", "No replica answered in time. Try again."),
]


def refusal(puzzle: str | None, content_type: str, body: str) -> Exception:
    try:
        envelope: Any = unwrap(body.encode(), content_type)
        parse_input(envelope["input"], puzzle, Limits())
    except (ApiError, PuzzleError) as error:
        return error
    raise ValueError(f"{body!r} is meant to be refused")


def responses_to_example(name: str) -> dict[str, Any]:
    """Each kind of response, for one puzzle's example input."""
    parsed = parse_input(PUZZLES[name].example, name, Limits())
    solution = replace(parsed.solve(), parse_ms=0.012, solve_ms=0.009, total_ms=0.021)
    return {
        "solution": SOLUTION_SCHEMAS[name].dump(solution),
        "report": ReportSchema().dump(parsed.check(**GIVEN[name])),
        "text": parsed.draw(1).text,
        "picture": dump_picture(parsed, 1, parsed.draw(1), with_order=True),
        "description": PuzzleSchema().dump(describe(parsed.puzzle, Settings())),
    }


def components() -> dict[str, Any]:
    """Every example by its name. A problem's name is its code."""
    errors = map(to_known_error, [*(refusal(*bad) for bad in BAD_INPUTS), *OTHER_ERRORS])
    examples = {error.code: dump_problem(error, REQUEST_ID) for error in errors}
    for name in PUZZLES:
        examples |= {f"{name}-{kind}": each for kind, each in responses_to_example(name).items()}
    return {name: {"value": value} for name, value in examples.items()}


def references(kind: str) -> dict[str, Any]:
    return {name: {"$ref": f"#/components/examples/{name}-{kind}"} for name in PUZZLES}
