"""The report as JSON data, for --json."""

from dataclasses import asdict
from typing import Any

from service.commands.tester.judging.report import CaseResult, Report
from service.commands.tester.options import Options
from service.commands.tester.presenting import notes
from service.commands.tester.presenting.causes import last_words, own_error
from service.commands.tester.presenting.failing_case import failing_case
from service.commands.tester.runs import Runs

Json = dict[str, Any]


def as_json(report: Report, runs: Runs, options: Options) -> Json:
    smallest = None
    if report.smallest:
        smallest = case_row(report.smallest) | asdict(failing_case(report.smallest, runs, options))
    sentences = [
        notes.on_lateness(report),
        *notes.findings(report, runs, options),
        *notes.circumstances(report, runs, options),
    ]
    return {
        "puzzle": runs.puzzle.id,
        "verdict": report.verdict,
        "cases": [case_row(result) for result in report.cases],
        "read_from": {f"part{part}": notes.line_of(n) for part, n in report.read_from.items()},
        "own_input": own_input(report, runs),
        "own_error": own_error(report, runs),
        "fails_when": report.fails_when,
        "mistakes": [
            {"part": part, "id": mistake.id, "explanation": mistake.explanation}
            for part, mistakes in report.mistakes.items()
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


def own_input(report: Report, runs: Runs) -> str | None:
    if runs.input_problem:
        return "invalid"
    return "out_of_time" if report.own_outcome == "hung" else report.own_outcome
