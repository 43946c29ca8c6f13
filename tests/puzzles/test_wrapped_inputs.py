"""An input that is still inside something else is refused, and no hint loses a line of it."""

import html
import re
from difflib import unified_diff
from random import Random

import pytest

from reference import generators
from samples import CAVE, MAZE, answers, refusal
from service.puzzles import PuzzleError, solve

INPUTS = {
    "cave": (CAVE, "regolith-reservoir"),
    "maze": (MAZE, "pipe-maze"),
    "maze with a border of ground": (f".......\n{MAZE}.......\n", "pipe-maze"),
    "large cave": (generators.cave(1, 40), "regolith-reservoir"),
    "large maze": (generators.maze(1, 30, 30), "pipe-maze"),
}


def between(opening, closing):
    return lambda text: opening + text.rstrip() + closing


def each_line(form):
    return lambda text: "\n".join(
        form.format(line, number) for number, line in enumerate(text.splitlines(), 1)
    )


def each_character(form):
    return lambda text: re.sub(r".", lambda found: form.format(html.escape(found[0])), text)


# These put something on a line with the puzzle's text.
ON_ITS_LINES = {
    "Python string": between("grid = '''", "'''"),
    "Python string, closed below": between('grid = """', '\n"""'),
    "JavaScript string": between("const scan = `", "`;"),
    "Rust string, opened above": between('let input = r#"\n', '"#;'),
    "string, opened above": between('let input = "\n', '"'),
    "call that names a result": between('result = solve("', '", 2)'),
    "below much code": between("x = {1: 2}\n" * 50 + 'DATA = """', '"""'),
    "shell variable": between('input="', '"'),
    "one CSV field": between('"', '"'),
    "brackets": between("(", "\n)"),
    "joined fence": between("```", "\n```"),
    "saved web page": between("<html><body><pre>", "</pre></body></html>"),
    "shell prompt": between("", "ann@laptop:~$"),
    "one comment mark": lambda text: text.replace("\n", "\n# ", 1),
    "comment marks": each_line("// {}"),
    "tight comment marks": each_line("#{}"),
    "SQL comments": each_line("-- {}"),
    "line numbers": each_line("{1:4}\t{0}"),
    "CSV with an index": each_line("{1},{0}"),
    "Java strings": each_line('"{}\\n" +'),
    "calls": each_line('lines.add("{}");'),
    "log lines": each_line("05:00:01 DEBUG {}"),
    "marked line ends": each_line("{}$"),
    "a diff": lambda text: "".join(unified_diff([], text.splitlines(True), "old", "new")),
    "colour codes": each_character("\x1b[91m{}\x1b[0m"),
    "tags": each_character("<span>{}</span>"),
}
# These stand on lines of their own.
ON_OTHER_LINES = {
    "Go string": between("var input = `\n", "\n`"),
    "heredoc": between("cat <<EOF\n", "\nEOF"),
    "block comment": between("/*\n", "\n*/"),
    "below much code": between("x = {1: 2}\n" * 50 + '"""\n', '\n"""'),
    "line numbers": each_line("{1}\n{0}"),
}
every_input = pytest.mark.parametrize(("text", "puzzle"), INPUTS.values(), ids=INPUTS)


@every_input
@pytest.mark.parametrize("wrap", ON_ITS_LINES.values(), ids=ON_ITS_LINES)
def test_a_line_with_the_puzzles_text_and_something_else_is_called_wrapped(text, puzzle, wrap):
    for named in (puzzle, None):
        error = refusal(wrap(text), named)
        assert error.hint_code == "wrapped_input"
        assert "alone" in error.hint
        assert "remove" not in error.hint.lower()


@every_input
@pytest.mark.parametrize("wrap", ON_OTHER_LINES.values(), ids=ON_OTHER_LINES)
def test_a_wrapping_on_lines_of_its_own_gets_the_hint_to_send_the_text_alone(text, puzzle, wrap):
    for named in (puzzle, None):
        assert "text alone" in refusal(wrap(text), named).hint


def test_a_first_row_that_was_skipped_as_a_title_is_named_in_the_hint():
    error = refusal("# Day 10\ngrid = '''" + MAZE)
    assert error.code == "invalid_puzzle"
    assert error.hint.startswith("Line 2 holds the puzzle's text and something else.")


def test_a_title_with_a_few_tiles_in_it_is_not_called_a_wrapping():
    text, _ = INPUTS["large maze"]
    assert refusal("|-- My maze --|\n" + text.replace("S", "#")).hint is None


def test_a_diffs_minus_signs_before_a_cave_are_called_a_wrapping():
    assert refusal(each_line("-{}")(CAVE)).hint_code == "wrapped_input"


@pytest.mark.parametrize("separator", [",", " ", "\t"])
def test_a_maze_with_separators_between_its_tiles_is_called_wrapped(separator):
    text = "\n".join(map(separator.join, MAZE.split()))
    assert refusal(text).hint_code == "wrapped_input"


@pytest.mark.parametrize("mark", ["|", "-", "    "])
def test_a_margin_of_tiles_or_spaces_changes_no_answer_of_a_maze(mark):
    assert answers(each_line(mark + "{}")(MAZE)) == answers(MAZE)


def hint_codes(texts):
    codes = set()
    for text in texts:
        try:
            solve(text)
        except PuzzleError as error:
            codes.add(error.hint_code)
    return codes


@pytest.mark.parametrize("name", ["large cave", "large maze"])
def test_one_wrong_character_is_not_called_a_wrapping(name):
    text, random = INPUTS[name][0], Random(1)
    places = [found.start() for found in re.finditer(r"(?m)^.|.$|-", text)]
    typos = (
        text[:at] + random.choice("x#;\\)'[+") + text[at + 1 :] for at in random.sample(places, 40)
    )
    assert hint_codes(typos) <= {None, "mistyped_number", "damaged_input"}


def test_a_cave_folded_at_a_fixed_width_is_called_damaged():
    text, _ = INPUTS["large cave"]
    folded = (re.sub(f"(.{{{width}}})", "\\1\n", text) for width in range(20, 40))
    assert hint_codes(folded) <= {"mistyped_number", "damaged_input"}
