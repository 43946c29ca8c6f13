"""Print figures as Markdown tables, and remember the targets that were missed."""

import re
from pathlib import Path
from statistics import median
from time import perf_counter

missed = []
reference_times = []


def table(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def held(figure, target_is_met):
    if not target_is_met:
        missed.append(figure)
    return figure if target_is_met else f"**{figure} MISSED**"


def reference_seconds():
    """How long this machine takes, just now, over a fixed piece of ordinary Python work.

    A time limit is a multiple of this, so that it fails for a regression and not for a slow
    machine. The work uses nothing of the service. Where the limits were set, it took 0.1 s.
    """
    started = perf_counter()
    text = "\n".join(f"{number % 499},{number % 997}" for number in range(20_000))
    sorted({tuple(map(int, line.split(","))) for line in text.splitlines()})
    return perf_counter() - started


def held_to_reference(seconds, times):
    """A time just measured, which may be at most so many `times` that of the reference work.

    A shared machine's speed can double from one second to the next, so the reference is the median
    of all its runs so far.
    """
    reference_times.extend(reference_seconds() for _ in range(3 if reference_times else 30))
    ratio = seconds / median(reference_times)
    return held(f"{seconds:.3g} s, {ratio:.3g}x", ratio <= times)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def megabytes(pid, field="VmHWM"):
    """A process's peak resident memory, or with VmRSS its present one."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6
