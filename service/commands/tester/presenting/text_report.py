"""The report for a person: the finding first, then the evidence."""

from itertools import takewhile
from textwrap import indent

from service.commands import system
from service.commands.plain_text import wrapped
from service.commands.tester.judging.findings import CaseResult, Findings
from service.commands.tester.options import Options
from service.commands.tester.presenting import notes
from service.commands.tester.presenting.causes import own_error
from service.commands.tester.presenting.failing_case import DEFAULT_FILE, FailingCase, failing_case
from service.commands.tester.runs import Runs
from service.puzzles import Picture
from service.puzzles.checking import listed

MAX_SHOWN_CHARACTERS = 1000


def as_text(findings: Findings, runs: Runs, options: Options) -> str:
    own = on_own_input(findings, runs)
    # If only that fails, it comes first, since the score alone would look like a pass.
    own_is_first = findings.conclusion == "failed" and not findings.shown
    paragraphs = [
        own if own_is_first else "",
        notes.on_lateness(findings) or score(findings, runs.puzzle.title),
        *known_mistakes(findings),
        *notes.explanations(findings, runs, options),
        read_from(findings),
        "" if own_is_first else own,
        *notes.circumstances(findings, runs, options),
    ]
    blocks = [wrapped(paragraph) for paragraph in paragraphs]
    if findings.shown:
        case = failing_case(findings.shown, runs, options)
        blocks += in_detail(findings.shown, case, findings.conclusion == "failed")
        blocks.append(wrapped(again(case, options.save)))
    return "\n\n".join(filter(None, blocks))


def score(findings: Findings, title: str) -> str:
    scores = []
    for part in findings.judged:
        right = sum(result.is_right(part) for result in findings.cases)
        scores.append(f"part {part} is right on {right} of {len(findings.cases)} cases")
    if not scores:
        return ""
    return f"{title}: {', and '.join(scores)}. {fails_when(findings.fails_when)}".strip()


def fails_when(traits: list[str]) -> str:
    """Words that start every trait are said once: "S hides an F, a 7 or a -"."""
    if not traits:
        return ""
    columns = zip(*(trait.split()[:-1] for trait in traits), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    if len(shared) < 2:
        return f"It fails when {', or when '.join(traits)}."
    start = " ".join(shared) + " "
    return f"It fails when {start}{listed([trait.removeprefix(start) for trait in traits], 'or')}."


def known_mistakes(findings: Findings) -> list[str]:
    paragraphs = []
    for part, mistakes in findings.mistakes.items():
        answered_all = all(result.answers[part] for result in findings.cases)
        cases = "every case" if answered_all else "every case that it finished"
        paragraphs += [f"Part {part}, on {cases}: {mistake.explanation}" for mistake in mistakes]
    return paragraphs


def read_from(findings: Findings) -> str:
    return "\n".join(
        f"Part {part} was read from lines such as:\n  {notes.line_of(answer)}"
        for part, answer in findings.read_from.items()
    )


def on_own_input(findings: Findings, runs: Runs) -> str:
    if findings.own_outcome == "passed" and findings.built_in != findings.judged:
        judged = "it is" if len(findings.judged) == 2 else notes.parts_are(findings.judged)
        return f"On your own input {judged} right."
    if error := own_error(findings, runs):
        quoted = indent(error, "  ")
        is_shown = notes.on_errors(findings, runs).endswith(quoted)
        return "On your own input it crashed" + ("." if is_shown else f":\n{quoted}")
    if findings.own_outcome == "hung":
        return "On your own input it ran out of time."
    parts = findings.wrong_on_own
    return f"On your own input {notes.parts_are(parts)} wrong." if parts else ""


def in_detail(result: CaseResult, case: FailingCase, has_failed: bool) -> list[str]:
    how = "that it fails" if has_failed else "on which it had to be stopped"
    lines = [f"The first case {how} is {result.case.id}."]
    lines += [
        f"Part {part}: expected {result.expected[part]}, your program {what_it_did(result, part)}."
        for part in result.missed_parts
    ]
    lines.append(f"What the case is there for, which need not be the cause: {result.case.tests}.")
    comparison = wrapped("\n".join(lines))
    if len(case.input) > MAX_SHOWN_CHARACTERS:
        return [comparison]
    return [comparison, case.input.rstrip(), wrapped(caption(case)), case.picture.text.rstrip()]


def caption(case: FailingCase) -> str:
    scale = case.picture.scale
    shrunk = f", with one character for each block of {scale} x {scale} cells" if scale > 1 else ""
    return f"The right answer to part {case.part} looks like this{shrunk} ({key(case.picture)}):"


def key(picture: Picture) -> str:
    """What the picture's glyphs mean. Pipes and empty cells speak for themselves."""
    styles = [style for style in picture.legend.values() if style.shape != "line"]
    labels = {style.glyph: style.label for style in reversed(styles)}
    drawn = set("".join(picture.rows)) - {"."}
    return ", ".join(f"{glyph} {label}" for glyph, label in labels.items() if glyph in drawn)


def what_it_did(result: CaseResult, part: int) -> str:
    if answer := result.answers.get(part):
        return f"printed {notes.shown(answer)}"
    if result.run.hung:
        return f"was stopped after {result.run.seconds:.1f} s, perhaps in an endless loop"
    return "crashed" if result.run.status != 0 else "printed no such number"


def again(case: FailingCase, saved: str | None) -> str:
    file = saved or DEFAULT_FILE
    steps = [] if saved else [f"test again with --save {file}"]
    if case.save_as != file:
        steps.append(f"move any {case.save_as} aside, put {file} in its place")
    steps.append("run" if system.HAS_SH else "run in cmd")  # PowerShell has no <
    return f"To run it by hand, {listed(steps, 'and')}:\n  {case.command}"
