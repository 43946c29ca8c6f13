"""Two Advent of Code puzzles, solved in Python (`service.puzzles`) and over HTTP."""

__version__ = "1.6.0"
