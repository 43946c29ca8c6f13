"""What a solved cave reports beside its answers."""

from typing import Annotated, Literal, TypedDict


class Details(TypedDict):
    lowest_rock_y: Annotated[int, "The largest y of any rock."]
    floor_y: Annotated[int, "The y of part 2's floor."]
    part1_ended_by: Annotated[
        Literal["abyss", "source_blocked"],
        "Whether a grain fell below the lowest rock, or the source was covered first.",
    ]
