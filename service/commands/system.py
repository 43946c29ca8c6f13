"""What differs between operating systems."""

import errno
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import chdir, suppress
from pathlib import Path

import psutil

if sys.platform == "win32":
    CANNOT_SERVE = "serving needs Linux or macOS. On Windows, run it in Docker or WSL."
    CLOSED_PIPE = errno.EPIPE, errno.EINVAL
    STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    SUFFIXES = os.environ.get("PATHEXT", ".EXE").lower().split(";")
    SHELL = "cmd /c"
    as_typed = subprocess.list2cmdline
else:
    CANNOT_SERVE = ""
    CLOSED_PIPE = (errno.EPIPE,)
    STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
    SUFFIXES: list[str] = []
    SHELL = "sh -c"
    as_typed = shlex.join


def find_program(name: str, folder: Path, search_path: str | None) -> str:
    """Windows would look for it in our own folder, and would add no suffix but .exe."""
    suffixes = SUFFIXES if Path(name).name != name else []  # `which` adds them to a bare name
    with chdir(folder):
        found = (shutil.which(name + suffix, path=search_path) for suffix in [*suffixes, ""])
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
