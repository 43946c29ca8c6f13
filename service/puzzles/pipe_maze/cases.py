"""Small mazes to test a program with, the simplest first."""

from service.puzzles.cases import Case

CASES = (
    Case("start-is-f", "S hides an F", ".....\n.S-7.\n.|.|.\n.L-J.\n.....\n", 4, 1),
    Case("start-in-corner", "S is in a corner", "S--7\n|..|\nL--J\n", 5, 2, False),
)
