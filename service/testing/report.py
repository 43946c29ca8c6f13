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
GLYPHS = {"#": "rock", "o": "sand", "+": "the source", "X": "the farthest tile", "I": "enclosed"}


def as_text(report: dict[str, Any]) -> str:
    rows, blocks = report["cases"], []
    if rows[0]["printed"] or report["smallest"]:
        parts = listed(
            [f"part {name[-1]}" for name in rows[0]["printed"] or rows[0]["expected"]], "and"
        )
        passed = sum(row["result"] == "passed" for row in rows)
        blocks += [
            f"{PUZZLES[report['puzzle']].title}, {parts}: {passed} of {len(rows)} cases passed."
        ]
        blocks += ["\n".join(f"  {row['result']:9}{row['id']:21}{outcome(row)}" for row in rows)]
    if report["smallest"]:
        blocks += in_detail(report["smallest"])
    sentences = [f"Part {m['part']}, on every case: {m['explanation']}" for m in report["mistakes"]]
    if traits := report["fails_when"]:
        before, words, after = listed(sorted(traits, key=str.islower), "or").partition("S hides ")
        sentences.insert(0, f"It fails when {before}{words}{after.replace(words, '')}.")
    sentences += [OWN_INPUT.get(report["own_input"], ""), *report["notes"]]
    return "\n\n".join(
        blocks + [fill(text, 100, break_on_hyphens=False) for text in sentences if text]
    )


def outcome(row: dict[str, Any]) -> str:
    if row["result"] == "hung":
        return f"stopped after {row['seconds']:.1f} s"
    wrong = [
        f"part {name[-1]}: expected {right}, printed {'no number' if number is None else number}"
        for name, number in row["printed"].items()
        if number != (right := row["expected"][name]) and row["result"] == "wrong"
    ]
    return "; ".join(wrong) or str(row["tests"])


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
