"""Copy the user's folder, so that no path within the copy leads back to a file of theirs."""

import os
import shlex
import shutil
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

MAX_FILES, MAX_BYTES = 20_000, 500_000_000
# Tools make these folders. One that passes a tenth of the limits is left out.
GENERATED = {".git", "target", "node_modules", "build", "dist-newstyle", ".stack-work", ".gradle"}


class CannotTestError(Exception):
    """The message says why, and what to do."""


def copy_folder(folder: Path, copy: Path, named: list[Path]) -> list[str]:
    """Give the generated folders that were too large. Within those, only `named` is copied."""
    left_out: list[Path] = []
    paths = within_limits(walk(folder, folder, left_out), share=1)
    for path in named:
        was_left_out = any(parent in left_out for parent in path.parents)
        if paths and was_left_out and os.path.lexists(path):
            paths = within_limits(chain(paths, walk(path, folder, [])), share=1)
    if paths is None:
        raise CannotTestError(
            f"this folder is too large to copy (over {MAX_FILES:,} files or {MAX_BYTES // 10**6} "
            "MB). Run the command in a smaller one, which holds your program and its input."
        )
    for path in paths:
        copy_entry(path, copy / path.relative_to(folder), folder, copy)
    if folder / "node_modules" in left_out:  # Node also looks for its libraries one folder up
        (copy.parent / "node_modules").symlink_to(folder / "node_modules")
    return [f"{path.relative_to(folder)}/" for path in left_out]


def walk(path: Path, folder: Path, left_out: list[Path]) -> Iterator[Path]:
    """The path and all below it. A link out of the folder is followed, unless it leads above."""
    real = Path(os.path.realpath(path)) if path.is_symlink() else None
    leads_above = real and real in map(Path.resolve, path.parents)
    if leads_above or not os.access(path, os.R_OK):
        return
    yield path
    if not path.is_dir() or (real and real.is_relative_to(folder)):
        return
    # Of a Python environment only the commands are needed: see `copy_entry`.
    children = [path / "bin"] if is_environment(path) and path != folder else path.iterdir()
    below = (entry for child in children for entry in walk(child, folder, left_out))
    if path.name not in GENERATED or path == folder:
        yield from below
    elif (entries := within_limits(below, share=0.1)) is None:
        left_out.append(path)
    else:
        yield from entries


def within_limits(paths: Iterator[Path], share: float) -> list[Path] | None:
    """The paths as a list, or None as soon as they pass this share of the limits."""
    listed, size = [], 0
    for path in paths:
        listed.append(path)
        size += path.stat().st_size
        if len(listed) > share * MAX_FILES or size > share * MAX_BYTES:
            return None
    return listed


def is_environment(path: Path) -> bool:
    marked = any(os.access(path / mark, os.F_OK) for mark in ("pyvenv.cfg", "conda-meta"))
    return marked or path.name in (".venv", "venv")


def is_installed_tool(path: Path) -> bool:
    in_environment = path.parent.name == "bin" and is_environment(path.parent.parent)
    return (in_environment or path.match("node_modules/.bin/*")) and os.access(path, os.X_OK)


def copy_entry(path: Path, target: Path, folder: Path, copy: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file() and is_installed_tool(path):
        # An installed tool, such as .venv/bin/python, finds its libraries only from its own place.
        target.write_text(f'#!/bin/sh\nexec {shlex.quote(str(path))} "$@"\n')
        target.chmod(0o755)
    elif path.is_symlink() and path.resolve().is_relative_to(folder):
        target.unlink(missing_ok=True)
        target.symlink_to(copy / path.resolve().relative_to(folder))
    elif path.is_dir():
        target.mkdir(exist_ok=True)
    elif path.is_file():
        shutil.copy2(path, target)
