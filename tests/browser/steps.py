"""What a user does on the page, and what they read there."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from samples import ANSWERS

# Firefox is slow to start, so all its tests go to one of pytest's workers.
FIREFOX_GROUP = pytest.mark.xdist_group("firefox")
in_firefox_too = pytest.mark.parametrize(
    "page", ["chromium", pytest.param("firefox", marks=FIREFOX_GROUP)], indirect=True
)
on_a_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)
on_a_laptop = pytest.mark.parametrize("page", ["laptop"], indirect=True)
UNDO = "Control+z"
REDO = "Control+Shift+Z"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def submit(page, text):
    page.get_by_label("Puzzle input").fill(text)
    page.keyboard.press("Control+Enter")


def open_file(page, name, content):
    page.locator("#file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def drop(page, *texts):
    """Drop a file for each text."""
    script = """texts => {
        const dataTransfer = new DataTransfer();
        for (const text of texts) dataTransfer.items.add(new File([text], "dropped.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(script, list(texts))


def check(page, text, part1="", part2=""):
    page.get_by_label("My program says").check()
    page.locator("#part1").fill(str(part1))
    page.locator("#part2").fill(str(part2))
    submit(page, text)


def expect_text(page, text):
    expect(page.locator("#input")).to_have_value(text)


def press_and_expect(page, key, *texts):
    """Press the key once for each text."""
    for text in texts:
        page.keyboard.press(key)
        expect_text(page, text)


def expect_answers(page, text):
    expect(page.locator(".answer:visible")).to_have_text(list(map(str, ANSWERS[text].values())))


def expect_picture(page):
    expect(page.locator("#legend")).to_be_visible()
    expect(page.locator("#notice")).to_be_hidden()


def view(page, text, part=1):
    submit(page, text)
    page.locator("#shown-part").get_by_label(f"Part {part}").check()
    expect_picture(page)


def go_to(page, place):
    """The readout of the cell there."""
    page.get_by_label("Go to").fill(place)
    page.keyboard.press("Enter")
    return page.locator("#cell")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def put_on_clipboard(page, text):
    script = """text => {
        document.oncopy = event => (event.clipboardData.setData("text/plain", text), false);
        document.onclick = () => document.execCommand("copy");
    }"""
    page.evaluate(script, text)
    page.locator("h1").click()
    page.evaluate("document.onclick = null")


def copied(page, name):
    """What a copy button puts on the clipboard, as seen by pasting it over the input."""
    button(page, name).first.click()
    page.locator("#input").select_text()
    page.keyboard.press("Control+v")
    return page.locator("#input").input_value()


@contextmanager
def unanswered(page, url):
    held = []
    page.route(url, lambda route: held.append(route))
    yield
    for route in held:
        route.abort()
