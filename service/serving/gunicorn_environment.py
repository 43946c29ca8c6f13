"""Set the environment variables that gunicorn and prometheus_client read for themselves.

The command calls `prepare`. Under a plain `gunicorn` command, importing this module does, since
none of our code runs any earlier there. Any other program's environment is left alone.
"""

import atexit
import os
import shutil
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

from service.settings import SettingsError

METRICS_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
OWN_FOLDER_PREFIX = "puzzle-service-metrics-"
SHARED_MEMORY = "/dev/shm"
# prometheus_client maps its files into memory, and a write to a full disk would kill the worker.
MIN_FREE_BYTES = 256 * 1024


def prepare(master_pid: int) -> None:
    # gunicorn answers 500 to every path outside SCRIPT_NAME, so the app handles the prefix itself.
    script_name = os.environ.pop("SCRIPT_NAME", "")
    if script_name and not os.environ.get("PUZZLE_URL_PREFIX", "").strip():
        os.environ["PUZZLE_URL_PREFIX"] = script_name
    # With no usable folder the variable stays unset, and each worker counts for itself.
    if folder := named_metrics_folder() or own_metrics_folder(master_pid):
        os.environ[METRICS_VARIABLE] = str(folder.absolute())


def named_metrics_folder() -> Path | None:
    """The folder that the operator chose for the workers' metrics, unless it is full."""
    name = os.environ.pop(METRICS_VARIABLE, "")
    if not name:
        return None
    with suppress(OSError):
        Path(name).mkdir(parents=True, exist_ok=True)
    if not os.access(f"{name}/", os.W_OK):
        raise SettingsError(f"{METRICS_VARIABLE} must be a writable folder, not {name!r}")
    return Path(name) if has_room(name) else None


def own_metrics_folder(master_pid: int) -> Path | None:
    """A folder named after the master, so that each of its workers finds the same one."""
    with suppress(OSError):
        parent = shared_memory() or tempfile.gettempdir()
        folder = Path(parent, f"{OWN_FOLDER_PREFIX}{master_pid}")
        folder.mkdir(0o700, exist_ok=True)
        if folder.lstat().st_uid == os.getuid() and has_room(parent):  # not another user's
            atexit.register(remove_with_master, folder, master_pid)
            return folder
    return None


def remove_with_master(folder: Path, master_pid: int) -> None:
    """This also runs after a refused start, which none of gunicorn's hooks sees."""
    if os.getpid() == master_pid:
        shutil.rmtree(folder, ignore_errors=True)


def shared_memory() -> str | None:
    """A folder that is writable in a read-only container, and when the temp folder is full."""
    return SHARED_MEMORY if os.access(SHARED_MEMORY, os.W_OK) and has_room(SHARED_MEMORY) else None


def has_room(folder: str) -> bool:
    try:
        disk = os.statvfs(folder)
    except OSError:
        return False
    return disk.f_bavail * disk.f_frsize >= MIN_FREE_BYTES


if os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn"):
    # A worker has a SIGTERM handler by now. The master, which imports us under --preload, has not.
    is_worker = callable(signal.getsignal(signal.SIGTERM))
    prepare(os.getppid() if is_worker else os.getpid())
