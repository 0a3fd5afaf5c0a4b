"""Tap to next frame in Chromium, on our pages and on the bare button."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from statistics import median

from referee.dashboard.carriers.laptop.app import streamlit_config
from tests.server import free_port

# From the click until the frame after the page shows the answer, on a clock that pages share.
_WATCH = """(kind) => {
  const now = () => performance.timeOrigin + (window.realTime?.() ?? performance.now())
  window.waited += 1000
  const shown = {
    bare: () => document.querySelector(".st-key-count")?.textContent,
    tapped: () => document.querySelector(".fc").dataset.answered,
    other: () => document.querySelector(".fc").dataset.frames,
  }[kind]
  const root = document.querySelector(".fc")
  const count = () => (root.dataset.frames = now())
  if (kind === "other") root.addEventListener("frame", count, { once: true })
  let clicked
  addEventListener("click", () => (clicked = now()), { capture: true, once: true })
  const before = shown()
  window.timed = new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (shown() === before) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve([clicked, now()])))
    })
    const anything = { subtree: true, attributes: true, childList: true, characterData: true }
    observer.observe(document.body, anything)
    setTimeout(() => reject(new Error("The tap got no answer.")), 60000)
  })
}"""
# A moment that lies over the button has to be closed first. Any other plays on under the tap.
_UNCOVER = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect()
  if (document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".beat")) {
    dispatchEvent(new Event("keydown"))
  }
  window.waited += 1000
}"""


def time_tap(locator, pause, bare=False, other=None):
    """In milliseconds, from a real click: on this page, and on any `other` page."""
    page = locator.page
    locator.hover(force=True)
    page.evaluate(_WATCH, "bare" if bare else "tapped")
    if other:
        other.evaluate(_WATCH, "other")
    time.sleep(pause)
    locator.evaluate(_UNCOVER)
    page.mouse.down()
    time.sleep(0.08)  # As long as a finger rests on the glass.
    page.mouse.up()
    # Asking at once would take a core from the work that is being timed.
    time.sleep(0.1)
    clicked, shown = page.evaluate("timed")
    return shown - clicked, other and other.evaluate("timed")[1] - clicked


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def spread(times):
    middle, high = median(times), percentile(times, 0.95)
    return f"median {middle:.1f} ms, 95th percentile {high:.0f} ms ({len(times)} timed)"


def floor_times(browser, taps, pause):
    """The bare button, with the referee's Streamlit settings."""
    with _bare_server() as address, browser.new_page() as page:
        page.goto(address, timeout=120_000)
        page.get_by_text("Taps: 0").wait_for(timeout=120_000)
        times = []
        for _ in range(taps + 3):
            times.append(time_tap(page.get_by_role("button", name="Tap"), pause, bare=True)[0])
    return times[3:]


@contextmanager
def _bare_server():
    port = free_port()
    config = streamlit_config() | {"server.address": "127.0.0.1", "server.port": port}
    script = str(Path(__file__).with_name("bare_button.py"))
    code = f"import streamlit as st; st.App({script!r}).run(config={config!r})"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and not _listens(port):
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
