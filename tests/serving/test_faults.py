"""Faults met by the service alone, with no proxy in front."""

import os
import resource
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import servers
from reference import generators, maze
from samples import ANSWERS, CAVE, MAZE


def test_sigterm_lets_a_running_request_finish():
    head = servers.post(CAVE.encode(), "/v1/solve", "Expect: 100-continue")[: -len(CAVE)]
    with servers.service("--workers", "2") as server:
        servers.wait_until(lambda: len(server.workers()) == 2)
        with server.connect(head) as connection:
            assert b"100 Continue" in connection.recv(100)  # a worker now has the request
            server.process.terminate()
            servers.wait_until(lambda: len(server.workers()) == 1)
            connection.sendall(CAVE.encode())
            assert servers.reply_on(connection)[1]["answers"] == ANSWERS[CAVE]
        assert server.process.wait(20) == 0
        assert '"status": 200' in server.output()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGQUIT])
def test_a_signal_to_stop_reaches_a_worker_that_is_still_starting(tmp_path, number):
    config = tmp_path / "slow_second_worker.py"
    config.write_text("import time\ndef post_fork(_, worker): time.sleep(60 * (worker.age - 1))")
    with servers.service("--workers", "2", env={"GUNICORN_CMD_ARGS": f"-c {config}"}) as server:
        servers.wait_until(lambda: server.output("stderr").count("Booting worker") == 2)
        server.process.send_signal(number)
        assert server.process.wait(20) == 0
        assert [line for line in server.output("stderr").splitlines() if "[INFO]" not in line] == []


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_to_stop_before_the_first_worker_leaves_no_traceback_or_folder(tmp_path, number):
    config = tmp_path / "interrupted.py"
    config.write_text(f"import signal\nsignal.raise_signal({number})")
    status, errors, is_left = servers.failed_start(GUNICORN_CMD_ARGS=f"-c {config}")
    assert (status, errors, is_left) == (0, "", False)


def test_a_healthy_worker_is_kept_past_the_timeout():
    with servers.service("--workers", "1", env={"GUNICORN_CMD_ARGS": "--timeout 3"}) as server:
        first, end = server.workers(), time.monotonic() + 5
        with server.connect(servers.STALLS["in the body"]):
            while time.monotonic() < end:
                assert server.solve("499,300 -> 501,300")["answers"]["part1"] == 1
                time.sleep(0.1)
        assert server.workers() == first


def test_a_hung_worker_is_replaced_and_an_orphaned_one_ends():
    with servers.service("--workers", "1", env={"GUNICORN_CMD_ARGS": "--timeout 3"}) as server:
        (hung,) = server.workers()
        os.kill(hung, signal.SIGSTOP)
        servers.wait_until(lambda: server.workers() - {hung}, 10)
        server.process.kill()
        with pytest.raises(ConnectionError):
            servers.wait_until(lambda: not server.request("GET", "/health"), 5)


def test_ctrl_c_stops_it_without_a_traceback():
    deep = servers.post(b"499,2000 -> 501,2000") * 50
    with servers.service("--workers", "1") as server, server.connect(deep), server.connect(deep):
        servers.wait_until(server.output)
        with server.connect(servers.STALLS["in the body"]):  # SIGTERM would wait for this one
            os.killpg(server.process.pid, signal.SIGINT)
            assert server.process.wait(15) == 0
        assert [line for line in server.output("stderr").splitlines() if "[INFO]" not in line] == []


def test_a_log_that_nobody_reads_costs_lines_and_no_answer():
    unread, pipe = os.pipe()
    with servers.service("--workers", "1", stdout=pipe, stderr=pipe) as server:
        for _ in range(600):
            assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        assert server.metric("puzzle_dropped_log_lines_total")[""] > 0
        os.set_blocking(filler := os.open(f"/proc/self/fd/{pipe}", os.O_WRONLY), False)
        with suppress(BlockingIOError):
            while os.write(filler, b"\n"):
                pass
        os.kill(*server.workers(), signal.SIGKILL)
        servers.wait_until(server.is_up)
        server.solve(CAVE)
        server.process.terminate()
        assert server.process.wait(20) == 0
    for end in (unread, pipe, filler):
        os.close(end)


@pytest.mark.parametrize("redirection", [">&-", ">/dev/full", "| true"])
def test_a_closed_full_or_broken_log_costs_lines_and_no_answer(redirection):
    port = servers.free_port()
    command = ["sh", "-c", f'"$0" --bind 127.0.0.1:{port} {redirection}', servers.COMMAND]
    with servers.running(command, "127.0.0.1", port) as server:
        for _ in range(3):
            assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]
        servers.wait_until(lambda: server.metric("puzzle_dropped_log_lines_total") == {"": 3})


def test_running_out_of_memory_is_a_refusal_that_names_the_cause():
    with servers.service("--workers", "1", env={"PUZZLE_MAX_DEPTH": "1000000"}) as server:
        resource.prlimit(*server.workers(), resource.RLIMIT_AS, (2**31, 2**31))
        problem = server.solve("499,999999 -> 501,999999")
        assert (problem["code"], "memory" in problem["detail"]) == ("limit_exceeded", True)
        assert server.solve(CAVE)["answers"] == ANSWERS[CAVE]


def test_a_killed_worker_is_replaced():
    with servers.service("--workers", "1") as server:
        (killed,) = server.workers()
        os.kill(killed, signal.SIGKILL)
        servers.wait_until(lambda: server.workers() - {killed})
        assert server.solve(MAZE)["answers"] == ANSWERS[MAZE]


def test_concurrent_requests_are_not_mixed_up(server):
    texts = [generators.maze(seed, 20 + seed, 30) for seed in range(20)]
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(server.solve, texts * 10))
    assert [tuple(reply["answers"].values()) for reply in replies] == [
        *map(maze.answers, texts)
    ] * 10
