"""`make pictures`: draw the README's pictures from generated inputs. Needs chromium."""

from playwright.sync_api import sync_playwright

import servers
from browser.conftest import CHROMIUM, QUIET
from browser.steps import button, go_to, view
from reference import generators
from samples import ROOT
from service.puzzles import draw
from service.rendering import png

(ROOT / "docs/maze.png").write_bytes(png(draw(generators.maze(4, 64, 48), part=2)))

with servers.service() as server, sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
    page = browser.new_page(viewport={"width": 1080, "height": 780}, device_scale_factor=1.5)
    page.goto(server.url)
    view(page, generators.cave(4, 50), part=2)
    page.locator("#slider").fill("1650")
    go_to(page, "497,19")
    button(page, "Reset").click()
    page.mouse.move(0, 0)
    page.locator("#viewer").screenshot(path=ROOT / "docs/viewer.png")
