"""The viewer, by mouse, touch and keyboard."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.steps import (
    button,
    check,
    downloaded,
    expect_picture,
    go_to,
    in_firefox_too,
    on_a_phone,
    view,
)
from browser.viewer_steps import (
    cell_read,
    cell_under,
    choose_part,
    drag,
    expect_painted,
    go_to_step,
    middle_of_canvas,
    shown_as_text,
    shows_head,
)
from reference import generators
from samples import CAVE, MAZE
from service import puzzles
from service.puzzles import draw

LARGE_MAZE = generators.maze(4, 64, 48)
WIDE_CAVE = "460,40 -> 540,40"
JUNK_INSIDE = MAZE.replace("S..|", "S.7|")
SAND_COLOUR = (0xF0, 0xB1, 0x3C)


@in_firefox_too
def test_the_mouse_reads_cells_and_zooms_and_pans_the_picture(page):
    view(page, LARGE_MAZE)
    expect_painted(page, "loop")
    x, y = middle_of_canvas(page)

    def cells_across():
        return cell_under(page, x + 200, y)[0] - cell_under(page, x, y)[0]

    at_first, under = cells_across(), cell_read(page)
    with page.expect_console_message():
        page.evaluate("addEventListener('wheel', () => console.log('turned'))")
        page.keyboard.down("Control")
        page.mouse.wheel(0, -400)
        page.keyboard.up("Control")
    assert cells_across() < at_first / 1.5
    assert cell_read(page) == under
    page.mouse.down()
    page.mouse.move(x + 90, y + 60, steps=3)
    page.mouse.up()
    assert cell_under(page, x, y) < under == cell_under(page, x + 90, y + 60)
    button(page, "Reset").click()
    x, y = middle_of_canvas(page)
    assert cells_across() == at_first


def test_the_wheel_without_ctrl_scrolls_the_page(page):
    view(page, LARGE_MAZE)
    page.mouse.move(*middle_of_canvas(page))
    page.mouse.wheel(0, -2000)
    page.wait_for_function("() => scrollY === 0")
    assert "x = 0..63, y = 0..47" in shown_as_text(page)[0]


@on_a_phone
def test_a_finger_scrolls_the_page_until_the_picture_is_zoomed(page):
    view(page, LARGE_MAZE)
    expect(page.locator("#canvas")).to_have_css("touch-action", "pan-y")
    button(page, "Zoom in").click()
    expect(page.locator("#canvas")).to_have_css("touch-action", "none")


@on_a_phone
def test_fingers_read_cells_and_zoom_and_pan_the_picture(page):
    view(page, LARGE_MAZE)
    x, y = middle_of_canvas(page)
    screen = page.context.new_cdp_session(page)

    def touch(*moments):
        for kind, offsets in zip(["Start", "Move", "End"], [*moments, []], strict=True):
            points = [{"x": x + offset, "y": y, "id": n} for n, offset in enumerate(offsets)]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def column_at(offset):
        page.touchscreen.tap(x + offset, y)
        return cell_read(page)[0]

    left, right = column_at(-30), column_at(30)
    touch([-30, 30], [-90, 90])
    assert (column_at(-90), column_at(90)) == pytest.approx((left, right), abs=1)
    touch([90], [0])
    assert column_at(0) == pytest.approx(right, abs=1)


def test_keys_move_the_marked_cell_and_step_through_the_grains(page):
    view(page, CAVE)
    page.locator("#canvas").focus()
    for key, reading in {
        "ArrowDown": "500,0 · air, source",
        "+": "500,0 · air, source",
        "ArrowLeft": "499,0 · air",
        "Shift+ArrowDown": "499,10 · air",
        "Escape": "Point at a cell to read it.",
    }.items():
        page.keyboard.press(key)
        expect(page.locator("#cell")).to_have_text(reading)
    page.keyboard.press(",")
    expect(page.locator("#caption")).to_contain_text("Grain 19 of 20")


@pytest.mark.parametrize("part", [1, 2])
def test_a_typed_grain_is_shown_at_rest_with_the_way_that_it_took(page, part):
    view(page, CAVE, part)
    for grain in (1, 9, 19):
        before = draw(CAVE, part=part, grains=grain - 1)
        x, y = before.way[-1], len(before.way) - 1
        expect(go_to_step(page, grain)).to_contain_text(f"Grain {grain} of")
        expect(page.locator("#caption")).to_contain_text(f"rests at {x},{y}.")
        expect(page.locator("#slider")).to_have_value(str(grain))
        before_rows = before.rows
        before_rows[y] = before_rows[y].replace("~", "o")
        title, rows = shown_as_text(page)
        assert rows == before_rows
        assert title.startswith(f"Part {part}, grain {grain}: x = {before.left}..")
    expect(go_to(page, f"{x},{y}")).to_have_text(f"{x},{y} · sand, grain 19, latest grain")
    expect(go_to_step(page, 0)).to_have_text("No grain is at rest.")
    expect_painted(page, "sand", False)


def test_part_1_of_a_cave_ends_on_the_first_lost_grain(page):
    view(page, CAVE)
    lost = draw(CAVE, grains=20)
    expect(page.locator("#caption")).to_contain_text(f"falls out at x = {lost.way[11]}.")
    expect_painted(page, "lost")
    assert shown_as_text(page)[1] == lost.rows


def test_a_check_shows_a_grains_number_only_if_the_user_counted_to_it(page):
    check(page, CAVE, part1=3)
    expect_picture(page)
    number, slider = page.get_by_label("grain", exact=True), page.locator("#slider")
    button(page, "Step back").click()
    expect(number).to_have_value("")
    assert shown_as_text(page)[0].startswith("Part 1, unfinished")
    expect(go_to_step(page, 2)).to_have_text("The latest grain rests at 499,7.")
    slider.press("ArrowRight")
    expect(number).to_have_value("3")
    expect(page.locator("#caption")).to_have_text("The latest grain rests at 501,7.")
    slider.fill("0.9")
    expect(number).to_have_value("")
    go_to_step(page, "1,000")
    expect(number).to_have_js_property("validationMessage", "That is past the last grain.")
    expect(go_to_step(page, 20)).to_contain_text("first to be lost")
    expect(number).to_have_value("")
    assert downloaded(page, "Download text")[0] == "regolith-reservoir-part1-finished.txt"


@in_firefox_too
def test_play_drops_grains_until_the_source_is_blocked(page):
    view(page, CAVE, part=2)
    expect(go_to(page, "500,13")).to_have_text("500,13 · floor")
    button(page, "Play").click()
    button(page, "Pause").click()
    page.locator("#slider").fill("128")
    button(page, "Step forward").click()
    x, y = draw(CAVE, part=2).order[128]
    caption = page.locator("#caption")
    expect(caption).to_have_text(f"Grain 129 of 140 rests at {x},{y}.")
    page.get_by_label("Speed").select_option("fast")
    button(page, "Play").click()
    expect(caption).to_have_text("Grain 140 of 140 rests at 500,0. The source is blocked.")
    expect(button(page, "Play")).to_be_visible()


def test_a_cave_with_rock_on_its_source_has_nothing_to_play(page):
    view(page, "499,0 -> 501,0")
    button(page, "Play").click()
    expect(page.locator("#caption")).to_have_text("No grain is at rest. The source is blocked.")
    expect(go_to(page, "500,0")).to_have_text("500,0 · rock, source")


def test_the_slider_walks_round_a_maze(page):
    view(page, MAZE)
    expect_painted(page, "ahead", False)
    page.locator("#slider").fill("5")
    expect(page.locator("#caption")).to_have_text("Step 5 of 10. The walker is at 4,1.")
    expect(go_to(page, "4,1")).to_contain_text("farthest tile, step 5")
    expect_painted(page, "ahead")


def test_a_note_says_which_way_the_walker_leaves_s(page):
    for maze, way, first_tile in [
        ("F7\nLS", "north", "1,0"),
        ("S7\nLJ", "east", "1,0"),
        ("FS\nLJ", "south", "1,1"),
    ]:
        view(page, maze)
        expect(page.locator("#scope")).to_contain_text(f"leaves it to the {way}")
        expect(go_to_step(page, 1)).to_contain_text(f"The walker is at {first_tile}.")


@pytest.mark.parametrize("part", [1, 2])
def test_a_tile_is_found_by_its_line_and_column_and_says_if_it_is_enclosed(page, part):
    view(page, "A title\n```\n\n  .╔══╗.┌\n\n\t.S.┛║..\n.╚══╝..\n```", part)
    for places, reading in {
        ("6,0", "4:9"): "6,0 · line 4, column 9 · ┌ junk, outside",
        ("(3, 1)", "line 6, column 5"): "3,1 · line 6, column 5 · ┛ junk, enclosed",
        ("x=1 y=1", "6:3"): "1,1 · line 6, column 3 · S start, hiding |",
        ("0,2", "7:1"): "0,2 · line 7, column 1 · . ground, outside",
    }.items():
        for place in places:
            go_to(page, "4,2")
            expect(go_to(page, place)).to_have_text(reading)
    for place, complaint in {"7,0": "0,0 to 6,2", "5:3": "outside", "here": "line:column"}.items():
        go_to(page, place)
        assert complaint in page.locator("#place").evaluate("box => box.validationMessage")


def test_the_text_download_holds_the_tiles_in_view_at_the_step_shown(page):
    view(page, MAZE, part=2)
    name, text = downloaded(page, "Download text")
    assert name == "pipe-maze-part2-finished.txt"
    assert text.decode() == f"Part 2, finished: x = 0..6, y = 0..2\n{draw(MAZE, part=2)}"
    choose_part(page, 1)
    go_to_step(page, 3)
    title = "Part 1, step 3: x = 0..6, y = 0..2"
    assert shown_as_text(page) == (title, [".┌─@:..", ".S..X..", ".::::.."])


def test_the_png_download_holds_the_sand_shown_and_needs_no_service(page):
    def sand_pixels():
        image = Image.open(BytesIO(downloaded(page, "Download PNG")[1])).convert("RGB")
        return {colour: pixels for pixels, colour in image.getcolors(2**24)}[SAND_COLOUR]

    view(page, CAVE, part=2)
    page.route("**/v1/**", lambda route: route.abort())
    of_140_grains = sand_pixels()
    go_to_step(page, 70)
    assert sand_pixels() / of_140_grains == pytest.approx(1 / 2, abs=0.03)


def test_a_mistakes_cell_and_note_stay_until_the_next_check(page):
    (mistake,) = [
        match
        for match in puzzles.check(JUNK_INSIDE, part2=1).checks[0].mistakes
        if match.id == "junk_not_counted"
    ]
    assert mistake.look_at_note
    check(page, JUNK_INSIDE, part2=1)
    button(page.locator(".mistake", has_text="junk not counted"), "Look at 3,1").click()
    cell, note = page.locator("#cell"), page.locator("#cell-note")
    expect(cell).to_contain_text("3,1 ·")
    x, y = middle_of_canvas(page)
    page.mouse.move(x + 110, y)
    expect(page.locator("#pointed")).to_contain_text("5,1 ·")
    expect(cell).to_contain_text("3,1 ·")
    expect(note).to_have_text(mistake.look_at_note)
    page.mouse.move(0, 0)
    page.locator("#part2").fill("7")
    button(page, "Check").click()
    expect(cell).to_have_text("Point at a cell to read it.")
    expect(note).to_be_hidden()


@pytest.mark.parametrize("height", [800, 650])
def test_go_to_brings_the_picture_and_the_readout_above_the_fold(page, height):
    page.set_viewport_size({"width": 1280, "height": height})
    view(page, CAVE)
    page.locator("#place").evaluate("box => box.scrollIntoView({ block: 'end' })")
    expect(go_to(page, "500,7")).to_be_in_viewport(ratio=1)
    expect(page.locator("#canvas")).to_be_in_viewport(ratio=1)


def test_switching_part_keeps_the_zoom_and_the_marked_cell(page):
    view(page, LARGE_MAZE)
    reading = go_to(page, "30,40").inner_text()
    _, cells_in_view = shown_as_text(page)[0].split(":")
    choose_part(page, 2)
    expect(page.locator("#cell")).to_have_text(reading)
    assert shown_as_text(page)[0] == f"Part 2, finished:{cells_in_view}"
    assert "y = 0.." not in cells_in_view


@pytest.mark.parametrize(("text", "unit"), [(MAZE, "Step"), (CAVE, "Grain")], ids=["maze", "cave"])
def test_switching_part_keeps_the_step_but_another_input_does_not(page, text, unit):
    view(page, text)
    caption = go_to_step(page, 3)
    choose_part(page, 2)
    expect(caption).to_contain_text(f"{unit} 3 of")
    view(page, text + "\n")
    expect(caption).not_to_contain_text(f"{unit} 3 of")


@in_firefox_too
def test_a_typed_step_replaces_the_one_shown_or_is_refused_with_a_reason(page):
    view(page, MAZE)
    number = page.locator("#step-number")
    number.click()
    for typed, step, complaint in [
        ("4", 4, ""),
        ("2", 2, ""),
        ("1,000", 2, "The last step is 10."),
        ("5.000", 2, "Write a whole number, such as 500."),
        ("7", 7, ""),
    ]:
        page.keyboard.type(f"{typed}\n")
        expect(page.locator("#caption")).to_contain_text(f"Step {step} of 10.")
        expect(number).to_have_js_property("validationMessage", complaint)
    number.click()  # it has the focus already
    page.keyboard.type("3")
    page.keyboard.press("Tab")
    expect(page.locator("#caption")).to_contain_text("Step 3 of 10.")
    number.click()
    page.keyboard.type("77")
    page.locator("#place").click()
    expect(page.locator("#caption")).to_have_text("The last step is 10.")
    expect(page.locator("#place")).to_be_focused()


@pytest.mark.parametrize("text", [LARGE_MAZE, WIDE_CAVE], ids=["maze", "cave"])
def test_zooming_keeps_the_step_in_view_and_entering_it_again_brings_it_back(page, text):
    view(page, text)
    go_to_step(page, 100)
    button(page, "Zoom in").click()
    for _ in range(3):
        page.locator("#canvas").press("+")
    assert shows_head(page)
    drag(page, 600 if text == WIDE_CAVE else -600)
    choose_part(page, 2)
    assert not shows_head(page)
    page.locator("#step-number").press("Enter")
    assert shows_head(page)


def test_the_legend_names_the_marks_and_the_pipe_still_to_walk(page):
    view(page, MAZE)
    expect(page.locator("#legend li")).to_contain_text(["loop still to walk", "walker"])
    view(page, CAVE)
    expect(page.locator("#legend li")).to_contain_text(["latest grain", "first lost grain"])


def test_a_note_says_when_rock_is_left_out_of_the_picture(page):
    view(page, CAVE)
    expect(page.locator("#scope")).to_be_hidden()
    view(page, CAVE + "0,5 -> 9,5")
    expect(page.locator("#scope")).to_have_text("Rock that no sand can reach is left out.")


def test_the_picture_follows_the_colour_scheme(page):
    view(page, CAVE)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect_painted(page, "rock")


def test_the_first_arrow_key_starts_from_the_walker(page):
    view(page, MAZE)
    expect(go_to_step(page, 4)).to_contain_text("The walker is at 4,0.")
    page.locator("#canvas").press("ArrowDown")
    assert cell_read(page) == (4, 0)


@pytest.mark.parametrize("width", [500, 700, 900, 1000])
def test_the_player_stays_put_as_the_pointer_leaves_the_picture(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    view(page, generators.maze(1))
    page.mouse.click(*(middle := middle_of_canvas(page)))
    page.mouse.move(middle[0] + 9, middle[1])
    expect(page.locator("#pointed")).not_to_be_empty()
    before = page.locator("#player").bounding_box()
    page.mouse.move(0, 0)
    expect(page.locator("#pointed")).to_be_empty()
    assert page.locator("#player").bounding_box() == before


def test_a_place_outside_a_maze_is_answered_in_the_terms_in_which_it_was_given(page):
    view(page, "A title\n  S-7\n  |.|\n  L-J\n")
    for place, extent in [("9,9", "0,0 to 2,2"), ("9:9", "line 2, column 3 to line 4, column 5")]:
        go_to(page, place)
        complaint = f"That is outside the picture, which runs from {extent}."
        expect(page.locator("#place")).to_have_js_property("validationMessage", complaint)
