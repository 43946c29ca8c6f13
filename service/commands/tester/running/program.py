"""Run the user's program in a copy of their files, and leave no process of it behind."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from time import monotonic
from typing import IO

import psutil

from service.commands import system
from service.commands.tester.errors import CannotTestError
from service.commands.tester.running.capture import Capture
from service.commands.tester.running.environment import COPY_VARIABLE, moved, variables
from service.commands.tester.running.folder import Folder, choose_folder
from service.commands.tester.running.own_input import words_of
from service.commands.tester.runs import Run

QUIET_SECONDS = 0.2
MAX_NAMED_FILES = 10


class Program:
    def __init__(self, command: Sequence[str], input_name: str | None, temporary: Path) -> None:
        folder, self.copy_notes = choose_folder(
            named_paths(command, input_name), temporary / "copy"
        )
        self.temporary = temporary
        self.copy = folder.copy_of(folder.root)
        self.here = folder.copy_of(Path.cwd())
        self.input = temporary / "input.txt"
        if input_name and folder.holds(absolute(input_name)):
            self.input = folder.copy_of(absolute(input_name))
        elif input_name in command:  # it lies outside the copy, so name another file in its place
            command = ["{}" if word == input_name else word for word in command]
        elif input_name:
            outside = f"{input_name} is outside what is copied. Test from a folder that holds it."
            raise CannotTestError(" ".join([outside, *self.copy_notes]))
        folder.copy()
        twins = twins_of(input_name, folder)
        self.twins = [folder.copy_of(twin) for twin in twins]
        self.notes = [*notes_on_twins(twins), *folder.not_copied[:MAX_NAMED_FILES]]
        placeholder = self.input
        if system.as_typed([str(self.input)]) != str(self.input):
            # Within a line of shell, a path with a space in it would be split.
            placeholder = temporary / "input.txt"
            self.twins.append(placeholder)
        self.command = [moved(word, folder).replace("{}", str(placeholder)) for word in command]
        self.variables = variables(folder, temporary)
        self.process: Popen[bytes] | None = None
        self.older_pids = set(psutil.pids())
        self.sees_reads = records_reads(temporary / "probe")

    def run(
        self,
        data: bytes,
        timeout: float,
        time_to_compile: float = 0,
        is_done: Callable[[str], bool] | None = None,
    ) -> Run:
        """`time_to_compile` is added for as long as it has read nothing and printed nothing."""
        files = self.write_input(data)
        with files[0].open("rb") as stdin:
            process = self.start(stdin)
        started = monotonic()
        output = Capture(process.stdout)
        errors = Capture(process.stderr)
        to_start = 0.0
        while (status := process.poll()) is None:
            seconds = monotonic() - started
            if not output.output and not any(map(was_read, files)):
                to_start = seconds
            is_late = seconds > timeout + min(to_start, time_to_compile)
            is_quiet = output.is_quiet(QUIET_SECONDS)
            if is_late or (is_done and is_quiet and is_done(output.kept().text)):
                break
            with suppress(TimeoutExpired):
                process.wait(0.01)
        seconds = monotonic() - started
        read_input = any(map(was_read, files))
        was_printing = status is None and not output.is_quiet(timeout / 4)
        self.kill()
        output.join(2)
        errors.join(2)
        kept_output = output.kept()
        kept_errors = errors.kept()
        return Run(
            output=kept_output.text,
            errors=kept_errors.text.replace(f"{self.here}{os.sep}", ""),
            status=status,
            seconds=seconds,
            seconds_to_start=to_start if read_input else 0,
            read_input=read_input,
            lost_marks=kept_output.lost_marks | kept_errors.lost_marks,
            was_printing=was_printing,
        )

    def write_input(self, data: bytes) -> list[Path]:
        files = [file.resolve() for file in (self.input, *self.twins)]
        for file in files:
            if not file.is_relative_to(self.temporary):
                raise CannotTestError("the program replaced its input by a link out of the folder.")
            write_unread(file, data)
        return files

    def start(self, stdin: IO[bytes]) -> Popen[bytes]:
        name, *arguments = self.command
        try:
            self.process = Popen(
                [system.find_program(name, self.here, self.variables.get("PATH")), *arguments],
                cwd=self.here,
                env=self.variables,
                stdin=stdin,
                stdout=PIPE,
                stderr=PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise CannotTestError(f"cannot run {name!r}: {error.strerror}.{tip(name)}") from None
        return self.process

    def kill(self) -> None:
        """Kill the program and all that it started. An orphan is known by its variables."""
        if self.process:
            system.kill_with_children(self.process.pid)
            self.process.wait()
            self.process = None
        for pid in sorted(set(psutil.pids()) - self.older_pids):
            with suppress(psutil.Error, OSError, SystemError):  # on macOS, `environ` may raise it
                if psutil.Process(pid).environ().get(COPY_VARIABLE) == str(self.copy):
                    system.kill_with_children(pid)


def tip(name: str) -> str:
    """The usual reason why a command that works in a shell is not found."""
    if os.path.lexists(name):
        return f" To run the file in this folder, write ./{name}" if Path(name).name == name else ""
    line = f"{system.SHELL} {system.as_typed([name])}"
    return f" To run a line of shell, write: -- {line}" if re.search(r"[\s&|;<>=]", name) else ""


def named_paths(command: Sequence[str], input_name: str | None) -> dict[Path, bool]:
    """Those that may lead to the user's files, each with whether it may be a script or a tool."""
    values = [value for text in os.environ.values() for value in text.split(os.pathsep)]
    named = {Path(value): False for value in values if value.startswith("..")}
    for word in words_of(command):
        for name in system.with_suffixes(word):
            path = absolute(name) if Path(name).anchor else Path(name)
            named[path] = word != input_name and path.suffix != ".txt"
    return named


def twins_of(input_name: str | None, folder: Folder) -> list[Path]:
    """Second copies of the user's input, such as one for each part. They get each case too."""
    if input_name and Path(input_name).is_file() and Path(input_name).read_bytes().strip():
        return folder.files_like(Path(input_name))
    return []


def notes_on_twins(twins: list[Path]) -> list[str]:
    if not twins:
        return []
    names = ", ".join(os.path.relpath(twin) for twin in twins[:MAX_NAMED_FILES])
    return [
        "The program ran in a temporary copy of your files. In that copy alone, each case also "
        f"took the place of what has the same bytes as your input: {names}"
    ]


def absolute(name: str) -> Path:
    """The file's absolute path, with no link among its folders."""
    path = Path(os.path.normpath(Path(name).absolute()))
    return path if path.is_relative_to(Path.cwd()) else path.parent.resolve() / path.name


def write_unread(file: Path, data: bytes) -> None:
    """Write the file with an access time of 0, which the first read of it changes."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError):
        file.chmod(0o600)  # it may be read-only
    file.write_bytes(data)
    os.utime(file, (0, file.stat().st_mtime))


def was_read(file: Path) -> bool:
    try:
        return file.stat().st_atime > 0
    except OSError:  # the program has moved it
        return True


def records_reads(probe: Path) -> bool:
    """A file's access time shows whether the program read it, on most file systems."""
    write_unread(probe, b"?")
    probe.read_bytes()
    return was_read(probe)
