"""axe finds no fault in any state of the page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.steps import check, expect_picture, view
from samples import CAVE, MAZE


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(
    ("page", "scheme"), [("chromium", "light"), ("phone", "dark")], indirect=["page"]
)
def test_answers_errors_and_verdicts_are_accessible(page, scheme):
    page.emulate_media(color_scheme=scheme)
    view(page, "A title\n" * 9 + CAVE)
    assert_accessible(page)
    page.locator("#input").focus()
    page.keyboard.insert_text(CAVE.replace(">", "&gt;"))  # it replaces the text, with a note
    page.keyboard.press("Control+Enter")
    expect(page.locator("mark")).to_be_visible()
    assert_accessible(page)
    check(page, MAZE, 999, 6)
    expect(page.locator("#cases")).to_be_visible()
    expect(page.locator(".mistake").first).to_be_visible()
    expect_picture(page)
    assert_accessible(page)
