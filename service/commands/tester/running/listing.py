"""List the files to copy under one folder, less what tools have made there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from errno import ENAMETOOLONG
from pathlib import Path

MAX_FILES = 20_000
MAX_BYTES = 500_000_000
MAX_DEPTH = 100  # of folders. Python's own recursion ends not far beyond.
LIMITS = f"over {MAX_FILES:,} files or {MAX_BYTES // 10**6} MB"
# Tools make these folders. One that passes a tenth of the limits is left out.
GENERATED = {".git", "target", "node_modules", "build", "dist-newstyle", ".stack-work"}
# These lead to the original by absolute paths, so a build from them would change the user's files.
NEVER_COPIED = {".gradle", ".vs"}
CMAKES_OWN = {"CMakeFiles", "CMakeCache.txt", "Makefile", "build.ninja"}

Entry = os.DirEntry[str] | Path


class Listing:
    """The entries to copy for a folder or file, and what was met on the way.

    With `is_sparing`, any entry right under the top may be left out, as a generated folder may.
    """

    def __init__(self, top: Path, kept_links: list[Path], is_sparing: bool = False) -> None:
        self.top = top
        self.kept_links = [path.resolve() for path in kept_links]  # a link into these stays a link
        self.is_sparing = is_sparing
        self.left_out: list[Path] = []
        self.not_copied: list[str] = []  # a note on each
        self.environments: list[Path] = []  # Python's, which work only where they were made
        self.has_cmake = False
        self.entries = within_limits(self.walk(top), share=1) or []

    def walk(self, entry: Entry) -> Iterator[Entry]:
        """The entry and all below it. A link out is followed, unless it leads above itself."""
        with noting_errors(entry, self.not_copied):
            entry.stat()
            real = Path(os.path.realpath(entry)) if entry.is_symlink() else None
            if real and entry != self.top and any(map(real.is_relative_to, self.kept_links)):
                yield entry
            elif not real or real not in map(Path.resolve, Path(entry).parents):
                yield entry
                if entry.is_dir():
                    yield from self.below(Path(entry))

    def below(self, path: Path) -> Iterable[Entry]:
        if len(path.parts) - len(self.top.parts) >= MAX_DEPTH:
            raise OSError(ENAMETOOLONG, f"It lies {MAX_DEPTH} folders deep")
        entries = (entry for child in self.children(path) for entry in self.walk(child))
        may_be_left_out = path.name in GENERATED or (self.is_sparing and path.parent == self.top)
        if not may_be_left_out or path == self.top or Path.cwd().is_relative_to(path):
            return entries
        few = within_limits(entries, share=0.1)
        if few is None:
            self.left_out.append(path)
        return few or []

    def children(self, path: Path) -> list[Entry]:
        children = {entry.name: entry for entry in os.scandir(path)}
        names = children.keys() - NEVER_COPIED
        if "CMakeFiles" in names:
            self.has_cmake = True
            names -= CMAKES_OWN
        if is_environment(path) and not Path.cwd().is_relative_to(path):
            self.environments.append(path)
            # Only its commands are needed, and on Windows what they start from.
            names &= {"Scripts", "pyvenv.cfg"} if "Scripts" in names else {"bin"}
        return [children[name] for name in names]


@contextmanager
def noting_errors(entry: Entry, notes: list[str]) -> Iterator[None]:
    """Go on without a file that cannot be read, such as a locked one on Windows."""
    try:
        yield
    except OSError as error:
        notes.append(f"Could not copy {os.path.relpath(entry)}: {error.strerror}.")


def within_limits(entries: Iterable[Entry], share: float) -> list[Entry] | None:
    """The entries as a list, or None as soon as they pass this share of the limits."""
    listed = []
    size = 0
    for entry in entries:
        listed.append(entry)
        size += entry.stat().st_size
        if len(listed) > share * MAX_FILES or size > share * MAX_BYTES:
            return None
    return listed


def is_environment(path: Path) -> bool:
    marked = any(os.access(path / mark, os.F_OK) for mark in ("pyvenv.cfg", "conda-meta"))
    return marked or path.name in (".venv", "venv")


def is_readable_file(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()
