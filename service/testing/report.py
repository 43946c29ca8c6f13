"""Put the report into words."""

from textwrap import fill, indent
from typing import Any

from service.puzzles.checking import listed
from service.puzzles.registry import PUZZLES

OWN_INPUT = {
    "passed": "On your own input it is right.",
    "wrong": "On your own input it is wrong.",
    "crashed": "On your own input it crashed.",
    "out_of_time": "On your own input it ran out of time, which is no failure.",
}
SHAPE = "S hides "
GLYPHS = {"#": "rock", "o": "sand", "+": "the source", "X": "the farthest tile", "I": "enclosed"}


def as_text(report: dict[str, Any]) -> str:
    rows, smallest = report["cases"], report["smallest"]
    blocks = []
    if judged := rows[0]["expected" if smallest else "printed"]:
        parts = listed([f"part {name[-1]}" for name in judged], "and")
        blocks += tally(f"{PUZZLES[report['puzzle']].title}, {parts}", rows)
    if smallest:
        blocks += in_detail(smallest)
    sentences = [
        fails_when(report["fails_when"]),
        *(f"Part {m['part']}, on every case: {m['explanation']}" for m in report["mistakes"]),
        OWN_INPUT.get(report["own_input"], ""),
        *report["notes"],
    ]
    return "\n\n".join(filter(None, blocks + list(map(wrapped, sentences))))


def wrapped(text: str) -> str:
    return fill(text, 100, break_on_hyphens=False)


def tally(title: str, rows: list[dict[str, Any]]) -> list[str]:
    passed = [row["id"] for row in rows if row["result"] == "passed"]
    failed = [row for row in rows if row["result"] != "passed"]
    names = f" ({', '.join(passed)})" if passed and failed else ""
    table = [f"  {row['result']:9}{row['id']:23}{outcome(row)}" for row in failed]
    return [
        wrapped(f"{title}: {len(passed)} of {len(rows)} cases passed{names}."),
        "\n".join(table),
    ]


def outcome(row: dict[str, Any]) -> str:
    if row["result"] == "hung":
        return f"stopped after {row['seconds']:.1f} s"
    if row["result"] == "crashed":
        return str(row["tests"])
    return "; ".join(
        f"part {name[-1]}: expected {right}, printed {'no number' if number is None else number}"
        for name, number in row["printed"].items()
        if number != (right := row["expected"][name])
    )


def fails_when(traits: list[str]) -> str:
    shapes = [trait.removeprefix(SHAPE) for trait in traits if trait.startswith(SHAPE)]
    phrases = [SHAPE + listed(shapes, "or")] if shapes else []
    phrases += [trait for trait in traits if not trait.startswith(SHAPE)]
    return f"It fails when {', or when '.join(phrases)}." if traits else ""


def in_detail(case: dict[str, Any]) -> list[str]:
    legend = [f"{glyph} is {name}" for glyph, name in GLYPHS.items() if glyph in case["picture"]]
    answers = [f"{number} for part {name[-1]}" for name, number in case["expected"].items()]
    return [
        f"The smallest failing case is {case['id']} ({case['tests']}):",
        case["input"].rstrip(),
        f"Its part {case['part']} looks like this ({', '.join(legend)}):",
        case["picture"].rstrip(),
        *([f"Your program crashed:\n{indent(case['error'], '  ')}"] if case["error"] else []),
        f"It should give {listed(answers, 'and')}. To run it again, save the case as "
        f"{case['save_as']}\n(move any file of that name aside first), then run: {case['command']}",
    ]
