"""Put the report into words: the finding first, then the evidence."""

from textwrap import fill, indent

from service.puzzles.checking import listed
from service.puzzles.registry import PUZZLES
from service.testing.verdicts import Json

OWN_INPUT = {
    "passed": "On your own input it is right.",
    "wrong": "On your own input it is wrong.",
    "crashed": "On your own input it crashed.",
    "out_of_time": "On your own input it ran out of time, which is no failure.",
}
SHAPE = "S hides "
GLYPHS = {"#": "rock", "o": "sand", "+": "the source", "X": "the farthest tile", "I": "enclosed"}


def as_text(report: Json) -> str:
    findings = [
        f"{score(report)} {fails_when(report['fails_when'])}".strip(),
        *(f"Part {row['part']}, on every case: {row['explanation']}" for row in report["mistakes"]),
        OWN_INPUT.get(report["own_input"], ""),
        *report["notes"],
    ]
    blocks = [wrapped(finding) for finding in findings if finding]
    if report["smallest"]:
        blocks += [results(report["cases"]), *in_detail(report["smallest"])]
    return "\n\n".join(blocks)


def wrapped(text: str, hanging: int = 0) -> str:
    return fill(text, 100, break_on_hyphens=False, subsequent_indent=" " * hanging)


def score(report: Json) -> str:
    rows = report["cases"]
    judged = rows[0]["expected" if report["smallest"] else "printed"]
    if not judged:
        return ""
    parts = "both parts" if len(judged) == 2 else f"part {min(judged)[-1]}"
    passed = sum(row["result"] == "passed" for row in rows)
    return f"{PUZZLES[report['puzzle']].title}, {parts}: {passed} of {len(rows)} cases passed."


def fails_when(traits: list[str]) -> str:
    shapes = [trait.removeprefix(SHAPE) for trait in traits if trait.startswith(SHAPE)]
    phrases = [SHAPE + listed(shapes, "or")] if shapes else []
    phrases += [trait for trait in traits if not trait.startswith(SHAPE)]
    return f"It fails when {', or when '.join(phrases)}." if traits else ""


def results(rows: list[Json]) -> str:
    lines = []
    for result in ("passed", "wrong", "hung", "crashed"):
        if names := [row["id"] for row in rows if row["result"] == result]:
            lines.append(wrapped(f"{result:9}{', '.join(names)}", hanging=9))
    if crash := next((row for row in rows if row["error"]), None):
        lines.append(f"\nOn {crash['id']}, its error output ended:\n{indent(crash['error'], '  ')}")
    return "\n".join(lines)


def in_detail(case: Json) -> list[str]:
    legend = [f"{glyph} is {name}" for glyph, name in GLYPHS.items() if glyph in case["picture"]]
    return [
        f"The smallest failing case is {case['id']} ({case['tests']}).\n{outcome(case)}",
        case["input"].rstrip(),
        f"Its part {case['part']} looks like this ({', '.join(legend)}):",
        case["picture"].rstrip(),
        f"To run it again, save the case as {case['save_as']} (move any file of that name aside "
        f"first), then run:\n{case['command']}",
    ]


def outcome(case: Json) -> str:
    endings = {"hung": f"was stopped after {case['seconds']:.1f} s", "crashed": "crashed"}
    no_number = endings.get(case["result"], "printed no such number")
    lines = []
    for name, right in case["expected"].items():
        printed = case["printed"].get(name)
        if printed != right:
            did = no_number if printed is None else f"printed {printed}"
            lines.append(f"Part {name[-1]}: expected {right}, your program {did}.")
    return "\n".join(lines)
