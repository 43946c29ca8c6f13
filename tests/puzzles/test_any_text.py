"""Any text gives the oracle's answer, or a puzzle error that points into the text."""

from hypothesis import given, settings

import strategies
from reference import ORACLES
from samples import assert_agrees_with_oracle


@settings(max_examples=200)
@given(strategies.mistyped(strategies.small_caves))
def test_a_mistyped_cave_is_solved_or_refused_as_by_the_oracle(text):
    assert_agrees_with_oracle(text, "regolith-reservoir")


@settings(max_examples=200)
@given(strategies.mistyped(strategies.mazes))
def test_a_mistyped_maze_is_solved_or_refused_as_by_the_oracle(text):
    assert_agrees_with_oracle(text, "pipe-maze")


@given(strategies.junk)
def test_junk_is_solved_or_refused_as_by_the_oracles(text):
    for puzzle in ORACLES:
        assert_agrees_with_oracle(text, puzzle)
