"""The page, the docs and the index, through nginx under /puzzles/. All else there is a 404."""

import json

import pytest
from playwright.sync_api import expect

import servers
from browser.steps import expect_answers, expect_picture, submit
from proxy import NGINX, proxy
from samples import CAVE

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")

ONLY = "location / { return 404; }\nlocation /puzzles/ {"
LOCATIONS = {"kept": ONLY, "stripped": ONLY + " rewrite ^/puzzles(.*) $1 break;"}


@pytest.fixture(scope="module", params=LOCATIONS)
def server(request):
    with (
        servers.service(env={"PUZZLE_URL_PREFIX": "/puzzles"}) as replica,
        proxy([replica.host], replica.port, location=LOCATIONS[request.param]) as front,
    ):
        yield front


def test_the_page_and_the_docs_work_behind_a_proxy_with_a_prefix(page, server):
    page.goto("/puzzles/")
    submit(page, CAVE)
    expect_answers(page, CAVE)
    expect_picture(page)
    expect(page.get_by_text(f"{server.url}/puzzles/v1/solve")).to_have_count(1)
    page.locator("a[href$='/docs']").first.click()
    page.locator(".opblock[id$='-solve']").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"answers"')


def test_links_of_the_json_index_work_behind_a_proxy_with_a_prefix(server):
    index = json.loads(server.request("GET", "/puzzles/").body)
    assert index["usage"].endswith(f"{server.url}/puzzles/v1/solve")
    assert {server.request("GET", link).status for link in index["links"].values()} == {200, 405}
    assert server.request("GET", "/puzzles/metrics").status == 404
