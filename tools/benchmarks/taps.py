"""Tap to next frame on each play screen, against a bare Streamlit button in the same run."""

import argparse
import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from referee.core.corrections import RENAME
from referee.core.moves import Move
from referee.games import PACKAGES, get_game
from referee.play.assistance import MEANING
from tests.chromium import PHONE, Device, launch
from tests.matches import played, steps
from tests.server import Server, new_match
from tests.wire import Wire
from tools.benchmarks.stopwatch import floor_times, spread, time_tap

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
PAUSE, WARM_UP = 0.25, 3
_CONTROLS = """() => [...document.querySelectorAll(".stage [data-tap]:not([inert] *, :disabled)")]
  .filter((each) => {
    const { x, y, width, height } = each.getBoundingClientRect()
    const over = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".close-look")
    return each.checkVisibility() && (!over || over.contains(each))
  }).map((each) => JSON.parse(each.dataset.tap))"""
_ENDINGS = ("last", "end")


def aged(match, entries):
    """The same table with a longer past, so that only the length of the game differs."""
    while match.number < entries:
        match = match.play(Move(RENAME, (0, "Annie"))).play(Move(RENAME, (0, "Ann")))
    return match


def fullest(start):
    """From twenty random games, the largest state that is still some way from the end."""
    games = (list(steps(start, seed, "random"))[:-60] for seed in range(20))
    return max((step for game in games for step in game), key=lambda step: len(repr(step.state)))


def next_tap(controls, game, rng):
    """Any move on the screen, or now and then a selection that leads to others."""
    endings = _ENDINGS if game == "lunch-rush" else ()
    moves = [tap for tap in controls if tap[0] in ("play", "play-all") and tap[1] not in endings]
    picks = [tap for tap in controls if tap[0] == "pick"]
    return tuple(
        rng.choice(picks if picks and rng.random() < 0.3 else moves or picks or [["undo"]])
    )


def move_times(tablet, game, moves, watcher=None):
    """Only taps that save a move are counted: they are the slowest."""
    rng, times = Random(0), []
    while len(times) < moves + WARM_UP:
        tap = next_tap(tablet.page.evaluate(_CONTROLS), game, rng)
        is_move = tap[0] != "pick"
        timed = time_tap(
            tablet.find(tap), PAUSE, other=watcher.page if is_move and watcher else None
        )
        assert tablet.notice in ("", str(MEANING)), tablet.notice
        times += [timed] * is_move
    return zip(*times[WARM_UP:], strict=True)


def bytes_sent(server, match, moves):
    """For each move: on the socket, and once it is unpacked."""
    rng, counts, sizes = Random(0), [0], []
    with Wire(server.host_link(page="table", table=server.save(match))) as tablet:
        receive = tablet.socket.protocol.receive_data
        tablet.socket.protocol.receive_data = lambda data: counts.append(len(data)) or receive(data)
        while len(sizes) < moves:
            counts.clear()
            tap = next_tap([action for _, action in tablet.buttons()], match.game.id, rng)
            frame = tablet.tap(*tap).frame | {"html": ""}
            sizes += [(sum(counts), len(json.dumps(frame)))] * (tap[0] != "pick")
    return map(median, zip(*sizes, strict=True))


def fullest_tables():
    for game in PACKAGES:
        start = new_match(game, NAMES[: get_game(game).seats[-1]])
        yield game, played(start, 10), fullest(start)


def tablet_at(browser, server, match):
    """Inside Streamlit's page, which is the heavier of the two that a tablet may get."""
    link = server.host_link(page="table", table=server.save(match))
    tablet = Device(browser, link, streamlit=True)
    tablet.page.wait_for_selector(".st-key-shell .fc[data-ready]")
    return tablet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=40)
    taps = parser.parse_args().taps
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        floor = floor_times(browser, 2 * taps, PAUSE)
        print(f"Bare button: {spread(floor)}. Target: at most 1.25 times its median.")
        with Server(Path(folder) / "data") as server:
            for game, early, full in fullest_tables():
                tables = {"move 10": early, "move 1,000": aged(early, 1000), "fullest table": full}
                for label, match in tables.items():
                    tablet = tablet_at(browser, server, match)
                    times, _ = move_times(tablet, game, taps)
                    ratio = median(times) / median(floor)
                    print(f"{game}, {label}: {spread(times)}; {ratio:.2f} times", flush=True)
                    tablet.close()
                packed, plain = bytes_sent(server, full, taps)
                print(
                    f"{game}: a median tap sends {packed:.0f} bytes (target 2,000), of {plain:.0f}"
                )
                tablet = tablet_at(browser, server, full)
                phone = Device(browser, server.join_link(tablet.table), PHONE)
                phone.tap("Just watch")
                own, other = move_times(tablet, game, taps, phone)
                print(
                    f"{game}, with a phone: the tablet {median(own):.1f} ms, the phone "
                    f"{median(other):.1f} ms; {median(other) / median(own):.2f} times (target 1.5)"
                )
                tablet.close(), phone.close()


if __name__ == "__main__":
    main()
