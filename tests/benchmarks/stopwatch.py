"""Tap to next frame in Chromium, on our pages and on the bare button."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from referee.dashboard.hosts.laptop.app import streamlit_config
from tests.server import free_port

# From the click until the frame after the page shows the server's answer.
_TIME_A_TAP = """async (button, bare) => {
  const answer = bare
    ? () => document.querySelector("[data-testid=stText]")?.textContent
    : () => document.querySelector(".fc").dataset.answered
  const before = answer(), start = performance.now()
  await new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (answer() !== before) resolve(observer.disconnect())
    })
    const anything = { subtree: true, attributes: true, childList: true, characterData: true }
    observer.observe(document.body, anything)
    setTimeout(() => reject(new Error("The tap got no answer.")), 60000)
    button.dispatchEvent(new MouseEvent("click", { bubbles: true }))
  })
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  return performance.now() - start
}"""


def time_tap(locator, bare=False):
    """In milliseconds."""
    return locator.evaluate(_TIME_A_TAP, bare)


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def spread(times):
    median, high = percentile(times, 0.5), percentile(times, 0.95)
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms ({len(times)} timed)"


def floor_times(browser, taps, pause):
    """The bare button, with the referee's Streamlit settings."""
    with _bare_server() as address, browser.new_page() as page:
        page.goto(address, timeout=120_000)
        page.get_by_text("Taps: 0").wait_for(timeout=120_000)
        times = []
        for _ in range(taps + 3):
            time.sleep(pause)
            times.append(time_tap(page.get_by_role("button", name="Tap"), bare=True))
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
