import sys

import pytest

from tests.server import REFEREE, Server

# Stops and reports any attempt to reach or look up a host, whichever library makes it.
_WATCHED = """
import sys
def watch(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        if "127.0.0.1" not in repr(args[-1] if "socket.socket" in repr(args[0]) else args[0]):
            print("Reached out:", event, args, flush=True)
            raise OSError("Tests stay on loopback.")
sys.addaudithook(watch)
"""


@pytest.fixture(scope="session")
def watched():
    """The `referee` command, under watch."""
    return (sys.executable, "-c", _WATCHED + REFEREE[-1])


@pytest.fixture(scope="module")
def server(tmp_path_factory, watched):
    with Server(tmp_path_factory.mktemp("server") / "data", watched) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
    assert "Reached out" not in running.output(), running.output()
