"""'My program says…': verdicts and mistakes, without the answers."""

import re

import pytest
from playwright.sync_api import expect

from browser.steps import button, check, copied, expect_picture, go_to, in_firefox_too, on_a_phone
from reference import generators
from samples import ANSWERS, CAVE, MAZE
from service.puzzles import draw, solve
from service.puzzles.registry import PUZZLES

CAVE_EXAMPLE = PUZZLES["regolith-reservoir"].example
JUNK_INSIDE = MAZE.replace("S..|", "S.7|")
# Their answers are larger than any x or y.
LARGE = {"cave": "470,30 -> 530,30\n400,40 -> 401,40", "maze": generators.maze(4, 64, 48)}


def test_each_number_gets_its_verdict(page):
    check(page, CAVE, 20, 99999999999999999)
    expect(page.locator(".verdict")).to_have_text(["20 is right", "99999999999999999 is too high"])
    expect(page.locator(".finding").last).to_contain_text("No known mistake")
    page.locator("#part2").fill("7")
    expect(page.locator("#result")).to_be_hidden()
    expect_picture(page)
    page.keyboard.press("Enter")
    expect(page.locator(".verdict").last).to_have_text("7 is too low")


def test_the_picture_turns_to_the_part_that_is_wrong(page):
    check(page, CAVE, part1=20)
    expect_picture(page)
    for part1, part2, shown in (("20", "7", "2"), ("7", "7", "2"), ("7", "", "1")):
        page.locator("#part1").fill(part1)
        page.locator("#part2").fill(part2)
        page.keyboard.press("Enter")
        expect(page.locator("#result")).to_be_visible()
        expect(page.locator("#shown-part :checked")).to_have_value(shown)


def test_a_check_takes_a_whole_number_also_as_a_float_or_with_thousands_commas(page):
    check(page, CAVE, "6,875", "-1,000,000.0")
    expect(page.locator(".verdict")).to_have_text(["6875 is too high", "-1000000.0 is too low"])
    check(page, CAVE, "20.0")
    expect(page.locator(".verdict")).to_have_text(["20.0 is right"])
    expect(page.locator("#cases")).to_be_hidden()
    check(page, CAVE)
    expect(page.locator("#parts")).to_contain_text("Enter your program's number")
    for number in ("2,0", "20.5", "0,020", "20,1400", "20.000"):
        check(page, CAVE, number)
        expect(page.locator("#part1:invalid")).to_be_focused()
        expect(page.locator("#result")).to_be_hidden()


def test_a_number_with_more_digits_than_a_check_takes_is_refused_at_its_field(page):
    for number in (f"{10**23}", f"-{10**20:,}", "0" * 21):
        check(page, CAVE, number)
        expect(page.locator("#part1:invalid")).to_be_focused()
    assert "at most 20 digits, such as 12345," in page.get_attribute("#part1", "title")
    check(page, CAVE, f"{10**20 - 1:,}", f"-{10**20 - 1}.00")
    expect(page.locator(".verdict")).to_contain_text(["too high", "too low"])


@in_firefox_too
def test_a_number_that_no_mistake_explains_brings_advice_and_cases_to_copy(page, client):
    cases = [case for case in PUZZLES["pipe-maze"].cases if case.like_real_inputs]
    advice = client.post("/v1/check?part2=999", data=MAZE).json["checks"][0]["advice"]
    check(page, MAZE, part2=999)
    expect(page.locator(".advice")).to_have_text(advice.replace("`", ""))
    expect(page.locator("#result")).not_to_contain_text("/v1")
    expect(page.locator("#test-command")).to_contain_text("puzzle-service test --puzzle pipe-maze")
    expect(page.locator(".cases summary:visible")).to_have_text(
        [f"{case.tests} part 1: {case.part1}, part 2: {case.part2}" for case in cases]
    )
    assert copied(page, "Copy") == cases[0].input


def test_a_case_that_is_tried_keeps_its_name_its_answers_and_the_list_of_the_others(page):
    check(page, CAVE, part1=999)
    for index, case in enumerate(PUZZLES["regolith-reservoir"].cases[:2]):
        item = page.locator(".cases li").nth(index)
        item.locator("summary").click()
        button(item, "Try it here").click()
        expect(page.locator("#input")).to_have_value(case.input)
        expect(page.locator("#part1")).to_have_value("")
        expect_picture(page)
        expect(page.locator("#canvas")).to_be_in_viewport()
        name = f"Test case: {case.tests} (part 1: {case.part1}, part 2: {case.part2})"
        expect(page.locator("#case-name")).to_have_text(name)
        page.locator("#part1").fill(str(case.part1))
        page.keyboard.press("Enter")
        expect(page.locator(".verdict")).to_have_text(f"{case.part1} is right")
        expect(page.locator("#case-name")).to_be_visible()
        expect(item.locator("pre")).to_be_visible()
    check(page, CAVE, part1=20)
    expect(page.locator(".verdict")).to_have_text("20 is right")
    expect(page.locator("#cases:visible, #case-name:visible")).to_have_count(0)


def test_the_verdict_stays_when_the_cases_cannot_be_fetched(page):
    page.route("**/cases", lambda route: route.abort())
    check(page, CAVE, part1=999)
    expect(page.locator("#cases")).to_contain_text("The cases could not be fetched")
    expect(page.locator(".verdict")).to_have_text("999 is too high")


@in_firefox_too
def test_a_mistake_shows_its_cell_and_its_example_and_the_input_can_be_brought_back(page, client):
    mistakes = client.post("/v1/check?part2=1", data=JUNK_INSIDE).json["checks"][0]["mistakes"]
    mistake = next(one for one in mistakes if one["id"] == "junk_not_counted")
    check(page, JUNK_INSIDE, part2=1)
    block = page.locator(".mistake", has_text="junk not counted")
    expect(block).to_contain_text(mistake["explanation"])
    expect(block).to_contain_text(f"Look at 3,1 {mistake['look_at_note']}")
    button(block, "Look at 3,1").click()
    expect(page.locator("#cell")).to_contain_text("3,1 · line 2, column 4")
    expect(page.locator("#canvas")).to_be_in_viewport()
    button(block, "Try it here").click()
    expect(page.locator("#input")).to_have_value(mistake["example"]["input"])
    expect(page.locator(".verdict")).to_contain_text(f"{mistake['example']['mistaken']} is too")
    button(page, "Bring back my input").click()
    expect(page.locator("#input")).to_have_value(JUNK_INSIDE)
    button(page, "Check").click()
    expect(page.locator(".verdict")).to_have_text("1 is too low")
    assert copied(page, "Copy the example") == mistakes[0]["example"]["input"]


@on_a_phone
def test_trying_a_mistakes_example_says_that_it_replaced_the_input_and_leads_with_it(page):
    check(page, CAVE_EXAMPLE, part2=74)
    button(page.locator(".mistake", has_text="cave too narrow"), "Try it here").tap()
    note = page.get_by_text("This example has replaced the text")
    expect(note).to_be_in_viewport(ratio=1)
    expect(note).to_contain_text("Bring back my input", use_inner_text=True)
    expect(page.locator(".mistake h4")).to_contain_text(["cave too narrow", "floor misplaced"])
    button(page, "Bring back my input").tap()
    button(page, "Check").tap()
    expect(page.locator(".verdict")).to_have_text("74 is too low")
    expect(note).to_be_hidden()


def test_an_example_says_so_when_it_replaces_another_but_not_when_the_box_was_empty(page):
    button(page, "Try Pipe Maze").click()
    expect_picture(page)
    note = page.locator("#example-note")
    expect(note).to_be_hidden()
    button(page, "Try Regolith Reservoir").click()
    expect(note).to_be_visible()
    expect(note).to_have_text("This example has replaced the text in the box.", use_inner_text=True)


@pytest.mark.parametrize("text", LARGE.values(), ids=LARGE)
def test_a_check_leaves_the_right_answers_out_of_the_document(page, tmp_path, text):
    solution = solve(text)
    counts = [solution.part1, solution.part2, solution.details.get("loop_length", solution.part2)]
    telling = {str(count - less) for count in counts for less in (0, 1)}
    (tmp_path / "input").write_text(text)
    page.get_by_label("My program says").check()
    page.locator("#part2").fill("1")
    page.locator("#file").set_input_files(tmp_path / "input")
    for part in (1, 2):
        page.locator("#shown-part").get_by_label(f"Part {part}").check()
        expect_picture(page)
        order = draw(text, part=part).order
        for x, y in (order[-1], order[len(order) // 2]):
            go_to(page, f"{x},{y}")
            document = page.locator("main").inner_html() + " " + page.input_value("#slider")
            document = re.sub(r"(?s)<pre.*?</pre>|<canvas.*?>|,(?=\d{3}\b)", "", document)
            assert not telling & set(re.findall(r"\d+", document))
            button(page, "Step back").click()


def test_swapped_numbers_are_said_to_be_so_with_no_bug_to_look_for(page):
    part1, part2 = ANSWERS[CAVE].values()
    check(page, CAVE, part2, part1)
    expect(page.locator(".verdict")).to_have_text(["The two numbers look swapped"])
    expect_picture(page)
    expect(page.locator("#cases:visible, .mistake")).to_have_count(0)
