"""The report for a person: the finding first, then the evidence."""

from collections import Counter
from itertools import takewhile
from textwrap import indent

from service.commands import system
from service.commands.plain_text import wrapped
from service.commands.tester.judging.report import CaseResult, Report
from service.commands.tester.options import Options
from service.commands.tester.presenting import notes
from service.commands.tester.presenting.causes import last_words, own_error
from service.commands.tester.presenting.failing_case import DEFAULT_FILE, FailingCase, failing_case
from service.commands.tester.runs import Runs
from service.puzzles.checking import listed
from service.puzzles.picture import Legend

ENDINGS = {"wrong": "was wrong", "crashed": "crashed", "hung": "ran out of time"}
MAX_SHOWN_CHARACTERS = 1000


def as_text(report: Report, runs: Runs, options: Options) -> str:
    paragraphs = [
        wrong_on_own_input(report) if not report.smallest else "",
        notes.on_lateness(report) or score(report, runs.puzzle.title),
        *known_mistakes(report),
        *notes.findings(report, runs, options),
        read_from(report),
        on_own_input(report, runs),
        *notes.circumstances(report, runs, options),
    ]
    blocks = [wrapped(paragraph) for paragraph in paragraphs]
    if report.smallest:
        case = failing_case(report.smallest, runs, options)
        blocks.append(endings(report.cases, report.smallest))
        blocks += in_detail(report.smallest, case, runs.puzzle.legends[case.part - 1])
        blocks.append(wrapped(again(case, options.save)))
    return "\n\n".join(filter(None, blocks))


def score(report: Report, title: str) -> str:
    scores = []
    for part in report.judged:
        right = sum(result.is_right(part) for result in report.cases)
        scores.append(f"part {part} is right on {right} of {len(report.cases)} cases")
    if not scores:
        return ""
    return f"{title}: {', and '.join(scores)}. {fails_when(report.fails_when)}".strip()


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


def known_mistakes(report: Report) -> list[str]:
    paragraphs = []
    for part, mistakes in report.mistakes.items():
        answered_all = all(result.answers[part] for result in report.cases)
        cases = "every case" if answered_all else "every case that it finished"
        paragraphs += [f"Part {part}, on {cases}: {mistake.explanation}" for mistake in mistakes]
    return paragraphs


def read_from(report: Report) -> str:
    return "\n".join(
        f"Part {part} was read from lines such as:\n  {notes.line_of(answer)}"
        for part, answer in report.read_from.items()
    )


def on_own_input(report: Report, runs: Runs) -> str:
    if report.own_outcome == "passed" and report.built_in != report.judged:
        judged = "it is" if len(report.judged) == 2 else notes.parts_are(report.judged)
        return f"On your own input {judged} right."
    if error := own_error(report, runs):
        return f"On your own input it crashed:\n{indent(error, '  ')}"
    if report.own_outcome == "hung":
        return "On your own input it ran out of time."
    return wrong_on_own_input(report) if report.smallest else ""


def wrong_on_own_input(report: Report) -> str:
    """This comes first if no case failed, since the score alone would then look like a pass."""
    parts = report.wrong_on_own
    return f"On your own input {notes.parts_are(parts)} wrong." if parts else ""


def endings(results: list[CaseResult], smallest: CaseResult) -> str:
    """How the failing cases ended, unless all just gave another number."""
    counts: Counter[str] = Counter(result.outcome for result in results)
    if not counts["crashed"] + counts["hung"]:
        return ""
    said = [
        f"{words} on {counts[outcome]}" for outcome, words in ENDINGS.items() if counts[outcome]
    ]
    text = f"Of the {counts.total()} cases, it {listed(said, 'and')}."
    crash = next((result for result in [smallest, *results] if result.outcome == "crashed"), None)
    if crash:
        return f"{text} On {crash.case.id} it ended:\n{indent(last_words(crash.run), '  ')}"
    return text


def in_detail(result: CaseResult, case: FailingCase, legend: Legend) -> list[str]:
    heading = f"The smallest failing case is {result.case.id} ({result.case.tests})."
    comparison = "\n".join([heading, *differences(result)])
    if len(case.input) > MAX_SHOWN_CHARACTERS:
        return [comparison]
    caption = f"The right answer to part {case.part} looks like this ({key(case.picture, legend)}):"
    return [comparison, case.input.rstrip(), caption, case.picture.rstrip()]


def key(picture: str, legend: Legend) -> str:
    """What the picture's glyphs mean. Pipes and empty cells speak for themselves."""
    styles = [style for style in legend.values() if style.shape != "line" and style.glyph != "."]
    labels = {style.glyph: style.label for style in reversed(styles)}
    return ", ".join(f"{glyph} {label}" for glyph, label in labels.items() if glyph in picture)


def differences(result: CaseResult) -> list[str]:
    """A part that was not judged is named only if the run never got to its end."""
    failed = [part for part in result.answers if not result.is_right(part)]
    unjudged = [part for part in result.expected if part not in result.answers]
    return [
        f"Part {part}: expected {result.expected[part]}, your program {what_it_did(result, part)}."
        for part in failed or unjudged
    ]


def what_it_did(result: CaseResult, part: int) -> str:
    answer = result.answers.get(part)
    if answer and answer.value is None:
        return f"printed {notes.shown(answer)}, so the part looks unfinished"
    if answer:
        return f"printed {answer.value}"
    if result.run.hung:
        return f"was stopped after {result.run.seconds:.1f} s"
    return "crashed" if result.run.status != 0 else "printed no such number"


def again(case: FailingCase, saved: str | None) -> str:
    file = saved or DEFAULT_FILE
    steps = [] if saved else [f"test again with --save {file}"]
    if case.save_as != file:
        steps.append(f"move any {case.save_as} aside, put {file} in its place")
    steps.append("run" if system.HAS_SH else "run in cmd")  # PowerShell has no <
    return f"To run it by hand, {listed(steps, 'and')}:\n  {case.command}"
