"""The errors that end a test with no verdict."""

from pathlib import Path
from traceback import extract_tb


class CannotTestError(Exception):
    """The message says why, and what to do."""


def own_fault(error: Exception) -> str:
    """Words for an error that we did not foresee."""
    frame = extract_tb(error.__traceback__)[-1]
    return (
        "this is a fault in puzzle-service, and says nothing about your program: "
        f"{error!r} in {Path(frame.filename).name}, line {frame.lineno}."
    )
