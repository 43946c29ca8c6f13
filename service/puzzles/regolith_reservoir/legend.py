"""How a cave looks. The colours differ in lightness too, for readers who cannot tell hues."""

from typing import Final

from service.puzzles.picture import Style

AIR: Final = 0
SAND: Final = 1
ROCK: Final = 2
FLOOR: Final = 3
SOURCE: Final = 4
COVERED_SOURCE: Final = 5

AMBER, SLATE, PLUM, BLUE = "#f0b13c", "#252b38", "#a8578a", "#0072b2"

PART1 = {
    AIR: Style("air", "."),
    SAND: Style("sand", "o", fill=AMBER),
    ROCK: Style("rock", "#", fill=SLATE),
    SOURCE: Style("source", "+", marker="circle", accent=BLUE),
    COVERED_SOURCE: Style("source", "o", fill=AMBER, marker="circle", accent=BLUE),
}
LEGENDS = PART1, PART1 | {FLOOR: Style("floor", "#", fill=PLUM)}
