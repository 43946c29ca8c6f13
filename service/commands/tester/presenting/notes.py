"""The sentences that the text and the JSON share. An indented line is quoted, or is to be typed."""

from dataclasses import replace
from textwrap import indent

from service.commands.plain_text import printable, where_to_look
from service.commands.tester.judging.doubts import Doubt, Reason
from service.commands.tester.judging.findings import Findings
from service.commands.tester.judging.trials import Trial
from service.commands.tester.options import LARGE_TIME_FACTOR, Options
from service.commands.tester.presenting.causes import (
    INPUT_FROM_ELSEWHERE,
    last_words,
    usual_causes,
)
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import OwnInput, Runs
from service.puzzles.checking import listed
from service.puzzles.errors import excerpt

LABEL_THE_ANSWERS = (
    'Label the answers, and print each once, as in "Part 1: 33" and "Part 2: 21". If the program '
    "solves one part, name that with --part. If you cannot change what it prints, pick the "
    "answers out with --answer REGEX."
)
MENDED_BY_LABELS = {Reason.NOT_FOUND, Reason.UNFINISHED, Reason.TWO_NUMBERS, Reason.CUT_AWAY}


def explanations(findings: Findings, runs: Runs, options: Options) -> list[str]:
    """Why the verdict is what it is, beyond the score, and what to do next."""
    notes = on_own_mistakes(findings, runs)
    if findings.mended_by:
        saved = "It trips on how your input is saved"
        notes.append(f"{saved}: it is right once that is written {findings.mended_by}.")
    if findings.built_in:
        notes.append(
            f"On your own input {parts_are(findings.built_in)} right, and on most cases not, so "
            f"{runs.puzzle.often_built_in} may be built in. Work that out from the input."
        )
    notes += on_doubts(findings.doubts, options)
    notes.append(on_errors(findings, runs))
    if findings.doubts and runs.always_crashes_or_hangs:
        notes.append(usual_causes(findings.shown.run if findings.shown else runs.small[0]))
    if any(doubt.reason in MENDED_BY_LABELS for doubt in findings.doubts.values()):
        notes.append(LABEL_THE_ANSWERS)
    return [note for note in notes if note]


def on_own_mistakes(findings: Findings, runs: Runs) -> list[str]:
    notes = []
    for part, mistakes in findings.own_mistakes.items():
        explained = [mistake.explanation for mistake in findings.mistakes[part]]
        for mistake in mistakes:
            is_repeat = mistake.explanation in explained
            said = "The same mistake gives its number." if is_repeat else mistake.explanation
            place = where_to_look(mistake, part, str(runs.input_name))
            notes.append("\n".join([f"Part {part}, on your own input: {said}", *place]))
    return notes


def on_errors(findings: Findings, runs: Runs) -> str:
    """How many runs ended in an error, and one of them: the shown case's, or else the first."""
    ended = {f"the case {each.case.id}": each.run for each in runs.cases if each.run.status}
    if runs.own_run and runs.own_run.status:
        ended["your own input"] = runs.own_run
    if not ended:
        return ""
    name = next(iter(ended))
    if findings.shown and findings.shown.run.status:
        name = f"the case {findings.shown.case.id}"
    return (
        f"{len(ended)} of its {len(runs.all)} runs ended in an error. On {name} it ended:\n"
        f"{indent(last_words(ended[name]), '  ')}"
    )


def circumstances(findings: Findings, runs: Runs, options: Options) -> list[str]:
    """How the program was run, and what became of --save."""
    warnings = runs.own_input.warnings if runs.own_input else ()
    notes = [runs.input_problem, *warnings, *runs.notes, on_stopped_runs(runs, options)]
    if options.save and findings.shown:
        notes.append(f"The case {findings.shown.case.id} is saved as {options.save}.")
    elif options.save:
        notes.append("No case failed, so --save wrote nothing.")
    if findings.conclusion != "passed":
        notes += runs.copy_notes
    return [note for note in notes if note]


def on_lateness(findings: Findings) -> str:
    """The first sentence, if running out of time at real size is all that keeps it from passing."""
    is_late = "hung" in [findings.own_outcome, *(result.outcome for result in findings.cases)]
    if findings.conclusion != "unknown" or findings.doubts or not is_late:
        return ""
    right = sum(result.outcome == "passed" for result in findings.cases)
    return (
        f"Cannot tell: the program is right on {right} of {len(findings.cases)} cases, but it did "
        "not finish at real size in the time that --timeout allows. It may only be slow, or it "
        "may loop for ever on a large input."
    )


def on_stopped_runs(runs: Runs, options: Options) -> str:
    seconds = [run.seconds for run in runs.all if run.hung]
    if not seconds:
        return ""
    stopped = (
        f"{len(seconds)} of its runs had to be stopped, after at most {max(seconds):.1f} s. "
        f"--timeout sets that time: it is now {options.timeout:g} s"
    )
    if runs.large_runs_left_out:
        return f"{stopped}. Since no small case ended, nothing was run at real size."
    return f"{stopped}, and a run at real size gets up to {LARGE_TIME_FACTOR} times as long."


def on_doubts(doubts: dict[int, Doubt], options: Options) -> list[str]:
    """The parts that were not found share one note."""
    missing = [p for p in doubts if doubts[p].reason in (Reason.NOT_REACHED, Reason.NOT_FOUND)]
    notes = [on_doubt(part, doubt) for part, doubt in doubts.items() if part not in missing]
    return [*notes, on_missing(missing, doubts[missing[0]], options)] if missing else notes


def on_missing(parts: list[int], doubt: Doubt, options: Options) -> str:
    names = listed([f"part {part}" for part in parts], "or")
    if doubt.reason is Reason.NOT_REACHED:
        return (
            "Cannot tell: on every small case it crashed or was stopped, and nothing before that "
            f"is surely the answer to {names}."
        )
    if options.answer and not doubt.trial.reading.numbers:
        said = "the pattern of --answer picks no number from the first run's output"
    else:
        picked = "that --answer picks" if options.answer else "in the output"
        said = f"nothing {picked} is surely the answer to {names}"
    run = doubt.trial.run
    ending = last_words(replace(run, output=run.text, errors=""))
    return f"Cannot tell: {said}. On {where(doubt.trial)} it ended:\n{indent(ending, '  ')}"


def on_doubt(part: int, doubt: Doubt) -> str:
    lines = quoted(doubt.numbers)
    on = f"On {where(doubt.trial)}"
    if doubt.reason is Reason.UNFINISHED:
        return f"Cannot tell: part {part} looks unfinished. {on} the program printed:\n{lines}"
    if doubt.reason in (Reason.OWN_ANSWER, Reason.FIRST_ANSWER):
        source = "your own input" if doubt.reason is Reason.OWN_ANSWER else "the first case"
        said = f"on every case, the program prints the right answer to part {part} of {source}"
        return f"Cannot tell: {said}:\n{lines}\n{INPUT_FROM_ELSEWHERE}"
    if doubt.reason is Reason.CUT_AWAY:
        said = f"the output was too long to keep whole, and its answer to part {part} may be lost"
        instead = f" In the answer's usual place stands:\n{lines}" if lines else ""
        return f"Cannot tell: on {where(doubt.trial)} {said}.{instead}"
    right, *others = [shown(number) for number in doubt.numbers]
    rest = f"but also {others[0]}, which is not" if others else "but not where it usually does"
    return (
        f"Cannot tell which number is the answer to part {part}. "
        f"{on} the program printed {right}, which is right, {rest}:\n{lines}"
    )


def where(trial: Trial) -> str:
    return "your own input" if isinstance(trial.input, OwnInput) else f"the case {trial.input.id}"


def parts_are(parts: list[int]) -> str:
    return f"part {parts[0]} is" if len(parts) == 1 else "both parts are"


def shown(number: Number) -> str:
    """Its value, or else what was printed in place of one."""
    return str(number.value) if number.value is not None else number.text or "no number"


def quoted(numbers: tuple[Number, ...]) -> str:
    """Their lines in printed order, each once."""
    in_order = sorted(numbers, key=lambda number: number.offset)
    return "\n".join(dict.fromkeys(f"  {line_of(number)}" for number in in_order))


def line_of(number: Number) -> str:
    line = printable(number.line.printed)
    return excerpt(line.rstrip(), number.start).strip()
