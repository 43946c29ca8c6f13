"""The operator's settings, validated once at start-up."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from gunicorn.errors import AppImportError

from service.puzzles import Limits

# The ceilings keep every offset and coordinate well inside the solvers' machine integers.
MAXIMUMS = {
    "workers": 1_024,
    "threads": 1_000,
    "max_body_bytes": 2**29,
    "max_depth": 1_000_000,
    "max_tiles": 1_000_000_000,
    "max_picture_cells": 1_000_000_000,
}
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")
HOST_AND_PORT = re.compile(r"(?:[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})")


class SettingsError(AppImportError, ValueError):
    """One line that names a bad setting. Plain gunicorn, too, prints it with no traceback."""


def default_workers() -> int:
    """One per CPU that this process may use, from 2 to 8."""
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no cgroup, or its quota is "max"
        quota, period = map(int, CPU_QUOTA.read_text().split())
        cpus = min(cpus, -(-quota // period))
    return max(2, min(cpus, 8))


@dataclass(frozen=True)
class Settings:
    bind: str = "127.0.0.1:8000"
    workers: int = field(default_factory=default_workers)
    threads: int = 16
    max_body_bytes: int = 4 * 2**20
    max_depth: int = Limits.max_depth
    max_tiles: int = Limits.max_tiles
    max_picture_cells: int = Limits.max_picture_cells

    @property
    def limits(self) -> Limits:
        return Limits(**{limit.name: getattr(self, limit.name) for limit in fields(Limits)})


def load_settings(environ: Mapping[str, str], **flags: str | None) -> Settings:
    """A flag wins over its PUZZLE_ variable. An empty variable counts as unset."""
    values: dict[str, Any] = {}
    for name in (setting.name for setting in fields(Settings)):
        variable = f"PUZZLE_{name.upper()}"
        if (flag := flags.get(name)) is not None:
            values[name] = checked(name, flag, source=f"--{name}")
        elif text := environ.get(variable, "").strip():
            values[name] = checked(name, text, source=variable)
    return Settings(**values)


def checked(name: str, text: str, source: str) -> str | int:
    if name == "bind":
        if (match := HOST_AND_PORT.fullmatch(text)) and int(match[1]) <= 65_535:
            return text
        raise SettingsError(f"{source} must be HOST:PORT, such as 0.0.0.0:8000, not {text!r}")
    if re.fullmatch("[0-9]{1,18}", text) and 1 <= int(text) <= MAXIMUMS[name]:
        return int(text)
    raise SettingsError(f"{source} must be a whole number from 1 to {MAXIMUMS[name]}, not {text!r}")
