"""A language is fetched when it is asked for, and is there offline from then on."""

from playwright.sync_api import expect

from tests.browser.inspection import layout_faults, resize
from tests.browser.pocket.test_playing import tap_all
from tests.chromium import PHONE, TABLET, UPRIGHT

GERMAN, SPANISH = "Bereit, offline zu spielen", "Listo para jugar sin conexión"
_LOSE_LANGUAGES = """async () => {
  for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
    for (const key of await cache.keys()) if (/languages/.test(key.url)) await cache.delete(key)
  }
  document.dispatchEvent(new Event("visibilitychange"))
}"""


def is_ready(tablet, words):
    expect(tablet.page.locator(".offline-ready:visible")).to_have_text(words, timeout=60_000)


def fetched(site):
    return [path.split("/")[-2] for path, _ in site.sent if "/languages/" in path]


def test_only_the_language_in_use_is_fetched_and_it_is_kept(site, device):
    tablet = device(site.link, locale="de-AT")
    is_ready(tablet, GERMAN)
    assert fetched(site) == ["de"]
    assert sum(size for _, size in site.sent) < 12_000_000

    site.is_down = site.meddles = True
    tablet.open(site.link)
    tablet.tap("Español")
    assert tablet.notice.startswith("Español ist noch nicht auf diesem Gerät")
    is_ready(tablet, GERMAN)
    tablet.open(site.link)
    is_ready(tablet, GERMAN)
    assert tablet.notice == ""

    site.is_down, site.cuts_short = False, "languages/"
    tablet.tap("Español")
    assert "Español" in tablet.notice and GERMAN in tablet.text()
    site.cuts_short = ""
    tablet.tap("Español")
    site.is_down = True
    tablet.open(site.link)
    is_ready(tablet, SPANISH)

    tablet.page.evaluate(_LOSE_LANGUAGES)
    tablet.wait_for("No está listo para jugar sin conexión.")
    tablet.open(site.link)
    is_ready(tablet, "Ready to play offline")
    assert tablet.notice.startswith("Español is not on this device yet")
    site.is_down = False
    tablet.open(site.link)
    is_ready(tablet, SPANISH)


def test_it_speaks_before_python_does_and_hands_out_its_own_languages_kit(site, device):
    site.meddles, site.cuts_short = True, "runtime/wasm"
    tablet = device(site.link, locale="es-MX")
    assert "no ha terminado de cargar" in tablet.text(".sorry")
    assert tablet.page.locator("html").get_attribute("lang") == "es"
    site.cuts_short = ""
    tablet.open(f"{site.link}?page=print")
    tap_all(tablet, ("set", "sides", "one-sided"))
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert layout_faults(tablet) == []
    kit = site.folder / "kits/lunch-rush-es-first-game-letter-colour-one-sided.pdf"
    assert tablet.download("Descargar Lunch Rush") == kit.read_bytes()
