"""The viewer past the first 100,000 grains or steps, which are all that the service lists."""

from playwright.sync_api import expect

from browser.steps import button, expect_picture, go_to, view
from browser.viewer_steps import choose_part, expect_painted, go_to_step, shown_as_text
from service.puzzles import draw

DEEP_CAVE = "499,330 -> 501,330"


def place_of_grain(number):
    way = draw(DEEP_CAVE, part=2, grains=number - 1, window=(500, 0, 500, 0)).way
    return f"{way[-1]},{len(way) - 1}"


def test_a_grain_past_those_listed_is_drawn_by_the_service(page):
    view(page, DEEP_CAVE, part=2)
    place = place_of_grain(105_000)
    expect(go_to_step(page, 105_000)).to_contain_text(f"rests at {place}.")
    expect(go_to(page, place)).to_have_text(f"{place} · sand, latest grain")


def click_download_before_the_cells_come(page, grain):
    """Gives the request for them, unanswered."""
    page.clock.install(time=0)
    view(page, DEEP_CAVE, part=2)
    page.clock.pause_at(3600)  # so that the view itself asks for nothing yet
    go_to_step(page, grain)
    held = []
    page.route("**/v1/draw/**", lambda route: held.append(route), times=1)
    with page.expect_request("**/v1/draw/**"):
        button(page, "Download text").click()
        page.clock.resume()
    return held


def test_a_download_that_has_to_wait_holds_the_view_at_the_click(page):
    held = click_download_before_the_cells_come(page, 105_000)
    go_to_step(page, 7)
    go_to(page, "500,329")
    choose_part(page, 1)
    with page.expect_download() as download:
        held[0].continue_()
    title, *rows = download.value.path().read_text().splitlines()
    assert title == "Part 2, grain 105000: x = 168..832, y = 0..332"
    assert "".join(rows).count("o") == 105_000


def test_a_download_whose_cells_do_not_come_says_so_until_the_service_answers_again(page):
    held = click_download_before_the_cells_come(page, 105_000)
    go_to_step(page, 7)
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was downloaded")
    choose_part(page, 1)
    expect(page.locator("#save-failure")).to_be_empty()


def test_slow_play_goes_on_grain_by_grain_past_those_listed(page):
    page.clock.install(time=0)
    view(page, DEEP_CAVE, part=2)
    caption = go_to_step(page, 100_000)
    page.get_by_label("Speed").select_option("slow")
    page.clock.pause_at(3600)
    button(page, "Play").click()
    page.clock.fast_forward(700)
    page.clock.fast_forward(200)  # the viewer waits a moment before it fetches
    expect(caption).to_contain_text("Grain 100,002 of")
    expect(caption).to_contain_text(f"rests at {place_of_grain(100_002)}.")


def test_a_thin_maze_is_seen_whole_and_walked_past_the_steps_listed(page, tmp_path):
    run = "-" * 59_997
    (tmp_path / "maze.txt").write_text(f"S{run}-7\n|F{run}J\nLJ{'.' * 59_998}\n")
    page.locator("#file").set_input_files(tmp_path / "maze.txt")
    expect_picture(page)
    expect_painted(page, "loop")
    assert "x = 0..59999, y = 0..2" in shown_as_text(page)[0]
    for step, place in {100_000: "19999,1", 119_999: "1,2", 120_001: "0,1"}.items():
        expect(go_to_step(page, step)).to_contain_text(f"The walker is at {place}.")
