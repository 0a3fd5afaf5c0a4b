"""A built pocket on a plain file server, and a browser that can be killed."""

import io
import os
import shutil
import subprocess
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from tests.server import REFEREE

SUB_FOLDER = "games/food court"


def build(out, *flags, clone=None):
    """Skips or fails a test where npm is missing. The first build needs the package registries."""
    if not shutil.which("npm"):
        import pytest

        (pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip)("npm is missing.")
    done = subprocess.run(
        [*REFEREE, "pocket", "--out", out, *flags], cwd=clone, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return out


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.server.is_down:
            return None
        if not self.server.meddles:
            return super().send_head()
        path = Path(self.translate_path(self.path))
        path = path if path.is_file() else self.server.folder / "index.html"
        data = path.read_bytes() + b"\n" * (path.suffix in (".html", ".js", ".css", ".json"))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        return io.BytesIO(data)

    def copyfile(self, source, target):
        data = source.read()
        is_cut = self.server.cuts_short and self.server.cuts_short in self.path
        with suppress(OSError):
            target.write(data[: len(data) // 2] if is_cut else data)
        self.server.sent.append((self.path, len(data)))

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """Serves a copy of a build from a sub-folder.

    One that `meddles` adds to every text file, sends index.html for a missing one, and allows
    the browser's own cache nothing.
    """

    is_down = meddles = False

    def __init__(self, built, folder):
        self.folder = shutil.copytree(built, folder / SUB_FOLDER)
        self.sent, self.cuts_short = [], ""
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.link = f"http://127.0.0.1:{self.server_port}/{SUB_FOLDER.replace(' ', '%20')}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


def wait_until_kept(page):
    """Until Home says that it could start with no network."""
    page.get_by_text("Ready to play offline", exact=True).wait_for()


def processes(profile):
    """Those of the browser that we started on this profile."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if f"--user-data-dir={profile}" in child.cmdline():
                return [child, *child.children(recursive=True)]
    raise AssertionError("The browser is not running.")


def kill(running):
    for process in running:
        with suppress(psutil.Error):
            process.kill()
