import json

import pytest
from hypothesis import HealthCheck, settings

import servers
from service.app import create_app
from service.settings import Settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app(Settings()).test_client()


@pytest.fixture
def logged(capfd):
    """A function that gives the log's entries since the test began."""

    def entries():
        output = capfd.readouterr()
        assert not output.err
        return [json.loads(line) for line in output.out.splitlines()]

    return entries


@pytest.fixture(scope="session")
def server():
    """The real command with its defaults, for tests that leave it as they found it."""
    with servers.service() as started:
        yield started
