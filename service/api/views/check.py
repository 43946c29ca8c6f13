"""POST /v1/check"""

from service import load
from service.api import examples
from service.api.blueprint import Blueprint, parse
from service.api.schemas.arguments import CheckQuerySchema, InputSchema
from service.api.schemas.report import ReportSchema
from service.puzzles import Report

blp = Blueprint("check", "Whether your program's numbers are right, and if not, what may be wrong.")


@blp.post("/v1/check/<puzzle>")
@blp.post("/v1/check")
@blp.doc(operationId="check")
@blp.arguments(CheckQuerySchema(), location="query")
@blp.arguments(InputSchema())
@blp.response(200, ReportSchema, examples=examples.references("report"))
def check(numbers: dict[str, int], body: dict[str, str], puzzle: str | None = None) -> Report:
    """Check your numbers

    Takes `part1`, `part2` or both. Says whether each is right, without stating the answer, and
    names each known mistake that gives exactly that number. Past 250,000 cells (a maze's tiles,
    a cave's depth squared) only the verdict is given.
    """
    parsed = parse(body["input"], puzzle)
    load.wait_for_turn(is_large=False)
    return parsed.check(**numbers)
