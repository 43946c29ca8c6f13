"""The page when the service is slow, busy, failing or under a path prefix."""

from playwright.sync_api import expect

import servers
from browser.steps import button, expect_answers, expect_picture, submit, unanswered
from samples import CAVE, MAZE

BUSY = {
    "status": 503,
    "headers": {"Retry-After": "7", "Content-Type": "application/problem+json"},
    "body": '{"code": "overloaded", "detail": "Too much is waiting."}',
}


def test_the_answers_stay_when_the_picture_fails(page):
    page.route("**/v1/draw/**", lambda route: route.abort(), times=1)
    submit(page, CAVE)
    expect(page.locator("#notice")).to_contain_text("No picture")
    expect_answers(page, CAVE)
    button(page, "Try again").click()
    expect_picture(page)


def test_a_hung_request_shows_progress_and_is_given_up(page):
    page.clock.install()
    with unanswered(page, "**/v1/solve"):
        submit(page, CAVE)
        button(page, "Cancel").click()
        expect(page.locator("#progress")).to_be_hidden()
        button(page, "Solve").click()
        expect(page.get_by_role("progressbar", name="Solving…")).to_be_visible()
        page.clock.fast_forward(30_000)
        expect(page.get_by_role("alert")).to_contain_text("did not answer within 30 seconds")
    expect(page.locator("#progress")).to_be_hidden()


def test_a_busy_service_is_asked_again_after_its_retry_after(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.route("**/v1/solve", lambda route: route.fulfill(**BUSY), times=1)
    submit(page, CAVE)
    expect(page.locator("#waiting")).to_contain_text("Trying again in 7 s")
    page.clock.run_for(6900)
    assert page.locator("#progress").is_visible()
    page.clock.run_for(100)
    expect_answers(page, CAVE)


def test_a_service_that_stays_busy_is_given_up(page):
    page.clock.install()
    page.route("**/v1/solve", lambda route: route.fulfill(**BUSY))
    submit(page, CAVE)
    servers.wait_until(lambda: page.clock.fast_forward(7000) or page.is_visible("#problem"))
    expect(page.locator("#detail")).to_have_text("Too much is waiting.")


def test_another_proxys_error_page_is_reported_by_its_status(page):
    page.route("**/v1/solve", lambda route: route.fulfill(status=502, body="<h1>Oh</h1>"))
    submit(page, CAVE)
    expect(page.get_by_role("alert")).to_contain_text("status 502")


def test_the_page_works_without_the_list_of_puzzles_and_asks_for_it_again(page):
    page.route("**/v1/puzzles", lambda route: route.abort())
    page.reload()
    submit(page, MAZE)
    expect_answers(page, MAZE)
    expect_picture(page)
    page.unroute("**/v1/puzzles")
    expect(button(page, "Try Pipe Maze")).to_be_visible()
    expect(page.locator("#title")).to_have_text("Pipe Maze")


def test_under_a_prefix_every_address_carries_it(browser):
    with (
        servers.service(env={"PUZZLE_URL_PREFIX": "/puzzles"}) as server,
        browser.new_page() as page,
    ):
        root, asked = f"{server.url}/puzzles/", []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(root)
        submit(page, CAVE)
        expect_picture(page)
        expect(page.locator("#curl")).to_contain_text(f"{root}v1/solve")
        assert [url for url in asked if not url.startswith(root)] == []
