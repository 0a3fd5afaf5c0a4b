"""`referee serve`: what it prints, and how it refuses to start."""

import asyncio
import io
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import segno
import uvicorn

from referee.dashboard.carriers.laptop.app import use_selector_loop
from referee.dashboard.carriers.laptop.laptop import Laptop
from tests.server import REFEREE, Server, free_port
from tests.store.saving import game, tamper
from tests.wire import Wire, fetch

pytestmark = pytest.mark.slow


def refusal(data, *flags, port=None, host="127.0.0.1"):
    where = ("--host", host, "--port", str(port or free_port()), "--data", str(data))
    command = [*REFEREE, "serve", *where, "--no-browser", *flags]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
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
        message = refusal(tmp_path / "data", port=port)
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


@pytest.mark.parametrize(
    "url",
    ["games.example.org", "ftp://a", "https://a/games", "https://a:port", "https://[", "https://"],
)
def test_a_url_that_links_could_not_start_with_is_refused(tmp_path, url):
    assert "--url takes an address with no path" in refusal(tmp_path, "--url", url)


def test_streamlit_run_starts_the_same_referee_behind_its_key(tmp_path):
    server = Server(tmp_path / "data")
    table = server.save(game(3))
    app = Path(__file__).parents[2] / "streamlit_app.py"
    where = ("--server.address", "127.0.0.1", "--server.port", str(server.port))
    command = [sys.executable, "-m", "streamlit", "run", app, *where, "--", "--data", server.folder]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", cwd=tmp_path
    ) as process:
        try:
            printed = next(line for line in process.stdout if "Link:" in line or "URL" in line)
            assert printed.split()[-1] == server.host_link()
            assert fetch(server.address).status == 401
            with Wire(server.host_link(page="table", table=table)) as tablet:
                assert tablet.play(game(4).entry[0]).seen["number"] == 4
            shell = fetch(server.address, f"{tablet.cookie}; food-court-shell=streamlit")
            assert "./static/js/index" in shell.text
            with Wire(server.host_link(page="print", game="takeover")) as tablet:
                assert "Sheet 1 of" in tablet.text and psutil.Process(process.pid).children()
        finally:
            process.kill()
        # The pipe closes only when the Print page's worker, which shares it, has gone too.
        process.communicate(timeout=120)


def test_windows_is_given_the_selector_loop(monkeypatch):
    monkeypatch.setitem(
        uvicorn.config.LOOP_FACTORIES, "auto", "uvicorn.loops.asyncio:asyncio_loop_factory"
    )
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.setattr("asyncio.ProactorEventLoop", "proactor", raising=False)
    assert uvicorn.Config("app").get_loop_factory() == "proactor"
    use_selector_loop()
    assert uvicorn.Config("app").get_loop_factory() is asyncio.SelectorEventLoop
