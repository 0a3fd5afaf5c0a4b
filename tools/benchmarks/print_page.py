"""Turning the Print preview beside release 2, and a table's tap while the laptop prints."""

import argparse
import html
import re
import subprocess
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.chromium import Device, launch
from tests.matches import played
from tests.server import Server, new_match
from tests.wire import Wire, fetch
from tools.benchmarks.neighbours import taps_until
from tools.benchmarks.stopwatch import percentile, spread

ROOT = Path(__file__).parents[2]
RELEASE_2 = "1c291cb"
PRINT = {"page": "print", "game": "leftovers"}

# From the click until the frame after both sides of that sheet are decoded.
_WATCH = """(sheet) => {
  let clicked
  addEventListener("click", () => (clicked = realTime()), { capture: true, once: true })
  window.timed = new Promise((resolve, reject) => {
    const observer = new MutationObserver(async () => {
      if (!document.querySelector(".pager").textContent.includes(`Sheet ${sheet} of`)) return
      observer.disconnect()
      const pictures = [...document.querySelectorAll(".sheet img")]
      await Promise.all(pictures.map((picture) => picture.decode())).catch(reject)
      requestAnimationFrame(() => setTimeout(() => resolve(realTime() - clicked)))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    setTimeout(() => reject(new Error("The sheet was not shown.")), 60000)
  })
}"""


def server_of(source, cache):
    """With no saved games, and nothing in its memory."""
    code = (
        f"import os, sys; sys.path.insert(0, {str(source)!r}); "
        f"os.environ['FOOD_COURT_CACHE'] = {str(cache)!r}; from referee.cli import main; main()"
    )
    return Server(cache.with_name(f"data-{time.monotonic_ns()}"), (sys.executable, "-c", code))


def turns(browser, server, pause):
    """Once through the whole kit. Each pause runs from a sheet being shown to the next press."""
    tablet, times = Device(browser, server.host_link(**PRINT), streamlit=True), []
    tablet.tap("Yes, two-sided")
    tablet.tap("Whole kit")
    page = tablet.page
    page.wait_for_function("[...document.querySelectorAll('.sheet img')].every(i => i.complete)")
    tablet.find("Next sheet").hover()
    for sheet in range(2, 1 + int(re.search(r"Sheet 1 of (\d+)", tablet.text(".pager"))[1])):
        page.evaluate(_WATCH, sheet)
        time.sleep(pause)
        page.mouse.click(*centre(tablet.find("Next sheet").bounding_box()))
        times.append(page.evaluate("timed"))
    tablet.close()
    return times


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def against_release_2(scratch, rounds, pause):
    packed = subprocess.check_output(["git", "archive", RELEASE_2], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(packed)) as archive:
        archive.extractall(scratch / "release-2", filter="data")
    sources = {"release 2": scratch / "release-2", "now": ROOT}
    times = {name: [] for name in sources}
    print(f"Turning a sheet of the whole Leftovers kit, {pause:g} s after the last was shown")
    # By whole kits: turn by turn, one could draw ahead for as long as the other took.
    with sync_playwright() as playwright, launch(playwright) as browser:
        for number in range(rounds):
            for name, source in sources.items():
                with server_of(source, scratch / f"cache of {name}") as server:
                    times[name] += (run := turns(browser, server, pause))
                print(f"  {name}, {'a later' if number else 'a first'} use: {spread(run)}")
    was, now = map(median, times.values())
    print(f"Medians: release 2 {was:.0f} ms, now {now:.0f} ms, {now / was:.2f} (target: 0.20)")


def link(tab, name):
    address = re.search(rf'"(files/offer/\w+/{name})"', tab.frame["html"])[1]
    return f"{tab.link.partition('/?')[0]}/{html.unescape(address)}"


def download(tab, name):
    assert fetch(link(tab, name), tab.cookie).status == 200


def every_preview(tab):
    for page in range(1, 1 + 2 * int(re.search(r"Sheet 1 of (\d+)", tab.text)[1])):
        download(tab.tap("sheet", (page - 1) // 2), f"page-{page}.webp")


def new_orders(tab):
    for _ in range(10):
        tab.press("x offset in mm: more")


def taps_during(table, job, *arguments):
    with ThreadPoolExecutor(1) as pool:
        times = taps_until(table, (busy := pool.submit(job, *arguments)).done)
    busy.result()
    return times


def beside_a_table(scratch):
    with server_of(ROOT, scratch / "cache beside a table") as server:
        game = server.save(played(new_match("leftovers", ("Ann", "Bo", "Cy", "Di")), 40))
        with (
            Wire(server.host_link(page="table", table=game)) as table,
            Wire(server.host_link(**PRINT)) as tab,
        ):
            tab.press("Yes, two-sided", "Whole kit")
            taps_during(table, time.sleep, 1)
            usual = taps_during(table, time.sleep, 10)
            print(f"A table's tap, as usual: {spread(usual)}")
            for name, *job in (
                ("the whole kit's PDF, at first use", download, tab, "leftovers.pdf"),
                ("its Tabletop Simulator zip", download, tab, "leftovers-tabletop-simulator.zip"),
                ("its previews", every_preview, tab),
                ("planning ten orders on end", new_orders, tab),
            ):
                started, times = time.perf_counter(), taps_during(table, *job)
                ratio = percentile(times, 0.95) / percentile(usual, 0.95)
                print(f"  during {name} ({time.perf_counter() - started:.1f} s): {spread(times)}")
                print(f"    95th percentiles: {ratio:.1f} times the usual (target: at most 3)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="of the preview; 0 leaves it out")
    parser.add_argument("--pause", type=float, default=1, help="seconds that a sheet is looked at")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if options.rounds:
            against_release_2(Path(scratch), options.rounds, options.pause)
        beside_a_table(Path(scratch))


if __name__ == "__main__":
    main()
