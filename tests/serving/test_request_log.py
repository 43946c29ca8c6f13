from time import perf_counter

import pytest

from samples import CAVE


def test_each_request_logs_one_line_without_its_text(client, logged):
    client.post("/v1/solve", data=CAVE, headers={"X-Request-ID": "one"})
    client.post("/v1/solve/pipe-maze", data="secret", headers={"X-Request-ID": "two"})
    client.open("/secret?secret", method="SECRET", headers={"X-Request-ID": "three"})
    client.post("/v1/solve", data="S7\nL#", headers={"X-Request-ID": "four"})
    entries = logged()
    assert "497,6" not in str(entries)
    assert "secret" not in str(entries).lower()
    keys = ["request_id", "method", "route", "status", "puzzle", "bytes", "error_code"]
    assert [[entry[key] for key in keys] for entry in entries] == [
        ["one", "POST", "/v1/solve", 200, "regolith-reservoir", len(CAVE), None],
        ["two", "POST", "/v1/solve/{puzzle}", 422, "pipe-maze", 6, "syntax_error"],
        ["three", "other", "unmatched", 404, None, 0, "not_found"],
        ["four", "POST", "/v1/solve", 422, "pipe-maze", 5, "syntax_error"],
    ]
    assert all(entry["duration_ms"] > 0 and entry["time"].endswith("Z") for entry in entries)


def test_the_duration_is_in_milliseconds_and_holds_the_solve(client, logged):
    started = perf_counter()
    timing = client.post("/v1/solve", data="500,3000 -> 501,3000").json["timing"]
    seen_from_outside = (perf_counter() - started) * 1000
    (entry,) = logged()
    assert timing["total_ms"] <= entry["duration_ms"] <= seen_from_outside
    assert timing["total_ms"] == pytest.approx(timing["parse_ms"] + timing["solve_ms"])


def test_probes_are_logged_only_when_they_fail(client, logged, monkeypatch):
    for path in ["/health", "/metrics"]:
        client.get(path)
    monkeypatch.setattr("service.serving.metrics.exposition", None)
    client.get("/metrics")
    assert [(entry["route"], entry["status"]) for entry in logged()] == [("/metrics", 500)]


TRACE, PARENT = "4b" * 16, "0f" * 8


@pytest.mark.parametrize(
    ("traceparent", "is_valid"),
    [
        (f"00-{TRACE}-{PARENT}-01", True),
        (f"01-{TRACE}-{PARENT}-00-more", True),
        (f"00-{TRACE}-{PARENT}-01-more", False),
        (f"ff-{TRACE}-{PARENT}-01", False),
        (f"00-{TRACE.upper()}-{PARENT}-01", False),
        (f"00-{'0' * 32}-{PARENT}-01", False),
        (f"00-{TRACE}-{'0' * 16}-01", False),
        (f"00-{TRACE}-{PARENT}", False),
    ],
)
def test_a_valid_trace_id_is_logged(client, logged, traceparent, is_valid):
    client.get("/", headers={"traceparent": traceparent})
    assert [entry.get("trace_id") for entry in logged()] == [TRACE if is_valid else None]
