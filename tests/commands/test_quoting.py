"""A command that a message suggests for Windows must mean the same in cmd and in PowerShell."""

import pytest

from service.commands.system import quoted_for_windows

PLAIN = ["draw", "--part", "2", r"C:\advent\entrée.txt", "../input.txt"]
QUOTED = {
    "--window=-6,-4,14,6": '"--window=-6,-4,14,6"',  # PowerShell would make a list of it
    "-v1.txt": '"-v1.txt"',
    "input(1).txt": '"input(1).txt"',
    "a&b;c'd@e": '"a&b;c\'d@e"',
    r"^(\d+)|in (\d+)": r'"^(\d+)|in (\d+)"',
    "my folder\\": '"my folder\\\\"',
    "": '""',
}


@pytest.mark.parametrize("word", [*PLAIN, *QUOTED])
def test_a_word_with_any_mark_of_either_shell_is_quoted(word):
    assert quoted_for_windows(word) == QUOTED.get(word, word)
