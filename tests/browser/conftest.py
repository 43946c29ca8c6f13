"""A page of the running service, in headless Chromium or, for marked tests, in Firefox too."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

# The headless shell is the same engine, and opens a page much sooner.
CHROMIUM = (
    os.environ.get("CHROMIUM")
    or shutil.which("chromium-headless-shell")
    or shutil.which("chromium")
)
FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SCREENS = {
    "phone": {"viewport": {"width": 340, "height": 600}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 650}},
}

expect.set_options(timeout=15_000)


# Playwright keeps an event loop running in this thread, so it must end with this folder's tests.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH, or in CHROMIUM")
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="package")
def firefox(playwright):
    if not FIREFOX:
        pytest.skip("firefox-esr is not on PATH, or in FIREFOX")
    return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)


@pytest.fixture
def page(request, server):
    engine = getattr(request, "param", "chromium")
    browser = request.getfixturevalue("firefox" if engine == "firefox" else "browser")
    with watched_page(browser, server, **SCREENS.get(engine, {})) as page:
        page.goto("/")
        yield page


@pytest.fixture(scope="module")
def loaded_docs(browser, server):
    with watched_page(browser, server) as page:
        page.goto("/docs")
        expect(page.locator(".opblock").first).to_be_visible()
        yield page


@pytest.fixture
def docs(loaded_docs):
    """/docs, with every operation closed.

    Swagger UI takes seconds to start, so tests share it. It remembers what was entered in an
    operation, so no two of them may try out the same one.
    """
    yield loaded_docs
    loaded_docs.locator(".is-open > .opblock-summary .opblock-summary-control").click()
    expect(loaded_docs.locator(".opblock-body")).to_have_count(0)


@contextmanager
def watched_page(browser, server, **screen):
    """Fails on a script error, a breach of the policy or a request to another host."""
    page = browser.new_page(base_url=server.url, **screen)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: is_breach(line.text) and faults.append(line.text))
    page.on("request", lambda sent: server.url not in sent.url and faults.append(sent.url))
    yield page
    page.close()
    assert faults == []


def is_breach(message):
    return "Security Policy" in message.replace("-", " ")
