"""The response to a check of the caller's own numbers."""

from typing import get_args

from marshmallow import Schema, fields

from service.api.schemas.common import SkipNoneSchema, open_enum, optional, required, warnings_field
from service.puzzles.checking import Verdict
from service.puzzles.registry import PUZZLES

MISTAKE_IDS = dict.fromkeys(each.id for puzzle in PUZZLES.values() for each in puzzle.mistakes)


class CellSchema(Schema):
    x = fields.Integer(**required("A cave's x, or a maze's tile counted from 0 at the left."))
    y = fields.Integer(**required("A cave's y, or a maze's row counted from 0 at the top."))


class MistakeExampleSchema(Schema):
    input = fields.String(**required("An input small enough to work through by hand."))
    right = fields.Integer(**required("Its right number, for the mistake's part."))
    mistaken = fields.Integer(**required("The number that the mistake gives for it."))


class MistakeSchema(SkipNoneSchema):
    id = open_enum("The mistake's name.", MISTAKE_IDS)
    explanation = fields.String(**required("What such a program does, and how to mend it."))
    example = fields.Nested(MistakeExampleSchema, required=True)


class MatchingMistakeSchema(MistakeSchema):
    look_at = fields.Nested(CellSchema)
    look_at_note = fields.String(**optional("What the mistake gets wrong at `look_at`."))


class CheckSchema(SkipNoneSchema):
    part = fields.Integer(**required("The part that was checked."))
    given = fields.Integer(**required("The caller's number."))
    verdict = fields.String(**required("How it compares.", enum=list(get_args(Verdict))))
    mistakes = fields.List(
        fields.Nested(MatchingMistakeSchema),
        **required(
            "Each known mistake that gives exactly that number on this input. Where it has a "
            "place, `look_at` is the first cell in reading order that it gets wrong."
        ),
    )
    advice = fields.String(**optional("What to try next, if the number is wrong and none matches."))


class ReportSchema(Schema):
    puzzle = open_enum("The puzzle that was checked.", PUZZLES)
    checks = fields.List(fields.Nested(CheckSchema), **required("One for each number given."))
    warnings = warnings_field()
