"""Fuzz one parser against its oracle with Atheris: fuzz.py PUZZLE [libFuzzer's flags].

Run it on the uncompiled source, as `make fuzz` does: Atheris cannot see into compiled modules.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["service"]):
    from service.puzzles import Limits, PuzzleError, solve
    from service.puzzles.registry import find

from samples import assert_agrees_with_oracle

PUZZLE = find(sys.argv.pop(1))
SHALLOW = Limits(max_depth=40)


def try_input(data):
    text = data.decode(errors="replace")
    try:
        solve(text, PUZZLE.id, limits=SHALLOW)
    except PuzzleError as error:
        if "max_depth" in error.detail:  # deep caves would take all the time and test no more
            return
    assert_agrees_with_oracle(text, PUZZLE.id)


with tempfile.TemporaryDirectory() as corpus:
    Path(corpus, "plain").write_text(PUZZLE.example)
    dressed = f"\ufeffA title\r\n```text\n {PUZZLE.example.replace('->', '→', 1)}\xa0\r```"
    Path(corpus, "dressed").write_text(dressed, encoding="utf-8")
    atheris.Setup([*sys.argv, "-max_len=512", corpus], try_input)
    atheris.Fuzz()
