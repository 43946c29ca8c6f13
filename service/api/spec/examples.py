"""Example inputs, and the reply that the service's own code gives to each, under the same name."""

from service.api.replies.checks import report_data
from service.api.replies.pictures import picture_data
from service.api.replies.solutions import solution_data
from service.api.spec.pieces import Json
from service.puzzles import Limits
from service.puzzles.parsed_input import ParsedInput, parse_input
from service.puzzles.registry import PUZZLES

TEXTS = {name: puzzle.example for name, puzzle in PUZZLES.items()} | {
    "with-a-title": "My cave\n498,2 -> 502,2\n"
}
# Numbers to check: part 1's are right, and part 2's come of a mistake that has a place.
GIVEN = {
    "regolith-reservoir": {"part1": 44, "part2": 100},
    "pipe-maze": {"part1": 25, "part2": 11},
}
STEADY_TIMING = {"parse_ms": 0.012, "solve_ms": 0.009, "total_ms": 0.021}


def readings() -> dict[str, ParsedInput]:
    return {name: parse_input(text, None, Limits()) for name, text in TEXTS.items()}


def envelopes() -> Json:
    return {name: {"input": text} for name, text in TEXTS.items()}


def solutions() -> Json:
    return {
        name: solution_data(reading.solve()) | {"timing": STEADY_TIMING}
        for name, reading in readings().items()
    }


def reports() -> Json:
    return {name: report_data(readings()[name].check(**given)) for name, given in GIVEN.items()}


def text_pictures() -> Json:
    return {name: reading.draw(1).text for name, reading in readings().items()}


def json_pictures() -> Json:
    return {name: picture_data(reading, 1, reading.draw(1)) for name, reading in readings().items()}
