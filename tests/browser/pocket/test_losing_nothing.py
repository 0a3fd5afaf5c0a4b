"""Kills, second tabs, full storage and new builds."""

import threading
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error

from referee.api import import_game
from referee.core.dice import die
from tests.browser.pocket.test_playing import export, tap_all
from tests.chromium import Device, launch
from tests.editions.making import folder_of
from tests.pocket import build, kill, processes, wait_until_kept

# Taps as fast as it is answered, and reports each frame that it is shown.
_PLAY_ON = """() => {
  const root = document.querySelector(".fc")
  const next = () => (root.querySelector(".ask .primary[data-tap*=roll]")
    ?? root.querySelector(".ask [data-tap*=play]") ?? root.querySelector(".undo")).click()
  root.addEventListener("frame", ({ detail }) => {
    console.log(detail.seen.revision)
    setTimeout(next)
  })
  next()
}"""
_REVISION = """() => new Promise((done) => {
  const root = document.querySelector(".fc")
  root.addEventListener("frame", ({ detail }) => done(detail.seen.revision))
  dispatchEvent(new Event("popstate"))
})"""


def a_game(tablet, *faces):
    tap_all(tablet, "New game: Fast Food Takeover", "Start", *map(die, faces))
    return tablet.page.url


def faces(tablet):
    return [move.args[0] for (move,) in import_game(export(tablet)).entries()]


def test_killing_the_browser_in_play_loses_no_move_that_was_shown(site, playwright, tmp_path):
    rng, link, shown, profile = Random(0), site.link, [0], tmp_path / "profile"
    for kills in range(5):
        tablet = Device(launch(playwright, profile), link)
        link = link if kills else a_game(tablet)
        assert tablet.page.evaluate(_REVISION) >= shown[-1]
        if kills == 4:
            break
        tablet.page.on(
            "console", lambda line: line.text.isdecimal() and shown.append(int(line.text))
        )
        tablet.page.evaluate(_PLAY_ON)
        enough = len(shown) + 5
        while len(shown) < enough:
            tablet.page.wait_for_timeout(20)
        threading.Timer(rng.uniform(0, 0.5), kill, [processes(profile)]).start()
        with suppress(Error):
            tablet.page.wait_for_event("close")
    assert import_game(export(tablet)).number > 10
    tablet.close()


def test_a_later_start_shows_the_last_screen_before_python_is_up(site, device):
    tablet = device(site.link)
    a_game(tablet, 6)
    tablet.context.add_init_script("Worker.prototype.postMessage = () => {}")
    tablet.page.goto("about:blank")
    tablet.page.goto(site.link)
    tablet.wait_for("Player 1 rolls 6")
    tablet.find(die(2)).click()
    assert "waking up" in tablet.notice


def test_a_second_tab_waits_its_turn(site, device):
    first = device(site.link)
    link = a_game(first, 5)
    second = Device(first.context, "data:text/html,<form>")
    second.page.goto(link)
    second.page.get_by_role("button", name="Use this tab").click()
    first.wait_for("open in another tab")
    second.page.wait_for_selector(".fc[data-ready]")
    second.tap(die(2))
    assert faces(second) == [5, 2]


def test_a_slow_device_is_not_taken_for_a_second_tab(site, device):
    slow_locks = """{
      const usual = LockManager.prototype.request
      LockManager.prototype.request = async function (...args) {
        await new Promise((resolve) => setTimeout(resolve, 2000))
        return usual.apply(this, args)
      }
    }"""
    tablet = device(site.link, before=slow_locks)
    tablet.open(a_game(tablet, 5))
    tablet.tap(die(2))
    assert faces(tablet) == [5, 2]


def test_even_without_locks_a_second_tab_overwrites_nothing(site, device):
    first = device(site.link, before="delete Navigator.prototype.locks")
    second = Device(first.context, a_game(first, 5))
    first.tap(die(2))
    second.tap(die(6))
    assert "Another tab had just saved" in second.notice
    second.tap(die(3))
    first.open(first.page.url)
    assert faces(first) == [5, 2, 3]


def test_full_storage_refuses_the_move_and_play_goes_on_once_there_is_room(site, device):
    tablet = device(site.link)
    link = a_game(tablet, 5)
    (worker,) = tablet.page.workers
    # A quota set through the debugger is applied only after some seconds of use.
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype
      IDBObjectStore.prototype.put = function (...args) {
        const request = put.apply(this, args)
        if (self.isFull && this.name === "saves") {
          const error = new DOMException("", "QuotaExceededError")
          Object.defineProperty(this.transaction, "error", { value: error }).abort()
        }
        return request
      }
      self.isFull = true
    }""")
    tablet.tap(die(2))
    assert "storage is full" in tablet.notice and "Player 2, roll" in tablet.text(".now")
    assert faces(tablet) == [5]
    worker.evaluate("self.isFull = false")
    tablet.tap(die(3))
    tablet.open(link)
    assert faces(tablet) == [5, 3]


@pytest.mark.parametrize(
    ("page", "worker", "told"),
    [
        ("delete window.DecompressionStream", "", "cannot run Food Court"),
        (
            "",
            "WebAssembly.instantiateStreaming = () => Promise.reject('old')",
            "cannot run Food Court",
        ),
        ("", "IDBFactory.prototype.open = () => { throw 'no' }", "will not save games"),
        ("navigator.storage.getDirectory = () => Promise.reject()", "", "like a private window"),
        (
            "for (const [name, value] of [['vendor', 'Apple'], ['platform', 'iPad']])"
            " Object.defineProperty(navigator, name, { value })",
            "",
            "after seven days",
        ),
    ],
    ids=["old browser", "old WebAssembly", "no storage", "private", "Safari"],
)
def test_a_browser_that_cannot_be_trusted_with_games_says_so(site, device, page, worker, told):
    script = site.folder / "assets/worker.js"
    script.write_text(f"{script.read_text('utf-8')}\n;{worker}", "utf-8")
    device(site.link, before=page).wait_for(told)


def test_it_asks_for_lasting_storage_and_offers_a_backup_now_and_then(site, device):
    granting = """navigator.storage.persisted = async () => Boolean(window.asked)
      navigator.storage.persist = async () => (window.asked = true)"""
    tablet = device(site.link, before=granting)
    tablet.wait_for("may clear your games")
    for _ in range(3):
        assert "Time for a backup" not in tablet.text()
        a_game(tablet)
        tap_all(tablet, "Menu", "Home")
    assert "may clear your games" not in tablet.text()
    assert tablet.download("Download a backup").startswith(b"PK")
    tablet.page.get_by_text("Time for a backup").wait_for(state="detached")


def test_a_first_visit_that_is_cut_off_says_so_and_can_be_tried_again(site, device):
    site.cuts_short = "runtime/wasm"
    tablet = device(site.link)
    tablet.wait_for("did not finish loading")
    site.cuts_short = ""
    tablet.find("Try again").click()
    tablet.wait_for("You bring the dice")


def test_a_new_build_takes_over_only_whole_and_only_at_a_start(site, device, tmp_path):
    def has_the_edition():
        tap_all(tablet, "Menu", "Home", "New game: Fast Food Takeover")
        found = "Ours" in tablet.text()
        tap_all(tablet, "Home", "Resume")
        return found

    update = """async () => {
      const registration = await navigator.serviceWorker.getRegistration()
      await registration.update()
      const worker = registration.installing ?? registration.waiting
      while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50))
      return worker?.state ?? "redundant"
    }"""
    tablet = device(site.link)
    link = a_game(tablet, 5)
    wait_until_kept(tablet.page)
    folder_of(site.folder, {"CNAME": "mine"})
    build(site.folder)
    assert len(list(site.folder.glob("runtime/app-*"))) == 1 and (site.folder / "CNAME").exists()
    site.cuts_short = "runtime/app"
    assert tablet.page.evaluate(update) == "redundant"
    tablet.open(link)
    assert has_the_edition()
    site.cuts_short = ""
    while tablet.page.evaluate(update) != "installed":
        continue
    tablet.tap(die(2))
    assert has_the_edition()
    site.stop()
    tablet.open(link)
    assert (faces(tablet), has_the_edition()) == ([5, 2], False)
