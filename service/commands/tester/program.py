"""Run the user's program in a copy of their files, and leave no process of it behind."""

import os
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

import psutil

from service.commands import system
from service.commands.tester.environment import COPY_VARIABLE, moved, variables
from service.commands.tester.folder import CannotTestError, choose_folder
from service.commands.tester.own_input import words_of
from service.puzzles.cases import Case

COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")  # such as ESC[1;32m
MAX_OUTPUT_BYTES = 2**18
# A line that states a crash's cause. A stack frame or a compiler's warning does not.
CAUSE = re.compile(r"(?!\s|warning|\d+ +\|).*(error|exception|panic|fatal|overflow)", re.IGNORECASE)
QUIET_SECONDS = 0.2


class Run(NamedTuple):
    output: str
    errors: str
    status: int | None  # None if it had to be stopped
    seconds: float
    read_input: bool
    was_cut: bool = False
    seconds_to_start: float = 0  # until it first read or printed
    was_printing: bool = False  # when it was stopped

    @property
    def hung(self) -> bool:
        return self.status is None

    @property
    def crashed(self) -> bool:
        """Most statuses prove little by themselves: C's `void main` exits with any number."""
        return bool(self.status) and (bool(self.errors) or self.status not in range(2, 2**31))

    @property
    def stopped_early(self) -> bool:
        return self.crashed or self.hung

    def last_words(self) -> str:
        """The cause of a crash, which some languages print first and some last, and its ending."""
        lines = [line[:200] for line in (self.errors or self.output).splitlines() if line.strip()]
        cause = next((number for number, line in enumerate(lines) if CAUSE.match(line)), 0)
        start = max(0, min(cause - 1, len(lines) - 10))
        shown = lines[start:]
        shown[6:-4] = ["..."] if len(shown) > 10 else shown[6:-4]
        status = self.status or 0
        end = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        end = f"stopped after {self.seconds:.1f} s" if self.hung else end
        return "\n".join([*shown, f"({end})"])


class Program:
    def __init__(self, command: list[str], input_name: str | None, temporary: Path) -> None:
        folder, self.notes = choose_folder(named_paths(command), temporary / "copy")
        self.temporary, self.input = temporary, temporary / "input.txt"
        self.copy, self.here = folder.copy_of(folder.root), folder.copy_of(Path.cwd())
        if input_name and (path := absolute(input_name)).is_relative_to(folder.root):
            self.input = folder.copy_of(path)
        elif input_name in command:  # it lies outside the copy, so name another file in its place
            command = ["{}" if word == input_name else word for word in command]
        elif input_name:
            outside = f"{input_name} is outside what is copied. Test from a folder that holds it."
            raise CannotTestError(" ".join([outside, *self.notes]))
        folder.copy()
        self.not_copied = folder.not_copied
        self.command = [moved(word, folder).replace("{}", str(self.input)) for word in command]
        self.variables = variables(folder, temporary)
        self.process: Popen[bytes] | None = None
        self.older_pids = set(psutil.pids())
        # A file's access time shows whether the program read it, on most file systems.
        probe = temporary / "probe"
        write_unread(probe, b"?")
        self.sees_reads = bool(probe.read_bytes() and probe.stat().st_atime)

    def run(
        self,
        case: Case,
        timeout: float,
        time_to_compile: float = 0,
        is_done: Callable[[str], bool] = lambda _output: False,
    ) -> Run:
        """`time_to_compile` is added for as long as it has read nothing and printed nothing."""
        file = self.input.resolve()
        if not file.is_relative_to(self.temporary):
            raise CannotTestError("the program replaced its input by a link out of the folder.")
        write_unread(file, case.input.encode(errors="surrogateescape"))
        with file.open("rb") as stdin:

            def was_read() -> bool:
                return os.fstat(stdin.fileno()).st_atime > 0

            process, started, to_start = self.start(stdin), monotonic(), 0.0
            output, errors = Reader(process.stdout, case), Reader(process.stderr, case)
            while (status := process.poll()) is None:
                seconds = monotonic() - started
                to_start = to_start if was_read() or output.kept else seconds
                is_late = seconds > timeout + min(to_start, time_to_compile)
                if is_late or (output.is_quiet(QUIET_SECONDS) and is_done(output.text())):
                    break
                with suppress(TimeoutExpired):
                    process.wait(0.01)
            seconds, read_input = monotonic() - started, was_read()
            was_printing = status is None and not output.is_quiet(timeout / 4)
        self.kill()
        for reader in (output, errors):
            reader.join(2)
        texts = output.text(), errors.text().replace(f"{self.here}{os.sep}", "")
        was_cut = output.was_cut or errors.was_cut
        return Run(
            *texts, status, seconds, read_input, was_cut, to_start * read_input, was_printing
        )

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


def named_paths(command: list[str]) -> list[Path]:
    """Those that may lead to the user's files. An absolute one leads there only within the root."""
    values = [value for text in os.environ.values() for value in text.split(os.pathsep)]
    words = words_of(command) + [value for value in values if value.startswith("..")]
    return [absolute(word) if Path(word).anchor else Path(word) for word in words]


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


class Reader(Thread):
    """Empties a pipe. Of long output it keeps both ends, and the lines that may hold an answer."""

    def __init__(self, pipe: IO[bytes] | None, case: Case) -> None:
        super().__init__(daemon=True)
        assert pipe
        # A line is wanted if it names a part or holds a right answer, written 6599 or 6,599.
        answers = [r"\D?".join(str(number)) for number in (case.part1, case.part2)]
        self.wanted = re.compile(rf"(?i)part.{{0,4}}|(?<!\d)({'|'.join(answers)})(?!\d)".encode())
        self.pipe, self.kept, self.was_cut, self.last_read = pipe, b"", False, monotonic()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.kept, self.last_read = self.kept + chunk, monotonic()
                if len(self.kept) > MAX_OUTPUT_BYTES:
                    self.cut()

    def cut(self) -> None:
        lines = [line[-500:] for line in self.kept.splitlines(keepends=True)]
        # Lines that differ only in their other numbers are progress: the last stands for them all.
        middle = {
            (found[0], line.translate(None, b"0123456789")): line
            for line in lines[100:-100]
            if (found := self.wanted.search(line))
        }
        lines[100:-100] = list(middle.values())[-100:]
        self.kept, self.was_cut = b"".join(lines), True

    def is_quiet(self, seconds: float) -> bool:
        return monotonic() > self.last_read + seconds

    def text(self) -> str:
        return COLOUR_CODE.sub("", self.kept.decode(errors="replace")).replace("\r\n", "\n")
