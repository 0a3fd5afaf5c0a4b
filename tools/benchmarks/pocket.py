"""The pocket in Chromium: its first visit, a later start, a tap, and its memory.

The floors are bare Pyodide, from the same server, and the laptop's own tap. The throttled runs stop
the whole browser for 6 ms in every 8, so that its worker is slowed as much as its page.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median

from platformdirs import user_cache_path
from playwright.sync_api import sync_playwright

from referee.api import export_game
from referee.dashboard.carriers.pocket import python_files, runtime
from tests.chromium import Device, launch
from tests.pocket import Site, build, processes, wait_until_kept
from tests.server import Server
from tools.benchmarks.taps import fullest_tables, move_times, tablet_at

_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs"
postMessage((await loadPyodide()).runPython("1 + 1"))"""
_BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.up = performance.now())
</script>"""
_STOPWATCH = """{
  const Usual = Worker
  window.Worker = function (...args) { return (window.python = new Usual(...args)) }
  new MutationObserver(() => {
    if (document.querySelector(".table")) window.shown ??= performance.now()
    if (document.querySelector(".fc[data-ready] .table")) window.up ??= performance.now()
  }).observe(document, { subtree: true, childList: true, attributes: true })
}"""
_HEAP = """() => new Promise((done) => {
  python.addEventListener("message", ({ data }) => data.memory && done(data.memory))
  python.postMessage({ memory: 1 })
})"""
_THROTTLE = """
import os, signal, sys, time, psutil
browser, found, ids = psutil.Process(int(sys.argv[1])), 0, []
def tell(sign):
    for each in ids:
        try: os.kill(each, sign)
        except ProcessLookupError: pass
signal.signal(signal.SIGTERM, lambda *_: (tell(signal.SIGCONT), os._exit(0)))
while True:
    tell(signal.SIGSTOP)
    until = time.monotonic() + 0.006
    if until > found + 0.5:
        found, ids = until, [p.pid for p in (browser, *browser.children(recursive=True))]
    time.sleep(max(0, until - time.monotonic()))
    tell(signal.SIGCONT)
    time.sleep(0.002)
"""


@contextmanager
def throttled(profile):
    with subprocess.Popen([sys.executable, "-c", _THROTTLE, str(processes(profile)[0].pid)]) as job:
        try:
            yield
        finally:
            job.terminate()


def add_bare_pyodide(folder):
    fetched = runtime.fetch(user_cache_path("food-court", appauthor=False), lambda _: None)
    folder.mkdir()
    for name, data in python_files.pyodide_files(fetched[runtime.PYODIDE]).items():
        (folder / name).write_bytes(data)
    (folder / "worker.js").write_text(_BARE_WORKER)
    (folder / "index.html").write_text(_BARE_PAGE)


def start_times(page, link, times):
    """Medians, in milliseconds from navigation: until it is up, and until a table is shown."""
    found = []
    for _ in range(times + 1):
        page.goto("about:blank")
        page.goto(link)
        page.wait_for_function("window.up", polling=250, timeout=300_000)
        found.append(page.evaluate("[up, window.shown ?? 0]"))
    return map(median, zip(*found[1:], strict=True))


def seat(pocket, site, match):
    pocket.open(f"{site.link}?page=backups")
    pocket.upload("Import", export_game(match))


def measure(context, site, server, options):
    pocket = Device(context, site.link, before=_STOPWATCH, streamlit=True)
    for game, _, full in fullest_tables():
        laptop = tablet_at(context, server, full)
        floor = median(next(move_times(laptop, game, options.taps)))
        laptop.page.close()
        seat(pocket, site, full)
        tap = median(next(move_times(pocket, game, options.taps)))
        print(f"  {game}: a tap {tap:.0f} ms, the laptop's {floor:.0f} ms; {tap / floor:.2f} times")
        if game == "leftovers":
            table = pocket.page.url
    heap = pocket.page.evaluate(_HEAP) / 1e6
    largest = max(each.memory_full_info().pss for each in processes(options.profile)) / 1e6
    print(f"  Python's heap is {heap:.0f} MB, and the browser's largest process {largest:.0f} MB")
    up, shown = start_times(pocket.page, table, options.starts)
    bare, _ = start_times(pocket.page, f"{site.link}../bare/", options.starts)
    print(f"  A later start: the last screen at {shown:.0f} ms, and playable at {up:.0f} ms")
    print(f"  Bare Pyodide starts in {bare:.0f} ms; {up / bare:.2f} times", flush=True)
    pocket.page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=30)
    parser.add_argument("--starts", type=int, default=5)
    options = parser.parse_args()
    print("Targets: a first visit of 12 MB, a start of 2 times, and a tap of 1.5 times")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        with (
            Site(build(folder / "built"), folder / "site") as site,
            Server(folder / "data") as server,
        ):
            add_bare_pyodide(site.folder.parent / "bare")
            for is_slow in (False, True):
                options.profile = folder / "profile"
                context = launch(playwright, options.profile)
                site.sent.clear()
                first = Device(context, site.link, streamlit=True)
                wait_until_kept(first.page)
                first.page.close()
                print(f"A first visit downloads {sum(size for _, size in site.sent) / 1e6:.2f} MB")
                print("Throttled four times:" if is_slow else "At full speed:")
                with throttled(options.profile) if is_slow else nullcontext():
                    measure(context, site, server, options)
                context.close()
                shutil.rmtree(options.profile)


if __name__ == "__main__":
    main()
