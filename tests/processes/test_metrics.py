import os
import signal

import pytest
from prometheus_client.parser import text_string_to_metric_families

import servers
from samples import CAVE

STARTS = {
    "command": lambda: servers.service("--workers", "2"),
    "gunicorn": lambda: servers.gunicorn("service.app:create_app()", "--workers", "2"),
    "preload": lambda: servers.gunicorn("service.app:create_app()", "--workers", "2", "--preload"),
}


def scrape(server, name):
    families = text_string_to_metric_families(server.request("GET", "/metrics").body.decode())
    return {
        " ".join(value for _, value in sorted(sample.labels.items())): sample.value
        for family in families
        for sample in family.samples
        if sample.name == name
    }


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_counts_are_summed_over_workers_living_and_dead(start):
    with start() as server:
        servers.wait_until(lambda: len(server.workers()) == 2)
        for _ in range(10):
            server.solve(CAVE)
        killed = server.workers()
        for worker in killed:
            os.kill(worker, signal.SIGKILL)
        servers.wait_until(lambda: len(server.workers() - killed) == 2)
        for _ in range(5):
            server.solve(CAVE)
        assert scrape(server, "puzzle_http_requests_total")["POST /v1/solve 200"] == 15
        assert scrape(server, "puzzle_http_request_duration_seconds_count")["/v1/solve"] == 15
        assert scrape(server, "puzzle_outcomes_total") == {"answered regolith-reservoir": 15}


def test_callers_cannot_make_new_labels():
    with servers.service() as server:
        for number in range(5):
            server.request(f"VERB{number}", f"/path{number}")
            server.request("POST", f"/v1/solve/puzzle{number}")
        assert scrape(server, "puzzle_http_requests_total") == {
            "GET /health 200": 1,
            "other unmatched 404": 5,
            "POST /v1/solve/{puzzle} 404": 5,
        }
