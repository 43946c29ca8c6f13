"""Take a request's input in, and let work on it wait its turn if it is costly."""

from collections.abc import Callable
from typing import TypeVar

from service.api.intake.envelope import unwrap
from service.api.intake.request_schemas import InputSchema, load
from service.api.intake.whole_body import read_body
from service.puzzles.parsed_input import ParsedInput
from service.puzzles.registry import PUZZLES
from service.serving.turns import SMALL_BYTES, Cost, turn
from service.settings import Settings
from service.telemetry.request import Request

# Real inputs are under 33,000 cells.
SMALL_CELLS = 40_000

Result = TypeVar("Result")


class Admission:
    def __init__(self, settings: Settings) -> None:
        self.max_body_bytes = settings.max_body_bytes
        self.schemas = {name: InputSchema(name, settings.limits) for name in [None, *PUZZLES]}

    def run(
        self, request: Request, work: Callable[[ParsedInput], Result], usual_cost: Cost
    ) -> Result:
        """Do `work` on the parsed input. `usual_cost` is what it costs on a small one."""
        body = read_body(request, self.max_body_bytes)
        with turn(request.environ, Cost.HEAVY if len(body) > SMALL_BYTES else Cost.SLIGHT):
            envelope = unwrap(body, request.environ.get("CONTENT_TYPE", ""))
            reading: ParsedInput = load(self.schemas[request.puzzle], envelope)["input"]
            request.puzzle = reading.puzzle.id
            # A few bytes can describe a very deep cave, which shows only once they are parsed.
            with turn(request.environ, Cost.HEAVY if reading.cells > SMALL_CELLS else usual_cost):
                return work(reading)
