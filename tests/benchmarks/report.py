"""Print figures as Markdown tables, and remember those that are past their limits."""

import re
from math import inf
from pathlib import Path
from statistics import median
from timeit import repeat

missed = []


def table(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def held(figure, is_within_limit):
    if not is_within_limit:
        missed.append(figure)
    return figure if is_within_limit else f"**{figure} PAST ITS LIMIT**"


def reference_seconds():
    """How long this machine takes, just now, over a fixed piece of ordinary Python work.

    A time limit is a multiple of this, so that it fails for a regression and not for a slow
    machine. The work uses nothing of the service.
    """

    def work():
        text = "\n".join(f"{number % 499},{number % 997}" for number in range(20_000))
        sorted({tuple(map(int, line.split(","))) for line in text.splitlines()})

    return median(repeat(work, "gc.enable()", repeat=3, number=1))


def held_to_reference(measurements, times, max_seconds=inf):
    """The median of some seconds, which may be at most so many `times` the reference work's.

    A shared machine's speed can double from one second to the next. So give a generator, and the
    reference is timed after each measurement.
    """
    pairs = [(seconds, seconds / reference_seconds()) for seconds in measurements]
    seconds, ratio = map(median, zip(*pairs, strict=True))
    return held(f"{seconds:.3g} s, {ratio:.3g}x", ratio <= times and seconds < max_seconds)


def megabytes(pid, field="VmHWM"):
    """A process's peak resident memory, or with VmRSS its present one."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6
