"""What a user does in the viewer, and what they see there."""

import re

from browser.steps import downloaded, expect_picture

COUNT_COLOUR = """name => {
    const canvas = document.getElementById("canvas");
    canvas.style.color = `var(--${name})`;
    const wanted = getComputedStyle(canvas).color.match(/\\d+/g);
    if (!canvas.width) return 0;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let pixels = 0;
    for (let i = 0; i < data.length; i += 4)
        pixels += data[i] == wanted[0] && data[i + 1] == wanted[1] && data[i + 2] == wanted[2];
    return pixels;
}"""


def expect_painted(page, colour, painted=True):
    test = ">" if painted else "<="
    page.wait_for_function(f"name => ({COUNT_COLOUR})(name) {test} 20", arg=colour)


def middle_of_canvas(page):
    page.locator("#canvas").scroll_into_view_if_needed()
    box = page.locator("#canvas").bounding_box()
    return int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)


def cell_read(page):
    return tuple(map(int, re.match(r"(-?\d+),(-?\d+)", page.inner_text("#cell")).groups()))


def cell_under(page, x, y):
    page.mouse.move(x, y)
    return cell_read(page)


def choose_part(page, part):
    page.locator("#shown-part").get_by_label(f"Part {part}").check()
    expect_picture(page)


def go_to_step(page, number):
    """The caption of that grain or step."""
    page.locator("#step-number").fill(str(number))
    page.keyboard.press("Enter")
    return page.locator("#caption")


def drag(page, across):
    x, y = middle_of_canvas(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y)
    page.mouse.up()


def shows_head(page):
    """Whether the cell that the caption names, the walker's or the latest grain's, is in view."""
    title, _ = shown_as_text(page)
    left, right, top, bottom = map(int, re.findall(r"-?\d+", title.partition(":")[2])[:4])
    x, y = map(int, re.search(r"at (\d+),(\d+)", page.inner_text("#caption")).groups())
    return left <= x <= right and top <= y <= bottom


def shown_as_text(page):
    """The title and the rows of the text that the viewer downloads."""
    title, *rows = downloaded(page, "Download text")[1].decode().splitlines()
    return title, rows
