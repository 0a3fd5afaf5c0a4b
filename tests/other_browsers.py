"""WebKit and Firefox behind one interface: `with WebKit() as page: page.open(link)`.

Playwright drives only its own builds of them, and Selenium needs a driver that Debian lacks.
"""

import base64
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.server import free_port

PATIENCE = 120
"""In seconds. Only a fault takes so long."""

_CALL = """async (...args) => {
  try { return JSON.stringify({ value: await (%s)(...args) }) }
  catch (error) { return JSON.stringify({ error: `${error}` }) }
}"""
_MIDDLE = """(selector) => {
  const element = document.querySelector(selector)
  if (!element) return null
  for (const block of ["nearest", "center"]) {
    element.scrollIntoView({ block, behavior: "instant" })
    const { left, top, width, height } = element.getBoundingClientRect()
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)]
    if (element.contains(document.elementFromPoint(x, y))) return { x, y }
  }
}"""
_ERRORS_SINCE = """() => {
  if (!window.uncaught) {
    window.uncaught = []
    addEventListener("error", (event) => uncaught.push(event.message))
    addEventListener("unhandledrejection", (event) => uncaught.push(`${event.reason}`))
  }
  return { errors: uncaught.splice(0) }
}"""


class BrowserError(Exception):
    """The browser refused a command, or a script threw."""


class Browser(ABC):
    """One page, in a fresh profile."""

    narrowest: int
    """The least width to ask `resize` for."""

    def __enter__(self):
        with ExitStack() as self._stack:
            self._folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
            self._log, self._processes = self._folder / "log", []
            self._start()
            self.resize(1024, 768)
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @abstractmethod
    def open(self, url):
        """Returns when the page has loaded."""

    @abstractmethod
    def resize(self, width, height):
        """The viewport, in CSS pixels."""

    @property
    @abstractmethod
    def errors(self):
        """The uncaught errors of every page so far, as text."""

    def evaluate(self, function, *args):
        """Calls a JavaScript function, and awaits it. Arguments and result travel as JSON."""
        answer = json.loads(self._await(f"({_CALL % function})(...{json.dumps(args)})"))
        if "error" in answer:
            raise BrowserError(answer["error"])
        return answer.get("value")

    def wait(self, function, *args, timeout=PATIENCE):
        """Gives the function's first true result. Errors are retried, as a page may be loading."""
        return self._until(lambda: self.evaluate(function, *args), f"{function} {args}", timeout)

    def click(self, selector):
        """A real click in the middle of the first match, once it is there and not covered."""
        steps = [
            {"type": "pointerMove", "duration": 0, **self.wait(_MIDDLE, selector)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._act([mouse | {"actions": steps}])

    def screenshot(self, path):
        self.wait("() => [...document.images].every((i) => i.complete || i.loading === 'lazy')")
        Path(path).write_bytes(base64.b64decode(self._picture()))

    @abstractmethod
    def _start(self): ...

    @abstractmethod
    def _await(self, expression): ...

    @abstractmethod
    def _act(self, actions): ...

    @abstractmethod
    def _picture(self): ...

    def _spawn(self, *command, **variables):
        """In a process group of its own, so that its children end with it."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("XDG_", "DBUS_", "WAYLAND_", "WEBKIT_"))
            and not name.lower().endswith("_proxy")
        }
        home = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), str(self._folder))
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=inherited | home | variables,
                start_new_session=True,
            )
        self._processes.append(process)
        self._stack.callback(_end, process)

    def _output(self):
        return self._log.read_text(errors="replace")

    def _until(self, attempt, what, timeout=PATIENCE):
        deadline, fault = time.monotonic() + timeout, None
        while time.monotonic() < deadline and all(p.poll() is None for p in self._processes):
            try:
                if found := attempt():
                    return found
            except (BrowserError, OSError, ValueError) as error:
                fault = error
            time.sleep(0.05)
        raise BrowserError(f"Waited in vain for {what}\n{self._output()[-2000:]}") from fault


def _end(process):
    # Asked first, so that Xvfb removes its socket.
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _program(package, *names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("REQUIRE_BROWSERS") == "1" else pytest.skip
    return stop(f"{names[0]} was not found. On Debian, install {package}.")


class WebKit(Browser):
    """Safari's engine, over WebDriver. It has no headless mode, so it gets a screen of its own."""

    narrowest = 447

    def _start(self):
        driver, xvfb = _program("webkit2gtk-driver", "WebKitWebDriver"), _program("xvfb", "Xvfb")
        self._spawn(xvfb, "-displayfd", "1", "-screen", "0", "1600x1400x24", "-nolisten", "tcp")
        display = self._until(
            lambda: next(filter(str.isdecimal, self._output().splitlines()), None), "Xvfb"
        )
        self._port, self._session, self._errors = free_port(), "", []
        where = ("--host=127.0.0.1", f"--port={self._port}")
        self._spawn(driver, *where, DISPLAY=f":{display}", NO_AT_BRIDGE="1", GTK_A11Y="none")
        self._until(lambda: self._send("GET", "/status"), "WebKitWebDriver")
        wanted = {"timeouts": {"script": PATIENCE * 1000}}
        session = self._send("POST", "/session", capabilities={"alwaysMatch": wanted})
        self._session = f"/session/{session['sessionId']}"

    def _send(self, method, path, **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE + 10)) as driver:
            driver.request(method, self._session + path, json.dumps(body) if body else None)
            response = driver.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise BrowserError(f"{value['error']}: {value['message']}")
        return value

    def open(self, url):
        self._collect_errors()
        self._send("POST", "/url", url=url)
        self._collect_errors()

    def _collect_errors(self):
        self._errors += self.wait(_ERRORS_SINCE)["errors"]

    def resize(self, width, height):
        if width < self.narrowest:
            raise BrowserError(f"WebKit’s window goes no narrower than {self.narrowest} px.")

        def fits():
            # The toolbar's height is measured each time, since a new window is still settling.
            inner = self.evaluate("() => [innerWidth, innerHeight]")
            if inner != [width, height]:
                toolbar = self._send("GET", "/window/rect")["height"] - inner[1]
                toolbar = max(0, min(toolbar, 100))
                self._send("POST", "/window/rect", width=width, height=height + toolbar)
                self.wait("(width) => innerWidth === width", width)
            return inner == [width, height]

        self._until(fits, f"a viewport of {width}×{height}")

    @property
    def errors(self):
        """Misses those of a page that is still loading, since no script of ours can run first."""
        self._collect_errors()
        return list(self._errors)

    def _await(self, expression):
        script = f"{expression}.then(arguments[0])"
        return self._send("POST", "/execute/async", script=script, args=[])

    def _act(self, actions):
        self._send("POST", "/actions", actions=actions)

    def _picture(self):
        return self._send("GET", "/screenshot")


_FIREFOX_OFFLINE = {
    # No name is looked up, whatever a later Firefox adds to the list below.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    "browser.startup.page": 0,
    "browser.startup.homepage_override.mstone": "ignore",
} | dict.fromkeys(
    (
        "app.normandy.enabled",
        "app.update.auto",
        "browser.newtabpage.enabled",
        "browser.safebrowsing.downloads.enabled",
        "browser.safebrowsing.malware.enabled",
        "browser.safebrowsing.phishing.enabled",
        "browser.safebrowsing.update.enabled",
        "browser.search.update",
        "browser.topsites.contile.enabled",
        "datareporting.healthreport.uploadEnabled",
        "datareporting.policy.dataSubmissionEnabled",
        "datareporting.usage.uploadEnabled",
        "dom.push.connection.enabled",
        "extensions.getAddons.cache.enabled",
        "extensions.systemAddon.update.enabled",
        "extensions.update.enabled",
        "media.gmp-manager.updateEnabled",
        "network.captive-portal-service.enabled",
        "network.connectivity-service.enabled",
        # A machine with only loopback would otherwise count as offline.
        "network.manage-offline-status",
        "toolkit.telemetry.enabled",
    ),
    False,
)


class Firefox(Browser):
    """Headless, over WebDriver BiDi."""

    narrowest = 360
    """That of a small phone. Firefox itself sets no limit."""

    def __init__(self, preferences=None):
        self._preferences = _FIREFOX_OFFLINE | (preferences or {})

    def _start(self):
        firefox, profile = _program("firefox-esr", "firefox-esr", "firefox"), self._folder / "me"
        profile.mkdir()
        lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in self._preferences.items())
        (profile / "user.js").write_text("".join(lines))
        self._spawn(
            *(firefox, "--headless", "--no-remote", "--profile", profile),
            *("--remote-debugging-port", "0", "about:blank"),
            # Firefox then stops rather than connect to another machine.
            MOZ_DISABLE_NONLOCAL_CONNECTIONS="1",
            MOZ_CRASHREPORTER_DISABLE="1",
        )
        announced = profile / "WebDriverBiDiServer.json"
        port = self._until(lambda: json.loads(announced.read_text())["ws_port"], "Firefox")
        options = {"proxy": None, "max_size": None, "ping_interval": None, "max_queue": None}
        self._socket = self._stack.enter_context(
            connect(f"ws://127.0.0.1:{port}/session", open_timeout=PATIENCE, **options)
        )
        self._ids, self._errors = count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._page = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            entry = message.get("params", {})
            if (entry.get("type"), entry.get("level")) == ("javascript", "error"):
                self._errors.append(entry["text"])
        if message["type"] == "error":
            raise BrowserError(f"{message['error']}: {message['message']}")
        return message["result"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._page, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._page, viewport=size)
        self.wait("(w, h) => innerWidth === w && innerHeight === h", width, height)

    @property
    def errors(self):
        self.evaluate("() => new Promise((done) => setTimeout(done))")
        return list(self._errors)

    def _await(self, expression):
        page = {"context": self._page}
        answer = self._send(
            "script.evaluate", expression=expression, target=page, awaitPromise=True
        )
        if answer["type"] == "exception":
            raise BrowserError(answer["exceptionDetails"]["text"])
        return answer["result"]["value"]

    def _act(self, actions):
        self._send("input.performActions", context=self._page, actions=actions)

    def _picture(self):
        return self._send("browsingContext.captureScreenshot", context=self._page)["data"]


BROWSERS = {"webkit": WebKit, "firefox": Firefox}
