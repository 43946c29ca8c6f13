"""Judge the parts about which there is no doubt, and conclude: passed, failed or cannot tell."""

from service.commands.tester.judging.diagnosis import (
    fails_when,
    may_have_a_value_built_in,
    mistakes_on_own_input,
)
from service.commands.tester.judging.doubts import Doubt, Reason, doubts_in
from service.commands.tester.judging.evidence import (
    is_a_known_mistake,
    may_be_overlooked,
    right_elsewhere,
)
from service.commands.tester.judging.findings import CaseResult, Conclusion, Findings, Outcome
from service.commands.tester.judging.trials import Trial, Trials
from service.commands.tester.reading.numbers import Number
from service.commands.tester.runs import Runs


def conclude(runs: Runs, trials: Trials) -> Findings:
    parts = trials.options.parts
    doubts = doubts_in(trials)
    judged = [part for part in parts if part not in doubts]
    outcomes = {trial: outcome_of(trials, trial, judged, list(doubts)) for trial in trials.all}
    results = {
        trial: CaseResult(
            each.case,
            each.run,
            outcomes[trial],
            expected={part: trial.right[part] for part in parts},
            answers={part: trial.answer(part) for part in judged},
        )
        for trial, each in zip(trials.cases, runs.cases, strict=True)
    }
    blamed = [trial for trial in trials.all if is_blamed(trial, outcomes[trial], bool(doubts))]
    failed = [trial for trial in trials.cases if trial in blamed]
    mended_by = plainer_form_that_passes(runs, trials, judged)
    conclusion: Conclusion = "unknown"
    if blamed or mended_by:
        conclusion = "failed"
    elif not doubts and not runs.large_runs_left_out and set(outcomes.values()) == {"passed"}:
        conclusion = "passed"
    wrong_on_own = wrong_parts(trials, trials.own, judged) if trials.own else []
    mistakes = {part: trials.mistakes(part) for part in judged}
    own_mistakes = {p: mistakes_on_own_input(trials, p) for p in wrong_on_own if not mended_by}
    is_explained = any([*mistakes.values(), *own_mistakes.values()])
    return Findings(
        conclusion=conclusion,
        judged=judged,
        doubts=doubts,
        cases=list(results.values()),
        shown=next((results[trial] for trial in failed or endless(trials, doubts)), None),
        own_outcome=outcomes[trials.own] if trials.own else None,
        wrong_on_own=wrong_on_own,
        mended_by=mended_by,
        read_from={part: answer_to_quote(trials, part) for part in judged},
        mistakes=mistakes,
        own_mistakes=own_mistakes,
        fails_when=fails_when(blamed, [trial for trial in trials.all if trial not in blamed]),
        built_in=[p for p in judged if not is_explained and may_have_a_value_built_in(trials, p)],
    )


def outcome_of(trials: Trials, trial: Trial, judged: list[int], doubted: list[int]) -> Outcome:
    """A crash or a hang after the answers is harmless."""
    if wrong_parts(trials, trial, judged):
        return "wrong"
    lacks_judged = not all(trial.is_right(part) for part in judged)
    lacks_doubted = not all(trial.run.find(trial.right[part]) for part in doubted)
    if (lacks_judged and trial.run.status != 0) or (lacks_doubted and trial.run.stopped_early):
        return "hung" if trial.run.hung else "crashed"
    return "passed" if judged and not lacks_judged else "unknown"


def wrong_parts(trials: Trials, trial: Trial, judged: list[int]) -> list[int]:
    return [p for p in judged if trial.is_wrong(p) and not may_be_misread(trials, trial, p)]


def may_be_misread(trials: Trials, trial: Trial, part: int) -> bool:
    """A large run prints progress that the small ones lack, so its answer may stand elsewhere."""
    if not trial.is_large or is_a_known_mistake(trials, part):
        return False
    return bool(right_elsewhere(trials, trial, part)) or may_be_overlooked(trials, trial, part)


def is_blamed(trial: Trial, outcome: Outcome, has_doubts: bool) -> bool:
    if outcome == "hung" and trial.is_large:
        return False  # it may only be slow
    if outcome in ("hung", "crashed"):
        # If it always does so, we have never seen it get any further.
        return not (trial.always_crashes_or_hangs and has_doubts)
    return outcome == "wrong"


def endless(trials: Trials, doubts: dict[int, Doubt]) -> list[Trial]:
    """The small cases that hung before a part. They earn no blame, but show where to look."""
    if all(doubt.reason is not Reason.NOT_REACHED for doubt in doubts.values()):
        return []
    return [trial for trial in trials.cases if trial.run.hung and not trial.is_large]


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


def answer_to_quote(trials: Trials, part: int) -> Number:
    """That of the first input on which the part is wrong, or else of the first case."""
    wrong = [trial for trial in trials.all if not trial.is_right(part)]
    return next(answer for trial in [*wrong, *trials.all] if (answer := trial.answer(part)))
