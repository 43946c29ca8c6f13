"""Make the program's command and variables lead into the copy, and not to the user's files."""

import os
import re
from pathlib import Path

from service.commands.tester.folder import Folder, is_installed_tool, is_readable_file

# Names the copy. Every process of the program inherits it, which also tells us which they are.
COPY_VARIABLE = "PUZZLE_SERVICE_COPY"


def moved(text: str, folder: Folder) -> str:
    """The text, with its paths into the user's folder leading into the copy."""
    if Path(text).name != text and os.path.lexists(text):
        path = Path(text).parent.resolve() / Path(text).name
        if is_installed_tool(path) or any(map(path.is_relative_to, folder.environments)):
            return str(path)
    shown = Path(os.environ.get("PWD", ""))  # the shell's name for this folder, perhaps by a link
    names = [folder.root, *folder.environments, *(p for p in (shown, *shown.parents) if p.anchor)]
    targets = {
        str(name): name if name in folder.environments else folder.copy_of(real)
        for name in names
        if (real := name.resolve()).is_relative_to(folder.root)
    }
    longest_first = "|".join(map(re.escape, sorted(targets, key=len, reverse=True)))
    return re.sub(rf"(?<![\w./-])({longest_first})(?![\w.-])", lambda m: str(targets[m[0]]), text)


def variables(folder: Folder, temporary: Path) -> dict[str, str]:
    ours = {name: moved(value, folder) for name, value in os.environ.items()}
    python_path = [str(Path(__file__).with_name("python_startup")), ours.get("PYTHONPATH")]
    ours |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(temporary)) | {
        COPY_VARIABLE: str(folder.copy_of(folder.root)),
        "PUZZLE_SERVICE_ORIGINAL": str(folder.root),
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
