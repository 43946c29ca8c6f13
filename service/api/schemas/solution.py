"""The response to a solved input. Each puzzle has a schema of its own, for its details."""

from marshmallow import Schema, fields

from service.api.schemas.common import AnswersSchema, Grouped, required, warnings_field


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
