"""Lines that are pasted or dropped into a text never join it unless the user asks for that."""

import pytest
from playwright.sync_api import expect

from browser.steps import (
    REDO,
    UNDO,
    button,
    expect_answers,
    expect_text,
    in_firefox_too,
    on_a_phone,
    open_file,
    press_and_expect,
    put_on_clipboard,
    submit,
)
from samples import CAVE, MAZE

FIRST_LINE = "490,20 -> 510,20\n"
LAST_LINE = "480,30 -> 520,30\n"
EARLIER = FIRST_LINE + LAST_LINE
ADD_INSTEAD = "Add them to that text instead"


def paste(page, text, *keys):
    """The keys first move the caret, or select."""
    put_on_clipboard(page, text)
    page.locator("#input").focus()
    for key in (*keys, "Control+v"):
        page.keyboard.press(key)


def drop_from_another_program(page, text):
    box = page.locator("#input").bounding_box()
    data = {"items": [{"mimeType": "text/plain", "data": text}], "dragOperationsMask": 1}
    place = {"x": box["x"] + 50, "y": box["y"] + 100}
    screen = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        screen.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})


def note(page):
    return page.locator("#pasted")


@in_firefox_too
def test_pasted_lines_replace_the_text_and_a_button_adds_them_at_the_caret_instead(page):
    submit(page, EARLIER)
    paste(page, CAVE.replace("\n", "\r\n"), "Control+Home", "ArrowDown")
    expect_text(page, CAVE)
    expect(page.get_by_role("status").first).to_contain_text("replaced the text")
    page.keyboard.press("Control+Enter")
    expect_answers(page, CAVE)
    expect(note(page)).to_contain_text("replaced the text")
    button(page, ADD_INSTEAD).press("Enter")
    expect_text(page, FIRST_LINE + CAVE + LAST_LINE)
    expect(page.locator("#pasted:visible, #result:visible")).to_have_count(0)
    expect(button(page, "Solve")).to_be_focused()
    press_and_expect(page, UNDO, CAVE, EARLIER)
    expect(note(page)).to_be_hidden()
    press_and_expect(page, REDO, CAVE)
    expect(note(page)).to_be_visible()
    button(page, "Bring back my input").click()
    expect_text(page, EARLIER)
    expect(note(page)).to_be_hidden()


def test_pasted_lines_replace_a_file_and_an_edited_example(page):
    button(page, "Try Regolith Reservoir").click()
    page.locator("#input").press("Enter")
    paste(page, CAVE)
    expect_text(page, CAVE)
    open_file(page, "cave.txt", EARLIER.encode())
    expect(page.locator("#file-name")).to_have_text("cave.txt")
    paste(page, CAVE)
    expect_text(page, CAVE)
    expect(note(page)).to_be_visible()
    expect(page.locator("#file-name")).to_be_empty()


def select(page, start, end):
    page.locator("#input").evaluate(f"box => (box.focus(), box.setSelectionRange({start}, {end}))")


def commit_as_a_phones_keyboard(page, text):
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "4", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": text})


def insert_by_script(page, text):
    page.evaluate("text => document.execCommand('insertText', false, text)", text)


WAYS = {
    "paste": lambda page, text: page.keyboard.press("Control+v"),
    "typed at once": lambda page, text: page.keyboard.insert_text(text),
    "script": insert_by_script,
}
# A word, a line, a line end, one character as after a click that slips, and all but one.
SELECTIONS = [(0, 3), (0, len(FIRST_LINE)), (16, 17), (20, 21), (1, len(EARLIER))]


def expect_the_rule_for_each_selection(page, insert):
    put_on_clipboard(page, CAVE)
    for start, end in SELECTIONS:
        page.locator("#input").fill(EARLIER)
        select(page, start, end)
        insert(page, CAVE)
        expect_text(page, CAVE)
        button(page, ADD_INSTEAD).click()
        expect_text(page, EARLIER[:start] + CAVE + EARLIER[end:])


@in_firefox_too
@pytest.mark.parametrize("way", WAYS)
def test_lines_replace_the_text_whatever_part_of_it_is_selected(page, way):
    expect_the_rule_for_each_selection(page, WAYS[way])


def test_lines_that_a_phones_keyboard_commits_replace_the_text_whatever_is_selected(page):
    expect_the_rule_for_each_selection(page, commit_as_a_phones_keyboard)


@in_firefox_too
def test_one_line_or_a_paste_over_everything_or_into_an_empty_box_is_an_ordinary_edit(page):
    for text, keys, result in [
        (EARLIER, [], EARLIER),
        (FIRST_LINE, [], EARLIER + FIRST_LINE),
        (FIRST_LINE + CAVE, ["Control+a"], FIRST_LINE + CAVE),  # which starts as the old text did
    ]:
        paste(page, text, *keys)
        expect_text(page, result)
        expect(note(page)).to_be_hidden()


def test_lines_too_many_to_show_replace_the_text_too(page):
    page.locator("#input").fill(EARLIER)
    paste(page, CAVE + "\n" * 60_000, "Shift+ArrowUp")
    expect(note(page)).to_be_visible()
    expect(page.get_by_role("status").first).to_contain_text("replaced the text")
    page.keyboard.press("Control+Enter")
    expect_answers(page, CAVE)


@in_firefox_too
def test_lines_that_are_cut_and_pasted_within_the_box_only_move(page):
    page.locator("#input").fill(EARLIER + CAVE)
    select(page, 0, len(EARLIER))
    for key in ("Control+x", "Control+End", "Enter", "Control+v"):
        page.keyboard.press(key)
    expect_text(page, f"{CAVE}\n{EARLIER}")
    expect(note(page)).to_be_hidden()


def test_each_press_of_bring_back_goes_one_paste_further_back(page):
    page.locator("#input").fill(CAVE)
    paste(page, EARLIER)
    paste(page, MAZE)
    button(page, "Bring back my input").click()
    press_and_expect(page, UNDO, MAZE)
    for text in (EARLIER, CAVE):
        button(page, "Bring back my input").click()
        expect_text(page, text)
    expect(button(page, "Bring back my input")).to_be_hidden()


def test_two_caves_with_a_blank_line_between_them_get_a_warning(page):
    submit(page, f"{EARLIER}\n{CAVE}")
    expect(page.get_by_label("Warnings")).to_contain_text("Line 3: This blank line divides")


def test_the_offer_to_add_pasted_lines_lasts_until_the_text_is_edited(page):
    page.locator("#input").fill(MAZE)
    paste(page, EARLIER)
    paste(page, CAVE)
    page.keyboard.type("5")
    expect(note(page)).to_be_hidden()
    press_and_expect(page, UNDO, CAVE)
    page.get_by_label("My program says").check()
    page.locator("#part1").fill("20")
    button(page, ADD_INSTEAD).click()
    expect_text(page, EARLIER + CAVE)
    expect(page.locator("#part1")).to_have_value("20")


def test_dropped_lines_replace_the_text_and_the_button_adds_them_where_they_fell(page):
    for key in ("Control+a", "Control+Home"):
        page.locator("#input").fill(EARLIER)
        page.keyboard.press(key)
        drop_from_another_program(page, CAVE)
        expect_text(page, CAVE)
    button(page, ADD_INSTEAD).click()
    expect_text(page, EARLIER + CAVE)


def test_lines_that_are_dragged_within_the_box_only_move(page):
    page.locator("#input").fill(CAVE + EARLIER)
    for key in ("Control+Home", "Shift+ArrowDown", "Shift+ArrowDown"):
        page.keyboard.press(key)
    box = page.locator("#input").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 50, box["y"] + 150, steps=3)
    page.mouse.up()
    expect_text(page, EARLIER + CAVE)
    drop_from_another_program(page, CAVE)
    expect_text(page, CAVE)


@on_a_phone
def test_lines_that_a_phones_keyboard_types_at_once_replace_the_text_with_a_note_in_view(page):
    page.locator("#input").fill(EARLIER)
    page.keyboard.insert_text(CAVE)
    expect_text(page, CAVE)
    expect(note(page)).to_be_in_viewport(ratio=1)
    expect(page.locator("html")).to_have_js_property("scrollWidth", 340)
    button(page, ADD_INSTEAD).tap()
    expect_text(page, EARLIER + CAVE)
