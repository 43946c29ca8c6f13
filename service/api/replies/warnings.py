"""The warnings that come with an answer, a check or a picture."""

from collections.abc import Iterable
from typing import Any

from marshmallow import fields

from service.api.replies.shapes import Shape, about, one_of, present
from service.puzzles.parsed_input import Notice

CODES = ["skipped_line", "more_skipped_lines", "too_large_to_diagnose"]


class InputWarningSchema(Shape):
    code = fields.String(**one_of("The kind of warning.", CODES))
    line = fields.Integer(**about("Where it has one; from 1, in the text as sent.", required=False))
    message = fields.String(**about("The warning, for a person."))


def warnings_field() -> fields.Field[Any]:
    description = "What the caller should know, such as each title or fence that was skipped."
    return fields.List(fields.Nested(InputWarningSchema), **about(description))


def warnings_data(warnings: Iterable[Notice]) -> list[dict[str, object]]:
    return [present(warning._asdict()) for warning in warnings]
