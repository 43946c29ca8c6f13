"""Small caves to test a program with, the simplest first."""

from service.puzzles.cases import Case

CASES = (
    Case("one-ledge", "one ledge", "498,3 -> 502,3\n", 4, 17),
    Case("source-blocked", "sand covers the source in part 1", "490,3 -> 510,3\n", 9, 9, False),
)
