"""Schemas and fields that several responses share."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, fields, post_dump

from service.puzzles.registry import PUZZLES

WARNING_CODES = ["skipped_line", "more_skipped_lines", "too_large_to_diagnose"]


def required(description: str, **metadata: object) -> dict[str, Any]:
    """The keyword arguments of a field that is always there."""
    return {"required": True, **optional(description, **metadata)}


def optional(description: str, **metadata: object) -> dict[str, Any]:
    return {"metadata": {"description": description, **metadata}}


def open_enum(description: str, values: Iterable[str], is_required: bool = True) -> fields.String:
    """A string from a list that may grow. Given an `enum`, generated clients refuse a new value."""
    listed = list(values)
    description += f" One of `{'`, `'.join(listed)}`. More may be added."
    metadata = {"description": description, "x-extensible-enum": listed}
    return fields.String(required=is_required, metadata=metadata)


class Grouped(fields.Nested):
    """Nests some attributes of the object itself: `part1` and `part2` under `answers`, say."""

    def get_value(self, obj: Any, *args: Any, **kwargs: Any) -> Any:
        return obj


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
