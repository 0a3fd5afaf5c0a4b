"""Files on their way in."""

import os
import sys

import psutil
import pytest

from tests.server import Server
from tests.store.saving import exported, game
from tests.wire import Wire, fetch


def send(wire, action, data):
    tap_id = os.urandom(8).hex()
    origin = wire.link.partition("/?")[0]
    assert fetch(f"{origin}/upload?tap={tap_id}&name=a.zip", wire.cookie, data).status == 204
    return wire.answer(wire.send_tap(action, tap_id=tap_id))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="measures Linux's resident memory")
def test_refused_files_stay_neither_in_memory_nor_on_the_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(scratch := tmp_path / "scratch"))
    scratch.mkdir()
    with Server(tmp_path / "data") as server, Wire(server.host_link(page="backups")) as wire:
        memory, junk = psutil.Process(server.process.pid).memory_info, b"PK" + bytes(100_000_000)
        before = memory().rss
        assert "larger than 50 MB" in send(wire, "import", junk).notice
        assert "not a backup" in send(wire, "restore-file", junk).notice
        for _ in range(2):
            assert "damaged" in send(wire.reload("page=editions"), "upload", junk).text
        assert memory().rss - before < 40_000_000
        assert [path for path in scratch.rglob("*") if path.is_file()] == []


def test_a_file_goes_only_with_the_tap_that_it_was_sent_for(server):
    with Wire(server.host_link(page="backups")) as wire:
        fetch(f"{server.address}/upload?tap=another", wire.cookie, exported(game(5)))
        assert "did not arrive" in wire.tap("import").notice
        assert send(wire, "import", exported(game(6))).seen["number"] == 6
