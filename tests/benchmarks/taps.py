"""Tap to next frame on each play screen, against a bare Streamlit button in the same run."""

import argparse
import json
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from referee.core.corrections import RENAME
from referee.core.moves import Move
from referee.dashboard.frame.taps import play
from referee.games import PACKAGES, get_game
from tests.benchmarks.stopwatch import floor_times, spread, time_tap
from tests.chromium import Device, launch
from tests.matches import played, steps
from tests.server import Server, new_match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
PAUSE, WARM_UP = 0.15, 3
# One button that stands for whichever the move needs, since many take a selecting tap first.
_BUTTON = """(tap) => {
  const button = document.querySelector("#timed") ?? document.createElement("button")
  document.querySelector(".fc").append(Object.assign(button, { id: "timed", hidden: true }))
  button.dataset.tap = tap
}"""


def aged(match, entries):
    """The same table with a longer past, so that only the length of the game differs."""
    while match.number < entries:
        match = match.play(Move(RENAME, (0, "Annie"))).play(Move(RENAME, (0, "Ann")))
    return match


def fullest(start):
    """From twenty random games, the largest state that is still some way from the end."""
    games = (list(steps(start, seed, "random"))[:-60] for seed in range(20))
    return max((step for game in games for step in game), key=lambda step: len(repr(step.state)))


def tap_times(server, browser, match, taps):
    table = server.save(match)
    tablet, times = Device(browser, server.host_link(page="table", table=table)), []
    moves = max((list(islice(steps(match, seed), taps + WARM_UP)) for seed in range(10)), key=len)
    for step in moves:
        time.sleep(PAUSE)
        tablet.page.evaluate(_BUTTON, play(step.entry[0])["data-tap"])
        times.append(time_tap(tablet.page.locator("#timed")))
    tablet.close()
    assert server.match(table).state == moves[-1].state, json.dumps(tablet.errors)
    return times[WARM_UP:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60)
    taps = parser.parse_args().taps
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        floor = floor_times(browser, taps, PAUSE)
        print(f"Bare button: {spread(floor)}. Target: at most 2.0 times its median.")
        with Server(Path(folder) / "data") as server:
            for game in PACKAGES:
                start = new_match(game, NAMES[: get_game(game).seats[-1]])
                early = played(start, 10)
                tables = {"move 10": early, "move 1,000": aged(early, 1000)}
                for label, match in (tables | {"fullest table": fullest(start)}).items():
                    times = tap_times(server, browser, match, taps)
                    ratio = median(times) / median(floor)
                    print(f"{game}, {label}: {spread(times)}; {ratio:.2f} times", flush=True)


if __name__ == "__main__":
    main()
