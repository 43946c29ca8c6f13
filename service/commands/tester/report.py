"""Put the report into words: the finding first, then the evidence."""

from collections import Counter
from itertools import takewhile
from textwrap import indent

from service.commands.plain_text import wrapped
from service.commands.tester.verdicts import Json
from service.puzzles.checking import listed
from service.puzzles.registry import PUZZLES

OWN_INPUT = {
    "passed": "On your own input {} is right.",
    "wrong": "On your own input it is wrong.",
    "crashed": "On your own input it crashed:",
    "out_of_time": "On your own input it ran out of time, which by itself is no failure.",
}
ENDINGS = {"wrong": "was wrong", "crashed": "crashed", "hung": "ran out of time"}
READ_FROM = "Part {} was read from lines such as:\n  {}"
MAX_SHOWN_CHARACTERS = 1000


def as_text(report: Json, saved: str | None = None) -> str:
    """`saved` names the file that --save has written, if any."""
    findings = [
        f"{score(report)} {fails_when(report['fails_when'])}".strip(),
        *(f"Part {row['part']}, on every case: {row['explanation']}" for row in report["mistakes"]),
        "\n".join(READ_FROM.format(name[-1], line) for name, line in report["read_from"].items()),
        on_own_input(report),
        *report["notes"],
    ]
    blocks = [wrapped(finding) for finding in findings if finding]
    if report["smallest"]:
        blocks += [failures(report), *in_detail(report), wrapped(again(report["smallest"], saved))]
    return "\n\n".join(filter(None, blocks))


def score(report: Json) -> str:
    rows, scores = report["cases"], []
    for name in rows[0]["printed"]:
        right = sum(row["printed"][name] == row["expected"][name] for row in rows)
        scores.append(f"part {name[-1]} is right on {right} of {len(rows)} cases")
    return f"{PUZZLES[report['puzzle']].title}: {', and '.join(scores)}." if scores else ""


def fails_when(traits: list[str]) -> str:
    """Words that start every trait are said once: "S hides an F, a 7 or a -"."""
    columns = zip(*(trait.split()[:-1] for trait in traits), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    if len(shared) < 2:
        return f"It fails when {', or when '.join(traits)}." if traits else ""
    start = " ".join(shared) + " "
    return f"It fails when {start}{listed([trait.removeprefix(start) for trait in traits], 'or')}."


def on_own_input(report: Json) -> str:
    row = report["cases"][0]
    judged = "it" if len(row["printed"]) == 2 else f"part {min(row['printed'], default='?')[-1]}"
    sentence = OWN_INPUT.get(report["own_input"], "").format(judged)
    return f"{sentence}\n{indent(report['own_error'] or '', '  ')}".strip()


def failures(report: Json) -> str:
    """How the failing cases ended, unless all just gave another number."""
    counts = Counter(row["result"] for row in report["cases"])
    if not counts["crashed"] + counts["hung"]:
        return ""
    endings = [
        f"{words} on {counts[result]}" for result, words in ENDINGS.items() if counts[result]
    ]
    text = f"Of the {counts.total()} cases, it {listed(endings, 'and')}."
    crash = next((row for row in [report["smallest"], *report["cases"]] if row["error"]), None)
    return f"{text} On {crash['id']} it ended:\n{indent(crash['error'], '  ')}" if crash else text


def in_detail(report: Json) -> list[str]:
    case = report["smallest"]
    heading = f"The smallest failing case is {case['id']} ({case['tests']}).\n{outcome(case)}"
    if len(case["input"]) > MAX_SHOWN_CHARACTERS:
        return [heading]
    styles = PUZZLES[report["puzzle"]].legends[case["part"] - 1].values()
    labels = {
        s.glyph: s.label for s in reversed(list(styles)) if s.shape != "line" and s.glyph != "."
    }
    legend = [f"{glyph} {label}" for glyph, label in labels.items() if glyph in case["picture"]]
    caption = f"The right answer to part {case['part']} looks like this ({', '.join(legend)}):"
    return [heading, case["input"].rstrip(), caption, case["picture"].rstrip()]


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


def again(case: Json, saved: str | None) -> str:
    file, steps = saved or "case.txt", [] if saved else ["test again with --save case.txt"]
    if case["save_as"] != file:
        steps.append(f"move any {case['save_as']} aside, put {file} in its place")
    return f"To run it by hand, {listed([*steps, 'run'], 'and')}:\n  {case['command']}"
