"""The page's curl command, run as copied."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from browser.steps import check, copied, downloaded, expect_answers, in_firefox_too, submit
from samples import ANSWERS, CAVE, MAZE


def run_copied(page, folder):
    command = copied(page, "Copy the command")
    done = subprocess.run(["sh"], input=command.encode(), cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@in_firefox_too
def test_curl_command_holds_a_pasted_input(page, tmp_path):
    titles = ["input=it's $HOME `date` \\", "END", "the end"]
    submit(page, "\n".join([*titles, MAZE]))
    reply = run_copied(page, tmp_path)
    assert reply["answers"] == ANSWERS[MAZE]
    assert [w["message"] for w in reply["warnings"]] == [f"Skipped {t!r}." for t in titles]


@pytest.mark.parametrize(
    ("name", "encoding"), [("it's mine.txt", "utf-16"), ("-", "utf-8"), ("cave.txt", "latin-1")]
)
def test_curl_command_names_an_opened_file_and_its_charset(page, tmp_path, name, encoding):
    (tmp_path / name).write_text(f"Höhle\n{CAVE}", encoding, newline="\r\n")
    page.locator("#file").set_input_files(tmp_path / name)
    expect_answers(page, CAVE)
    expect(page.locator("#first")).to_have_text(f"Run it in the folder that holds {name}.")
    reply = run_copied(page, tmp_path)
    assert reply["answers"] == ANSWERS[CAVE]
    assert "Höhle" in reply["warnings"][0]["message"]


def test_curl_command_reads_a_saved_file_when_the_input_holds_a_tab(page, tmp_path):
    (tmp_path / "cave.txt").write_text(CAVE)
    page.locator("#file").set_input_files(tmp_path / "cave.txt")
    expect_answers(page, CAVE)
    submit(page, f"\t{MAZE}")
    expect(page.locator("#first")).to_contain_text("First save the input as input.txt")
    name, content = downloaded(page, "Save input.txt")
    (tmp_path / name).write_bytes(content)
    assert run_copied(page, tmp_path)["answers"] == ANSWERS[MAZE]


def test_curl_command_for_a_check_gives_the_same_verdicts(page, tmp_path):
    check(page, CAVE, 20, 7)
    verdicts = [one["verdict"] for one in run_copied(page, tmp_path)["checks"]]
    assert verdicts == ["right", "too_low"]
