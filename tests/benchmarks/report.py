"""Print figures as Markdown tables, and remember the targets that were missed."""

import re
from pathlib import Path

missed = []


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


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def megabytes(pid, field="VmHWM"):
    """A process's peak resident memory, or with VmRSS its present one."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6
