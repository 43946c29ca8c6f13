"""Judge the parts about which there is no doubt, and give the verdict."""

from service.commands.tester.judging.diagnosis import (
    fails_when,
    may_have_a_value_built_in,
)
from service.commands.tester.judging.doubts import doubts_in
from service.commands.tester.judging.report import CaseResult, Outcome, Report, Verdict
from service.commands.tester.judging.suggestions import suggestions_for
from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.options import Options
from service.commands.tester.reading.answers import Layout
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import OwnInput, Runs


def judge(runs: Runs, layout: Layout, options: Options) -> Report:
    trials = Trials(runs, layout, options)
    doubts = doubts_in(trials)
    judged = [part for part in options.parts if part not in doubts]
    outcomes = {trial: outcome_of(trial, judged, list(doubts)) for trial in trials.all}
    results = {
        trial: CaseResult(
            each.case,
            each.run,
            outcomes[trial],
            expected={part: trial.right[part] for part in options.parts},
            answers={part: trial.answer(part) for part in judged},
        )
        for trial, each in zip(trials.cases, runs.cases, strict=True)
    }
    blamed = [trial for trial in trials.all if is_blamed(trial, outcomes[trial], bool(doubts))]
    failed = [trial for trial in trials.cases if trial in blamed]
    passed = [trial for trial in trials.cases if outcomes[trial] == "passed"]
    mended_by = plainer_form_that_passes(runs, trials, judged)
    verdict: Verdict = "unknown"
    if blamed or mended_by:
        verdict = "failed"
    elif not doubts and set(outcomes.values()) == {"passed"}:
        verdict = "passed"
    return Report(
        verdict=verdict,
        judged=judged,
        doubts=doubts,
        suggestions=suggestions_for(runs, trials, doubts),
        cases=list(results.values()),
        smallest=results[min(failed, key=lambda trial: size(trial, runs))] if failed else None,
        own_outcome=outcomes[trials.own] if trials.own else None,
        wrong_on_own=[part for part in judged if trials.own in trials.wrong(part)],
        mended_by=mended_by,
        read_from={part: answer_to_quote(runs, trials, part) for part in judged},
        mistakes={part: trials.mistakes(part) for part in judged},
        fails_when=fails_when(failed, passed),
        built_in=[part for part in judged if may_have_a_value_built_in(trials, part)],
    )


def outcome_of(trial: Trial, judged: list[int], doubted: list[int]) -> Outcome:
    """A crash or a hang after the answers is harmless."""
    if any(trial.is_wrong(part) for part in judged):
        return "wrong"
    lacks_judged = not all(trial.is_right(part) for part in judged)
    lacks_doubted = trial.run.stopped_early and not all(map(trial.right_places, doubted))
    if lacks_judged or lacks_doubted:
        return "hung" if trial.run.hung else "crashed"
    return "passed" if judged else "unknown"


def is_blamed(trial: Trial, outcome: Outcome, has_doubts: bool) -> bool:
    if outcome == "hung" and trial.is_large:
        return False  # it may only be slow
    if outcome in ("hung", "crashed"):
        return not (trial.always_stops and has_doubts)  # we have never seen it get any further
    return outcome == "wrong"


def plainer_form_that_passes(runs: Runs, trials: Trials, judged: list[int]) -> str | None:
    """A program that is right only once the user's input is saved in another way has a fault."""
    if not trials.own or all(map(trials.own.is_right, judged)):
        return None
    for changes, run in runs.plainer_runs.items():
        only_just_in_time = trials.own.run.hung and run.seconds > trials.own.run.seconds / 2
        is_right = all(map(trials.trial(trials.own.input, run).is_right, judged))
        if is_right and not only_just_in_time:
            return changes
    return None


def answer_to_quote(runs: Runs, trials: Trials, part: int) -> Number:
    """That of the smallest case on which the part is wrong, or else of the first case."""
    wrong = [trial for trial in trials.all if not trial.is_right(part)]
    wrong.sort(key=lambda trial: size(trial, runs))
    return next(answer for trial in [*wrong, *trials.all] if (answer := trial.answer(part)))


def size(trial: Trial, runs: Runs) -> tuple[bool, bool, int]:
    """For sorting: the small cases, then the large ones, then the user's own input."""
    if isinstance(trial.input, OwnInput):
        return True, True, 0
    return False, trial.is_large, len(runs.published(trial.input))
