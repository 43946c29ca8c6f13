"""A broken input: where the cursor goes, what is marked, and what the page advises."""

from playwright.sync_api import expect

from browser.steps import button, expect_answers, in_firefox_too, submit
from samples import CAVE, MAZE

CUT_CAVE = CAVE.replace("503,6", "503,6 ->")


@in_firefox_too
def test_typing_the_missing_character_at_the_cursor_mends_the_line(page):
    for text, missing in [(CAVE, ">"), (CAVE, "-"), (CAVE + "1,5 -> 1,7", "5"), (MAZE, "\n")]:
        before, _, after = text.rstrip().rpartition(missing)
        page.locator("#input").fill(before + after)
        button(page, "Solve").click()
        expect(page.locator("#input")).to_be_focused()
        page.keyboard.type(missing)
        expect(page.locator("#input")).to_have_value(text.rstrip())
        expect(page.locator("#problem")).to_be_hidden()
    page.keyboard.press("Control+Enter")
    expect_answers(page, MAZE)


def test_a_row_of_the_wrong_length_gets_no_mark_and_no_cursor_at_its_end(page):
    rows = MAZE.splitlines(keepends=True)
    for odd_row in ("." + rows[2], rows[2][1:]):
        page.locator("#input").fill("".join([*rows[:2], odd_row, *rows[3:]]))
        button(page, "Solve").click()
        expect(page.locator("#problem")).to_contain_text("anywhere")
        expect(page.locator("mark")).to_have_count(0)
        expect(page.locator("#input")).not_to_be_focused()
        button(page, "Go to the start of that row").click()
        expect(page.locator("#input")).to_have_js_property("selectionEnd", len(rows[0] + rows[1]))


def test_enter_twice_on_solve_leaves_the_text_alone(page):
    page.locator("#input").fill(CUT_CAVE)
    page.keyboard.press("Tab")
    for _ in range(2):
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Line 1")
    expect(page.locator("#input")).to_have_value(CUT_CAVE)
    button(page, "Put the cursor there").click()
    page.keyboard.type("500,6")
    expect(page.locator("#input")).to_have_value(CUT_CAVE.replace("->\n", "->500,6\n"))


def test_the_bad_character_is_marked_however_far_along(page):
    good = "\ufeffTitle 🎄\n" + "1,1 -> " * 30 + "1,1\n"
    submit(page, good.replace("1,1\n", "1,🎄1\n"))
    expect(page.locator("#excerpt mark")).to_have_text("🎄")
    expect(page.locator("#excerpt")).to_contain_text("-> 1,🎄1")
    page.keyboard.press("Delete")
    expect(page.locator("#input")).to_have_value(good)


def test_advice_speaks_of_the_page_and_not_of_curl(page):
    page.locator("#puzzle").select_option("regolith-reservoir")
    for text, advice in {
        CAVE.replace("\n", ""): "with its line breaks",
        "input.txt": "Open a file",
        "@input.txt": "Open a file",
        '{"input": "1,1 -> 1,2"}': "text alone",
        "input=1%2C1": "text alone",
        CAVE.replace("\n", "\\n"): "real line break",
        "\0".join(CAVE): "UTF-8",
        MAZE: "in the menu",
    }.items():
        submit(page, text)
        expect(page.locator("#hint:visible")).to_contain_text(advice)
        said = page.locator("#problem").inner_text()
        assert not [word for word in ("curl", "--data", "Content-Type", "shell") if word in said]


def test_advice_is_chosen_by_the_hint_code_whatever_the_wording(page):
    problem = {"detail": "Refused.", "hint": "This is a file name, all on one line."}
    page.route(
        "**/v1/solve",
        lambda route: route.fulfill(
            status=422, content_type="application/problem+json", json=problem
        ),
    )
    for code, advice in {"other_puzzle": "in the menu", "a_later_code": problem["hint"]}.items():
        problem["hint_code"] = code
        submit(page, CAVE)
        expect(page.locator("#hint:visible")).to_contain_text(advice)
