"""The image's HEALTHCHECK: exit 0 if the service that these settings describe answers."""

import os
import socket
import sys
from http.client import HTTPConnection

from service.settings import load_settings

SECONDS = 4


def connect(bind: str) -> socket.socket:
    if bind.startswith("unix:"):
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(SECONDS)
        connection.connect(bind.removeprefix("unix:"))
        return connection
    host, _, port = bind.rpartition(":")
    return socket.create_connection((host.strip("[]"), int(port)), SECONDS)


if __name__ == "__main__":
    client = HTTPConnection("localhost")
    client.sock = connect(load_settings(os.environ).bind)
    client.request("GET", "/health")
    sys.exit(client.getresponse().status != 200)
