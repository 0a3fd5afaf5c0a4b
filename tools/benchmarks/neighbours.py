"""A quiet table's tap, while three others skip ahead, one is reviewed and a backup is restored."""

import argparse
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from referee.core.computers import Computer, seating
from referee.core.corrections import LEAVE
from referee.core.moves import Move
from referee.store.backups import back_up
from referee.store.rows import new_id
from referee.store.store import Store
from tests.matches import played
from tests.server import Server, new_match
from tests.wire import Wire
from tools.benchmarks.stopwatch import percentile, spread

NAMES = ("Ann", "Bo", "Cy", "Di")
GAMES = {
    "leftovers": {},
    "lunch-rush": {"level": "full", "dealt": True},
    "takeover": {"executive": True},
}


def fill(folder, games):
    """With finished games for four, and a backup of them. Gives its name, and their entries."""
    matches = [played(new_match(game, NAMES, **rules)) for game, rules in GAMES.items()]
    with closing(Store(folder)) as store:
        rows = [store.games.rows(store.games.create(match).id) for match in matches]
        with store.database.writing() as db:
            for _, each in zip(range(games - len(rows)), cycle(rows)):
                each.changed(id=new_id(), identity=new_id()).write(db)
        ((entries,),) = store.database.rows("SELECT count(*) FROM entries")
        return rows[0].id, back_up(store).name, entries


def only_computers(game):
    """So that each Skip ahead is as long as it can be."""
    match = new_match(game, NAMES, **GAMES[game])
    return match.play(*(seating(seat, Computer("hard")) for seat in (1, 2, 3)), Move(LEAVE, (0,)))


def taps_until(table, is_over):
    """Undo and Redo, about ten times a second, from tap to answer."""
    times, rng, actions = [], Random(0), cycle(("undo", "redo"))
    while not is_over() or len(times) % 2:
        started = time.perf_counter()
        assert not table.tap(next(actions)).notice
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(rng.uniform(0.05, 0.15))
    return times


def for_seconds(seconds):
    until = time.monotonic() + seconds
    return lambda: time.monotonic() > until


def skip(tab, tables, stop):
    for table in tables:
        tab.reload(f"page=table&table={table}")
        while tab.frame["pause"] and not stop.is_set():
            yield tab.tap("skip")


def review(tab, tables, stop):
    for table in cycle(tables):
        while tab.reload(f"page=review&table={table}").frame["is_unfinished"]:
            if stop.is_set():
                return
        yield


def restore(tab, name, stop):
    while not stop.is_set():
        assert "Restored" not in tab.reload("page=backups").tap("restore", name).notice
        yield


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="in the backup")
    parser.add_argument("--seconds", type=int, default=30)
    options, stop = parser.parse_args(), threading.Event()
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch) / "data"
        finished, name, entries = fill(folder, options.games)
        server = Server(folder)
        with closing(Store(folder)) as store:
            save = store.games.create
            quiet = save(played(new_match("leftovers", NAMES), 60)).id
            skipped = [[save(only_computers(game)).id for _ in range(30)] for game in GAMES]
            reviewed = [finished, save(store.games.load(finished).match).id]
        stack.enter_context(server)
        table, host, *others = (stack.enter_context(Wire(server.host_link())) for _ in range(6))
        table.reload(f"page=table&table={quiet}")
        while len([*folder.glob("backups/*.zip")]) < 2:  # The one that it makes as it starts.
            time.sleep(0.5)
        usual = taps_until(table, for_seconds(10))
        print(f"A table's tap, as usual: {spread(usual)}")
        started = time.perf_counter()
        next(restore(host, name, stop))
        print(f"Restoring {options.games} unchanged games, of {entries} entries: ", end="")
        print(f"{time.perf_counter() - started:.1f} s (target: under 5)")
        jobs = [*map(skip, others, skipped, [stop] * 3), review(others[3], reviewed, stop)]
        with ThreadPoolExecutor(5) as pool:
            counts = pool.map(lambda job: len([*job]), [*jobs, restore(host, name, stop)])
            times = taps_until(table, for_seconds(options.seconds))
            stop.set()
            *skips, reviews, restores = counts
        print(f"Beside {sum(skips)} skips, {reviews} reviews, {restores} restores: {spread(times)}")
        ratio = percentile(times, 0.95) / percentile(usual, 0.95)
        print(f"  95th percentiles: {ratio:.1f} times the usual (target: at most 3)")


if __name__ == "__main__":
    main()
