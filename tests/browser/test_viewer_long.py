"""The viewer past the first 100,000 grains or steps, which are all that the service lists."""

from playwright.sync_api import expect

from browser.steps import button, expect_picture, go_to, view
from browser.viewer_steps import expect_painted, go_to_step, shown_as_text
from service.puzzles import draw

DEEP_CAVE = "499,330 -> 501,330"


def place_of_grain(number):
    way = draw(DEEP_CAVE, part=2, grains=number - 1, window=(500, 0, 500, 0)).way
    return f"{way[-1]},{len(way) - 1}"


def test_a_grain_past_those_listed_is_drawn_by_the_service_and_a_download_waits_for_it(page):
    view(page, DEEP_CAVE, part=2)
    place = place_of_grain(105_000)
    held = []
    page.route("**/v1/draw/**", lambda route: held.append(route), times=1)
    with page.expect_request("**/v1/draw/**"):
        caption = go_to_step(page, 105_000)
    with page.expect_download() as download:
        button(page, "Download text").click(force=True)  # do not wait for it to be enabled
        held[0].continue_()
    assert download.value.path().read_text().count("o") == 105_000
    expect(caption).to_contain_text(f"rests at {place}.")
    expect(go_to(page, place)).to_have_text(f"{place} · sand, latest grain")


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
