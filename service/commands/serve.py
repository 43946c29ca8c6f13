"""`puzzle-service` with no command: check the settings, then start gunicorn."""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace

from service.commands import system
from service.settings import Settings, SettingsError, explicit_settings, load_settings


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("serving options").add_argument
    add("--bind", metavar="ADDRESS", help=f"HOST:PORT, :PORT or unix:PATH; default {Settings.bind}")
    add("--workers", metavar="N", help="default: one per usable CPU, from 2 to 8")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    if system.CANNOT_SERVE:
        raise SettingsError(system.CANNOT_SERVE)
    from service.serving import gunicorn_environment

    for number in (signal.SIGINT, signal.SIGTERM):  # until gunicorn sets its own handlers
        signal.signal(number, lambda *_: sys.exit(0))
    flags = {"bind": args.bind, "workers": args.workers}
    settings = load_settings(os.environ, **flags)
    # gunicorn takes its default from this variable when it is imported, and would crash on junk.
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)
    gunicorn_environment.prepare(os.getpid())
    # Only now, since its libraries read the environment.
    from service.commands.gunicorn_master import Server

    Server(settings, explicit_settings(os.environ, flags).keys()).run()
    return 0


def is_gunicorns(option: str) -> bool:
    """Whether gunicorn has this option. A short one may have a number attached, as in -w4."""
    if system.CANNOT_SERVE:
        return False
    os.environ.pop("WEB_CONCURRENCY", None)  # importing gunicorn would crash on junk in it
    from gunicorn.config import Config

    names = {name for setting in Config().settings.values() for name in setting.cli or ()}
    return option.rstrip("0123456789") in names
