"""The response to a check of the caller's own numbers."""

from typing import get_args

from flask import Response
from marshmallow import fields

from service.api.replies.shapes import Shape, about, json_response, one_of, present
from service.api.replies.warnings import warnings_data, warnings_field
from service.puzzles import Match, Report
from service.puzzles.checking import Verdict
from service.puzzles.parsed_input import ParsedInput
from service.puzzles.registry import PUZZLES

MISTAKE_IDS = dict.fromkeys(
    mistake.id for puzzle in PUZZLES.values() for mistake in puzzle.mistakes
)


class CellSchema(Shape):
    x = fields.Integer(**about("A cave's x, or a maze's tile counted from 0 at the left."))
    y = fields.Integer(**about("A cave's y, or a maze's row counted from 0 at the top."))


class MistakeExampleSchema(Shape):
    input = fields.String(**about("An input small enough to work through by hand."))
    right = fields.Integer(**about("Its right number, for the mistake's part."))
    mistaken = fields.Integer(**about("The number that the mistake gives for it."))


class MistakeSchema(Shape):
    id = fields.String(**one_of("The mistake's name.", MISTAKE_IDS))
    explanation = fields.String(**about("What such a program does, and how to mend it."))
    example = fields.Nested(MistakeExampleSchema, required=True)


class KnownMistakeSchema(MistakeSchema):
    part = fields.Integer(**about("The part whose number it spoils."))


class MatchingMistakeSchema(MistakeSchema):
    look_at = fields.Nested(CellSchema)


class CheckSchema(Shape):
    part = fields.Integer(**about("The part that was checked."))
    given = fields.Integer(**about("The caller's number."))
    verdict = fields.String(**about("How it compares.", enum=list(get_args(Verdict))))
    mistakes = fields.List(
        fields.Nested(MatchingMistakeSchema),
        **about(
            "Each known mistake that gives exactly that number on this input. Where it has a "
            "place, `look_at` is the first cell in reading order that it gets wrong."
        ),
    )


class ReportSchema(Shape):
    puzzle = fields.String(**one_of("The puzzle that was checked.", PUZZLES))
    checks = fields.List(fields.Nested(CheckSchema), **about("One for each number given."))
    warnings = warnings_field()


SCHEMA = ReportSchema()


def check_response(reading: ParsedInput, **numbers: int) -> Response:
    return json_response(SCHEMA, report_data(reading.check(**numbers)))


def report_data(report: Report) -> dict[str, object]:
    checks = [
        vars(check) | {"mistakes": list(map(match_data, check.mistakes))} for check in report.checks
    ]
    return {"puzzle": report.puzzle, "checks": checks, "warnings": warnings_data(report.warnings)}


def match_data(match: Match) -> dict[str, object]:
    look_at = match.look_at._asdict() if match.look_at else None
    return present(vars(match) | {"look_at": look_at, "example": match.example._asdict()})
