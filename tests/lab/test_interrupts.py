"""Ctrl+C, which a terminal sends to every process of a command."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from referee.api import new_game
from referee.editions.library import Library
from referee.store.store import Store
from tests.server import REFEREE, free_port

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups."),
]

SIMULATE = (*REFEREE, "simulate", "leftovers", "--games", "9999999", "--workers", "2")
WITH_TWO_RUNS = """
from referee.cli import main
from referee.editions import load_content
from referee.lab import background
from referee.lab.simulation import Experiment
import sys, threading

def start_runs():
    sys.stdin.readline()
    for game in ("takeover", "leftovers"):
        background.Run([Experiment(game, load_content(game), games=10**7)], lambda: None)

background.cores = lambda: 2
threading.Thread(target=start_runs, daemon=True).start()
main()
"""


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


@contextmanager
def in_a_terminal(*command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # Tests that run in the background ignore Ctrl+C, and a command would inherit that.
    was = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, **pipes, encoding="utf-8", start_new_session=True)
    signal.signal(signal.SIGINT, was)
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def two_workers(process, stage):
    def is_there(child):
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" not in child.cmdline():
                return False
            # A worker starts its second thread when it has loaded and is about to play.
            return child.num_threads() > 1 if stage == "playing" else child.cpu_times().user > 0.05

    def both():
        assert process.poll() is None, process.stderr.read()
        found = list(filter(is_there, psutil.Process(process.pid).children()))
        return found if len(found) == 2 else None

    return until(both)


@pytest.mark.parametrize(
    ("stage", "presses"), [("starting", 1), ("playing", 1), ("playing", 2), ("playing", 30)]
)
def test_simulate_stops_quietly(stage, presses):
    with in_a_terminal(*SIMULATE) as command:
        workers = two_workers(command, stage)
        for _ in range(presses):
            os.killpg(command.pid, signal.SIGINT)
            time.sleep(0.005)
        assert command.communicate(timeout=120) == ("", "")
        assert command.returncode in (130, -signal.SIGINT)
        assert not any(worker.is_running() for worker in workers)


def test_simulate_says_so_when_a_worker_is_killed():
    with in_a_terminal(*SIMULATE) as command:
        killed, other = two_workers(command, "playing")
        killed.kill()
        _, errors = command.communicate(timeout=120)
        assert errors == "The laptop stopped the lab, perhaps for lack of memory.\n"
        assert command.returncode == 1 and not other.is_running()


def test_workers_leave_quietly_with_a_killed_command():
    with in_a_terminal(*SIMULATE) as command:
        two_workers(command, "playing")
        command.kill()
        # The pipes close only when the workers, which share them, have gone.
        assert command.communicate(timeout=120) == ("", "")


@pytest.mark.parametrize("stage", ["starting", "playing"])
def test_the_server_closes_with_its_backup_during_two_runs(stage, tmp_path):
    where = ("--host", "127.0.0.1", "--port", str(free_port()), "--data", str(tmp_path))
    line = (sys.executable, "-c", WITH_TWO_RUNS, "serve", *where, "--no-browser")
    with in_a_terminal(*line) as server:
        assert any("Ctrl+C" in said for said in server.stdout)
        with closing(Store(tmp_path)) as store:
            store.games.create(new_game("takeover", ["Ann", "Bo"]))
        # The server notices an edition that another program adds, and so has more to back up.
        Library(tmp_path / "editions").copy("takeover")
        print(file=server.stdin, flush=True)
        workers = two_workers(server, stage)
        os.killpg(server.pid, signal.SIGINT)
        said, errors = server.communicate(timeout=120)
        assert (server.returncode, errors) == (0, "")
        assert "Food Court is closed" in said
        assert list((tmp_path / "backups").iterdir())
        assert not any(worker.is_running() for worker in workers)
