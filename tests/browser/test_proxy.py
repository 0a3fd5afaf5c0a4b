"""Behind nginx with HTTPS, set up just as the manual says."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from referee.core.dice import die
from tests.chromium import PHONE, Device
from tests.server import Server, free_port, new_match
from tests.store.saving import exported, game

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")


@contextmanager
def nginx(folder, port, referee_port):
    if not NGINX:
        (pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip)("nginx is missing.")
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *certify.split()], cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    for theirs, ours in (
        ("443", f"127.0.0.1:{port}"),
        ("8501", referee_port),
        ("/etc/ssl", folder),
    ):
        site = site.replace(theirs, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {scratch} {site} }}"
    )
    with subprocess.Popen([NGINX, "-e", folder / "errors", "-c", folder / "nginx.conf"]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def test_a_tablet_and_a_distant_friend_play_through_the_proxy(browser, tmp_path):
    url = f"https://127.0.0.1:{(port := free_port())}"
    with (
        Server(tmp_path / "data", flags=("--url", f"{url}/")) as server,
        nginx(tmp_path, port, server.port),
    ):
        table = server.save(new_match("takeover"))
        link = server.host_link(page="table", table=table).replace(server.address, url)
        tablet = Device(browser, link, streamlit=True, ignore_https_errors=True)
        assert tablet.page.locator(".st-key-shell .fc").evaluate("() => 'wakeLock' in navigator")
        assert [c["secure"] for c in tablet.context.cookies() if c["httpOnly"]] == [True]
        # The laptop's own browser, which does not go through the proxy, gives the same link.
        laptop = Device(browser, server.host_link(page="table", table=table))
        laptop.tap("Phones")
        assert laptop.text(".address") == url + server.keys.join_path(table)
        friend = Device(browser, laptop.text(".address"), PHONE, ignore_https_errors=True)
        friend.tap("Bo")
        tablet.tap(die(2))
        friend.tap(die(5))
        tablet.wait_for("Bo starts")
        tablet.open(f"{url}/?page=backups")
        tablet.upload("Import", exported(game(9)) + b" " * 2_000_000)
        assert server.match(tablet.table).number == 9
        for each in (tablet, laptop, friend):
            each.close()
    assert f"Link:  {url}/?key=" in server.output() and "Traceback" not in server.output()
