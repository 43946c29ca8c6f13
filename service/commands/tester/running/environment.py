"""Make the program's command and variables lead into the copy, and not to the user's files."""

import os
import re
from pathlib import Path

from service.commands import system
from service.commands.tester.running.folder import Folder
from service.commands.tester.running.listing import is_readable_file

# Names the copy. Every process of the program inherits it, which also tells us which they are.
COPY_VARIABLE = "PUZZLE_SERVICE_COPY"


def moved(text: str, folder: Folder) -> str:
    """The text, with its paths into the user's folder leading into the copy."""
    if Path(text).name != text and (tool := tool_named(text, folder)):
        return str(tool)
    targets = {str(path): str(path) for path in folder.environments}  # these stay where they are
    for name in names_of(folder.root):
        if copy := folder.copy_behind(name):
            targets.setdefault(str(name), str(copy))
    longest_first = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
    return re.sub(rf"(?<![\w./-])({longest_first})(?![\w.-])", lambda path: targets[path[0]], text)


def tool_named(text: str, folder: Folder) -> Path | None:
    """The absolute path, if the text names what runs from its own place and not from the copy."""
    for name in system.with_suffixes(text):
        if os.path.lexists(name):
            path = Path(os.path.normpath(Path(name).absolute()))
            if folder.runs_in_place(path) or any(map(path.is_relative_to, folder.environments)):
                return path
    return None


def names_of(root: Path) -> list[Path]:
    """The paths by which the user may know the root, or a folder in it."""
    shown = Path(os.environ.get("PWD", ""))  # the shell's name for this folder, perhaps by a link
    names = [root, root.resolve(), *(path for path in (shown, *shown.parents) if path.anchor)]
    return [name for name in names if name.resolve().is_relative_to(root.resolve())]


def variables(folder: Folder, temporary: Path) -> dict[str, str]:
    ours = {name: moved(value, folder) for name, value in os.environ.items()}
    python_path = [str(Path(__file__).with_name("python_startup")), ours.get("PYTHONPATH")]
    ours |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary))
    ours |= {
        COPY_VARIABLE: str(folder.copy_of(folder.root)),
        "PUZZLE_SERVICE_ORIGINAL": str(folder.root.resolve()),
        "PWD": str(folder.copy_of(Path.cwd())),
        "PYTHONPATH": os.pathsep.join(filter(None, python_path)),
        "PYTHONDONTWRITEBYTECODE": "1",  # or Python would write in the user's .venv
        "PYTHONIOENCODING": "utf-8",  # on Windows, a pipe would refuse what a terminal shows
    }
    if folder.environments or "UV_PROJECT_ENVIRONMENT" in ours:
        ours["UV_NO_SYNC"] = "1"  # or `uv run` would install the copy into the user's environment
    if cargo_builds_elsewhere():  # it would compile a case into the user's own binary
        ours |= dict.fromkeys(("CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"), f"{temporary}/target")
    return ours


def cargo_builds_elsewhere() -> bool:
    homes = [path / ".cargo" for path in (Path.cwd(), *Path.cwd().parents, Path.home())]
    homes.append(Path(os.environ.get("CARGO_HOME", ".cargo")))
    files = [home / name for home in homes for name in ("config", "config.toml")]
    settings = [file.read_text("latin-1") for file in files if is_readable_file(file)]
    settings += [name for name in os.environ if name.startswith("CARGO")]
    return any(re.search(r"(?im)^[^#\n]*(target|build)[-_]dir", text) for text in settings)
