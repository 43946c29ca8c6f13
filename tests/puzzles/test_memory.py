"""Compiled code counts references for itself, and has been known to miscount."""

import gc
import tracemalloc
from itertools import pairwise

import pytest

from reference import generators
from service.puzzles import check, draw, solve

TEXTS = {"cave": generators.cave(0, 30), "maze": generators.maze(0, 24, 24)}
USES = {
    "solve": solve,
    "check": lambda text: check(text, part1=1, part2=1),
    "text": lambda text: draw(text, part=2, axes=True).text,
    "reduced": lambda text: draw(text, scale=3).rows,
    "rows": lambda text: draw(text).rows,
    "order": lambda text: draw(text).order,
}


def bytes_held_after(times, use, text):
    for _ in range(times):
        use(text)
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_repeated_library_calls_leak_no_memory(use, text):
    tracemalloc.start()
    try:
        held = [bytes_held_after(times, use, text) for times in (2, 8, 8)]
    finally:
        tracemalloc.stop()
    # A leak shows in every round. A stray allocation, as by another thread, shows in only one.
    assert min(after - before for before, after in pairwise(held)) < 2000
