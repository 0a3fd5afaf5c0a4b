"""Kills, second tabs, and storage that is full, cleared or of an earlier release."""

import base64
import io
import threading
from contextlib import closing, suppress
from random import Random

import pytest
from playwright.sync_api import Error

from referee.api import import_game
from referee.core.dice import die
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.browser.pocket.test_playing import export, in_worker, tap_all
from tests.chromium import SHORT_LIVED, Device, launch
from tests.pocket import kill, processes, wait_until_kept
from tests.releases.frozen import ARCHIVES, expected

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
_SEEN = """() => new Promise((done) => {
  const root = document.querySelector(".fc")
  root.addEventListener("frame", ({ detail }) => done(detail.seen))
  dispatchEvent(new Event("popstate"))
})"""
# "Pocket storage 1", as release 2 wrote it.
_SEED = """(bytes) => new Promise((done) => {
  const [path, file] = ["/data/games.sqlite", Uint8Array.from(atob(bytes), (c) => c.charCodeAt())]
  const opening = indexedDB.open(`food-court ${new URL(".", location).pathname}`, 1)
  opening.onupgradeneeded = () => {
    const store = (name) => opening.result.createObjectStore(name)
    const blocks = store("blocks")
    for (let n = 0; n * 4096 < file.length; n++) {
      blocks.put(file.slice(n * 4096, (n + 1) * 4096), [path, n])
    }
    store("sizes").put(file.length, path)
    store("saves").put(700, "last")
  }
  opening.onsuccess = () => done(opening.result.close())
})"""
_SAVES = """async () => {
  const [found] = await indexedDB.databases()
  if (!found) return 0
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)))
  const db = await result(indexedDB.open(found.name))
  const last = await result(db.transaction("saves").objectStore("saves").get("last"))
  db.close()
  return last
}"""


def a_game(tablet, *faces):
    tap_all(tablet, "New game: Fast Food Takeover", "Start", *map(die, faces))
    return tablet.page.url


def faces(tablet):
    return [move.args[0] for (move,) in import_game(export(tablet)).entries()[1:]]


def test_killing_the_browser_in_play_loses_no_move_that_was_shown(site, playwright, tmp_path):
    rng, link, shown, profile = Random(0), site.link, [0], tmp_path / "profile"
    for kills in range(5):
        tablet = Device(launch(playwright, profile, SHORT_LIVED), link)
        link = link if kills else a_game(tablet)
        assert tablet.page.evaluate(_SEEN)["revision"] >= shown[-1]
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


def clear_site_data(tablet):
    origin = tablet.page.evaluate("location.origin")
    tablet.context.new_cdp_session(tablet.page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
    )


def test_storage_cleared_or_lost_in_mid_game_costs_no_move(site, device, tmp_path):
    site.meddles = True
    tablet = device(site.link)
    link, warning = a_game(tablet, 5), tablet.page.get_by_text("not saving your games")
    (worker,) = tablet.page.workers
    worker.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype
      IDBDatabase.prototype.transaction = function (...args) {
        IDBDatabase.prototype.transaction = transaction
        this.close()
        return this.transaction(...args)
      }
    }""")
    tablet.tap(die(2))
    assert (tablet.notice, warning.count()) == ("", 0)

    worker.evaluate("() => { indexedDB.open = () => { throw new Error('Refused') } }")
    clear_site_data(tablet)
    warning.wait_for()
    tablet.tap(die(3))
    assert (tablet.notice, warning.count()) == ("", 1)
    # Another tab's turn must not end the only copy.
    tablet.page.evaluate("""navigator.locks.query().then(({ held }) =>
      navigator.locks.request(held[0].name, { steal: true }, () => {}))""")
    tablet.wait_for("Download a backup now")
    with closing(Store(tmp_path / "laptop")) as store:
        restore(store, io.BytesIO(tablet.download("Download a backup")))
        assert store.games.load(tablet.table).match.number == 4
    worker.evaluate("delete indexedDB.open")
    tablet.tap(die(4))
    assert warning.count() == 0

    tap_all(tablet, "Menu", "Home")
    wait_until_kept(tablet.page)
    site.is_down = True
    clear_site_data(tablet)
    tablet.wait_for("Not ready to play offline.")
    while not tablet.page.evaluate(_SAVES):  # With no tap.
        tablet.page.wait_for_timeout(50)
    site.is_down = False
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_kept(tablet.page)
    site.stop()
    tablet.open(link)
    assert faces(tablet) == [5, 2, 3, 4]


def test_games_in_pocket_storage_1_open_and_play_on(site, device):
    fixture = ARCHIVES[0].with_name("database-2")
    (site.folder / "blank.html").write_text("<form>")
    tablet = device(f"{site.link}blank.html")
    tablet.page.evaluate(_SEED, base64.b64encode((fixture / "games.sqlite").read_bytes()).decode())
    tablet.open(site.link)
    for table, then in expected(fixture).items():
        if then["shelf"] != "deleted":
            tablet.page.evaluate(f"history.pushState(null, '', '?page=table&table={table}')")
            assert tablet.page.evaluate(_SEEN)["number"] == then["entries"]
    saves = tablet.page.evaluate(_SAVES)
    tablet.tap("Undo")
    assert tablet.page.evaluate(_SAVES) > saves >= 700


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
    in_worker(site, worker)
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
