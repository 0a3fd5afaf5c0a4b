"""A room of tables: four devices each, and a move at each every two seconds.

A hundred Chromium pages would swamp a small machine and measure the browsers. So one table's tablet
is Chromium, and gives tap to frame. Every other device is a websocket client that taps and takes
frames as the page does, and costs the server the same.
"""

import argparse
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from referee.core.autoplay import completed, draw
from referee.games import PACKAGES
from tests.chromium import Device, launch
from tests.server import Server, new_match
from tests.wire import Wire
from tools.benchmarks.stopwatch import floor_times, percentile, spread, time_tap

PLAYERS = ("Ann", "Bo", "Cy")
PAUSE = 2


class Table:
    """Three phones in seats, and a tablet unless that is Chromium."""

    def __init__(self, server, game_id, seed, stack, has_tablet=True):
        self.match, self.rng = new_match(game_id, PLAYERS), Random(seed)
        self.id, self.moves, self.refused = server.save(self.match), 0, 0
        self.answers, self.delays, self.sent = [], [], {}
        # A seat on a phone is played from that phone, so Chromium's table has watchers.
        seats = [("sit", seat) if has_tablet else ("watch",) for seat in range(3)]
        self.wires = [Wire(server.join_link(self.id)).tap(*seat) for seat in seats]
        if has_tablet:
            self.wires.append(Wire(server.host_link(page="table", table=self.id)))
        self.answered = {stack.enter_context(wire): threading.Event() for wire in self.wires}
        self.tapper = None

    def follow(self, wire, until):
        """Take every frame as it comes, as a browser does."""
        while time.monotonic() < until:
            with suppress(TimeoutError):
                frame = wire.next_frame(1).frame
                if frame["answered"]:
                    self.refused += bool(frame["notice"])
                    self.answered[wire].set()
                elif (sent := self.sent.get(wire.seen["revision"])) and wire is not self.tapper:
                    self.delays.append(1000 * (time.monotonic() - sent))

    def play(self, start, until):
        for _ in beats(start, until):
            # A finished game is taken back a little, so that the table keeps moving.
            prompt = self.match.prompt
            move = prompt and draw(prompt, self.rng)
            movers = self.match.game.movers(self.match.state, move) if move else ()
            wire = self.wires[movers[0] if movers else -1]
            self.tapper, refused = wire, self.refused
            self.answered[wire].clear()
            self.sent[2 + self.moves] = sent = time.monotonic()
            wire.send_tap("play", move.kind, *move.args) if move else wire.send_tap("undo")
            assert self.answered[wire].wait(60), "The tap got no answer."
            self.answers.append(1000 * (time.monotonic() - sent))
            if self.refused == refused:
                self.moves += 1
                entry = move and completed(self.match, [move], self.rng).entry
                self.match = self.match.play(*entry) if move else self.match.previous


def beats(start, until):
    while start < until:
        time.sleep(max(0, start - time.monotonic()))
        yield
        start = max(start + PAUSE, time.monotonic())


def play_in_chromium(table, tablet, start, until, process):
    """Gives the times from tap to frame, and the server's memory in MB at each."""
    times, memory = [], []
    for _ in beats(start, until):
        match, prompt = table.match, table.match.prompt
        moves = table.rng.sample(prompt.moves, len(prompt.moves)) if prompt else []
        move = next((move for move in moves if tablet.find(move).count()), None)
        times.append(time_tap(tablet.find(move or ("undo",)), 0)[0])
        memory.append(process.memory_info().rss / 1e6)
        if tablet.notice:
            table.refused += 1
            continue
        table.moves += 1
        table.match = completed(match, [move], table.rng) if move else match.previous
    return times, memory


def report_memory(memory):
    fifth = max(1, len(memory) // 5)
    marks = [median(memory[at : at + fifth]) for at in range(0, 5 * fifth, fifth)]
    print(f"Server memory, by fifth of the run: {', '.join(f'{mark:.0f}' for mark in marks)} MB")
    print(f"  second fifth to last: {marks[-1] / marks[1] - 1:+.1%} (target: flat)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=25)
    parser.add_argument("--seconds", type=int, default=600, help="at least 20")
    parser.add_argument("--floor-taps", type=int, default=60)
    options, rng = parser.parse_args(), Random(0)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as p, ExitStack() as stack:
        browser = stack.enter_context(launch(p))
        floor = floor_times(browser, options.floor_taps, PAUSE)
        server = stack.enter_context(Server(Path(scratch) / "data"))
        timed = Table(server, "takeover", 0, stack, has_tablet=False)
        games = islice(cycle(PACKAGES), options.tables - 1)
        others = [Table(server, game_id, seed, stack) for seed, game_id in enumerate(games, 1)]
        tablet = Device(browser, server.host_link(page="table", table=timed.id), streamlit=True)
        tables, process = [timed, *others], psutil.Process(server.process.pid)
        start, busy = time.monotonic() + 1, sum(process.cpu_times()[:2])
        until = start + options.seconds
        with ThreadPoolExecutor(5 * len(tables)) as pool:
            jobs = [pool.submit(t.follow, wire, until + 3) for t in tables for wire in t.wires]
            jobs += [pool.submit(t.play, start + rng.uniform(0, PAUSE), until) for t in others]
            times, memory = play_in_chromium(timed, tablet, start, until, process)
        for job in jobs:
            job.result()
        busy = (sum(process.cpu_times()[:2]) - busy) / options.seconds
        lost = sum(server.match(t.id).entries() != t.match.entries() for t in tables)
    print(f"{len(tables)} tables of 4 devices for {options.seconds} s; 1 device is Chromium")
    print(f"Moves: {sum(t.moves for t in tables)}, and {sum(t.refused for t in tables)} refused")
    print(f"Games that differ from what their devices were told: {lost} (target 0)")
    print(f"Bare button, idle:  {spread(floor)}\nTap to frame:       {spread(times)}")
    ratio = percentile(times, 0.95) / percentile(floor, 0.95)
    print(f"  95th percentiles: {ratio:.2f} times the floor")
    print(f"Websocket clients, tap to answer: {spread([a for t in others for a in t.answers])}")
    delays = [delay for table in others for delay in table.delays]
    print(f"  tap to the other devices: {spread(delays)}")
    print(
        f"  its 95th percentile: {percentile(delays, 0.95) / median(delays):.1f} times (target 3)"
    )
    print(f"Server processor time: {busy:.0%} of one core")
    report_memory(memory)


if __name__ == "__main__":
    main()
