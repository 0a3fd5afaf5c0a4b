"""Starting with no network, and new builds."""

import shutil
import subprocess
import sys
from pathlib import Path

from referee.core.dice import die
from referee.dashboard.carriers.pocket.kits import print_shop_digest
from tests.browser.pocket.test_losing_nothing import a_game, faces
from tests.browser.pocket.test_playing import tap_all
from tests.editions.making import folder_of
from tests.pocket import Site, build, wait_until_kept

_EMPTY_CACHES = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"
_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration()
  await registration.update()
  const worker = registration.installing ?? registration.waiting
  while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50))
  return worker?.state ?? "redundant"
}"""
# The browser hands over to a new build only when the test calls `handOver`.
_SLOW_CHANGEOVER = """{
  const { postMessage } = ServiceWorker.prototype
  ServiceWorker.prototype.postMessage = function (message) {
    if (message !== "take over") return postMessage.call(this, message)
    window.handOver = () => new Promise((done) => {
      navigator.serviceWorker.addEventListener("controllerchange", () => done())
      postMessage.call(this, message)
    })
  }
}"""


def crlf_clone(folder):
    for package in ("referee", "printables", "art"):
        source = Path(__file__).parents[3] / package
        shutil.copytree(source, folder / package, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.is_file, folder.rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    return folder


def test_a_crlf_clones_build_on_a_meddling_host_is_ready_offline_just_when_it_says(
    built, device, tmp_path
):
    clone = crlf_clone(tmp_path / "clone")
    asking = f"import {print_shop_digest.__module__} as k; print(k.__file__, k.print_shop_digest())"
    said = subprocess.check_output([sys.executable, "-c", asking], cwd=clone, text=True)
    assert str(clone) in said and print_shop_digest() in said
    again = build(tmp_path / "again", "--edition", built.with_name("edition"), clone=clone)
    # It has the digest of everything else.
    assert (again / "offline.js").read_bytes() == (built / "offline.js").read_bytes()

    with Site(again, tmp_path / "site") as site:
        site.meddles, site.cuts_short = True, "runtime/shell"
        tablet = device(site.link)
        tablet.wait_for("Not ready to play offline.")
        site.cuts_short = ""
        tablet.page.evaluate("dispatchEvent(new Event('online'))")
        wait_until_kept(tablet.page)

        site.is_down = True
        tablet.page.evaluate(_EMPTY_CACHES)
        tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tablet.wait_for("Not ready to play offline.")
        assert "Ready to play" not in tablet.text()
        site.is_down = False
        tablet.open(site.link)
        wait_until_kept(tablet.page)
    tablet.open(site.link)
    a_game(tablet, 5)
    assert faces(tablet) == [5]


def test_a_new_build_takes_over_only_whole_and_never_holds_up_or_breaks_off_play(site, device):
    def has_the_edition():
        tap_all(tablet, "Menu", "Home", "New game: Fast Food Takeover")
        found = "Ours" in tablet.text()
        tap_all(tablet, "Home", "Resume")
        return found

    tablet = device(site.link, before=_SLOW_CHANGEOVER)
    wait_until_kept(tablet.page)
    tap_all(tablet, "Deutsch", "English")
    link = a_game(tablet, 5)
    folder_of(site.folder, {"CNAME": "mine"})
    build(site.folder)
    assert len(list(site.folder.glob("runtime/app-*"))) == 1 and (site.folder / "CNAME").exists()
    site.cuts_short = "runtime/app"
    assert tablet.page.evaluate(_UPDATE) == "redundant"
    site.cuts_short = ""
    while tablet.page.evaluate(_UPDATE) != "installed":
        continue
    tap_all(tablet, "Menu", "Home", "Print a kit", "No, one-sided")
    assert tablet.download("Download Lunch Rush").startswith(b"%PDF")
    assert tablet.page.evaluate("!window.handOver")

    site.stop()
    tablet.open(link)
    tablet.page.evaluate("handOver()")
    tablet.tap(die(2))
    assert has_the_edition()
    tablet.open(link)
    assert (faces(tablet), has_the_edition()) == ([5, 2], False)
    tap_all(tablet, "Menu", "Deutsch")
    assert "Rückgängig" in tablet.text()
