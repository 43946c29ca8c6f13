"""Say how a run ended, and what usually makes a sound program go wrong under test."""

import re
import signal
from dataclasses import replace
from textwrap import indent

from service.commands.tester.judging.report import Report
from service.commands.tester.runs import Run, Runs

# A line that states a crash's cause. A stack frame or a compiler's warning does not.
CAUSE = re.compile(r"(?!\s|warning|\d+ +\|).*(error|exception|panic|fatal|overflow)", re.IGNORECASE)
USUAL_CAUSES = """\
That may be a fault. In a sound program, the usual causes are:
  - a check of its answers against those for your own input
  - a prompt, such as "Which part?"
  - reading until a blank line, which the cases do not have
  - a missing file
  - a size or another value from your own input that is built in
  - a run that needs more than --timeout, or that stays open without flushing its output"""
INPUT_FROM_ELSEWHERE = (
    "The usual causes are a cache, an input that is read by an absolute path, and an input or "
    "answer that is compiled in. If it is compiled in, compile in the command."
)


def usual_causes(run: Run) -> str:
    return f"Its first run ended:\n{indent(last_words(run), '  ')}\n{USUAL_CAUSES}"


def own_error(report: Report, runs: Runs) -> str | None:
    """How it crashed on the user's own input, if it did."""
    if not runs.own_run or report.own_outcome != "crashed":
        return None
    return last_words(replace(runs.own_run, output=""))


def last_words(run: Run) -> str:
    """The cause of a crash, which some languages print first and some last, and its ending."""
    lines = [line[:200] for line in (run.errors or run.output).splitlines() if line.strip()]
    cause = next((number for number, line in enumerate(lines) if CAUSE.match(line)), 0)
    shown = lines[max(0, min(cause - 1, len(lines) - 10)) :]
    if len(shown) > 10:
        shown[6:-4] = ["..."]
    return "\n".join([*shown, f"({ending(run)})"])


def ending(run: Run) -> str | None:
    if run.status is None:
        return f"stopped after {run.seconds:.1f} s"
    return signal.strsignal(-run.status) if run.status < 0 else f"exit status {run.status}"
