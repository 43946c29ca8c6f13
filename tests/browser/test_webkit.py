"""The page in WebKit, Safari's engine. Playwright cannot drive Debian's build; WebDriver can."""

import os
import shutil
import signal
import socket
import subprocess

import pytest
import requests

import servers
from samples import ANSWERS, CAVE
from service.puzzles.registry import PUZZLES

pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="webkit2gtk-driver, xvfb and xauth are not installed",
)

CONTROL, ENTER = "\ue009", "\ue007"  # WebDriver's codes for these keys


class WebKit:
    """The few WebDriver commands that the test needs."""

    def __init__(self, url):
        self.url = url
        self.url += "/" + self.post("", capabilities={})["sessionId"]

    def post(self, command, **arguments):
        reply = requests.post(self.url + command, json=arguments, timeout=60)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def element(self, selector):
        [reference] = self.post("/element", using="css selector", value=selector).values()
        return f"/element/{reference}"

    def click(self, selector):
        self.post(self.element(selector) + "/click")

    def type(self, selector, text):
        self.post(self.element(selector) + "/value", text=text)

    def press(self, *keys):
        """Press the keys together, wherever the focus is."""
        actions = [{"type": move, "value": key} for move in ("keyDown", "keyUp") for key in keys]
        self.post("/actions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def read(self, selector, name):
        """A property of each element that the selector finds."""
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e[arguments[1]])"
        return self.post("/execute/sync", script=script, args=[selector, name])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def webkit(server):
    port = servers.free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            servers.wait_until(lambda: is_listening(port))
            browser = WebKit(f"http://127.0.0.1:{port}/session")
            browser.post("/timeouts", implicit=15_000)
            browser.post("/url", url=server.url)
            browser.element("#examples button")  # the scripts have run
            yield browser
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_webkit_mends_solves_draws_and_undoes(webkit):
    answers = [str(answer) for answer in ANSWERS[CAVE].values()]
    webkit.type("#input", CAVE.replace(">", "", 1).replace("\n", ENTER))
    webkit.click("#submit")
    webkit.element("#excerpt mark")
    webkit.press(">")
    assert webkit.read("#input", "value") == [CAVE]
    webkit.press(CONTROL, ENTER)
    servers.wait_until(lambda: webkit.read(".answer", "textContent") == answers)
    webkit.element("#legend li")
    webkit.click("#examples button:last-child")
    assert webkit.read("#input", "value") == [PUZZLES["pipe-maze"].example]
    webkit.press(CONTROL, "z")
    assert webkit.read("#input", "value") == [CAVE]


def test_webkit_keeps_only_the_lines_that_are_pasted_over_a_part_of_the_text(webkit):
    webkit.type("#input", CAVE.replace("\n", ENTER))
    for key in "ac":
        webkit.press(CONTROL, key)
    webkit.click("#examples button:first-child")
    webkit.click("#input")
    webkit.press(CONTROL, "v")
    assert webkit.read("#input", "value") == [CAVE]
    assert webkit.read("#pasted", "hidden") == [False]
