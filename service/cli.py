"""The `puzzle-service` command: this process becomes the gunicorn master."""

import argparse
import ctypes
import os
import platform
import socket
import struct
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from service import __version__
from service.api import metrics
from service.app import create_app
from service.settings import Settings, SettingsError, load_settings

# Below gunicorn's 30 s, after which it would kill a sync worker that waits for a client.
SILENT_CLIENT_SECONDS = 20
M_ARENA_MAX = -8  # from glibc's malloc.h


class Server(BaseApplication):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self.settings.bind,
            "workers": self.settings.workers,
            "threads": self.settings.threads,
            "worker_class": "sync" if self.settings.threads == 1 else "gthread",
            "proc_name": "puzzle-service",
            "preload_app": True,  # workers share the imports, and a new one is up at once
            "control_socket_disable": True,  # it would need a writable home folder
            "when_ready": give_up_on_silent_clients,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return create_app(self.settings)


def give_up_on_silent_clients(master: Arbiter) -> None:
    """gunicorn's threads would wait for ever. Each connection inherits its listener's timeout."""
    timeout = struct.pack("ll", SILENT_CLIENT_SECONDS, 0)
    for listener in master.LISTENERS:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, timeout)


def share_one_heap() -> None:
    """glibc gives each thread a heap, and each would keep the memory of its largest request."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="puzzle-service",
        description="Serve answers to Regolith Reservoir and Pipe Maze over HTTP.",
        epilog="Each flag wins over its variable: PUZZLE_BIND, PUZZLE_WORKERS, PUZZLE_THREADS. "
        "The limits are PUZZLE_MAX_BODY_BYTES, PUZZLE_MAX_DEPTH, PUZZLE_MAX_TILES and "
        "PUZZLE_MAX_PICTURE_CELLS.",
    )
    parser.add_argument("--bind", metavar="HOST:PORT", help=f"default {Settings.bind}")
    parser.add_argument("--workers", metavar="N", help="default: one per usable CPU, from 2 to 8")
    parser.add_argument(
        "--threads",
        metavar="N",
        help=f"per worker, default {Settings.threads}; 1 means sync workers, for behind a proxy",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    try:
        settings = load_settings(os.environ, **vars(parser.parse_args()))
    except SettingsError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    share_one_heap()
    metrics.use_private_folder()
    Server(settings).run()
