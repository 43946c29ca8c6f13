"""The parts of service/ import only downwards, and what must start quickly imports little."""

import re
import subprocess
import sys

import pytest

from samples import ROOT

FROM_THE_BOTTOM = ["puzzles", "rendering", "settings", "serving", "api", "app", "commands"]
SERVICE = ROOT / "service"


def test_no_part_imports_one_above_it():
    for file in set(SERVICE.rglob("*.py")) - {SERVICE / "__init__.py"}:
        part = file.relative_to(SERVICE).parts[0].removesuffix(".py")
        above = set(FROM_THE_BOTTOM[FROM_THE_BOTTOM.index(part) + 1 :])
        imports = re.findall(r"(?:from|import) service(\.\w+| import .*)", file.read_text("utf-8"))
        assert not above & set(re.findall(r"\w+", " ".join(imports))), file


@pytest.mark.parametrize("module", ["main", "health_check"])
def test_a_command_starts_with_no_web_library(module):
    code = f"import sys, service.commands.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-Pc", code], text=True).split()
    assert not {"flask", "werkzeug", "marshmallow", "gunicorn", "gevent"} & set(loaded)


def test_no_step_of_the_tester_imports_a_later_one():
    steps = ["running", "reading", "judging", "presenting"]
    for index, step in enumerate(steps):
        for file in (SERVICE / "commands/tester" / step).glob("*.py"):
            imported = re.findall(r"from service.commands.tester.(\w+)", file.read_text("utf-8"))
            assert not set(imported) & set(steps[index + 1 :]), file
