"""gunicorn's set-up for the `puzzle-service` command, whose own process becomes the master."""

import ctypes
import gc
import logging
import os
import signal
import socket
import ssl
import sys
from argparse import ArgumentError
from collections.abc import Callable, Mapping, Set
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

import gevent
from gunicorn.app.base import Application
from gunicorn.config import Config
from gunicorn.sock import ssl_context
from gunicorn.util import parse_address
from gunicorn.workers.base import Worker

from service.app import create_app
from service.serving import connections, metrics
from service.serving.gunicorn_environment import METRICS_VARIABLE, shared_memory
from service.serving.load import SILENT_SECONDS, SMALL_BYTES
from service.serving.request_log import is_writable
from service.settings import Settings, SettingsError

M_MMAP_THRESHOLD = -3  # from malloc.h

Hook = Callable[..., None]


def default_options() -> dict[str, Any]:
    return {
        "worker_class": "gevent",
        "proc_name": "puzzle-service",
        "keepalive": SILENT_SECONDS,  # under gevent this is also the time allowed for the headers
        "limit_request_line": 8190,
        "preload_app": True,  # workers share the imports, and a new one is up at once
        "control_socket_disable": True,  # that socket would need a writable home folder
        "worker_tmp_dir": shared_memory(),
    }


def our_hooks() -> dict[str, Hook]:
    return {
        "post_worker_init": prepare_worker,
        "pre_request": connections.note_request,
        "on_starting": metrics.on_starting,
        "post_fork": metrics.post_fork,
        "child_exit": metrics.child_exit,
        "on_exit": metrics.on_exit,
    }


def one_after_the_other(first: Hook, second: Hook) -> Hook:
    @wraps(first)  # gunicorn checks a hook's signature
    def both(*arguments: object) -> None:
        first(*arguments)
        second(*arguments)

    return both


def prepare_worker(worker: Worker) -> None:
    # The master passes Ctrl-C on. A worker that also got it directly would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Shrink the receive buffer: gunicorn reads all that it holds, outside our byte budget.
    for listener in worker.sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BYTES)
    # glibc would come to keep large blocks on its heap, whose gaps cost up to 90 MB under load.
    with suppress(AttributeError):  # other C libraries have no such setting
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 2 * 2**20)
    if connections.is_gevent():
        gevent.spawn(connections.drain_on_stop, worker)
        # A TLS handshake that fails is routine, but gevent would print a traceback for it.
        gevent.get_hub().NOT_ERROR += (ssl.SSLError, ConnectionError, TimeoutError)


class Server(Application):
    def __init__(self, settings: Settings, explicit: Set[str]) -> None:
        """`explicit` names the settings that the operator gave by flag or PUZZLE_ variable."""
        self.settings, self.explicit = settings, explicit
        self.cmd_args = parse_gunicorn_cmd_args()
        super().__init__()

    def load_config(self) -> None:
        """Our defaults, then GUNICORN_CMD_ARGS, then our own flags and variables."""
        self.set(default_options() | our_hooks() | {"bind": self.settings.bind})
        self.enter_folder()
        if self.cmd_args["config"]:
            self.load_config_from_file(self.cmd_args["config"])
        for name, ours in our_hooks().items():
            theirs = getattr(self.cfg, name)
            if theirs is not ours:  # the file has replaced it
                self.cfg.set(name, one_after_the_other(ours, theirs))
        self.set(self.cmd_args)
        self.set(
            {name: getattr(self.settings, name) for name in {"bind", "workers"} & self.explicit}
        )
        self.enter_folder()  # which the settings may have changed

    def enter_folder(self) -> None:
        """As gunicorn does, go to `chdir` and import from there, if any of its options is given.

        Without one there is nothing to import, and a user's own files might hide a library's.
        """
        if self.cfg.get_cmd_args_from_env():
            self.chdir()

    def reload(self) -> None:
        super().reload()
        check_metrics_folder(self.cfg)

    def set(self, options: Mapping[str, Any]) -> None:
        for name, value in options.items():
            if value is not None and name in self.cfg.settings:
                self.cfg.set(name, value)

    def load(self) -> Any:
        app = create_app(self.settings)
        gc.freeze()  # else a request now and then pays for a sweep of all that was imported
        return app

    def run(self) -> None:
        check_certificate(self.cfg)
        check_metrics_folder(self.cfg)
        inherits_sockets = {"GUNICORN_PID", "LISTEN_FDS"} & os.environ.keys()
        if not (inherits_sockets or self.cfg.check_config or self.cfg.print_config):
            check_addresses(self.cfg)
        if self.cfg.errorlog == "-":  # a full pipe would hang the master, so drop the line
            logging.getLogger("gunicorn.error").addFilter(lambda _: is_writable(sys.stderr))
        socket.setdefaulttimeout(SILENT_SECONDS)  # gunicorn sets no limit on a TLS handshake
        keep_stop_signals_across_forks()
        super().run()


def parse_gunicorn_cmd_args() -> dict[str, Any]:
    cfg = Config()
    parser = cfg.parser()
    parser.exit_on_error = False  # it would print sixty lines of usage
    try:
        options, unknown = parser.parse_known_args(cfg.get_cmd_args_from_env())
        if unknown:
            raise ValueError(f"{unknown[0]!r} is unknown")
    except (ArgumentError, ValueError) as error:
        raise SettingsError(f"GUNICORN_CMD_ARGS must be gunicorn's options: {error}") from None
    return vars(options)


def check_certificate(cfg: Config) -> None:
    """gunicorn would find the fault only in each worker, and restart it for ever."""
    try:
        if cfg.is_ssl:
            ssl_context(cfg)
    except (OSError, TypeError) as error:
        raise SettingsError(f"cannot use --certfile and --keyfile for TLS: {error}") from None


def check_metrics_folder(cfg: Config) -> None:
    """The workers would count in the new folder, and /metrics would read the old one."""
    folder = (os.environ | cfg.env).get(METRICS_VARIABLE, "")
    if Path(folder).absolute() != Path(metrics.FOLDER).absolute():
        raise SettingsError(
            f"{METRICS_VARIABLE} must be set in the environment that starts the service, and not "
            "by gunicorn's file or --env"
        )


def check_addresses(cfg: Config) -> None:
    """gunicorn would retry a busy port for five seconds, and take over a busy Unix socket."""
    for bind in cfg.bind:
        try:
            address = parse_address(bind)
            if isinstance(address, tuple):
                family = socket.AF_INET6 if ":" in address[0] else socket.AF_INET
                socket.create_server(address, family=family, reuse_port=cfg.reuse_port).close()
            elif isinstance(address, str):
                check_unix_socket(Path(address))
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise SettingsError(f"cannot listen on {bind} (--bind, PUZZLE_BIND): {cause}") from None


def check_unix_socket(path: Path) -> None:
    with socket.socket(socket.AF_UNIX) as probe:
        if not path.is_socket():
            probe.bind(str(path))
            path.unlink()
            return
        with suppress(ConnectionRefusedError):  # a killed server left it behind
            probe.connect(str(path))
            raise OSError("Address already in use")


def keep_stop_signals_across_forks() -> None:
    """A new worker starts with its master's handlers, which would swallow a signal to stop."""
    stop_signals = [signal.SIGTERM, signal.SIGINT, signal.SIGQUIT]

    def block() -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, stop_signals)

    def unblock() -> None:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, stop_signals)

    def unblock_in_worker() -> None:
        for number in stop_signals:
            signal.signal(number, lambda *_: os._exit(0))
        unblock()

    os.register_at_fork(before=block, after_in_parent=unblock, after_in_child=unblock_in_worker)
