"""Responses as plain lines for a person at a terminal, naming options and not routes."""

from argparse import Namespace
from textwrap import fill
from typing import Any

from service.puzzles.checking import FIND_A_SMALL_INPUT
from service.puzzles.errors import EXCERPT_LENGTH
from service.puzzles.registry import PUZZLES
from service.system import as_typed

Json = dict[str, Any]

# These replace the hints that speak of curl and headers.
TEXT_ALONE = "The file must hold the puzzle's text alone."
HINTS_FOR_A_FILE = {
    "compressed_file": "This is a gzip file. Unpack it first.",
    "file_name": f"This looks like a file name. {TEXT_ALONE}",
    "form_encoding": f"This looks like a web form. {TEXT_ALONE}",
    "json_envelope": f"This looks like JSON. {TEXT_ALONE}",
    "lines_joined": "The input is all on one line. Copy it again, with its line ends.",
    "not_utf8": "Save the file as plain text in UTF-8.",
    "other_puzzle": "This looks like another puzzle's input. Change --puzzle, or leave it out.",
}
WINDOW_REACH = 10, 5  # columns and rows on each side of a cell to look at


def wrapped(text: str) -> str:
    """An indented line is quoted or part of a list, and stays as it is."""
    return "\n".join(
        line if line.startswith(" ") else fill(line, 100, break_on_hyphens=False)
        for line in text.splitlines()
    )


def as_text(reply: Json, args: Namespace) -> str:
    if "code" in reply:
        return wrapped("\n".join(problem_lines(reply)))
    title = PUZZLES[reply["puzzle"]].title
    if "answers" in reply:
        blocks = ["{}\nPart 1: {part1}\nPart 2: {part2}".format(title, **reply["answers"])]
    else:
        blocks = check_blocks(title, reply, args)
    for warning in reply["warnings"]:
        blocks.append(f"Line {warning['line']}: " * ("line" in warning) + warning["message"])
    return wrapped("\n\n".join(blocks))


def problem_lines(problem: Json) -> list[str]:
    if errors := problem.get("errors"):
        if "?part2=" in problem["detail"]:
            return ["Give --part1, --part2 or both, such as --part2 466."]
        return [f"--{name}: {' '.join(messages)}" for name, messages in errors.items()]
    lines = [problem["detail"].replace("The body", "The file")]
    if excerpt := problem.get("excerpt"):
        lines.append("  " + "".join(each if each.isprintable() else "?" for each in excerpt))
        if problem["column"] <= EXCERPT_LENGTH and not excerpt.startswith("…"):
            lines.append(" " * (problem["column"] + 1) + "^")
    return [*lines, hint_for_a_file(problem.get("hint_code"), problem.get("hint"))]


def hint_for_a_file(code: str | None, hint: str | None) -> str:
    return HINTS_FOR_A_FILE.get(code or "", hint or "")


def check_blocks(title: str, report: Json, args: Namespace) -> list[str]:
    """The verdicts first, then each mistake that fits, then what to try next."""
    checks = report["checks"]
    verdicts = [
        f"Part {c['part']}: {c['given']} is {c['verdict'].replace('_', ' ')}." for c in checks
    ]
    blocks = ["\n".join([title, *verdicts])]
    for check in checks:
        blocks += [mistake_text(mistake, check["part"], args) for mistake in check["mistakes"]]
        if advice := check.get("advice", "").partition(FIND_A_SMALL_INPUT)[0]:
            blocks.append(f"Part {check['part']}: {advice}")
    if any(check["verdict"] != "right" for check in checks):
        blocks.append(
            f"{FIND_A_SMALL_INPUT}, run your program on our cases. If it reads a file, name that "
            f"with --input-as:\n  puzzle-service test --puzzle {report['puzzle']} -- YOUR COMMAND"
        )
    return blocks


def mistake_text(mistake: Json, part: int, args: Namespace) -> str:
    lines, example = [f"Part {part}: {mistake['explanation']}"], mistake["example"]
    if cell := mistake.get("look_at"):
        x, y, (across, down) = cell["x"], cell["y"], WINDOW_REACH
        window = f"--window={x - across},{y - down},{x + across},{y + down}"
        command = ["puzzle-service", "draw", args.file, "--part", str(part), "--axes", window]
        lines += [f"Look at x = {x}, y = {y}. {mistake['look_at_note']}", f"  {as_typed(command)}"]
    lines.append("Such a program gives {mistaken} for this input, not {right}:".format(**example))
    return "\n".join(lines + [f"  {line}" for line in example["input"].splitlines()])
