"""The schemas of the body and the queries, then those of the responses."""

from typing import Any, get_args

from flask import request
from marshmallow import Schema, ValidationError, fields, post_dump, validate, validates_schema

from service.api.fields import Grouped, WholeNumber, Window, open_enum, optional, raw_list, required
from service.puzzles.checking import Verdict
from service.puzzles.picture import MAX_ORDER
from service.puzzles.registry import PUZZLES

WARNING_CODES = ["skipped_line", "more_skipped_lines", "too_large_to_diagnose", "several_blocks"]
MISTAKE_IDS = dict.fromkeys(each.id for puzzle in PUZZLES.values() for each in puzzle.mistakes)
LIMITS = """\
The limits in force here, of those that bear on this puzzle:
- `max_body_bytes`: the size of a request's body.
- `max_depth`: a cave's largest y.
- `max_abs_x`: a cave's x, either side of 0.
- `max_tiles`: a maze's rows times its columns.
- `max_picture_cells`: the cells of a picture, or of its window.
"""
TRUE_OR_FALSE: dict[str, Any] = {
    "truthy": {"true", "True", "1"},
    "falsy": {"false", "False", "0"},
    "error_messages": {"invalid": "Expected true or false."},
}


class InputSchema(Schema):
    error_messages = {"type": 'Expected an object, {"input": "..."}.'}  # noqa: RUF012

    input = fields.String(**required("The whole puzzle input."))


class SolveQuerySchema(Schema):
    """Solving takes no options, so any key is refused."""


class CheckQuerySchema(Schema):
    part1 = WholeNumber(**optional("Your own program's number for part 1.", example=44))
    part2 = WholeNumber(**optional("Your own program's number for part 2.", example=100))


class PictureQuerySchema(Schema):
    """The options of a picture in any format. The library checks that they suit the input."""

    part = WholeNumber(load_default=1, validate=validate.OneOf([1, 2]), **optional("Which part."))
    window = Window(
        **optional(
            "`LEFT,TOP,RIGHT,BOTTOM`: only those cells, ends included, such as `490,0,510,20` "
            "for a cave or `0,0,9,4` for a maze. The picture limit applies to the window.",
            pattern=f"^{Window.PATTERN}$",
        )
    )
    grains = WholeNumber(
        **optional(
            "A cave after this many grains, with the way of the next as `~`. "
            "At most `max_picture_cells`. Not for a maze.",
            minimum=0,
        )
    )
    scale = WholeNumber(
        **optional(
            "Reduce the picture: each character stands for a block of this many cells a side. "
            "In a cave, `#` is then a block with rock in it, and `=` one with the floor. In a "
            "maze, `#` is a block with loop in it, `I` one with enclosed tiles, and `%` one with "
            "both. The picture limit counts blocks.",
            minimum=1,
        )
    )
    order = fields.Boolean(**TRUE_OR_FALSE, **optional("`false` empties a JSON picture's `order`."))


def default_format() -> str:
    return "png" if request.headers.get("Accept", "").strip().lower() == "image/png" else "text"


class DrawQuerySchema(PictureQuerySchema):
    format = fields.String(
        load_default=default_format,
        validate=validate.OneOf(["text", "png", "json"]),
        **optional("If left out: `png` when `Accept` is `image/png`, else `text`."),
    )
    axes = fields.Boolean(**TRUE_OR_FALSE, **optional("Put x above a text picture, and y beside."))

    @validates_schema
    def axes_need_text(self, query: dict[str, Any], **kwargs: Any) -> None:
        if query.get("axes") and query["format"] != "text":
            raise ValidationError("Only a text picture has axes.", "axes")


class SkipNoneSchema(Schema):
    """An optional field with no value is left out, never written as null."""

    @post_dump
    def skip_none(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None}


class InputWarningSchema(SkipNoneSchema):
    code = open_enum("The kind of warning.", WARNING_CODES)
    line = fields.Integer(**optional("Where it has one; counted from 1 in the text as sent."))
    message = fields.String(**required("The warning, for a person."))


def warnings_field() -> fields.List[Any]:
    description = "What the caller should know, such as each title or fence that was skipped."
    return fields.List(fields.Nested(InputWarningSchema), **required(description))


def questions(part: int) -> str:
    return " ".join(f"`{name}`: {puzzle.questions[part - 1]}" for name, puzzle in PUZZLES.items())


class AnswersSchema(Schema):
    part1 = fields.Integer(**required(questions(1), format="int64"))
    part2 = fields.Integer(**required(questions(2), format="int64"))


class TimingSchema(Schema):
    parse_ms = fields.Float(**required("Reading, recognising and validating the text."))
    solve_ms = fields.Float(**required("Solving both parts."))
    total_ms = fields.Float(**required("From text to answers, measured for this request."))


class RegolithReservoirDetailsSchema(Schema):
    lowest_rock_y = fields.Integer(**required("The largest y of any rock."))
    floor_y = fields.Integer(**required("The y of part 2's floor."))
    part1_ended_by = fields.String(
        **required(
            "Whether a grain fell below the lowest rock, or the source was covered first.",
            enum=["abyss", "source_blocked"],
        )
    )


class RegolithReservoirSolutionSchema(Schema):
    puzzle = fields.String(**required("The puzzle that was solved.", enum=["regolith-reservoir"]))
    answers = Grouped(AnswersSchema, required=True)
    timing = Grouped(TimingSchema, required=True)
    details = fields.Nested(RegolithReservoirDetailsSchema, required=True)
    warnings = warnings_field()


class PipeMazeStartSchema(Schema):
    line = fields.Integer(**required("Counted from 1 in the text as sent."))
    column = fields.Integer(**required("Counted from 1 in the text as sent."))
    pipe = fields.String(**required("The shape under S.", enum=list("|-LJ7F")))


class PipeMazeDetailsSchema(Schema):
    rows = fields.Integer(**required("The maze's height in tiles."))
    columns = fields.Integer(**required("The maze's width in tiles."))
    loop_length = fields.Integer(**required("The number of tiles on the loop."))
    start = fields.Nested(PipeMazeStartSchema, **required("Where S stands."))


class PipeMazeSolutionSchema(Schema):
    puzzle = fields.String(**required("The puzzle that was solved.", enum=["pipe-maze"]))
    answers = Grouped(AnswersSchema, required=True)
    timing = Grouped(TimingSchema, required=True)
    details = fields.Nested(PipeMazeDetailsSchema, required=True)
    warnings = warnings_field()


SOLUTION_SCHEMAS = {
    "regolith-reservoir": RegolithReservoirSolutionSchema(),
    "pipe-maze": PipeMazeSolutionSchema(),
}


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
    advice = fields.String(
        **optional(
            "What to try next, if the number is wrong and none matches; or that the two numbers "
            "look swapped."
        )
    )


class ReportSchema(SkipNoneSchema):
    puzzle = open_enum("The puzzle that was checked.", PUZZLES)
    checks = fields.List(fields.Nested(CheckSchema), **required("One for each number given."))
    cases = fields.String(**optional("The path of the puzzle's cases, if a check has `advice`."))
    warnings = warnings_field()


class ExtentSchema(Schema):
    left = fields.Integer(required=True)
    top = fields.Integer(required=True)
    right = fields.Integer(required=True)
    bottom = fields.Integer(required=True)


class PictureSchema(Schema):
    puzzle = open_enum("The puzzle that was drawn.", PUZZLES)
    part = fields.Integer(**required("The part that was drawn."))
    left = fields.Integer(**required("The x of each row's first cell."))
    top = fields.Integer(**required("The y of the first row."))
    rows = raw_list("The text picture's rows.", type="string")
    order = raw_list(
        "Each `[x, y]` of a cave's grains as they come to rest, or of a maze's loop from S. "
        f"Only the first {MAX_ORDER:,}.",
        type="array",
        items={"type": "integer"},
    )
    scale = fields.Integer(**required("A character stands for this many cells a side."))
    extent = fields.Nested(ExtentSchema, **required("The whole picture, whatever the window."))
    way = raw_list(
        "The x of a cave's next grain in each row from y = 0: the grain after `grains`, or else "
        "the first lost one. Empty if there is none, and for a maze.",
        type="integer",
    )
    rock_left_out = fields.Boolean(**required("Whether unreachable rock lies outside it."))
    warnings = warnings_field()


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


class HealthSchema(Schema):
    status = fields.String(**required("Always `ok`."))
    version = fields.String(required=True)
    compiled = fields.Boolean(**required("Whether the solvers run compiled."))


class IndexSchema(Schema):
    name = fields.String(required=True)
    version = fields.String(required=True)
    usage = fields.String(**required("A curl line that solves a file."))
    links = fields.Dict(fields.String(), fields.String(), **required("The other routes' paths."))
