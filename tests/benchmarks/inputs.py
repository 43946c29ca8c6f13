"""The inputs to time, each with its answers from the naive oracle."""

from pathlib import Path

from reference import cave, generators, maze

CAVE, MAZE = "regolith-reservoir", "pipe-maze"
GENERATE = {
    CAVE: lambda seed, area=1: generators.cave(seed, round(170 * area**0.5)),
    MAZE: lambda seed, area=1: generators.maze(seed, *[round(140 * area**0.5)] * 2),
}
ORACLE = {CAVE: lambda text: cave.answers(text, resume=True), MAZE: maze.answers}
# Smaller files in a folder of real inputs are the puzzles' examples.
REAL_BYTES = 2000


def with_answers(puzzle, texts):
    return [(text, ORACLE[puzzle](text)) for text in texts]


def rotation(puzzle, folder=None):
    """Different inputs of real size: one repeated input would train the branch predictor."""
    if folder is None:
        return with_answers(puzzle, map(GENERATE[puzzle], range(12)))
    files = [file for file in Path(folder, puzzle).iterdir() if file.stat().st_size > REAL_BYTES]
    return with_answers(puzzle, [file.read_bytes().decode() for file in sorted(files)])
