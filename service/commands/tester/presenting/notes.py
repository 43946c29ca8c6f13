"""The sentences that the text and the JSON share. An indented line is quoted, or is to be typed."""

from textwrap import indent

from service.commands.plain_text import printable
from service.commands.system import as_typed
from service.commands.tester.judging.doubts import Doubt, Reason
from service.commands.tester.judging.report import Report
from service.commands.tester.judging.suggestions import Suggestion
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

PRINT_LABELS = 'A program is surely read if it prints each answer once, as in "Part 2: 21".'


def findings(report: Report, runs: Runs, options: Options) -> list[str]:
    """Why the verdict is what it is, beyond the score, and what to do next."""
    notes = []
    if report.mended_by:
        saved = "It trips on how your input is saved"
        notes.append(f"{saved}: it is right once that is written {report.mended_by}.")
    if report.built_in:
        notes.append(
            f"On your own input {parts_are(report.built_in)} right, and on most cases not, so "
            f"{runs.puzzle.often_built_in} may be built in. Work that out from the input."
        )
    notes += on_doubts(report.doubts, runs, options)
    notes += [on_suggestion(suggestion, options) for suggestion in report.suggestions]
    reasons = {doubt.reason for doubt in report.doubts.values()}
    if reasons & {Reason.NOT_FOUND, Reason.TWO_NUMBERS, Reason.CUT_AWAY}:
        notes.append(PRINT_LABELS)
    return notes


def circumstances(report: Report, runs: Runs, options: Options) -> list[str]:
    """How the program was run, and what became of --save."""
    notes = [runs.input_problem, *runs.notes, on_stopped_runs(runs, options)]
    if options.save and report.smallest:
        notes.append(f"The case {report.smallest.case.id} is saved as {options.save}.")
    elif options.save:
        notes.append("No case failed, so --save wrote nothing.")
    if report.verdict != "passed":
        notes += runs.copy_notes
    return [note for note in notes if note]


def on_lateness(report: Report) -> str:
    """The first sentence, if running out of time at real size is all that keeps it from passing."""
    if report.verdict != "unknown" or report.doubts:
        return ""
    right = sum(result.outcome == "passed" for result in report.cases)
    return (
        f"Cannot tell: the program is right on {right} of {len(report.cases)} cases, but it did "
        "not finish at real size in the time that --timeout allows. It may only be slow, or it "
        "may loop for ever on a large input."
    )


def on_stopped_runs(runs: Runs, options: Options) -> str:
    seconds = [run.seconds for run in runs.all if run.hung]
    if not seconds:
        return ""
    return (
        f"{len(seconds)} of its runs had to be stopped, after at most {max(seconds):.1f} s. "
        f"--timeout sets that time: it is now {options.timeout:g} s, and a run at real size gets "
        f"up to {LARGE_TIME_FACTOR} times as long."
    )


def on_doubts(doubts: dict[int, Doubt], runs: Runs, options: Options) -> list[str]:
    """The parts that were not found share one note."""
    missing = [p for p in doubts if doubts[p].reason in (Reason.NOT_REACHED, Reason.NOT_FOUND)]
    notes = [on_doubt(part, doubt) for part, doubt in doubts.items() if part not in missing]
    return [*notes, on_missing(missing, doubts[missing[0]], options)] if missing else notes


def on_missing(parts: list[int], doubt: Doubt, options: Options) -> str:
    names = listed([f"part {part}" for part in parts], "or")
    run = doubt.trial.run
    if doubt.reason is Reason.NOT_REACHED:
        return (
            "Cannot tell: on every small case it crashed or was stopped, and nothing before that "
            f"is surely the answer to {names}. {usual_causes(run)}"
        )
    if options.answer and not doubt.trial.reading.numbers:
        said = f"the pattern of --answer picks no number from the output on {where(doubt.trial)}"
    else:
        picked = "that --answer picks" if options.answer else "in the output"
        said = f"nothing {picked} is surely the answer to {names}"
    if len(parts) < len(options.parts):
        return f"Cannot tell: {said}."
    return f"Cannot tell: {said}. Its first run ended:\n{indent(last_words(run), '  ')}"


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
        return f"Cannot tell: on {where(doubt.trial)} {said}."
    right, *others = [shown(number) for number in doubt.numbers]
    rest = f"but also {others[0]}, which is not" if others else "but not where it usually does"
    return (
        f"Cannot tell which number is the answer to part {part}. "
        f"{on} the program printed {right}, which is right, {rest}:\n{lines}"
    )


def on_suggestion(suggestion: Suggestion, given: Options) -> str:
    options = suggestion.options
    words = []
    if options.part != given.part:
        words += ["--part", str(options.part)]
    if options.answer and options.answer != given.answer:
        words += ["--answer", options.answer.pattern]
    claims = [
        f"{shown(n)} is its answer to part {p}" for p, n in sorted(suggestion.numbers.items())
    ]
    what = f"part {options.part} alone" if options.part else "it"
    is_replacing = ("--part" in words and given.part) or ("--answer" in words and given.answer)
    adding = "adding, in place of what you gave" if is_replacing else "adding"
    return (
        f"If {listed(claims, 'and')}, in:\n{quoted(tuple(suggestion.numbers.values()))}\n"
        f"then test {what} by {adding}:\n  {as_typed(words)}"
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
