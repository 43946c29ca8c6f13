"""What the service says about itself and its puzzles."""

from typing import Any

from service import __version__
from service.puzzles import COMPILED
from service.puzzles.picture import Legend
from service.puzzles.puzzle import Puzzle
from service.settings import Settings

USUAL_ROOT = "http://localhost:8000/"
HEALTH = {"status": "ok", "version": __version__, "compiled": COMPILED}


def index(root_url: str) -> dict[str, object]:
    return {
        "name": "puzzle-service",
        "version": __version__,
        "usage": f"curl --data-binary @input.txt {root_url}v1/solve",
        "links": {
            "solve": "/v1/solve",
            "draw": "/v1/draw",
            "puzzles": "/v1/puzzles",
            "docs": "/docs",
            "openapi": "/openapi.yaml",
            "health": "/health",
        },
    }


def entry(puzzle: Puzzle[Any], settings: Settings) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "title": puzzle.title,
        "year": puzzle.year,
        "day": puzzle.day,
        "url": puzzle.url,
        "questions": {"part1": puzzle.questions[0], "part2": puzzle.questions[1]},
        "limits": {
            "max_body_bytes": settings.max_body_bytes,
            **puzzle.limits(settings.limits),
            "max_picture_cells": settings.max_picture_cells,
        },
        "example": puzzle.example,
        "legends": {"part1": key(puzzle.legends[0]), "part2": key(puzzle.legends[1])},
    }


def key(legend: Legend) -> list[dict[str, str]]:
    """One line per label, however many styles share it."""
    lines: dict[str, dict[str, str]] = {}
    for style in legend.values():
        first = {"label": style.label, "glyphs": "", "colour": style.colour, "shape": style.shape}
        line = lines.setdefault(style.label, first)
        if style.glyph not in line["glyphs"]:
            line["glyphs"] += style.glyph
    return list(lines.values())
