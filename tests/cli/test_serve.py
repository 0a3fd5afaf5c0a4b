"""`referee serve`: what it prints, and how it refuses to start."""

import io
import socket
import subprocess
import time

import pytest
import segno

from referee.dashboard.hosts.laptop.laptop import Laptop
from tests.server import REFEREE, Server, free_port
from tests.store.saving import game, tamper
from tests.wire import fetch


def refusal(data, port=None, host="127.0.0.1"):
    where = ("--host", host, "--port", str(port or free_port()), "--data", str(data))
    command = [*REFEREE, "serve", *where, "--no-browser"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done
    return done.stderr


def test_it_prints_a_link_that_works_its_qr_code_and_the_short_code(tmp_path):
    with Server(tmp_path / "data") as server:
        assert fetch(server.host_link()).status == 303
        for _ in range(600):
            time.sleep(0.1)
            if "Ctrl+C" in server.output():
                break
    qr_code, code = io.StringIO(), server.keys.code
    segno.make(server.host_link()).terminal(qr_code, compact=True, border=2)
    for part in (server.host_link(), qr_code.getvalue(), f"{code[:3]} {code[3:]}"):
        assert part in server.output()
    assert "only on this computer" in server.output()


def test_a_console_without_unicode_still_gets_a_qr_code(tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", console)
    Laptop(tmp_path, ["http://192.168.1.20:8501"]).announce()
    assert b"same Wi-Fi" in console.buffer.getvalue()
    assert console.buffer.getvalue().count(b"\x1b[7m") > 100


def test_a_busy_port_is_named_with_the_way_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        message = refusal(tmp_path / "data", port)
    assert f"Port {port} is in use" in message
    assert "--port" in message
    assert not (tmp_path / "data").exists()


def test_a_link_is_not_an_address_to_listen_on(tmp_path):
    assert "is not an address" in refusal(tmp_path, host="http://127.0.0.1/")


@pytest.mark.parametrize(
    ("data", "cause"), [("notes.txt", "is a file"), ("notes.txt/games", "Cannot save in")]
)
def test_a_bad_data_folder_is_refused_and_left_alone(tmp_path, data, cause):
    (tmp_path / "notes.txt").write_text("mine")
    assert cause in refusal(tmp_path / data)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_games_from_a_newer_version_stop_the_start_and_are_left_alone(tmp_path):
    Server(tmp_path).save(game(3))
    tamper(tmp_path, "PRAGMA user_version = 2000")
    before = (tmp_path / "games.sqlite").read_bytes()
    assert "Update Food Court" in refusal(tmp_path)
    assert (tmp_path / "games.sqlite").read_bytes() == before
