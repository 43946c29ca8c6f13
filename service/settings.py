"""The operator's settings, validated once at start-up."""

import math
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from service.puzzles import Limits

# The ceilings keep every offset and coordinate well inside the solvers' machine integers.
MAXIMUMS = {
    "port": 65_535,
    "workers": 1_024,
    "max_body_bytes": 2**29,
    "max_depth": 1_000_000,
    "max_tiles": 1_000_000_000,
    "max_picture_cells": 1_000_000_000,
}
CGROUPS, OWN_CGROUP = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")
HOST = r"[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\]"
ORIGIN_WITH_DEFAULT_PORT = re.compile(r"^(http://.*):80$|^(https://.*):443$")
# Other tools' names for our settings. The PUZZLE_ variables win over them.
FALLBACK_VARIABLES = {"workers": "WEB_CONCURRENCY", "url_prefix": "SCRIPT_NAME"}
# Only the image sets this. Elsewhere a stray PORT must not open the service to the network.
IN_IMAGE = "PUZZLE_SERVICE_IMAGE"


class SettingsError(ValueError):
    """One line that names a bad setting."""


def default_workers() -> int:
    """One per CPU that this process may use, from 2 to 8."""
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(2, min(cpus, *cpu_quotas(), 8))


def cpu_quotas() -> Iterator[int]:
    """The CPUs allowed by this process's cgroup (v2), and by each cgroup above it."""
    own = Path()
    with suppress(OSError):
        own = Path(OWN_CGROUP.read_text().partition("0::/")[2].strip())
    for group in [own, *own.parents]:
        with suppress(OSError, ValueError):  # it has no quota, or its quota is "max"
            quota, period = map(int, (CGROUPS / group / "cpu.max").read_text().split())
            yield math.ceil(quota / period)


@dataclass(frozen=True)
class Settings:
    bind: str = "127.0.0.1:8000"
    workers: int = field(default_factory=default_workers)
    max_body_bytes: int = 4 * 2**20
    max_depth: int = Limits.max_depth
    max_tiles: int = Limits.max_tiles
    max_picture_cells: int = Limits.max_picture_cells
    url_prefix: str = ""
    cors_origins: tuple[str, ...] = ()

    @cached_property
    def limits(self) -> Limits:
        return Limits(**{limit.name: getattr(self, limit.name) for limit in fields(Limits)})


def load_settings(environ: Mapping[str, str], **flags: str | None) -> Settings:
    values = explicit_settings(environ, flags)
    for name, variable in FALLBACK_VARIABLES.items():
        if name not in values and (text := environ.get(variable, "").strip()):
            values[name] = checked(name, text, source=variable)
    if "bind" not in values and environ.get(IN_IMAGE):
        port = environ.get("PORT", "").strip() or "8000"
        values["bind"] = f"0.0.0.0:{checked('port', port, source='PORT')}"
    return Settings(**values)


def explicit_settings(
    environ: Mapping[str, str], flags: Mapping[str, str | None]
) -> dict[str, Any]:
    """Those given by a flag, or else by a PUZZLE_ variable that is not empty."""
    values = {}
    for name in (setting.name for setting in fields(Settings)):
        variable = f"PUZZLE_{name.upper()}"
        if (flag := flags.get(name)) is not None:
            values[name] = checked(name, flag, source=f"--{name}")
        elif text := environ.get(variable, "").strip():
            values[name] = checked(name, text, source=variable)
    return values


def checked(name: str, text: str, source: str) -> object:
    """Each reader raises ValueError with what it wanted, such as "a plain path"."""
    readers = {"bind": address, "url_prefix": path_prefix, "cors_origins": origins}
    try:
        return readers[name](text) if name in readers else whole_number(text, MAXIMUMS[name])
    except ValueError as wanted:
        raise SettingsError(f"{source} must be {wanted}, not {text!r}") from None


def whole_number(text: str, most: int) -> int:
    if re.fullmatch("[0-9]{1,18}", text) and 1 <= int(text) <= most:
        return int(text)
    raise ValueError(f"a whole number from 1 to {most}")


def address(text: str) -> str:
    if re.fullmatch("unix:.+", text):
        return text
    if (match := re.fullmatch(f"({HOST})?:([0-9]{{1,5}})", text)) and int(match[2]) <= 65_535:
        return text if match[1] else f"0.0.0.0{text}"
    raise ValueError("HOST:PORT, such as 0.0.0.0:8000, or :PORT, or unix:PATH")


def path_prefix(text: str) -> str:
    """Only characters that stand for themselves in a URL, in HTML and in a shell."""
    is_dots = any(set(segment) == {"."} for segment in text.split("/"))
    if re.fullmatch(r"(/[A-Za-z0-9._~-]+)*/?", text) and not is_dots:
        return text.rstrip("/")
    raise ValueError("a plain path, such as /puzzles")


def origins(text: str) -> tuple[str, ...]:
    """As a browser sends them: in lower case, with no final slash and no default port."""
    given = [origin.strip().lower().removesuffix("/") for origin in text.split(",")]
    named = [ORIGIN_WITH_DEFAULT_PORT.sub(r"\1\2", origin) for origin in given if origin]
    if all(re.fullmatch(rf"\*|[a-z][a-z0-9+.-]*://({HOST})(:[0-9]+)?", each) for each in named):
        return tuple(named)
    raise ValueError("* or origins separated by commas, such as https://example.com")
