"""Chromium, and one device's page in it."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

TABLET, UPRIGHT, PHONE = (1024, 768), (768, 1024), (390, 844)
MISSING = "Chromium was not found. Install it, or set CHROMIUM to its path."
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    # The full browser would draw its own toolbar as a web page, at a second's work a window.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "PreloadTopChromeWebUI,Translate,MediaRouter,HttpsUpgrades,OptimizationHints,PaintHolding",
)
# Optimising all of Pyodide at each start doubles a short test's work. Benchmarks leave that be.
SHORT_LIVED = ("--js-flags=--wasm-tiering-budget=1000000000",)

# Lets a test say that a second has passed since the last tap, rather than wait for it.
_SLOW_HANDS = """if (!window.realTime) {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")
  window.waited = 0
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + waited } })
  const now = performance.now.bind(performance)
  window.realTime = now
  performance.now = () => now() + waited
};"""


def launch(playwright, profile=None, flags=()):
    """None without Chromium. With a `profile` folder, it is a context that keeps its storage."""
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    found = [*filter(None, map(shutil.which, names)), playwright.chromium.executable_path]
    path = next((path for path in found if Path(path).exists()), None)
    options = {"executable_path": path, "args": _QUIET + flags}
    if path and profile:
        return playwright.chromium.launch_persistent_context(profile, **options)
    return path and playwright.chromium.launch(**options)


def _tapping(what):
    action = ["play", what.kind, *what.args] if hasattr(what, "kind") else list(what)
    return f"[data-tap={json.dumps(json.dumps(action, separators=(',', ':')))}]"


class Device:
    """A tablet or phone, with its own cookies."""

    def __init__(self, browser, link, size=TABLET, before="", streamlit=False, **options):
        """`before` is a script to run before each page's own.

        A host's browser is kept to the bare page, which loads far sooner, unless `streamlit`.
        """
        # Given a context, it is one more tab of that.
        self.context = browser.new_context(**options) if hasattr(browser, "contexts") else browser
        self.context.set_default_timeout(60_000)
        self.context.add_init_script(_SLOW_HANDS + before)
        if not streamlit and link.startswith("http"):
            cookie = {"name": "food-court-shell", "value": "bare", "domain": "127.0.0.1"}
            self.context.add_cookies([cookie | {"path": "/"}])
        self.page = self.context.new_page()
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.taps = 0
        self.received, self.errors, self.requests = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        self.open(link)

    def _hear(self, frame):
        self.received.append(frame if isinstance(frame, bytes) else frame.encode())

    def open(self, link):
        self.page.goto(link)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector(".fc[data-ready], .sorry.card, form", state="attached")
        self.page.evaluate("document.fonts.ready.then(() => {})")

    def download(self, label):
        with self.page.expect_download(timeout=300_000) as started:
            self.page.get_by_role("link", name=label).first.click()
        return Path(started.value.path()).read_bytes()

    def upload(self, what, data, name="file"):
        """Choose a file for this button, and wait for the answer."""
        before = self.pause()
        with self.page.expect_file_chooser() as chooser:
            self.find(what).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.wait_for_answer(before)

    def find(self, what):
        """A button by its label, a move, a tuple such as ("pick", 3), or a locator."""
        if isinstance(what, str):
            return self.page.get_by_role("button", name=what).and_(self._reachable("*")).first
        if not isinstance(what, tuple):
            return what
        return self._reachable(_tapping(what)).first

    def _look_closer(self, what):
        """On a phone, open the part of the board that holds it."""
        if self.page.viewport_size["width"] >= 600 and self.page.viewport_size["height"] >= 520:
            return
        self.page.wait_for_selector(f".stage {_tapping(what)}", state="attached")
        if not self.find(what).count():
            closer = _tapping(("closer",))
            if self.page.locator("[data-closer][open]").count():
                self.click(self._reachable(f"[open] {closer}").first)
            self.click(self._reachable(f"[data-closer]:has({_tapping(what)}) {closer}").first)
            self.taps += 1

    def _reachable(self, selector):
        return self.page.locator(f".stage {selector}:not([inert] *):visible")

    def tap(self, what):
        """Tap it for real, and wait for the server's answer to be drawn."""
        element = self.find(what)
        if isinstance(what, tuple):
            self._look_closer(what)
        element.scroll_into_view_if_needed()
        # Only now, since another device's move may only just have brought it on screen.
        before = self.pause()
        box = element.bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.taps += 1
        self.wait_for_answer(before)

    def pause(self):
        """Past any moment or double tap. Gives the id of the last tap that was answered."""
        return self.page.evaluate(
            """() => {
              dispatchEvent(new Event("keydown"))
              waited += 1000
              return document.querySelector(".fc").dataset.answered
            }"""
        )

    def click(self, what):
        """Tap something that the referee will not answer."""
        self.find(what).wait_for()
        self.pause()
        self.find(what).click()

    def wait_for_answer(self, before):
        self.page.wait_for_function(
            "before => document.querySelector('.fc').dataset.answered !== before", arg=before
        )

    def type_names(self, *names):
        for seat, name in enumerate(names):
            if not self.page.locator(f"[name=name-{seat}]").count():
                self.tap("Add a player")
            self.page.fill(f"[name=name-{seat}]", name)

    def text(self, selector=".stage"):
        return self.page.locator(selector).first.inner_text()

    def wait_for(self, text):
        self.page.locator(".fc").get_by_text(text).first.wait_for()

    @property
    def own_name(self):
        return self.page.locator(".who", has_text="(you)").locator(".name").inner_text()

    @property
    def notice(self):
        return self.page.locator(".notice").text_content()

    @property
    def table(self):
        """The id of the game in the address bar."""
        self.page.wait_for_function("location.search.includes('table=')")
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query)["table"][0]

    def shot(self, path, **options):
        self.page.wait_for_function("[...document.images].every((image) => image.complete)")
        self.page.screenshot(path=path, **options)

    def close(self):
        self.context.close()
