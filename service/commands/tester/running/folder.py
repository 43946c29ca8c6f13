"""Copy the user's files, so that no path within the copy leads back to a file of theirs."""

import os
import shlex
import shutil
from contextlib import suppress
from pathlib import Path

from service.commands import system
from service.commands.tester.errors import CannotTestError
from service.commands.tester.running.listing import (
    LIMITS,
    Entry,
    Listing,
    is_environment,
    is_readable_file,
    noting_errors,
    within_limits,
)

# With these alone, git still finds the top of a repository whose history is left out.
EMPTY_REPOSITORY = (".git/HEAD", ".git/objects/info", ".git/refs/tags")


class TooLargeError(Exception):
    """The files to copy are past the limits."""


class Folder:
    """The files to copy: those under the root, and those that the command needs besides."""

    def __init__(self, root: Path, mirror: Path) -> None:
        self.root = root
        self.mirror = mirror
        self.tops: list[Path] = []  # the folders that are copied whole, the root first
        self.entries: dict[str, Entry] = {}  # by path
        self.left_out: list[Path] = []
        self.not_copied: list[str] = []
        self.environments: list[Path] = []
        self.has_cmake = False
        self.tools: list[Path] = []  # too large to copy with their libraries, so run where they are
        self.add_folder(root)
        for name in EMPTY_REPOSITORY:
            self.add_if_left_out(root / name)

    def add(self, listing: Listing) -> None:
        entries = self.entries | {os.fspath(entry): entry for entry in listing.entries}
        if not listing.entries or within_limits(entries.values(), share=1) is None:
            raise TooLargeError
        self.entries = entries
        self.left_out += [path for path in listing.left_out if path not in self.left_out]
        self.not_copied += [note for note in listing.not_copied if note not in self.not_copied]
        self.environments += listing.environments
        self.has_cmake |= listing.has_cmake

    def add_folder(self, top: Path, is_sparing: bool = False) -> None:
        self.add(Listing(top, [*self.tops, top], is_sparing))
        self.tops.append(top)

    def add_if_left_out(self, path: Path) -> None:
        if any(parent in self.left_out for parent in path.parents) and path.exists():
            self.add(Listing(path, self.tops))

    def add_named(self, name: Path, may_be_code: bool) -> None:
        """What a path in the command leads to. An absolute one is followed only within the root."""
        path = Path(os.path.normpath(name.absolute()))
        is_outside = not path.is_relative_to(self.root) and not self.root.is_relative_to(path)
        if is_outside and not name.anchor and path.exists():
            if may_be_code and path.is_file() and not is_installed_tool(path):
                self.add_code(path)
            if os.fspath(path) not in self.entries:
                self.add(Listing(path, self.tops))
        self.add_if_left_out(path)

    def add_code(self, file: Path) -> None:
        """A script needs the files beside it, and a command in a `bin` folder those beside that."""
        for path in dict.fromkeys([file.resolve(), file] if file.is_symlink() else [file]):
            is_command = path.parent.name == "bin"
            top = path.parent.parent if is_command else path.parent
            if any(map(top.is_relative_to, self.tops)):
                continue
            try:
                self.add_folder(top)
            except TooLargeError:
                if is_command and os.access(path, os.X_OK) and not Path.cwd().is_relative_to(top):
                    self.tools.append(file)
                    return
                self.add_part_of(top)

    def add_part_of(self, top: Path) -> None:
        """The folder without its large subfolders, or if that is still too much, nothing of it."""
        try:
            self.add_folder(top, is_sparing=True)
        except TooLargeError:
            self.left_out.append(top)

    def copy_of(self, path: Entry) -> Path:
        """The mirror repeats the whole path, so that a relative one such as ../x stays in it."""
        return self.mirror / os.path.splitdrive(path)[1].lstrip(os.sep)

    def copy_behind(self, path: Path) -> Path | None:
        """The copy of what the path leads to, through any links, if it is in a copied folder."""
        real = path.resolve()
        for top in self.tops:  # which may itself be reached by a link, or a mapped drive
            if real.is_relative_to(top.resolve()):
                return self.copy_of(top / real.relative_to(top.resolve()))
        return None

    def holds(self, path: Path) -> bool:
        """Whether the path has a place in the copy."""
        return os.fspath(path) in self.entries or any(map(path.is_relative_to, self.tops))

    def runs_in_place(self, path: Path) -> bool:
        return path in self.tools or is_installed_tool(path)

    def copy(self) -> None:
        for entry in self.entries.values():
            with noting_errors(entry, self.not_copied):
                self.copy_entry(entry, self.copy_of(entry))
        self.lend_packages()
        self.lend_node_modules()

    def copy_entry(self, entry: Entry, target: Path) -> None:
        if isinstance(entry, Path):  # it was named, so its folder may not have been copied
            target.parent.mkdir(parents=True, exist_ok=True)
        is_command = isinstance(entry, Path) or target.parent.name in ("bin", ".bin")
        if system.HAS_SH and is_command and self.runs_in_place(Path(entry)):
            # A tool such as .venv/bin/python finds its libraries only from its own place.
            target.write_text(f'#!/bin/sh\nexec {shlex.quote(os.fspath(entry))} "$@"\n')
            target.chmod(0o755)
        elif entry.is_symlink() and (copy := self.copy_behind(Path(entry))) not in (None, target):
            target.symlink_to(str(copy))
        elif entry.is_dir():
            target.mkdir(parents=True, exist_ok=True)
        elif entry.is_file():
            # A Rust binary may hold its folder's path. Newer source makes cargo build it again.
            (shutil.copy if entry.name.endswith(".rs") else shutil.copy2)(entry, target)

    def lend_packages(self) -> None:
        """Windows' python.exe belongs to the environment that it lies in, which is now the copy.

        It reads the .pth files at the top of that, so one of them can add the original's packages.
        """
        for path in self.environments:
            packages = path / "Lib/site-packages"
            if packages.is_dir() and self.copy_of(path / "Scripts").is_dir():
                lend = f"import site; site.addsitedir({str(packages)!a})"
                self.copy_of(path / "original.pth").write_text(lend)

    def lend_node_modules(self) -> None:
        """Node also looks for them in the folders above."""
        for libraries in (folder / "node_modules" for folder in (Path.cwd(), *Path.cwd().parents)):
            if libraries in self.left_out:
                with suppress(OSError):  # Windows allows links only in developer mode
                    self.copy_of(self.root.parent / "node_modules").symlink_to(libraries)
                return

    def files_like(self, original: Path) -> list[Path]:
        """The other files to copy that hold the same bytes."""
        size = original.stat().st_size
        files = [Path(entry) for entry in self.entries.values() if entry.stat().st_size == size]
        others = [file for file in files if is_readable_file(file) and not file.samefile(original)]
        return sorted(file for file in others if file.read_bytes() == original.read_bytes())


def choose_folder(named: dict[Path, bool], mirror: Path) -> tuple[Folder, list[str]]:
    """The enclosing git repository, or else the current folder; and notes on what it lacks.

    `named` holds the paths that the command names, and for each whether it may be code.
    """
    here = Path.cwd()
    top = next((path for path in (here, *here.parents) if os.path.lexists(path / ".git")), None)
    for root in dict.fromkeys([top or here, here]):
        with suppress(TooLargeError):
            folder = Folder(root, mirror)
            for name, may_be_code in named.items():
                folder.add_named(name, may_be_code)
            return folder, notes_on(folder, top)
    raise CannotTestError(
        f"this folder, with what the command names, is too large to copy ({LIMITS}). "
        "Run the command in a smaller one, which holds your program and its input."
    )


def notes_on(folder: Folder, repository: Path | None) -> list[str]:
    notes = []
    if folder.root != repository:
        others = "".join(f" and {os.path.relpath(top)}" for top in folder.tops[1:])
        copied = f"Only the current folder{others} {'were' if others else 'was'} copied"
        if repository:
            notes.append(f"{copied}, since its git repository is too large ({LIMITS}).")
        else:
            notes.append(f"{copied}, since it is in no git repository.")
    if names := [os.path.relpath(path) for path in folder.left_out if path.name != ".git"]:
        notes.append(f"Too large to copy, and so left out: {', '.join(names)}")
    if folder.has_cmake:
        notes.append("CMake's build files are not copied. To build, run `cmake -B` in the command.")
    return notes


def is_installed_tool(path: Path) -> bool:
    is_command = path.parent.name in ("bin", "Scripts") and is_environment(path.parent.parent)
    is_installed = is_command or path.match("node_modules/.bin/*")
    return is_installed and path.is_file() and os.access(path, os.X_OK)
