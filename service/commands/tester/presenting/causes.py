"""Say how a run ended, and what usually makes a sound program go wrong under test."""

import re
import signal
from dataclasses import replace
from textwrap import indent

from service.commands.tester.judging.findings import Findings
from service.commands.tester.judging.unread_input import Unread
from service.commands.tester.options import Options
from service.commands.tester.runs import Run, Runs

# A line that states a crash's cause. A stack frame or a compiler's warning does not.
CAUSE = re.compile(r"(?!\s|warning|\d+ +\|).*(error|exception|panic|fatal|overflow)", re.IGNORECASE)
CAUSES_OF_A_CRASH = """\
A crash may be a fault. In a sound program, the usual causes are:
  - a check of its answers against those for your own input
  - a prompt, such as "Which part?"
  - reading until a blank line, which the cases do not have
  - a missing file
  - a size or another value from your own input that is built in
  - a part that is not written yet: name the other with --part"""
CAUSES_OF_A_HANG = """\
When a program has to be stopped, the usual causes are:
  - an endless loop
  - a run that needs more than --timeout
  - a size or another value from your own input that is built in
  - staying open at its end, with its output not flushed, or with one part only and no --part"""
INPUT_FROM_ELSEWHERE = (
    "The usual causes are a cache, an input that is read by an absolute path, and an input or "
    "answer that is compiled in. If it is compiled in, compile in the command."
)
ON_STANDARD_INPUT = (
    "The case was on its standard input. If it reads a file, name that with --input-as, or put "
    "'{}' in the command for the file's name."
)


def usual_causes(run: Run) -> str:
    return CAUSES_OF_A_HANG if run.hung else CAUSES_OF_A_CRASH


def on_unread_input(sign: Unread, runs: Runs, options: Options) -> str:
    first = runs.all[0]
    where = where_the_case_was(runs.input_name, options)
    if sign is Unread.STOPS_FIRST:
        stops = "runs out of time" if first.hung else "crashes"
        reason = (
            f"the program {stops} before it reads its input. {where} Its first run ended:\n"
            f"{indent(last_words(first), '  ')}\n{usual_causes(first)}"
        )
    elif sign is Unread.NO_NUMBER:
        printed = "no number that could be an answer" if first.text.strip() else "nothing"
        reason = (
            f"the program printed {printed}. It must print its answers, since only its output "
            "is read."
        )
    else:
        said = "the program's answer never changes with the input"
        if sign is Unread.OWN_ANSWER:
            said += ": on each case it prints the right answer to your own input"
        reason = f"{said}. {where} {INPUT_FROM_ELSEWHERE}"
    copy_notes = runs.copy_notes if first.status != 0 else []
    return "\n".join(filter(None, [reason, runs.input_problem, *runs.notes, *copy_notes]))


def where_the_case_was(input_name: str | None, options: Options) -> str:
    if input_name:
        return f"The case was in the copy of {input_name}. Does it read another file?"
    if options.has_placeholder:
        return "The case was in the file named by '{}'. Does it read another file?"
    return ON_STANDARD_INPUT


def own_error(findings: Findings, runs: Runs) -> str | None:
    """How it crashed on the user's own input, if it did."""
    if not runs.own_run or findings.own_outcome != "crashed":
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
