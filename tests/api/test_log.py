import json

from samples import CAVE


def test_each_request_logs_one_line_without_its_text(client, capsys):
    client.post("/v1/solve", data=CAVE, headers={"X-Request-ID": "one"})
    client.post("/v1/solve/pipe-maze", data="secret", headers={"X-Request-ID": "two"})
    client.open("/secret?secret", method="SECRET", headers={"X-Request-ID": "three"})
    client.post("/v1/solve", data="S7\nL#", headers={"X-Request-ID": "four"})
    output = capsys.readouterr().out
    assert "497,6" not in output
    assert "secret" not in output.lower()
    entries = [json.loads(line) for line in output.splitlines()]
    keys = ["request_id", "method", "route", "status", "puzzle", "bytes", "error_code"]
    assert [[entry[key] for key in keys] for entry in entries] == [
        ["one", "POST", "/v1/solve", 200, "regolith-reservoir", len(CAVE), None],
        ["two", "POST", "/v1/solve/{puzzle}", 422, "pipe-maze", 6, "syntax_error"],
        ["three", "other", "unmatched", 404, None, 0, "not_found"],
        ["four", "POST", "/v1/solve", 422, "pipe-maze", 5, "syntax_error"],
    ]
    assert all(entry["duration_ms"] > 0 and entry["time"].endswith("Z") for entry in entries)
