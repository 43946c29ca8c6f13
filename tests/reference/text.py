"""The rules for titles, fences and white space, written the slow and obvious way."""

import re
from itertools import groupby


class InvalidError(Exception):
    """The oracle has no answer for this text."""


def puzzle_lines(text):
    lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))]
    lines = [line for line in lines if line]
    while lines and (is_title(lines[0]) or is_fence(lines[0])):
        del lines[0]
    if lines and re.fullmatch("````*|~~~~*", lines[-1]):
        del lines[-1]
    if not lines:
        raise InvalidError
    return lines


def is_title(line):
    runs = ["".join(run) for letters, run in groupby(line, str.isalpha) if letters]
    has_word = any(len(run) >= 3 and len(re.sub("[LJFSIOljfsio]", "", run)) >= 2 for run in runs)
    has_pair = re.search(r"\d,-?\d", re.sub(r"\s*,\s*", ",", line))
    return has_word and not has_pair and "->" not in line and "→" not in line


def is_fence(line):
    return re.fullmatch(r"(````*|~~~~*)\s*([A-Za-z][\w+#.-]*)?", line)
