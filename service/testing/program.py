"""Run the user's program in a copy of their folder, and leave no process of it behind."""

import os
import re
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic
from typing import IO, NamedTuple

from service.puzzles.cases import Case
from service.testing.folder import CannotTestError, copy_folder

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")  # such as ESC[1;32m
MAX_OUTPUT_BYTES = 2**18


class Run(NamedTuple):
    output: str
    errors: str
    status: int | None  # None if it ran out of time
    seconds: float
    read_input: bool
    was_cut: bool = False

    @property
    def hung(self) -> bool:
        return self.status is None

    @property
    def crashed(self) -> bool:
        """A status alone proves little: C's `void main` exits with any number."""
        return self.status is not None and (self.status < 0 or bool(self.status and self.errors))

    def last_words(self) -> str:
        """The end of its error output, and how it ended."""
        status = self.status or 0
        end = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        lines = [line[:200] for line in self.errors.strip().splitlines()[-7:]]
        return "\n".join([*lines, f"({end})"])


class Program:
    def __init__(self, command: list[str], input_as: Path | None, temporary: Path) -> None:
        self.temporary, self.copy = temporary, temporary / "copy" / Path.cwd().name
        # Any word may be a path, also one within a script: sh -c "target/debug/day10 | tail".
        words = {*command, *re.findall(r"[\w./-]+", " ".join(command))}
        named = [Path(os.path.normpath(Path.cwd() / word)) for word in words]
        self.left_out = copy_folder(Path.cwd(), self.copy, named)
        self.input = self.copy / input_as if input_as else temporary / "input.txt"
        self.command = [self.moved(word).replace("{}", str(self.input)) for word in command]
        self.environment = {name: self.moved(value) for name, value in os.environ.items()} | {
            "PWD": str(self.copy),
            "TMPDIR": str(temporary),
            "PYTHONDONTWRITEBYTECODE": "1",  # or Python would write in the user's .venv
        }
        self.process: Popen[bytes] | None = None
        # A file's access time shows whether the program read it, on most file systems.
        probe = temporary / "probe"
        write_unread(probe, b"?")
        self.sees_reads = bool(probe.read_bytes() and probe.stat().st_atime)

    def moved(self, text: str) -> str:
        """The text, with its paths into the user's folder leading into the copy."""
        # The copy has other neighbours, so a path out of the folder must become absolute.
        if text.startswith(("../", "/")) and os.path.lexists(text):
            text = str(Path(text).parent.resolve() / Path(text).name)
        for name in (os.environ.get("PWD"), str(Path.cwd())):  # the first may lead through a link
            if name and Path(name).resolve() == Path.cwd() and str(self.copy) not in text:
                whole_path = rf"(?<![\w./-]){re.escape(name)}(?![\w.-])"
                text = re.sub(whole_path, lambda _: str(self.copy), text)
        return text

    def run(self, case: Case, timeout: float, time_to_compile: float = 0) -> Run:
        """`time_to_compile` is added for as long as it has read nothing and printed nothing."""
        file = self.input.resolve()
        if not file.is_relative_to(self.temporary):
            raise CannotTestError("the program replaced its input by a link out of the folder.")
        write_unread(file, case.input.encode())
        with file.open("rb") as stdin:

            def was_read() -> bool:
                return os.fstat(stdin.fileno()).st_atime > 0

            started = busy_since = monotonic()
            process = self.start(stdin)
            output, errors = Reader(process.stdout, case), Reader(process.stderr, case)
            while (status := process.poll()) is None and monotonic() < busy_since + timeout:
                if not (was_read() or output.kept):
                    busy_since = min(monotonic(), started + time_to_compile)
                with suppress(TimeoutExpired):
                    process.wait(0.01)
            seconds, read_input = monotonic() - started, was_read()
        self.kill()
        texts = output.text(), errors.text().replace(f"{self.copy}/", "")
        return Run(*texts, status, seconds, read_input, output.was_cut or errors.was_cut)

    def start(self, stdin: IO[bytes]) -> Popen[bytes]:
        try:
            self.process = Popen(
                self.command,
                cwd=self.copy,
                env=self.environment,
                stdin=stdin,
                stdout=PIPE,
                stderr=PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise CannotTestError(f"cannot run {self.command[0]!r}: {error.strerror}.") from None
        return self.process

    def kill(self) -> None:
        """Kill the process group. On Linux, a child that has left it is known by its TMPDIR."""
        if self.process:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if os.fsencode(f"TMPDIR={self.temporary}\0") in environment.read_bytes():
                    os.kill(int(environment.parent.name), signal.SIGKILL)


@contextmanager
def program_in_a_copy(command: list[str], input_as: Path | None) -> Iterator[Program]:
    with ExitStack() as clean_up:
        # These run last to first: hold back signals, kill, delete the copy, let signals through.
        clean_up.callback(signal.pthread_sigmask, signal.SIG_UNBLOCK, STOP_SIGNALS)
        temporary = clean_up.enter_context(TemporaryDirectory(prefix="puzzle-service-"))
        program = Program(command, input_as, Path(temporary).resolve())
        clean_up.callback(program.kill)
        clean_up.callback(signal.pthread_sigmask, signal.SIG_BLOCK, STOP_SIGNALS)
        yield program


def write_unread(file: Path, data: bytes) -> None:
    """Write the file with an access time of 0, which the first read of it changes."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)  # it may be read-only
    file.write_bytes(data)
    os.utime(file, (0, file.stat().st_mtime))


class Reader(Thread):
    """Empties a pipe. Of long output it keeps both ends, and the lines that may hold an answer."""

    def __init__(self, pipe: IO[bytes] | None, case: Case) -> None:
        super().__init__(daemon=True)
        assert pipe
        # A line is wanted if it names a part or holds a right answer, written 6599 or 6,599.
        answers = [r"\D?".join(str(number)) for number in (case.part1, case.part2)]
        self.wanted = re.compile(rf"[Pp]art.{{0,4}}|(?<!\d)({'|'.join(answers)})(?!\d)".encode())
        self.pipe, self.kept, self.was_cut = pipe, b"", False
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.kept += chunk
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

    def text(self) -> str:
        self.join(2)
        return COLOUR_CODE.sub("", self.kept.decode(errors="replace"))
