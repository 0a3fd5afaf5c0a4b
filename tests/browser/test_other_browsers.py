"""A few turns of each game, and its layout, in WebKit and in Firefox."""

import json
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from referee.core.moves import Move
from referee.games import PACKAGES
from tests.browser.inspection import LAYOUT_FAULTS
from tests.matches import played
from tests.other_browsers import BROWSERS, PATIENCE, BrowserError
from tests.server import Server, new_match

PAST_A_DOUBLE_TAP = 0.45
MOVES = 5
_ANSWERED = "() => document.querySelector('.fc').dataset.answered"
_DRAWN = """async () => document.querySelector(".stage .table") && await document.fonts.ready
  && [...document.images].every((image) => image.complete || image.loading === "lazy")"""
_TAPS = """() => [...document.querySelectorAll(".stage [data-tap]:not([inert] *, :disabled)")]
  .filter((element) => element.getClientRects().length).map((element) => element.dataset.tap)"""
_COVERED_LABELS = """() => [...document.querySelectorAll(".square")].map((square) => {
  const box = (part) => square.querySelector(`:scope > ${part}`).getBoundingClientRect()
  const [picture, label] = [box("img"), box("b")]
  return picture.height < 10 || picture.bottom > label.top + 3
    || label.bottom > square.getBoundingClientRect().bottom + 1
})"""
_FOOD_PICTURES = """() => [...document.querySelectorAll(".food:not(.tired) img")].map((image) => {
  if (/size|strict/.test(getComputedStyle(image).contain)) return "squashed by WebKit"
  const [picture, card] = [image, image.closest(".food")].map((e) => e.getBoundingClientRect())
  const isInside = picture.top >= card.top && picture.bottom <= card.bottom
  return isInside && picture.height > 20 ? "whole" : "amiss"
})"""


@pytest.fixture(scope="module", params=BROWSERS)
def page(request):
    with BROWSERS[request.param]() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Unlike the package's own, it needs no Chromium."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


def open_table(page, server, match):
    table = server.save(match)
    page.resize(1024, 768)
    page.open(server.host_link(page="table", table=table))
    page.wait(_DRAWN)
    return table


def tap(page, value):
    before = page.evaluate(_ANSWERED)
    control = f"[data-tap={json.dumps(value, ensure_ascii=False)}]:not([inert] *)"
    page.click(f".stage {control}")
    page.wait(f"(before) => ({_ANSWERED})() !== before", before)
    # A moment would take the next click, and only close.
    page.evaluate('() => dispatchEvent(new Event("keydown"))')
    time.sleep(PAST_A_DOUBLE_TAP)


def a_move_on_screen(page, match):
    """The first of the legal moves that has a control, and that control's `data-tap`."""
    shown = {
        Move(words[1], tuple(words[2:])): value
        for value in page.evaluate(_TAPS)
        if (words := json.loads(value))[0] == "play"
    }
    return next((move, shown[move]) for move in match.prompt.moves if move in shown)


@pytest.mark.parametrize("game", PACKAGES)
def test_clicks_play_a_game_that_fits_the_screen(page, server, game):
    errors_before = page.errors
    match = played(new_match(game, ("Ann", "Bo", "Cy")), 30)
    table = open_table(page, server, match)
    for size in ((1024, 768), (page.narrowest, 844)):
        page.resize(*size)
        for _ in range(MOVES):
            assert page.evaluate(LAYOUT_FAULTS) == [], (size, match.prompt.text)
            move, value = a_move_on_screen(page, match)
            tap(page, value)
            before, match = match, server.match(table)
            assert (match.number, match.entry[0]) == (before.number + 1, move)
        scores = "() => [...document.querySelectorAll('.who > b')].map((b) => b.textContent)"
        assert page.evaluate(scores) == [str(p.score).replace("-", "−") for p in match.standings]
    assert page.errors == errors_before


def test_pictures_leave_the_labels_of_takeovers_squares_clear(page, server):
    open_table(page, server, new_match("takeover"))
    for size in ((1024, 768), (768, 1024)):
        page.resize(*size)
        assert page.evaluate(_COVERED_LABELS) == [False] * 40, size


def test_the_pictures_in_the_fridge_keep_their_shape_and_their_place(page, server):
    open_table(page, server, played(new_match("leftovers"), 30))
    assert set(page.evaluate(_FOOD_PICTURES)) == {"whole"}


@pytest.fixture
def site(tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html><title>Site</title>")
    (tmp_path / "faulty.html").write_text("<!doctype html><button onclick='noSuch()'>Go</button>")
    (tmp_path / "worker.js").write_text("postMessage('from a worker')")
    (tmp_path / "service.js").write_text(
        "onactivate = (event) => event.waitUntil(clients.claim())\n"
        "onfetch = (event) => { if (event.request.url.endsWith('/made-up'))"
        " event.respondWith(new Response('from a service worker')) }"
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}"
        files.shutdown()


def test_the_browser_has_what_an_offline_app_needs(page, site):
    database = """(value) => new Promise((done) => {
      const opening = indexedDB.open("kept")
      opening.onupgradeneeded = () => opening.result.createObjectStore("all").put(value, "key")
      opening.onsuccess = () => {
        const store = opening.result.transaction("all").objectStore("all")
        store.get("key").onsuccess = (event) => done(event.target.result)
      }
    })"""
    page.open(site)
    assert page.evaluate(database, {"first": [1]}) == {"first": [1]}
    page.evaluate("() => navigator.serviceWorker.register('service.js')")
    page.wait("() => Boolean(navigator.serviceWorker.controller)")
    page.open(f"{site}/index.html")
    assert page.evaluate(database, "second") == {"first": [1]}
    assert page.evaluate("async () => (await fetch('made-up')).text()") == "from a service worker"
    worker = "() => new Promise((done) => new Worker('worker.js').onmessage = (e) => done(e.data))"
    assert page.evaluate(worker) == "from a worker"
    compiles = "async (bytes) => Boolean(await WebAssembly.instantiate(new Uint8Array(bytes)))"
    assert page.evaluate(compiles, list(b"\0asm\1\0\0\0"))


def test_the_driver_notices_errors(page, site):
    page.open(f"{site}/faulty.html")
    page.click("button")
    deadline = time.monotonic() + PATIENCE
    while not any("noSuch" in error for error in page.errors):
        assert time.monotonic() < deadline
    with pytest.raises(BrowserError, match="on purpose"):
        page.evaluate("async () => { throw new Error('on purpose') }")
