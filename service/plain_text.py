"""Responses as plain lines for a person at a terminal, naming options and not routes."""

import re
from textwrap import fill
from typing import Any

from service.puzzles.checking import FIND_A_SMALL_INPUT
from service.puzzles.decoding import decode
from service.puzzles.errors import EXCERPT_LENGTH
from service.puzzles.registry import PUZZLES
from service.system import as_typed

Json = dict[str, Any]

# These replace the hints that speak of curl, headers or the service.
TEXT_ALONE = "The file must hold the puzzle's text alone."
HINTS_FOR_A_FILE = {
    "compressed_file": "This is a gzip file. Unpack it first.",
    "escaped_line_ends": "Each line end is a backslash and an n. Put real ones in their place.",
    "file_name": f"This looks like a file name. {TEXT_ALONE}",
    "form_encoding": f"This looks like a web form. {TEXT_ALONE}",
    "json_envelope": f"This looks like JSON. {TEXT_ALONE}",
    "lines_joined": "The input is all on one line. Copy it again, with its line ends.",
    "not_utf8": "Save the file as plain text in UTF-8.",
    "other_puzzle": "This looks like another puzzle's input. Change --puzzle, or leave it out.",
    "web_address": "This is an address. Download the input, and use that file.",
}
SETTABLE_LIMIT = re.compile(r"max_(body_bytes|depth|tiles)")
WINDOW_REACH = 10, 5  # columns and rows on each side of a cell to look at


def wrapped(text: str) -> str:
    """An indented line is quoted or part of a list, and stays as it is."""
    return "\n".join(
        line if line.startswith(" ") else fill(line, 100, break_on_hyphens=False)
        for line in text.splitlines()
    )


def printable(text: str) -> str:
    """A user's text, of the same length, with nothing in it that a terminal would act on."""
    return "".join(each if each.isprintable() else "?" for each in text.replace("\t", " "))


def as_text(reply: Json, file: str, content: bytes) -> str:
    if "code" in reply:
        return wrapped("\n".join(problem_lines(reply, content)))
    title = PUZZLES[reply["puzzle"]].title
    if "answers" in reply:
        blocks = ["{}\nPart 1: {part1}\nPart 2: {part2}".format(title, **reply["answers"])]
    else:
        blocks = check_blocks(title, reply, "FILE" if file == "-" else file)
    for warning in reply["warnings"]:
        place = f"Line {warning['line']}: " if "line" in warning else ""
        blocks.append(place + warning["message"])
    return wrapped("\n\n".join(blocks))


def problem_lines(problem: Json, content: bytes) -> list[str]:
    if errors := problem.get("errors"):
        if "?part2=" in problem["detail"]:
            return ["Give --part1, --part2 or both, such as --part2 466."]
        return [f"--{name}: {' '.join(messages)}" for name, messages in errors.items()]
    detail = SETTABLE_LIMIT.sub(lambda name: f"PUZZLE_{name[0].upper()}", problem["detail"])
    marked = marked_line(content, problem["line"], problem["column"]) if "line" in problem else []
    hint = hint_for_a_file(problem.get("hint_code"), problem.get("hint"))
    return [detail.replace("The body", "The file"), *marked, hint]


def marked_line(content: bytes, line: int, column: int) -> list[str]:
    """The part of the line round this column, and a ^ below that."""
    lines = re.split(r"\r\n?|\n", decode(content, errors="replace"), maxsplit=line)
    start = max(0, column - 1 - EXCERPT_LENGTH // 2)
    shown = printable(lines[line - 1][start : start + EXCERPT_LENGTH])
    return [f" {'…' if start else ' '}{shown}", " " * (column - start + 1) + "^"]


def hint_for_a_file(code: str | None, hint: str | None) -> str:
    hint = HINTS_FOR_A_FILE.get(code or "", hint or "")
    return hint.replace("Send ", "Use ").replace("send ", "use ")


def check_blocks(title: str, report: Json, file: str) -> list[str]:
    """The verdicts first, then each mistake that fits, then what to try next."""
    checks = report["checks"]
    verdicts = [
        f"Part {c['part']}: {c['given']} is {c['verdict'].replace('_', ' ')}." for c in checks
    ]
    blocks = ["\n".join([title, *verdicts])]
    for check in checks:
        blocks += [mistake_text(mistake, check["part"], file) for mistake in check["mistakes"]]
        if advice := check.get("advice", "").partition(FIND_A_SMALL_INPUT)[0]:
            blocks.append(f"Part {check['part']}: {advice}")
    if any(check["verdict"] != "right" for check in checks):
        blocks.append(
            f"{FIND_A_SMALL_INPUT}, run it on our cases. If it reads a file, name that "
            f"with --input-as:\n  puzzle-service test --puzzle {report['puzzle']} -- YOUR COMMAND"
        )
    return blocks


def mistake_text(mistake: Json, part: int, file: str) -> str:
    lines, example = [f"Part {part}: {mistake['explanation']}"], mistake["example"]
    if cell := mistake.get("look_at"):
        x, y, (across, down) = cell["x"], cell["y"], WINDOW_REACH
        window = f"--window={x - across},{y - down},{x + across},{y + down}"
        command = ["puzzle-service", "draw", file, "--part", str(part), "--axes", window]
        lines += [f"Look at x = {x}, y = {y}. {mistake['look_at_note']}", f"  {as_typed(command)}"]
    lines.append("For this small example it gives {mistaken}, not {right}:".format(**example))
    return "\n".join(lines + [f"  {line}" for line in example["input"].splitlines()])
