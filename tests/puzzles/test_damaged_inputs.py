"""Mending a damaged input at the marked place gives its true answers, or else a hint warned."""

import re
from random import Random

import pytest

from reference import generators
from samples import answers
from service.puzzles import PuzzleError

SMALL_INPUTS = {
    "cave": lambda seed: generators.cave(seed, 10),
    "maze": lambda seed: generators.maze(seed, 7, 6),
}
STRAY_KEYS = "xlO.;,->7|SF \"'`+[)#\u2013"
# Each kind of damage: a pattern for the text that is lost, and what comes in its place.
DAMAGE = {
    "a character replaced": (r".", STRAY_KEYS),
    "a character at a line's edge replaced": (r"^.|.$", STRAY_KEYS),
    "a character inserted": (r"", STRAY_KEYS),
    "a character deleted": (r".", [""]),
    "a space inserted": (r"", " "),
    "a separator lost": (r",|->| -> |\n", ["", " "]),
    "a line cut short": (r".+", [""]),
    "the input cut short": (r"(?s:.+)", [""]),
    "a line split": (r" ?", ["\n", "\n\n"]),
    "two lines joined": (r"\n", ["", " ", *STRAY_KEYS]),
}


def damaged(text, kind, random):
    lost, replacements = DAMAGE[kind]
    spans = [found.span(1) for found in re.finditer(f"(?m)(?=({lost}))", text)]
    start, end = random.choice(spans)
    return text[:start] + random.choice(replacements) + text[end:]


def obvious_edits(line, error):
    """What a person might make of the marked line, going by the message alone."""
    before, after = line[: error.column - 1], line[error.column - 1 :]
    yield before + after[1:]
    if lengths := re.search(r"length is \d+; expected (\d+)", error.detail):
        yield before.ljust(int(lengths[1]), ".")
    elif points := re.search(r"(\S+),(\S+) -> (\S+),(\S+) is diagonal", error.detail):
        x, y, next_x, next_y = points.groups()
        for point in (f"{x},{next_y}", f"{next_x},{y}"):
            yield before + after.replace(f"{next_x},{next_y}", point, 1)
    elif error.puzzle == "pipe-maze":
        yield from (before + tile + after[1:] for tile in "|-LJ7F.S")
    elif error.code != "limit_exceeded":
        for typed in ("0", "5", ",", ">", "->"):
            yield from (before + typed + after, before + typed + after[1:])
        yield from (before.rpartition("->")[0], after.partition("->")[2])  # drop the broken end


def outcome(text):
    try:
        return answers(text)
    except PuzzleError as error:
        return error


def answers_after_mending(text, error):
    lines, at = text.split("\n"), error.line - 1
    edits = set(obvious_edits(lines[at], error))
    outcomes = (outcome("\n".join([*lines[:at], edit, *lines[at + 1 :]])) for edit in edits)
    return {found for found in outcomes if not isinstance(found, PuzzleError)}


def warns(error):
    return bool(re.search(r"[Cc]opy [\w ]+ again", error.hint or ""))


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.parametrize("make", SMALL_INPUTS.values(), ids=SMALL_INPUTS)
def test_a_hint_warns_wherever_an_obvious_edit_gives_other_answers(make, kind):
    random = Random(1)
    for original in map(make, range(6)):
        right = answers(original)
        for _ in range(8):
            text = damaged(original, kind, random)
            error = outcome(text)
            if isinstance(error, PuzzleError) and error.line and not warns(error):
                assert answers_after_mending(text, error) <= {right}, (text, error.hint)


def answers_after_cutting(text, error, depth=4):
    """The answers of each valid input that is left by cutting off what the errors mark."""
    lines, at = text.split("\n"), error.line - 1
    before, after = lines[at][: error.column - 1], lines[at][error.column - 1 :]
    for edit in {before + after[1:], before + after.lstrip(STRAY_KEYS), before} - {lines[at], ""}:
        cut = "\n".join([*lines[:at], edit, *lines[at + 1 :]])
        if not isinstance(found := outcome(cut), PuzzleError):
            yield found
        elif depth and found.line and not warns(found):
            yield from answers_after_cutting(cut, found, depth - 1)


# Typos that come together, and may then look like a wrapping.
SEVERAL_TYPOS = {
    "at a line's end": r"(.)(.).?$",
    "at a line's start": r"^(.)(.)",
    "at the ends of two lines": r"(.)\n.*(.)$",
    "at the starts of two lines": r"^(.).*\n(.)",
    "at both ends of a line": r"^(.).*(.)$",
    "at both ends of the input": r"\A(.)(?s:.*)(.)\n\Z",
    "side by side": r"(.)(.)",
    "far apart": r"(.)(?s:.{9})(.)",
}


@pytest.mark.parametrize("pattern", SEVERAL_TYPOS.values(), ids=SEVERAL_TYPOS)
@pytest.mark.parametrize("make", SMALL_INPUTS.values(), ids=SMALL_INPUTS)
def test_a_hint_warns_wherever_cutting_off_several_typos_gives_other_answers(make, pattern):
    random = Random(1)
    for original in map(make, range(6)):
        places = list(re.finditer(f"(?m)(?={pattern})", original))
        for found in random.choices(places, k=8):
            characters = list(original)
            for group in (1, 2):
                characters[found.start(group)] = random.choice(STRAY_KEYS)
            error = outcome(text := "".join(characters))
            if isinstance(error, PuzzleError) and error.line and not warns(error):
                assert set(answers_after_cutting(text, error)) <= {answers(original)}, text
