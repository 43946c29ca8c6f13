"""The build hook, on a project of one small module, since the real one takes long to compile."""

import os
import shutil
import subprocess

import pytest

from samples import ROOT
from servers import BIN

PROJECT = """
[project]
name = "small"
version = "1"
[tool.hatch.build.targets.wheel.hooks.custom]
include = ["/small/*.py"]
"""


def build(folder, **env):
    """The exit status, and the names of the wheels."""
    (folder / "small").mkdir()
    (folder / "small/__init__.py").write_text("ANSWER = 1")
    (folder / "pyproject.toml").write_text(PROJECT)
    shutil.copy(ROOT / "hatch_build.py", folder)
    command = [BIN / "hatchling", "build", "--target", "wheel"]
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True)
    return done.returncode, [wheel.name for wheel in folder.glob("dist/*.whl")]


@pytest.mark.parametrize("env", [{"CC": "no-such-compiler"}, {"HATCH_BUILD_NO_HOOKS": "1"}])
def test_without_a_compiler_the_wheel_holds_plain_source(tmp_path, env):
    assert build(tmp_path, **env) == (0, ["small-1-py2.py3-none-any.whl"])


def test_a_compiler_that_fails_is_an_error(tmp_path):
    assert build(tmp_path, CC="false") == (1, [])
