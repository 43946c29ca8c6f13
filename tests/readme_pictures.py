"""`make pictures`: draw the README's pictures from generated inputs."""

from reference import generators
from samples import ROOT
from service.puzzles import draw
from service.rendering import png

for name, text in {"cave": generators.cave(4, 80), "maze": generators.maze(4, 64, 48)}.items():
    (ROOT / f"docs/{name}.png").write_bytes(png(draw(text, part=2)))
