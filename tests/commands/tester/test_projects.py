"""The program runs in a copy of the user's project, and their own files never change."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from commands.tester.steps import MAZE, PYTHON, report_on, run_test_command, words_of
from servers import COMMAND
from service.puzzles.registry import PUZZLES

pytestmark = pytest.mark.usefixtures("few_cases")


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


def write(name, text, mode=0o644):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    Path(name).chmod(mode)


BESIDE_IT = """\
import pathlib, helper, tools.more
pathlib.Path(__file__).with_name("notes").write_text("changed")
"""


@pytest.mark.parametrize("place", ["../code", ".."])
@pytest.mark.parametrize("way", ["named", "in a script", "by a link", "beside a large folder"])
def test_a_script_outside_the_folder_is_copied_with_the_files_beside_it(folder, place, way):
    write(f"{place}/day10.py", BESIDE_IT)
    write(f"{place}/helper.py", "import os; os.system('sh sound.sh')")
    write(f"{place}/tools/more.py", "")
    write(f"{place}/notes", "mine")
    command = [*PYTHON, f"{place}/day10.py"]
    if way == "in a script":
        command = ["sh", "-c", " ".join(command)]
    if way == "by a link":
        Path("../links").mkdir()
        Path("../links/day10.py").symlink_to(Path(place, "day10.py").resolve())
        command = [*PYTHON, "../links/day10.py"]
    if way == "beside a large folder":
        make_large(Path(place, "films/large"))
    assert run_test_command(*MAZE, "--input-as", "input.txt", "--", *command).returncode == 0


def test_the_input_may_lie_beside_a_script_outside_the_folder(folder):
    write("../code/go.sh", 'sh sound.sh "$(dirname "$0")/input.txt"')
    write("../code/input.txt", PUZZLES["pipe-maze"].real_size_case.input)
    done = run_test_command("--input-as", "../code/input.txt", "--", "sh", "../code/go.sh")
    assert done.returncode == 0


def test_what_is_too_large_beside_a_script_is_named_if_the_program_then_fails(folder):
    write("../code/go.sh", 'cat input.txt "$(dirname "$0")/films/large"')
    make_large(Path("../code/films/large"))
    notes = report_on("sh ../code/go.sh")["notes"]
    assert "Only the current folder and ../code were copied" in notes[-2]
    assert notes[-1] == "Too large to copy, and so left out: ../code/films"


def test_a_text_file_outside_the_folder_is_copied_alone(folder):
    write("../kept/answers.txt", "mine")
    write("../kept/other", "mine")
    script = "test -e ../kept/answers.txt && test ! -e ../k*t/other && sh sound.sh"
    assert report_on(script)["verdict"] == "passed"


INTERPRETER = (
    '#!/bin/sh\ncd "$(dirname "$0")/../lib" && test -s runtime && {} && cd - >&2 && sh "$@"'
)


@pytest.mark.parametrize("in_a_script", [False, True])
@pytest.mark.parametrize("is_large", [False, True])
def test_an_interpreter_outside_the_folder_keeps_its_libraries(folder, in_a_script, is_large):
    """A small one is copied, so it cannot change its files. A large one runs where it is."""
    write("../jdk/bin/java", INTERPRETER.format("true" if is_large else "touch cache"), 0o755)
    write("../jdk/lib/runtime", "code")
    if is_large:
        make_large(Path("../jdk/lib/modules/large"))
    command = ["../jdk/bin/java", "sound.sh"]
    if in_a_script:
        command = ["sh", "-c", " ".join(command)]
    assert run_test_command(*MAZE, "--input-as", "input.txt", "--", *command).returncode == 0


def test_folders_that_are_nested_very_deep_are_left_out_with_a_note(folder):
    subprocess.run(["mkdir", "-p", "a/" * 1200], check=True)
    command = [COMMAND, "test", *MAZE, "--", "sh", "sound.sh", "{}"]
    done = subprocess.run(command, capture_output=True, text=True)
    subprocess.run(["rm", "-r", "a"], check=True)  # too deep for pytest's own clean-up
    assert (done.returncode, "It lies 100 folders deep" in words_of(done)) == (0, True)


def test_a_current_folder_that_is_reached_by_a_link_is_copied(folder, monkeypatch):
    """Windows names it by the mapped drive or junction, where Linux gives its real path."""
    link = folder.parent / "drive"
    link.symlink_to(folder)
    monkeypatch.setattr(Path, "cwd", staticmethod(lambda: link))
    monkeypatch.delenv("PWD")
    assert report_on(f"sh sound.sh && touch {link}/new {folder}/new")["verdict"] == "passed"
