"""A real server and a real Chromium. Every test also checks that nothing left this machine."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests import pseudo
from tests.chromium import MISSING, SHORT_LIVED, TABLET, Device, launch
from tests.server import Server


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    chromium = launch(playwright, flags=SHORT_LIVED)
    if chromium is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip)(MISSING)
    yield chromium
    chromium.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture(scope="module")
def pseudo_server(browser, tmp_path_factory):
    """One that also offers the made-up language."""
    with Server(tmp_path_factory.mktemp("server") / "data", pseudo.SERVER) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def own_server(browser, tmp_path):
    """For a test that needs an empty data folder, or stops the server."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def device(browser):
    """`device(link, size)` opens a tablet or phone."""
    opened = []

    def open_device(link, size=TABLET, **options):
        opened.append(Device(browser, link, size, **options))
        return opened[-1]

    yield open_device
    for each in opened:
        each.close()
    for each in opened:
        assert not each.errors
        local = ("http://127.0.0.1:", "blob:", "data:")
        assert [url for url in each.requests if not url.startswith(local)] == []
