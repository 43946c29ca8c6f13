"""Python runs this file when it starts, since the tested program has its folder in PYTHONPATH.

An editable install leads to the user's own source, wherever the program runs. Import its copy.
"""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location


def in_the_copy(path: str) -> str:
    original = os.environ["PUZZLE_SERVICE_ORIGINAL"] + os.sep
    real = os.path.realpath(path)
    copied = os.environ["PUZZLE_SERVICE_COPY"] + os.sep + real[len(original) :]
    return copied if real.startswith(original) and os.access(copied, os.F_OK) else path


class CopyFinder:
    def find_spec(self, *query: object) -> object:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:  # type: ignore[arg-type]
            spec = hasattr(finder, "find_spec") and finder.find_spec(*query)  # type: ignore[arg-type]
            if spec:
                path = spec.has_location and spec.origin and in_the_copy(spec.origin)
                return (
                    spec_from_file_location(spec.name, path)
                    if path and path != spec.origin
                    else spec
                )
        return None


sys.path[:] = [in_the_copy(path) for path in sys.path if not path.endswith("python_startup")]
sys.meta_path.insert(0, CopyFinder())  # type: ignore[arg-type]
# As in a terminal, so that a program that has to be stopped does not lose what it printed.
if hasattr(sys.stdout, "reconfigure"):
    sys.stdout.reconfigure(line_buffering=True)
hidden = PathFinder.find_spec("sitecustomize")  # the one that this file hides, if any
if hidden and hidden.loader:
    hidden.loader.exec_module(module_from_spec(hidden))
