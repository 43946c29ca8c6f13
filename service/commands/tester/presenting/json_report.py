"""The report as JSON data, for --json."""

from typing import Any

from service.commands.tester.judging.findings import CaseResult, Findings
from service.commands.tester.options import Options
from service.commands.tester.presenting import notes
from service.commands.tester.presenting.causes import last_words, own_error
from service.commands.tester.presenting.failing_case import failing_case
from service.commands.tester.runs import Runs

Json = dict[str, Any]


def as_json(findings: Findings, runs: Runs, options: Options) -> Json:
    smallest = None
    if findings.shown:
        case = failing_case(findings.shown, runs, options)
        smallest = case_row(findings.shown) | vars(case) | {"picture": case.picture.text}
    sentences = [
        notes.on_lateness(findings),
        *notes.explanations(findings, runs, options),
        *notes.circumstances(findings, runs, options),
    ]
    return {
        "puzzle": runs.puzzle.id,
        "verdict": findings.conclusion,
        "cases": [case_row(result) for result in findings.cases],
        "read_from": {f"part{part}": notes.line_of(n) for part, n in findings.read_from.items()},
        "own_input": own_input(findings, runs),
        "own_error": own_error(findings, runs),
        "fails_when": findings.fails_when,
        "mistakes": [
            {"part": part, "id": mistake.id, "explanation": mistake.explanation}
            for part, mistakes in findings.mistakes.items()
            for mistake in mistakes
        ],
        "smallest": smallest,
        "notes": [sentence for sentence in sentences if sentence],
    }


def case_row(result: CaseResult) -> Json:
    return {
        "id": result.case.id,
        "tests": result.case.tests,
        "seconds": round(result.run.seconds, 2),
        "result": result.outcome,
        "expected": {f"part{part}": right for part, right in result.expected.items()},
        "printed": {f"part{part}": n.value if n else None for part, n in result.answers.items()},
        "error": last_words(result.run) if result.outcome == "crashed" else None,
    }


def own_input(findings: Findings, runs: Runs) -> str | None:
    if runs.input_problem:
        return "invalid"
    return "out_of_time" if findings.own_outcome == "hung" else findings.own_outcome
