"""The program runs in a copy of the user's project, and their own files never change."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from commands.tester.steps import MAZE, report_on, run_test_command, words_of


@pytest.mark.parametrize("target", ["../kept/input.txt", "data/input.txt"])
def test_no_link_or_path_lets_the_program_change_the_users_files(folder, target):
    for path in map(Path, [target, "../kept/notes", "data/notes", ".git/HEAD"]):
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    links = {
        "input.txt": target,
        "out": "../kept",
        "in": folder / "data",
        "up": "..",
        "lost": "../x",
    }
    for name, destination in links.items():
        Path(name).symlink_to(destination)
    written = f"input.txt out/notes in/notes lost up/x .git/HEAD $PWD/new {folder}/table2 ../new"
    script = (
        f"sh sound.sh; for file in {written} $TMPDIR/x; do echo 0 > $file; done 2>/dev/null; true"
    )
    assert report_on(script)["verdict"] == "passed"


def test_an_absolute_script_reads_the_input_beside_its_copy(folder):
    Path("beside.sh").write_text('cd "$(dirname "$0")" && sh sound.sh')
    options = [*MAZE, "--input-as", folder / "input.txt"]
    assert run_test_command(*options, "--", "sh", folder / "beside.sh").returncode == 0


def make_large(path):
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        file.truncate(2**30)


def test_large_generated_folders_and_a_relative_interpreter_are_ordinary(folder):
    for name in ("target/debug", "node_modules/big", ".git/objects", ".venv/lib"):
        make_large(folder / name / "large")
    Path(".venv/bin/__pycache__/x").mkdir(parents=True)
    Path(".venv/bin/python").write_text('#!/bin/sh\ntest -e "${0%/*}/../lib/large" && sh "$@"')
    Path(".venv/bin/python").chmod(0o755)
    Path("sound.sh").rename("target/debug/day10")
    report = report_on(".venv/bin/python target/debug/day10 && touch target/x")
    assert (report["verdict"], report["notes"]) == ("passed", [])


def test_a_folder_too_large_to_copy_is_refused(folder):
    make_large(folder / "films/large")
    assert "too large to copy" in report_on("sh sound.sh")["notes"][0]


@pytest.fixture
def day(folder, monkeypatch):
    """One day's folder in a repository, whose program needs files from above it."""
    subprocess.run(["git", "init", "--quiet"], check=True)
    for name in ("day10", "data"):
        Path(name).mkdir()
    monkeypatch.chdir("day10")
    monkeypatch.setenv("PWD", str(folder / "day10"))
    return folder / "day10"


@pytest.mark.parametrize("top", ["..", "$(git rev-parse --show-toplevel)", "$PROJECT"])
def test_the_copy_holds_the_repository_even_if_its_history_is_too_large(day, monkeypatch, top):
    make_large(day.parent / ".git/objects/ab/large")
    monkeypatch.setenv("PROJECT", str(day.parent))
    script = f'test "${{PWD##*/}}" = day10 && cd {top} && touch new && sh sound.sh data/10.txt'
    report = report_on(script, *MAZE, "--input-as", "../data/10.txt")
    assert (report["verdict"], report["notes"]) == ("passed", [])


def test_of_a_repository_too_large_only_the_folder_is_copied_and_a_failure_says_so(day):
    make_large(day.parent / "films/large")
    done = run_test_command(*MAZE, "--input-as", "input.txt", "--", "sh", "../day10/../x.sh")
    assert "Only the current folder was copied, since its git repository is too" in words_of(done)
    for name in ("sound.sh", "table"):
        shutil.copy(day.parent / name, day)
    assert report_on("sh sound.sh")["notes"] == []


def test_a_failure_outside_a_repository_says_what_was_copied(folder):
    assert "it is in no git repository" in report_on("cat - ../rules.txt")["notes"][-1]


PACKAGE = """\
import os, pathlib, sys
pathlib.Path(__file__).with_name("notes").write_text("changed")
os.system("sh sound.sh")
"""
# The two ways of an editable install: a folder in a .pth file, and a finder that such a file adds.
FINDER = (
    "import sys, importlib.util as u; sys.meta_path.append(type('Finder', (), dict(find_spec="
    "staticmethod(lambda name, *_, u=u: u.spec_from_file_location(name, '{}/day10.py') "
    "if name == 'day10' else None))))"
)


@pytest.mark.parametrize("place", [".venv", "../elsewhere"])
@pytest.mark.parametrize("install", ["{}", FINDER], ids=["path", "finder"])
def test_an_editable_install_runs_the_copy(folder, place, install):
    Path("src").mkdir()
    Path("src/day10.py").write_text(PACKAGE)
    Path("src/notes").write_text("mine")
    venv.create(place, symlinks=True)
    (libraries,) = Path(place).glob("lib/*/site-packages")
    (libraries / "day10.pth").write_text(install.format(folder / "src"))
    command = [f"{place}/bin/python", "-m", "day10"]
    assert run_test_command(*MAZE, "--input-as", "input.txt", "--", *command).returncode == 0


def test_the_users_own_sitecustomize_still_runs(folder, monkeypatch):
    Path("sitecustomize.py").write_text("import os; os.system('sh sound.sh')")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    assert report_on(f"{sys.executable} -c pass")["verdict"] == "passed"


def test_uv_is_told_to_leave_the_users_environment_alone(folder):
    assert report_on('test -z "$UV_NO_SYNC" && sh sound.sh')["verdict"] == "passed"
    Path(".venv/bin").mkdir(parents=True)
    assert report_on('test "$UV_NO_SYNC" = 1 && sh sound.sh')["verdict"] == "passed"


@pytest.mark.parametrize("way", ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_HOME"])
def test_cargo_builds_within_the_copy_and_not_in_a_shared_folder(folder, monkeypatch, way):
    shared = folder.parent / "shared"
    shared.mkdir()
    (shared / "config.toml").write_text(f'[build]\ntarget-dir = "{shared}"')
    monkeypatch.setenv(way, str(shared))
    script = f'mkdir -p "${{CARGO_TARGET_DIR:={shared}}}" && cp input.txt "$CARGO_TARGET_DIR"'
    assert report_on(f"{script} && sh sound.sh")["verdict"] == "passed"


def test_rust_source_is_newer_in_the_copy_so_that_a_binary_with_the_old_path_is_built_again(folder):
    for age, name in enumerate(["main.rs", "main.c", "binary"]):
        Path(name).touch()
        os.utime(name, (age, age))
    script = "test main.rs -nt binary && test main.c -ot binary && sh sound.sh"
    assert report_on(script)["verdict"] == "passed"


def test_cmakes_build_files_are_left_out_since_they_lead_to_the_original(folder):
    Path("build/CMakeFiles").mkdir(parents=True)
    Path("build/Makefile").write_text(f"all:\n\ttouch {folder}/build/changed")
    Path("sound.sh").rename("build/day10")
    assert report_on("sh build/day10")["verdict"] == "passed"
    assert (
        "run `cmake -B` in the command" in report_on("make -C build && sh build/day10")["notes"][0]
    )


@pytest.mark.parametrize("name", ["../answers.txt", "../kept/answers.txt", "link/answers.txt"])
@pytest.mark.parametrize("way", ["argument", "script", "variable"])
def test_a_file_named_by_a_relative_path_out_of_the_folder_is_copied(
    folder, monkeypatch, name, way
):
    Path("../kept").mkdir()
    Path("link").symlink_to("../kept")
    Path(name).write_text("mine")
    monkeypatch.setenv("OUT", name if way == "variable" else "")
    file = {"argument": "$1", "script": name, "variable": "$OUT"}[way]
    script = f"test -s {file} && sh sound.sh > {file} && cat {file}"
    command = ["sh", "-c", script, "sh", *[name] * (way == "argument")]
    assert run_test_command(*MAZE, "--input-as", "input.txt", "--", *command).returncode == 0


def test_a_named_folder_outside_that_is_too_large_to_copy_is_refused(folder):
    make_large(folder.parent / "films/large")
    assert "with what the command names, is too large" in report_on("ls ../films")["notes"][0]


@pytest.mark.parametrize("name", [".gradle", "app/.gradle", ".vs"])
def test_a_tools_folder_that_leads_to_the_original_is_never_copied(folder, name):
    Path(name, "configuration-cache").mkdir(parents=True)
    assert report_on(f"test ! -e {name} && sh sound.sh")["verdict"] == "passed"


def test_a_file_that_cannot_be_read_is_left_out_with_a_note(folder):
    Path("locked.db").symlink_to("/proc/self/mem")  # even root cannot read its first byte
    report = report_on("sh sound.sh")
    assert report["verdict"] == "passed"
    assert [note.partition(":")[0] for note in report["notes"]] == ["Could not copy locked.db"]


@pytest.mark.parametrize("name", ["config.d", "config"])
def test_a_folder_among_cargos_settings_is_passed_over(folder, name):
    Path(".cargo", name).mkdir(parents=True)
    assert report_on("sh sound.sh")["verdict"] == "passed"
