"""Solves two Advent of Code puzzles, in Python (`service.puzzles`) and over HTTP (`service.app`)."""

__version__ = "1.0.0"
