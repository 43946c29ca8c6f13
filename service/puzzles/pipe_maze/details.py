"""What a solved maze reports beside its answers."""

from typing import Annotated, Literal, TypedDict

Pipe = Literal["|", "-", "L", "J", "7", "F"]


class Start(TypedDict):
    line: Annotated[int, "Counted from 1 in the text as sent."]
    column: Annotated[int, "Counted from 1 in the text as sent."]
    pipe: Annotated[Pipe, "The shape under S."]


class Details(TypedDict):
    rows: Annotated[int, "The maze's height in tiles."]
    columns: Annotated[int, "The maze's width in tiles."]
    loop_length: Annotated[int, "The number of tiles on the loop."]
    start: Annotated[Start, "Where S stands."]
