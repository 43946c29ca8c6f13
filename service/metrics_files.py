"""gunicorn hooks that look after prometheus_client's files, such as `counter_PID.db`."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from gunicorn.arbiter import Arbiter
from gunicorn.workers.base import Worker
from prometheus_client.multiprocess import mark_process_dead

from service.gunicorn_environment import OWN_FOLDER_PREFIX
from service.metrics import FOLDER


def on_starting(master: Arbiter) -> None:
    if not master.master_pid:  # after SIGUSR2, the new master carries on the old one's counts
        for file in files_of_dead_processes():
            file.unlink()
    if FOLDER and is_own(FOLDER):
        os.chown(FOLDER, master.cfg.uid, master.cfg.gid)  # for --user


def post_fork(_master: Arbiter, worker: Worker) -> None:
    """Carry on a dead worker's counts. New files for each restart would slow every scrape."""
    for file in files_of_dead_processes():
        kind = file.stem.rpartition("_")[0]
        own = file.with_stem(f"{kind}_{worker.pid}")
        if kind in ("counter", "histogram") and not own.exists():
            with suppress(FileNotFoundError):  # another new worker took it first
                file.rename(own)


def child_exit(_master: Arbiter, worker: Worker) -> None:
    mark_process_dead(worker.pid, FOLDER)  # type: ignore[no-untyped-call]


def on_exit(master: Arbiter) -> None:
    has_other_master = master.master_pid or master.reexec_pid
    if FOLDER and is_own(FOLDER) and not has_other_master:
        shutil.rmtree(FOLDER, ignore_errors=True)


def is_own(folder: str) -> bool:
    return Path(folder).name.startswith(OWN_FOLDER_PREFIX)


def files_of_dead_processes() -> list[Path]:
    kinds = ("counter", "histogram", "gauge_livesum") if FOLDER else ()
    files = [file for kind in kinds for file in Path(str(FOLDER)).glob(f"{kind}_[0-9]*.db")]
    return [file for file in files if not is_running(int(file.stem.rpartition("_")[2]))]


def is_running(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
