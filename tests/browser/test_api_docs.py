"""The interactive docs at /docs."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from browser.steps import in_firefox_too, on_a_phone
from reference import generators
from samples import ANSWERS, CAVE, MAZE
from service.puzzles import draw, solve
from service.puzzles.registry import PUZZLES

CAVE_EXAMPLE, MAZE_EXAMPLE = PUZZLES["regolith-reservoir"].example, PUZZLES["pipe-maze"].example
# These go to one of pytest's workers, so that the `docs` fixture loads only once.
shares_the_docs = pytest.mark.xdist_group("docs")


def try_out(page, operation):
    """`operation` is a tag and an operation id, as in solve/solvePuzzle."""
    page.goto(f"/docs#/{operation}")
    page.get_by_role("button", name="Try it out").click()


def editor(page):
    return page.locator("textarea.body-param__text")


def choose(page, parameter, value):
    page.locator(f"tr[data-param-name={parameter}] select").select_option(value)


def choose_body_type(page, media_type):
    page.get_by_label("Request content type").select_option(media_type)


def execute(page):
    page.get_by_role("button", name="Execute").click()
    reply = page.locator(".live-responses-table")
    expect(reply).to_be_visible()
    return reply


def overflow(box, dimension):
    """The pixels of "Width" or "Height" that can be seen only by scrolling."""
    return box.evaluate(f"box => box.scroll{dimension} - box.client{dimension}")


def run_the_command(page, folder):
    command = page.locator(".curl-command pre").text_content()
    shell = subprocess.run(["sh"], input=command, cwd=folder, capture_output=True, encoding="utf-8")
    assert shell.returncode == 0, shell.stderr
    return shell.stdout


@shares_the_docs
def test_reset_brings_back_the_example_of_the_operations_own_puzzle(docs):
    try_out(docs, "solve/solvePuzzle-pipe-maze")
    editor(docs).fill(MAZE)
    expect(execute(docs)).to_contain_text(f'"part1": {ANSWERS[MAZE]["part1"]},')
    docs.get_by_role("button", name="Reset").click()
    expect(editor(docs)).to_have_value(MAZE_EXAMPLE)
    expect(execute(docs)).to_contain_text(f'"part2": {solve(MAZE_EXAMPLE).part2}')


def test_a_link_opens_its_operation_also_when_the_docs_are_open(page):
    for operation in ("drawPuzzlePng", "drawPuzzleJson-pipe-maze"):
        page.goto(f"/docs#/draw/{operation}")
        expect(page.locator(f"#operations-draw-{operation} .try-out")).to_be_in_viewport()


def test_back_leaves_the_docs_after_operations_were_opened(page):
    try_out(page, "solve/solve")
    page.locator("#operations-check-check").click()
    page.go_back()
    expect(page.get_by_label("Puzzle input")).to_be_visible()


@on_a_phone
def test_the_docs_fit_a_phone_and_follow_its_colour_scheme(page):
    page.emulate_media(color_scheme="dark")
    try_out(page, "draw/draw")
    editor(page).fill(MAZE)
    assert execute(page).locator("pre").first.bounding_box()["width"] > 270
    expect(page.locator("html")).to_have_js_property("scrollWidth", 340)
    dark = page.locator(".title").evaluate("title => getComputedStyle(title).color")
    page.emulate_media(color_scheme="light")
    expect(page.locator(".title")).not_to_have_css("color", dark)


@shares_the_docs
@pytest.mark.parametrize("operation", ["check", "checkPuzzle-pipe-maze"])
def test_a_check_is_prefilled_with_numbers_for_its_input_and_its_reply_fits(docs, operation):
    try_out(docs, f"check/{operation}")
    expect(docs.locator(".opblock-section-request-body .examples-select option")).to_have_count(1)
    reply = execute(docs).locator("pre").first
    expect(reply).to_contain_text('"verdict": "right"')
    expect(reply).to_contain_text('"look_at"')
    assert overflow(reply, "Width") == 0


@shares_the_docs
def test_the_docs_curl_command_sends_any_body_unchanged(docs, tmp_path):
    try_out(docs, "solve/solve")
    for kind, text in {
        "a dash first": "-" + MAZE[1:],
        "the shell's signs": "@Ann's `maze` $(touch ran) \\ é %s\n" + MAZE,
        "too long for an argument": MAZE + " " * 140_000,
    }.items():
        editor(docs).fill(text)
        execute(docs)
        reply = json.loads(run_the_command(docs, tmp_path))
        assert reply["answers"] == ANSWERS[MAZE], kind
        assert reply["warnings"] == [warning._asdict() for warning in solve(text).warnings], kind
        assert list(tmp_path.iterdir()) == [], kind
        docs.get_by_role("button", name="Clear").click()
        expect(docs.locator(".curl-command")).to_be_hidden()


@shares_the_docs
def test_the_docs_curl_command_works_for_a_route_without_a_body(docs, tmp_path):
    try_out(docs, "service/getPuzzle")
    choose(docs, "puzzle", "pipe-maze")
    execute(docs)
    assert json.loads(run_the_command(docs, tmp_path))["id"] == "pipe-maze"


@shares_the_docs
@pytest.mark.parametrize("way", ["format", "route"])
def test_a_png_is_shown_and_its_command_saves_it_but_no_error(docs, tmp_path, way):
    try_out(docs, "draw/drawPng" if way == "route" else "draw/draw")
    if way == "format":
        choose(docs, "format", "png")
    expect(execute(docs).locator("img")).to_be_visible()
    assert run_the_command(docs, tmp_path) == ""
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "picture.png").unlink()
    broken = docs.locator(".curl-command pre").text_content().replace("->", "-", 1)
    shell = subprocess.run(["sh"], input=broken, cwd=tmp_path, capture_output=True, text=True)
    assert (shell.returncode, list(tmp_path.iterdir())) == (22, [])


@in_firefox_too
def test_a_picture_of_real_size_shows_whole_and_unwrapped(page):
    cave = generators.cave(1)
    try_out(page, "draw/draw")
    choose(page, "part", "2")
    editor(page).select_text()  # in Firefox, Swagger UI does not notice Playwright's `fill`
    page.evaluate("text => document.execCommand('insertText', false, text)", cave)
    reply = execute(page)
    expect(page.get_by_label("Media Type").first).to_have_value("text/plain")
    picture = reply.locator("pre").first
    assert picture.text_content() == draw(cave, part=2).text
    expect(picture).to_have_css("white-space", "pre")
    assert overflow(picture, "Width") == overflow(picture, "Height") == 0


@shares_the_docs
def test_a_very_wide_picture_scrolls_in_its_box_and_downloads_as_text(docs):
    cave = "499,400 -> 501,400"
    try_out(docs, "draw/drawPuzzle")
    choose(docs, "part", "2")
    editor(docs).fill(cave)
    reply = execute(docs)
    assert overflow(reply.locator("pre").first, "Width") > 0
    assert overflow(docs.locator("html"), "Width") == 0
    with docs.expect_download() as download:
        reply.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename.endswith(".txt")
    assert download.value.path().read_text() == draw(cave, part=2).text


@shares_the_docs
def test_switching_the_body_type_keeps_the_example_or_the_users_text(docs, tmp_path):
    try_out(docs, "solve/solvePuzzle")
    for text in (CAVE_EXAMPLE, CAVE):
        editor(docs).fill(text)
        choose_body_type(docs, "application/json")
        expect(editor(docs)).to_have_value(json.dumps({"input": text}, indent=2))
        expect(execute(docs)).to_contain_text(f'"part2": {solve(text).part2}')
        assert json.loads(run_the_command(docs, tmp_path))["answers"]["part2"] == solve(text).part2
        choose_body_type(docs, "text/plain")
        expect(editor(docs)).to_have_value(text)


@shares_the_docs
@pytest.mark.parametrize(
    ("operation", "words"), [("solvePuzzle", "is diagonal"), ("solvePuzzle-pipe-maze", "loop")]
)
def test_an_operation_shows_its_own_puzzles_errors(docs, operation, words):
    docs.goto(f"/docs#/solve/{operation}")
    errors = docs.locator(f"#operations-solve-{operation} tr[data-code='422']")
    errors.locator(".examples-select select").select_option("invalid_puzzle")
    expect(errors.locator("pre.example")).to_contain_text(words)


def test_every_operation_opens_with_no_error_in_the_console_or_in_an_example(page):
    errors = []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    page.goto("/docs")
    operations = page.locator(".opblock-summary-control")
    expect(operations.last).to_be_visible()
    # Swagger UI reads the whole spec again for each operation, unless it has resolved them all.
    page.evaluate("ui.specActions.requestResolvedSubtree(['paths'])")
    page.wait_for_function("() => ui.specSelectors.specResolvedSubtree(['paths'])")
    operations.evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(page.locator(".responses-table")).to_have_count(operations.count(), timeout=60_000)
    expect(page.locator("#operations-service-getSpecYaml")).to_contain_text("title: puzzle-service")
    assert not re.findall("could not (?:generate|render).*", page.inner_text("#docs"), re.I)
    assert errors == []


@shares_the_docs
def test_a_check_shows_an_example_of_advice_for_its_own_puzzle(docs):
    docs.goto("/docs#/check/checkPuzzle-pipe-maze")
    reply = docs.locator("#operations-check-checkPuzzle-pipe-maze tr[data-code='200']")
    expect(reply.locator(".examples-select option")).to_have_text(["pipe-maze", "pipe-maze-advice"])
    reply.locator(".examples-select select").select_option("pipe-maze-advice")
    expect(reply.locator("pre.example")).to_contain_text("/v1/puzzles/pipe-maze/cases")
