"""Copy the user's files, so that no path within the copy leads back to a file of theirs."""

import os
import shlex
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

MAX_FILES, MAX_BYTES = 20_000, 500_000_000
LIMITS = f"over {MAX_FILES:,} files or {MAX_BYTES // 10**6} MB"
# Tools make these folders. One that passes a tenth of the limits is left out.
GENERATED = {".git", "target", "node_modules", "build", "dist-newstyle", ".stack-work"}
# These lead to the original by absolute paths, so a build from them would change the user's files.
NEVER_COPIED = {".gradle", ".vs"}
CMAKES_OWN = {"CMakeFiles", "CMakeCache.txt", "Makefile", "build.ninja"}
# With these alone, git still finds the top of a repository whose history is left out.
EMPTY_REPOSITORY = (".git/HEAD", ".git/objects/info", ".git/refs/tags")

Entry = os.DirEntry[str] | Path


class CannotTestError(Exception):
    """The message says why, and what to do."""


class Folder:
    """The files to copy: those under the root, and the `named` ones that would else be missing."""

    def __init__(self, root: Path, named: Iterable[Path], mirror: Path) -> None:
        self.root, self.mirror = root, mirror
        self.left_out: list[Path] = []
        self.not_copied: list[str] = []  # a note on each
        self.environments: list[Path] = []  # Python's, which work only where they were made
        self.has_cmake = False
        self.entries = within_limits(self.walk(root), share=1)
        for name in chain(named, map(root.joinpath, EMPTY_REPOSITORY)):
            path = Path(os.path.normpath(name.absolute()))
            is_beside = not (name.anchor or path.is_relative_to(root) or root.is_relative_to(path))
            is_missing = is_beside or any(parent in self.left_out for parent in path.parents)
            if self.entries and is_missing and os.path.lexists(path):
                self.entries = within_limits(chain(self.entries, self.walk(path)), share=1)

    def copy_of(self, path: Entry) -> Path:
        """The mirror repeats the whole path, so that a relative one such as ../x stays in it."""
        return self.mirror / os.path.splitdrive(path)[1].lstrip(os.sep)

    def walk(self, entry: Entry) -> Iterator[Entry]:
        """The entry and all below it. A link out of the root is followed, unless it leads above."""
        with self.leaving_out(entry):
            entry.stat()
            real = Path(os.path.realpath(entry)) if entry.is_symlink() else None
            is_inner_link = real and real.is_relative_to(self.root)
            if not real or is_inner_link or real not in map(Path.resolve, Path(entry).parents):
                yield entry
                if entry.is_dir() and not is_inner_link:
                    yield from self.below(Path(entry))

    @contextmanager
    def leaving_out(self, entry: Entry) -> Iterator[None]:
        """Go on without a file that cannot be read, such as a locked one on Windows."""
        try:
            yield
        except OSError as error:
            self.not_copied.append(f"Could not copy {os.path.relpath(entry)}: {error.strerror}.")

    def below(self, path: Path) -> Iterable[Entry]:
        children = {entry.name: entry for entry in os.scandir(path)}
        self.has_cmake |= "CMakeFiles" in children
        skipped = NEVER_COPIED | CMAKES_OWN if "CMakeFiles" in children else NEVER_COPIED
        if is_environment(path) and not Path.cwd().is_relative_to(path):
            self.environments.append(path)
            # Only its commands are needed, and on Windows what they start from: see `copy`.
            needed = {"Scripts", "pyvenv.cfg"} if "Scripts" in children else {"bin"}
            skipped = children.keys() - needed
        entries = (each for name in children.keys() - skipped for each in self.walk(children[name]))
        if path.name not in GENERATED or Path.cwd().is_relative_to(path):
            return entries
        if (few := within_limits(entries, share=0.1)) is None:
            self.left_out.append(path)
        return few or []

    def copy(self) -> None:
        for entry in self.entries or []:
            with self.leaving_out(entry):
                self.copy_entry(entry, self.copy_of(entry))
        # Windows' python.exe belongs to the environment that it lies in, so lend that the packages.
        # It reads the .pth files at the top of the environment too.
        for path in self.environments:
            if (packages := path / "Lib/site-packages").is_dir() and (path / "Scripts").is_dir():
                lend = f"import site; site.addsitedir({str(packages)!a})"
                self.copy_of(path / "original.pth").write_text(lend)
        for libraries in (folder / "node_modules" for folder in (Path.cwd(), *Path.cwd().parents)):
            if libraries in self.left_out:  # Node also looks for them in the folders above
                with suppress(OSError):  # Windows allows links only in developer mode
                    self.copy_of(self.root.parent / "node_modules").symlink_to(libraries)
                break

    def copy_entry(self, entry: Entry, target: Path) -> None:
        if isinstance(entry, Path):  # it was named, so its folder may have been left out
            target.parent.mkdir(parents=True, exist_ok=True)
        if target.parent.name in ("bin", ".bin") and is_installed_tool(Path(entry)):
            # A tool such as .venv/bin/python finds its libraries only from its own place.
            target.write_text(f'#!/bin/sh\nexec {shlex.quote(os.fspath(entry))} "$@"\n')
            target.chmod(0o755)
        elif entry.is_symlink() and (real := Path(entry).resolve()).is_relative_to(self.root):
            target.unlink(missing_ok=True)
            target.symlink_to(self.copy_of(real))
        elif entry.is_dir():
            target.mkdir(exist_ok=True)
        elif entry.is_file():
            # A Rust binary may hold its folder's path. Newer source makes cargo build it again.
            (shutil.copy if entry.name.endswith(".rs") else shutil.copy2)(entry, target)


def choose_folder(named: list[Path], mirror: Path) -> tuple[Folder, list[str]]:
    """The enclosing git repository, or else the current folder; and notes on what it lacks."""
    here = Path.cwd()
    top = next((path for path in (here, *here.parents) if os.path.lexists(path / ".git")), None)
    folder, notes = Folder(top or here, named, mirror), []
    if top and top != here and not folder.entries:
        folder = Folder(here, named, mirror)
    if not folder.entries:
        raise CannotTestError(
            f"this folder, with what the command names, is too large to copy ({LIMITS}). "
            "Run the command in a smaller one, which holds your program and its input."
        )
    if folder.root != top:
        reason = (
            f"its git repository is too large ({LIMITS})" if top else "it is in no git repository"
        )
        notes.append(f"Only the current folder was copied, since {reason}.")
    if names := [os.path.relpath(path) for path in folder.left_out if path.name != ".git"]:
        notes.append(f"Too large to copy, and so left out: {', '.join(names)}")
    if folder.has_cmake:
        notes.append("CMake's build files are not copied. To build, run `cmake -B` in the command.")
    return folder, notes


def within_limits(entries: Iterable[Entry], share: float) -> list[Entry] | None:
    """The entries as a list, or None as soon as they pass this share of the limits."""
    listed, size = [], 0
    for entry in entries:
        listed.append(entry)
        size += entry.stat().st_size
        if len(listed) > share * MAX_FILES or size > share * MAX_BYTES:
            return None
    return listed


def is_environment(path: Path) -> bool:
    marked = any(os.access(path / mark, os.F_OK) for mark in ("pyvenv.cfg", "conda-meta"))
    return marked or path.name in (".venv", "venv")


def is_installed_tool(path: Path) -> bool:
    is_command = path.parent.name in ("bin", "Scripts") and is_environment(path.parent.parent)
    is_installed = is_command or path.match("node_modules/.bin/*")
    return is_installed and path.is_file() and os.access(path, os.X_OK)


def is_readable_file(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()
