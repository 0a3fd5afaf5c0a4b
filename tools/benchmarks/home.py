"""How quickly the home page opens with 2,000 saved games, and with 20."""

import argparse
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from referee.games import PACKAGES
from referee.store.store import Store
from tests.chromium import Device, launch
from tests.matches import played
from tests.server import Server, new_match
from tests.wire import Wire
from tools.benchmarks.stopwatch import spread

FEW = 20


def fill(folder, games):
    """Of each game, one left early for every three played on to the end or to entry 300."""
    lengths = (30, 300, 300, 300)
    matches = [
        played(new_match(game_id, ("Ann", "Bo", "Cy")), entries, seed, "random")
        for seed, entries in enumerate(lengths)
        for game_id in PACKAGES
    ]
    with closing(Store(folder)) as store:
        for match in islice(cycle(matches), games):
            store.games.create(match)
    return Server(folder)


def timed(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--times", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as p, ExitStack() as stack:
        browser, ways = stack.enter_context(launch(p)), {}
        for games in (FEW, options.games):
            server = stack.enter_context(fill(Path(scratch) / f"data-{games}", games))
            device = Device(browser, server.host_link())
            device.wait_for("Resume")
            ways["Opened in Chromium", games] = lambda d=device, s=server: d.open(s.address)
            ways["Drawn by the server", games] = stack.enter_context(
                Wire(server.host_link())
            ).reload
        # Taken in turn, so that whatever else the machine does falls on both alike.
        times = {way: [] for way in ways}
        for _ in range(options.times):
            for way, action in ways.items():
                time.sleep(0.3)
                times[way].append(timed(action))
    for what in ("Opened in Chromium", "Drawn by the server"):
        few, many = times[what, FEW], times[what, options.games]
        print(f"{what}\n  {FEW} games: {spread(few)}\n  {options.games} games: {spread(many)}")
        print(f"  medians: {median(many) / median(few):.2f} times (target 1)")


if __name__ == "__main__":
    main()
