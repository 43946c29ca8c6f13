"""The description of a puzzle, and its test cases."""

from typing import Any

from marshmallow import Schema, fields

from service.api.schemas.common import AnswersSchema, Grouped, open_enum, required
from service.api.schemas.report import MistakeSchema
from service.puzzles.picture import Legend
from service.puzzles.puzzle import Puzzle
from service.puzzles.registry import PUZZLES
from service.settings import Settings

LIMITS = """\
The limits in force here, of those that bear on this puzzle:
- `max_body_bytes`: the size of a request's body.
- `max_depth`: a cave's largest y.
- `max_abs_x`: a cave's x, either side of 0.
- `max_tiles`: a maze's rows times its columns.
- `max_picture_cells`: the cells of a picture, or of its window.
"""


class QuestionsSchema(Schema):
    part1 = fields.String(**required("What the answer to part 1 counts."))
    part2 = fields.String(**required("What the answer to part 2 counts."))


class LegendEntrySchema(Schema):
    label = fields.String(required=True)
    glyphs = fields.String(**required("The characters that stand for it in a text picture."))
    colour = fields.String(**required("Its colour in a PNG, as `#rrggbb`."))
    shape = fields.String(**required("In a PNG: `square`, `line`, `circle` or `diamond`."))


class LegendsSchema(Schema):
    part1 = fields.List(fields.Nested(LegendEntrySchema), required=True)
    part2 = fields.List(fields.Nested(LegendEntrySchema), required=True)


class KnownMistakeSchema(MistakeSchema):
    part = fields.Integer(**required("The part whose number it spoils."))


class PuzzleSchema(Schema):
    id = open_enum("The puzzle's name in paths.", PUZZLES)
    title = fields.String(required=True)
    year = fields.Integer(required=True)
    day = fields.Integer(required=True)
    url = fields.String(**required("The puzzle's page at Advent of Code."))
    questions = fields.Nested(QuestionsSchema, required=True)
    limits = fields.Dict(fields.String(), fields.Integer(), **required(LIMITS))
    example = fields.String(**required("A small valid input."))
    legends = fields.Nested(LegendsSchema, required=True)
    mistakes = fields.List(
        fields.Nested(KnownMistakeSchema), **required("The mistakes that a check can name.")
    )


class PuzzleListSchema(Schema):
    puzzles = fields.List(fields.Nested(PuzzleSchema), required=True)


class CaseSchema(Schema):
    id = fields.String(required=True)
    tests = fields.String(**required("What the case is there for."))
    input = fields.String(**required("At most 1,000 characters."))
    answers = Grouped(AnswersSchema, required=True)
    like_real_inputs = fields.Boolean(
        **required("Whether any program that is right on every real input will pass it.")
    )


class CaseListSchema(Schema):
    cases = fields.List(fields.Nested(CaseSchema), required=True)


def describe(puzzle: Puzzle[Any], settings: Settings) -> dict[str, Any]:
    """What `PuzzleSchema` dumps: the puzzle, with the limits that are in force."""
    limits = {
        "max_body_bytes": settings.max_body_bytes,
        **puzzle.limits(settings.limits),
        "max_picture_cells": settings.max_picture_cells,
    }
    return vars(puzzle) | {
        "url": puzzle.url,
        "limits": limits,
        "questions": {"part1": puzzle.questions[0], "part2": puzzle.questions[1]},
        "legends": {"part1": by_label(puzzle.legends[0]), "part2": by_label(puzzle.legends[1])},
    }


def by_label(legend: Legend) -> list[dict[str, str]]:
    """One entry for each label, however many styles share it."""
    entries: dict[str, dict[str, str]] = {}
    for style in legend.values():
        first = {"label": style.label, "glyphs": "", "colour": style.colour, "shape": style.shape}
        entry = entries.setdefault(style.label, first)
        if style.glyph not in entry["glyphs"]:
            entry["glyphs"] += style.glyph
    return list(entries.values())
