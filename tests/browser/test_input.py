"""Getting a text into the page, and its results into view."""

import gzip

import pytest
from playwright.sync_api import expect

from browser.steps import (
    button,
    drop,
    expect_answers,
    in_firefox_too,
    on_a_laptop,
    on_a_phone,
    open_file,
    put_on_clipboard,
    submit,
    unanswered,
)
from samples import CAVE, MAZE
from service.puzzles import solve
from service.puzzles.registry import PUZZLES

CUT_CAVE = CAVE.replace("503,6", "503,6 ->")


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_example_button_solves_its_example(page, puzzle):
    button(page, f"Try {puzzle.title}").click()
    solution = solve(puzzle.example)
    expect(page.locator(".answer")).to_have_text([str(solution.part1), str(solution.part2)])
    expect(page.locator(".question")).to_have_text(list(puzzle.questions))
    expect(page.locator("#title")).to_have_text(puzzle.title)
    expect(page.locator("#timing")).to_contain_text("ms")


def test_markup_in_an_input_is_shown_as_text(page):
    markup = "<img src=x><b>bold</b>"
    submit(page, f"{markup}\n{MAZE}")
    expect(page.locator("#warnings")).to_contain_text(markup)
    submit(page, CAVE * 3 + markup)
    expect(page.locator("#excerpt")).to_have_text(markup)
    expect(page.locator("b, img[src=x]")).to_have_count(0)


def test_any_change_takes_the_old_results_away(page):
    for change in (
        lambda: page.locator("#input").fill(CAVE),
        lambda: page.locator("#puzzle").select_option("pipe-maze"),
        lambda: page.get_by_label("My program says").check(),
    ):
        submit(page, MAZE)
        expect(page.locator("section:visible")).to_have_count(3)
        change()
        expect(page.locator("section:visible")).to_have_count(0)


def test_one_file_can_be_dropped_but_not_two(page):
    drop(page, MAZE)
    expect_answers(page, MAZE)
    drop(page, CAVE, CAVE)
    expect(page.get_by_role("alert")).to_contain_text("2 files were dropped, and none was opened")
    expect(page.locator("#input")).to_have_value(MAZE)


def test_a_file_too_large_is_refused_by_name_and_the_refusal_stays(page, tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"." * 5 * 2**20)
    with unanswered(page, "**/v1/solve"):
        with page.expect_request("**/v1/solve"):
            drop(page, MAZE)
        with page.expect_event("requestfailed"):  # so its reply can never come
            page.locator("#file").set_input_files(tmp_path / "huge.txt")
    expect(page.locator("#detail")).to_contain_text("huge.txt was not opened")
    expect(page.locator("#hint")).to_have_text("The box above still holds dropped.txt.")
    expect(page.locator("section:visible")).to_have_count(1)


def test_a_file_that_is_not_text_is_refused_with_advice_for_its_kind(page, client):
    page.locator("#input").fill(MAZE)
    for name, content, advice in [
        ("cave.png", client.post("/v1/draw/png", data=CAVE).data, "Open the text file that holds"),
        ("cave.txt.gz", gzip.compress(CAVE.encode()), "Unpack it"),
        ("cave.txt", b"\0GITCRYPT\0\xfe\x81", "encrypted"),
    ]:
        open_file(page, name, content)
        expect(page.locator("#detail")).to_have_text(
            f"{name} was not opened: it is not plain text."
        )
        expect(page.locator("#hint")).to_contain_text(advice)
        expect(page.locator("#input")).to_have_value(MAZE)


def test_a_paste_past_the_size_limit_is_refused_in_bytes_with_no_curl_command(page, client):
    catalogue = client.get("/v1/puzzles").json
    catalogue["puzzles"][0]["limits"]["max_body_bytes"] = 1000  # megabytes take seconds to lay out
    page.route("**/v1/puzzles", lambda route: route.fulfill(json=catalogue))
    page.reload()
    expect(button(page, "Try Pipe Maze")).to_be_visible()
    submit(page, "─" * 400)
    expect(page.locator("section:visible")).to_have_text(
        "The input is too large: it has 1,200 bytes, and the limit is 1,000.", use_inner_text=True
    )


@in_firefox_too
def test_a_text_of_very_many_lines_is_solved_without_being_shown(page):
    text = "\r\n" * 60_000 + CAVE
    open_file(page, "long.txt", (text + "1,1 -> x").encode())
    expect(page.locator("#excerpt")).to_have_text("1,1 -> x")
    expect(page.locator("#to-fault")).to_be_hidden()
    put_on_clipboard(page, text)
    page.locator("#input").press("Control+v")
    page.keyboard.press("Control+Enter")
    expect_answers(page, CAVE)
    expect(page.get_by_placeholder("Too many lines to show")).to_be_empty()
    submit(page, MAZE)
    expect_answers(page, MAZE)
    for key in ("Control+z", "Control+Enter"):
        page.keyboard.press(key)
    expect_answers(page, CAVE)


@on_a_laptop
def test_second_click_of_a_double_click_does_not_hit_what_scrolled_under_it(page):
    page.locator("#input").fill(MAZE)
    box = button(page, "Solve").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # Pressing makes the page's link to the docs cover the screen, as if it had scrolled there.
    page.evaluate("""addEventListener("submit", () =>
        Object.assign(document.querySelector("nav a").style, { position: "fixed", inset: 0 }))""")
    page.mouse.dblclick(x, y)
    expect_answers(page, MAZE)
    page.wait_for_timeout(600)
    assert not page.url.endswith("/docs")
    page.mouse.click(x, y)
    page.wait_for_url("**/docs")


@on_a_phone
def test_on_a_phone_answers_and_errors_come_into_view(page):
    page.locator("#input").fill(page.locator("#input").get_attribute("placeholder"))
    assert page.locator("#input").evaluate("box => box.scrollWidth <= box.clientWidth")
    for text, outcome in {CUT_CAVE: "#problem", MAZE: "#parts"}.items():
        page.locator("#input").fill(text)
        button(page, "Solve").tap()
        expect(page.locator(outcome)).to_be_in_viewport(ratio=1)
        expect(page.locator("#input")).not_to_be_focused()
    expect(page.locator("html")).to_have_js_property("scrollWidth", 340)
