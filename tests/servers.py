"""Real processes on loopback, for tests and benchmarks."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

BIN = Path(sys.executable).parent
COMMAND = BIN / "puzzle-service"
SETTINGS = ("PUZZLE", "PROMETHEUS", "GUNICORN", "WEB_CONCURRENCY", "SCRIPT_NAME")
SHORT_LIMITS = {"GUNICORN_CMD_ARGS": f"-c {Path(__file__).parent}/serving/short_limits.conf.py"}
# What a client has sent when it stalls.
STALLS = {
    "idle": b"",
    "in the headers": b"POST /v1/solve HTTP/1.1\r\nHost",
    "in the body": b"POST /v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n497,6",
}
needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")


@dataclass
class Server:
    host: str
    port: int
    process: subprocess.Popen
    folder: Path

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    def request(self, method, path, body=None, headers=None, timeout=10):
        """The response, with its bytes as `.body`."""
        with closing(http.client.HTTPConnection(self.host, self.port, timeout=timeout)) as client:
            client.request(method, path, body, headers or {})
            response = client.getresponse()
            response.body = response.read()
            return response

    def solve(self, text, **options):
        return json.loads(self.request("POST", "/v1/solve", text.encode(), **options).body)

    def connect(self, first_bytes=b"", small_window=False):
        """With `small_window`, the system takes in little of a response that is left unread."""
        connection = socket.socket()
        connection.settimeout(20)
        if small_window:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
        connection.connect((self.host, self.port))
        connection.sendall(first_bytes)
        return connection

    def workers(self):
        return {child.pid for child in psutil.Process(self.process.pid).children()}

    def output(self, stream="stdout"):
        return (self.folder / stream).read_text()

    def metric(self, name):
        """Each sample's value, by its labels' values."""
        families = text_string_to_metric_families(self.request("GET", "/metrics").body.decode())
        samples = [
            sample for family in families for sample in family.samples if sample.name == name
        ]
        return {" ".join(v for _, v in sorted(s.labels.items())): s.value for s in samples}

    def is_up(self):
        assert self.process.poll() is None, self.output("stderr")
        with suppress(OSError):
            return self.request("GET", "/health")


def post(body, path="/v1/solve", *headers):
    """A whole request, as bytes."""
    head = [f"POST {path} HTTP/1.1", "Host: x", f"Content-Length: {len(body)}", *headers, "", ""]
    return "\r\n".join(head).encode() + body


def free_port():
    """A closed connection lingers on it, so the system offers it to no other test meanwhile."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def reply_on(connection):
    """The status and JSON body of the response that comes on a raw socket."""
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        return response.status, json.loads(response.read())


def metrics_folder(master):
    return Path(f"/dev/shm/puzzle-service-metrics-{master.pid}")


@contextmanager
def running(command, host, port, env=None, **streams):
    """Run a server with a temp folder of its own, outside the checkout."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environ = inherited | {"TMPDIR": name} | (env or {})
        with (folder / "stdout").open("a") as out, (folder / "stderr").open("a") as err:
            streams = {"stdout": out, "stderr": err} | streams
            process = subprocess.Popen(
                command, cwd=folder, env=environ, start_new_session=True, **streams
            )
        try:
            server = Server(host, port, process, folder)
            wait_until(server.is_up)
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            shutil.rmtree(metrics_folder(process), ignore_errors=True)


def service(*flags, host="127.0.0.1", port=None, **options):
    port = port or free_port()
    command = [COMMAND, "--bind", f"{host}:{port}", *flags]
    return running(command, host, port, **options)


def gunicorn(application, *flags, env=None):
    port = free_port()
    command = [BIN / "gunicorn", "--no-control-socket", "--bind", f"127.0.0.1:{port}"]
    return running([*command, *flags, application], "127.0.0.1", port, env)


def run_command(*flags, stdin=None, **env):
    options = {"input": stdin, "capture_output": True, "text": True, "timeout": 20}
    return subprocess.run([COMMAND, *flags], env=os.environ | env, **options)


def failed_start(*flags, **env):
    """The exit status, the error output, and whether a metrics folder was left behind."""
    command, options = [COMMAND, *flags], {"stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | env, **options) as process:
        errors = process.communicate(timeout=20)[1]
    return process.returncode, errors, metrics_folder(process).exists()
