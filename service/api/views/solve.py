"""POST /v1/solve"""

from flask import jsonify
from flask.typing import ResponseReturnValue

from service.api import examples
from service.api.blueprint import Blueprint, parse
from service.api.schemas.arguments import InputSchema, SolveQuerySchema
from service.api.schemas.solution import SOLUTION_SCHEMAS

blp = Blueprint("solve", "Both answers to an input.")

SERVER_TIMING = {"description": "The timing, as `parse` and `solve`.", "schema": {"type": "string"}}


@blp.post("/v1/solve/<puzzle>")
@blp.post("/v1/solve")
@blp.doc(operationId="solve")
@blp.arguments(SolveQuerySchema(), location="query")
@blp.arguments(InputSchema())
@blp.response(
    200,
    "Solution",
    examples=examples.references("solution"),
    headers={"Server-Timing": SERVER_TIMING},
)
def solve(_query: object, body: dict[str, str], puzzle: str | None = None) -> ResponseReturnValue:
    """Solve both parts

    Gives both answers, the time taken and details of the puzzle. Nothing is cached.
    """
    solution = parse(body["input"], puzzle).solve()
    response = jsonify(SOLUTION_SCHEMAS[solution.puzzle].dump(solution))
    timing = f"parse;dur={solution.parse_ms}, solve;dur={solution.solve_ms}"
    response.headers.add("Server-Timing", timing)
    return response
