"""The user's input is never lost, nor mixed with another: undo, redo, reload and going back."""

import pytest
from playwright.sync_api import expect

from browser.steps import (
    FIREFOX_GROUP,
    REDO,
    UNDO,
    button,
    expect_answers,
    expect_text,
    in_firefox_too,
    open_file,
    press_and_expect,
    view,
)
from samples import CAVE, MAZE
from service.puzzles.registry import PUZZLES

CAVE_EXAMPLE, MAZE_EXAMPLE = PUZZLES["regolith-reservoir"].example, PUZZLES["pipe-maze"].example


def choose_from_menu(page, command):
    """Run the browser's own undo or redo, as its Edit menu does."""
    page.locator("#input").focus()
    page.evaluate("command => document.execCommand(command)", command)


@in_firefox_too
def test_undo_and_redo_keys_pass_through_examples_pastes_and_files(page):
    button(page, "Try Regolith Reservoir").click()
    page.locator("#input").fill(CAVE)
    button(page, "Try Pipe Maze").click()
    open_file(page, "maze.txt", MAZE.encode())
    expect_answers(page, MAZE)
    press_and_expect(page, UNDO, MAZE_EXAMPLE, CAVE, CAVE_EXAMPLE, "", "")
    expect(page.locator("section:visible, #bring-back:visible")).to_have_count(0)
    press_and_expect(page, REDO, CAVE_EXAMPLE, CAVE)
    press_and_expect(page, "Control+Y", MAZE_EXAMPLE)  # as with Caps Lock on
    press_and_expect(page, "Control+y", MAZE, MAZE)
    expect(page.locator("#file-name")).to_have_text("maze.txt")


def test_menu_undo_and_redo_never_join_an_example_to_the_users_text(page):
    button(page, "Try Regolith Reservoir").click()
    page.locator("#input").fill(CAVE)
    button(page, "Try Pipe Maze").click()
    for command, text in [("undo", CAVE), ("redo", MAZE_EXAMPLE), ("undo", CAVE)]:
        choose_from_menu(page, command)
        expect_text(page, text)
    page.keyboard.press("Control+Enter")
    expect_answers(page, CAVE)


@in_firefox_too
def test_typing_is_undone_a_run_at_a_time_by_key_or_menu(page):
    page.locator("#input").press_sequentially("1,2")
    choose_from_menu(page, "undo")
    expect_text(page, "")
    choose_from_menu(page, "redo")
    expect_text(page, "1,2")
    page.keyboard.press("Home")
    page.keyboard.type("50")
    page.keyboard.press("Backspace")
    press_and_expect(page, UNDO, "501,2", "1,2")
    press_and_expect(page, "4", "41,2")  # the caret is back where the undone typing began
    press_and_expect(page, REDO, "41,2")


@in_firefox_too
def test_undo_in_the_viewer_undoes_only_the_field_that_has_the_focus(page):
    view(page, MAZE)
    page.locator("#place").press_sequentially("1,1")
    for control in ("#place", "#step-number", "#slider", "#play", "#canvas"):
        page.locator(control).focus()
        press_and_expect(page, UNDO, MAZE, MAZE)
        expect(page.locator("#place")).to_have_value("")
    expect_answers(page, MAZE)


def test_undo_brings_back_the_numbers_and_the_puzzle_with_the_text(page):
    page.get_by_label("My program says").check()
    page.locator("#input").fill(MAZE)
    page.locator("#puzzle").select_option("pipe-maze")
    page.locator("#part2").press_sequentially("17")
    button(page, "Try Regolith Reservoir").click()
    expect(page.locator("#part2")).to_have_value("")
    press_and_expect(page, UNDO, MAZE)
    expect(page.locator("#part2")).to_have_value("17")
    expect(page.locator("#puzzle")).to_have_value("pipe-maze")


def test_bring_back_passes_over_examples_and_can_be_undone(page):
    page.locator("#input").fill(CAVE)
    button(page, "Try Pipe Maze").click()
    button(page, "Try Regolith Reservoir").click()
    page.locator("#input").fill(MAZE)
    button(page, "Bring back my input").click()
    expect_text(page, CAVE)
    press_and_expect(page, UNDO, MAZE)


@pytest.mark.parametrize(
    ("page", "way"),
    [pytest.param("firefox", "reload", marks=FIREFOX_GROUP), ("chromium", "visit the docs")],
    indirect=["page"],
)
def test_the_input_and_the_one_set_aside_outlast_leaving_the_page(page, way):
    page.locator("#puzzle").select_option("pipe-maze")
    open_file(page, "maze.txt", MAZE.encode())
    expect_answers(page, MAZE)
    page.get_by_label("My program says").check()
    button(page, "Try Regolith Reservoir").click()
    if way == "reload":
        page.reload()
    else:
        page.get_by_role("link", name="API docs").click()
        page.wait_for_url("**/docs")
        page.go_back()
    expect_text(page, CAVE_EXAMPLE)
    expect(button(page, "Check")).to_be_visible()
    button(page, "Bring back my input").click()
    expect_text(page, MAZE)
    expect(page.locator("#puzzle")).to_have_value("pipe-maze")
    press_and_expect(page, UNDO, CAVE_EXAMPLE)
