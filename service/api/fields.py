"""The marshmallow fields that our schemas need beyond the stock ones."""

import re
from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, fields

# Enough for any 64-bit number, such as a count that went below zero and wrapped round.
MAX_DIGITS = 20
NUMBER = f"-?[0-9]{{1,{MAX_DIGITS}}}"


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


def raw_list(description: str, **items: object) -> fields.Raw:
    """A list that is dumped as it is. `fields.List` would take seconds over a million items."""
    return fields.Raw(**required(description, type="array", items=items))


class Grouped(fields.Nested):
    """Nests some attributes of the object itself: `part1` and `part2` under `answers`, say."""

    def get_value(self, obj: Any, *args: Any, **kwargs: Any) -> Any:
        return obj


class WholeNumber(fields.Integer):
    """Plain digits, perhaps as "6599.0". `int` would take "1_0" and other scripts' digits too."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        match = re.fullmatch(rf"({NUMBER})(\.0+)?", value)
        if not match:
            raise ValidationError(f"Expected a whole number, in at most {MAX_DIGITS} digits 0-9.")
        return int(match[1])


class Window(fields.String):
    PATTERN = f"{NUMBER}(,{NUMBER}){{3}}"

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if not re.fullmatch(self.PATTERN, value):
            raise ValidationError("Expected four whole numbers: LEFT,TOP,RIGHT,BOTTOM.")
        return tuple(map(int, value.split(",")))
