"""The viewer on pictures that it cannot fetch whole.

The service here has a low picture limit, so that small and quick inputs are past it.
"""

import re

import pytest
from playwright.sync_api import expect

import servers
from browser.steps import button, expect_picture, go_to, view
from browser.viewer_steps import (
    choose_part,
    drag,
    expect_painted,
    go_to_step,
    shown_as_text,
    shows_head,
)
from reference import generators
from service.puzzles import draw

DEEP_CAVE = "490,200 -> 510,200"


@pytest.fixture(scope="module")
def server():
    with servers.service("--workers", "1", env={"PUZZLE_MAX_PICTURE_CELLS": "20000"}) as started:
        yield started


@pytest.fixture(autouse=True)
def page_knows_the_limit(page):
    expect(button(page, "Try Pipe Maze")).to_be_visible()


def test_a_large_cave_opens_on_an_overview_and_zooms_to_single_cells(page):
    view(page, DEEP_CAVE, part=2)
    expect(page.locator("#scope")).to_contain_text("Each dot stands for 3")
    assert shown_as_text(page) == (
        "Part 2, finished: x = 298..702, y = 0..202, in squares 3 cells wide",
        draw(DEEP_CAVE, part=2, scale=3).rows,
    )
    for colour in ("sand", "rock", "floor"):
        expect_painted(page, colour)
    expect(go_to(page, "500,201")).to_have_text("500,201 · air")
    expect(page.locator("#scope")).not_to_contain_text("Each dot")
    button(page, "Reset").click()
    expect(page.locator("#cell")).to_have_text("500,201 · air")


def test_the_readout_says_loading_only_while_the_cell_is_on_its_way(page):
    view(page, DEEP_CAVE, part=2)
    page.route("**/v1/draw/**", lambda route: route.abort(), times=1)
    expect(go_to(page, "600,150")).to_have_text("600,150 · not loaded")
    expect(page.locator("#notice")).to_contain_text("This view is incomplete")
    expect_painted(page, "sand")
    expect(button(page, "Download text")).to_be_disabled()
    button(page, "Reset").click()
    expect(page.locator("#cell")).to_have_text("600,150 · zoom in on it to read it")
    expect_picture(page)


def test_a_view_that_failed_to_load_can_be_tried_again(page):
    view(page, DEEP_CAVE, part=2)
    page.route("**/v1/draw/**", lambda route: route.abort(), times=1)
    cell = go_to(page, "600,150")
    button(page, "Try again").click()
    expect(cell).to_have_text("600,150 · sand")


def test_a_place_outside_a_deep_cave_is_told_the_pictures_true_extent(page):
    view(page, DEEP_CAVE)
    go_to(page, "600,150")
    assert "489,0 to 511,200" in page.locator("#place").evaluate("box => box.validationMessage")


def test_playing_and_zooming_fetch_the_order_only_once(page):
    view(page, DEEP_CAVE)
    urls = []
    page.on("request", lambda request: urls.append(request.url))
    choose_part(page, 2)
    expect(go_to(page, "600,150")).to_have_text("600,150 · sand")
    button(page, "Play").click()
    expect(page.locator("#caption")).to_have_text(re.compile(r"rests at \d+,\d+\.$"))
    assert shows_head(page)
    assert len(urls) > 2
    assert len([url for url in urls if "order=false" not in url]) == 1


def test_play_follows_the_walker_at_the_users_zoom_until_they_drag_the_view(page):
    page.clock.install()
    view(page, generators.maze(1, 200, 200))
    go_to(page, "100,100")
    button(page, "Play").click()
    page.locator("#canvas").dispatch_event("wheel", {"ctrlKey": True, "deltaY": -200})
    page.clock.fast_forward(10_000)
    assert shows_head(page)
    assert len(shown_as_text(page)[1]) < 20
    button(page, "Play").click()
    drag(page, 100)
    page.clock.fast_forward(10_000)
    assert not shows_head(page)


def test_a_grain_past_the_limit_shows_all_the_sand_and_a_note_says_so(page):
    view(page, DEEP_CAVE, part=2)
    expect(go_to_step(page, 20_000)).to_contain_text("Grain 20,000 of 40,")
    expect(go_to_step(page, 20_001)).to_contain_text("The source is blocked.")
    expect(page.locator("#scope")).to_contain_text("after the first 20,000 come all at once")
