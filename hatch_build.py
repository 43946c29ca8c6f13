"""The build compiles the solvers if there is a C compiler, and otherwise keeps the plain source."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatch_mypyc.plugin import MypycBuildHook


class CompileIfPossible(MypycBuildHook):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if has_compiler() and Path(sysconfig.get_path("include"), "Python.h").exists():
            super().initialize(version, build_data)
        else:
            self.app.display_warning("No C compiler or no Python.h: the solvers stay uncompiled.")


def has_compiler() -> bool:
    """Whether one is installed. If it then fails, so does the build."""
    if sys.platform == "win32":
        return has_visual_studio()
    command = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    path = shutil.which(command[0])
    if sys.platform == "darwin" and path and path.startswith("/usr/bin/"):
        # That is only a stub, until Xcode's tools are installed.
        return subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True).returncode == 0
    return path is not None


def has_visual_studio() -> bool:
    import setuptools  # noqa: F401, I001 (importing it provides distutils)
    from distutils.ccompiler import new_compiler

    try:
        new_compiler().initialize()
    except Exception:  # its class differs between versions of setuptools
        return False
    return True


def get_build_hook() -> type[CompileIfPossible]:
    return CompileIfPossible
