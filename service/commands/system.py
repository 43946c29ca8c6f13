"""What differs between operating systems."""

import errno
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

import psutil

if sys.platform == "win32":
    CANNOT_SERVE = "serving needs Linux or macOS. On Windows, run it in Docker or WSL."
    CLOSED_PIPE = errno.EPIPE, errno.EINVAL
    STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    SUFFIXES = os.environ.get("PATHEXT", ".EXE").lower().split(";")
    SHELL = "cmd /c"
    HAS_SH = False
else:
    CANNOT_SERVE = ""
    CLOSED_PIPE = (errno.EPIPE,)
    STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
    SUFFIXES: list[str] = []
    SHELL = "sh -c"
    HAS_SH = True


def as_typed(words: Iterable[str]) -> str:
    """The command as it is typed into this system's shells."""
    return shlex.join(words) if HAS_SH else " ".join(map(quoted_for_windows, words))


def quoted_for_windows(word: str) -> str:
    """cmd and PowerShell give meanings to different marks, but both heed double quotes."""
    # PowerShell splits an unquoted -o.txt at its point, and 1,2 at its comma.
    if re.fullmatch(r"--?[\w-]+|(?!-)[\w./\\:-]+", word):
        return word
    # list2cmdline escapes what it must, but adds the quotes only for a word with a space.
    return '"' + subprocess.list2cmdline([f" {word}"]).removeprefix('" ')


def with_suffixes(name: str) -> list[str]:
    """The files that a command's name may stand for: on Windows, java is java.exe."""
    return [name + suffix for suffix in [*SUFFIXES, ""]]


def find_program(name: str, folder: Path, search_path: str | None) -> str:
    """Windows would look for it in our own folder, and would add no suffix but .exe."""
    names = with_suffixes(name) if Path(name).name != name else [name]  # `which` adds a bare name's
    with chdir(folder):
        found = (shutil.which(each, path=search_path) for each in names)
        return next((str(Path(path).absolute()) for path in found if path), name)


def kill_with_children(pid: int) -> None:
    with suppress(psutil.Error):  # parents first, or a shell would go on to its next command
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            with suppress(psutil.Error):
                process.kill()
    if sys.platform != "win32":  # its process group, which also holds orphans
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def on_stop_signals(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, handler)


@contextmanager
def stop_signals_ignored() -> Iterator[None]:
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
