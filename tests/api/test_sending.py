"""Every way to send the text gives the same answers, or an error that names the cause."""

import gzip
import json
from urllib.parse import quote_from_bytes, unquote, urlencode

import pytest

from samples import ANSWERS, CAVE, MAZE

JSON, FORM = "application/json", "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=b"


def multipart(*parts):
    """Each part is the rest of its headers, and its bytes."""
    head = b"--b\r\nContent-Disposition: form-data; %s\r\n\r\n%s\r\n"
    return b"".join(head % part for part in parts) + b"--b--\r\n"


WAYS = {
    "no type": lambda text: (text, None),
    "curl's default type": lambda text: (text, FORM),
    "some other type": lambda text: (text, "image/png"),
    "UTF-8 mark": lambda text: (text.encode("utf-8-sig"), "text/plain"),
    "UTF-16 mark": lambda text: (text.encode("utf-16"), "text/plain; charset=utf-8"),
    "UTF-16 BE mark": lambda text: (("\ufeff" + text).encode("utf-16-be"), None),
    "declared UTF-16": lambda text: (text.encode("utf-16-le"), "text/plain; charset=UTF-16LE"),
    "declared Latin-1": lambda text: (b"\xa0" + text.encode(), 'text/plain; charset="latin1"'),
    "JSON": lambda text: (json.dumps({"input": text}), "Application/JSON; charset=utf-8"),
    "JSON in UTF-16": lambda text: (json.dumps({"input": text}).encode("utf-16"), JSON),
    "JSON of a marked file": lambda text: (json.dumps({"input": "\ufeff" + text}), JSON),
    "form": lambda text: (urlencode({"input": text, "submit": "Go"}), FORM),
    "form of UTF-16": lambda text: ("input=" + quote_from_bytes(text.encode("utf-16")), FORM),
    "long form": lambda text: (urlencode({"input": " \n\n" * 100_000 + text}), FORM),
    "the only file": lambda text: (
        multipart((b'name="any"; filename="in.txt"', text.encode("utf-16"))),
        MULTIPART,
    ),
    "a long field": lambda text: (
        multipart((b"name=x", b"\n" * 600_000 + text.encode())),
        MULTIPART,
    ),
    "a file name that is not UTF-8": lambda text: (
        multipart((b'name=x; filename="entr\xe9e.txt"', text.encode())),
        MULTIPART,
    ),
    "the part named input": lambda text: (
        multipart((b"name=note", b"\xff"), (b"name=input", text.encode())),
        MULTIPART,
    ),
    "a part with a charset": lambda text: (
        multipart(
            (b"name=x\r\nContent-Type: text/plain; charset=utf-16be", text.encode("utf-16-be"))
        ),
        MULTIPART,
    ),
}


@pytest.mark.parametrize("text", [CAVE, MAZE], ids=["cave", "maze"])
@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_every_way_of_sending_gives_the_same_answers(client, way, text):
    body, content_type = way(text)
    assert (
        client.post("/v1/solve", data=body, content_type=content_type).json["answers"]
        == ANSWERS[text]
    )


BROKEN = {
    "cut JSON": ('{"input": "1,2', JSON, "malformed_body"),
    "empty JSON": ("", JSON, "malformed_body"),
    "deep JSON": ("[" * 20_000, JSON, "malformed_body"),
    "wide JSON": ("[" + "[]," * 200_000 + "1]", JSON, "malformed_body"),
    "a long number": ('{"input": ' + "9" * 5000 + "}", JSON, "invalid_request"),
    "null": ('{"input": null}', JSON, "invalid_request"),
    "not an object": (json.dumps(CAVE), JSON, "invalid_request"),
    "nothing at all": ("null", JSON, "invalid_request"),
    "an unknown key beside junk": ('{"input": "?", "part": 1}', JSON, "invalid_request"),
    "a repeated key": ('{"input": "S7\\nLJ", "input": "S7\\nLJ"}', JSON, "invalid_request"),
    "many keys": (json.dumps(dict.fromkeys(range(5000))), JSON, "invalid_request"),
    "a long key": (json.dumps({"k" * 100_000: 1}), JSON, "invalid_request"),
    "a lone surrogate": ('{"input": "S7\\nL\\ud800"}', JSON, "syntax_error"),
    "a repeated field": ("input=S7%0ALJ&input=S7%0ALJ", FORM, "invalid_request"),
    "a bare ampersand": ("input=1,2 -> 1,5&nbsp;\n3,4 -> 3,8", FORM, "malformed_body"),
    "a bare percent sign": ("input=100%\nS7\nLJ", FORM, "malformed_body"),
    "a form that is not UTF-8": ("input=%FF", FORM, "malformed_body"),
    "no boundary": (multipart((b"name=x", b"S7\nLJ")), "multipart/form-data", "malformed_body"),
    "a boundary that needs quotes": (
        multipart((b"name=x", b"S7\nLJ")).replace(b"--b", b"--a=b"),
        "multipart/form-data; boundary=a=b",
        "malformed_body",
    ),
    "a cut part": (multipart((b"name=x", CAVE.encode()))[:-9], MULTIPART, "malformed_body"),
    "no part": (multipart(), MULTIPART, "invalid_request"),
    "no part named input": (
        multipart((b"name=a", b""), (b"name=b", b"")),
        MULTIPART,
        "invalid_request",
    ),
    "two named input": (multipart(*[(b"name=input", b"S7\nLJ")] * 2), MULTIPART, "invalid_request"),
    "a part that is not UTF-8": (multipart((b"name=x", b"\xff")), MULTIPART, "malformed_body"),
    "not text": (b"\x89PNG\xff", None, "malformed_body"),
    "gzip": (gzip.compress(CAVE.encode()), None, "unsupported_encoding"),
    "half of UTF-16": (CAVE.encode("utf-16")[:-1], None, "malformed_body"),
    "an unknown charset": (CAVE, "text/plain; charset=rot13", "unsupported_encoding"),
    "a charset that the web bans": (CAVE, "text/plain; charset=iso-2022-kr", "malformed_body"),
}


@pytest.mark.parametrize(("body", "content_type", "code"), BROKEN.values(), ids=BROKEN)
def test_a_broken_envelope_gets_a_short_refusal(client, body, content_type, code):
    response = client.post("/v1/solve", data=body, content_type=content_type)
    assert response.json["code"] == code
    assert len(response.data) < 1000


def test_a_byte_that_is_not_text_has_its_place(client):
    reply = client.post("/v1/solve", data="\ufeffé\r\n1,2 → 1,4".encode() + b"\xa0\n").json
    assert reply["detail"] == "Line 2, column 10: expected utf-8 text, found the byte 0xA0."
    assert (reply["line"], reply["column"], reply["excerpt"]) == (2, 10, "1,2 → 1,4\ufffd")


def test_a_compressed_body_is_refused(client):
    response = client.post("/v1/solve", data=CAVE, headers={"Content-Encoding": "gzip"})
    assert (response.status_code, response.json["code"]) == (415, "unsupported_encoding")


@pytest.mark.parametrize("sent", [r"\x4C", r"\%4C", "%5Cx4C", "%254C", "%5C", "\\", "é", "%c3%A9"])
def test_a_form_is_unescaped_once_and_keeps_its_backslashes(client, sent):
    reply = client.post("/v1/solve/pipe-maze", data=f"input=S7%0AL{sent}", content_type=FORM).json
    assert reply["excerpt"] == "L" + unquote(sent)


@pytest.mark.parametrize(
    "others",
    [
        "a*b=1",
        "a~b=1",
        "user:id=7",
        "go",
        "foo",
        "a b=1",
        "x[]=1&&y=",
        "=1",
        "1,2=3",
        "é=%",
        "n=a%0Ab",
    ],
)
@pytest.mark.parametrize("text", [CAVE, MAZE], ids=["cave", "maze"])
def test_a_forms_other_fields_are_ignored_whatever_their_names(client, text, others):
    form = f"{urlencode({'input': text})}&{others}"
    assert client.post("/v1/solve", data=form, content_type=FORM).json["answers"] == ANSWERS[text]


@pytest.mark.parametrize(
    "text",
    [
        "498,4 -&gt; 498,6",
        "498,4->498,6&nbsp;",
        "498,4->498,6&#10;500,9->501,9",
        "498,4->498,1&2",
        "498,4->498,6&500,9->501,9",
        "498%2C4-%3E498%2C6&500%2C9-%3E501%2C9",
        "498,4->498,6&x%0A500,9->501,9",
        "498,4->498,6&a=b\n500,9->501,9",
        "S7.%0ALJ.%0A&.F-",
    ],
)
def test_an_ampersand_that_may_belong_to_the_input_is_refused(client, text):
    problem = client.post("/v1/solve", data=f"input={text}", content_type=FORM).json
    assert (problem["code"], problem["hint_code"]) == ("malformed_body", "form_encoding")


FORMS = {
    "JSON": lambda name: (json.dumps({"input": MAZE, name: 2}), JSON),
    "multipart": lambda name: (
        multipart((b"name=input", MAZE.encode()), (f"name={name}".encode(), b"2")),
        MULTIPART,
    ),
    "after the input": lambda name: (urlencode({"input": MAZE, "go": "", name: 2}), FORM),
    "before the input": lambda name: (urlencode({name: 2, "input": MAZE}), FORM),
    "escaped": lambda name: (f"{urlencode({'input': MAZE})}&%{ord(name[0]):x}{name[1:]}=2", FORM),
    "before the plain text": lambda name: (f"{name}=2&.......\n{MAZE}", FORM),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    ("route", "name"),
    [
        *[("draw", name) for name in ("part", "window", "grains", "scale", "format", "axes")],
        ("draw/pipe-maze/json", "order"),
        ("check?part1=5", "part2"),
        ("check", "part2"),
    ],
)
def test_an_option_in_the_body_is_refused_and_told_to_go_in_the_url(client, form, route, name):
    body, content_type = form(name)
    problem = client.post(f"/v1/{route}", data=body, content_type=content_type).json
    assert (problem["code"], list(problem["errors"])) == ("invalid_request", [name])
    assert "in the URL" in problem["detail"]


@pytest.mark.parametrize("form", ["multipart", "after the input"])
def test_a_field_that_is_no_option_of_the_route_is_ignored(client, form):
    body, content_type = FORMS[form]("part2")
    assert client.post("/v1/draw", data=body, content_type=content_type).status_code == 200
