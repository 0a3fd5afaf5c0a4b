"""SIGKILL a process at random moments as it plays, fixes and backs up, and look for every move.

It drives the store itself, so a thousand kills take minutes. `kills` does the same to the server.
"""

import argparse
import json
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from referee.core.amending import amend
from referee.core.autoplay import completed, draw
from referee.games import PACKAGES
from referee.store.backups import back_up, backups, latest_good
from referee.store.rows import digest
from referee.store.store import Store
from tests.server import new_match
from tests.store.saving import save_entry


def line_of(match):
    return digest(repr(match.entries()))[:16]


def play_until_killed(folder, tables, rng, pipe):
    """Says what it is about to save, and then that it has."""

    def tell(*news):
        os.write(pipe, json.dumps(news).encode() + b"\n")

    store = Store(folder)
    while True:
        saved, luck = store.games.load(rng.choice(tables)), rng.random()
        match, write = saved.match, (saved.id, saved.revision)
        if luck < 0.005:
            back_up(store)
        elif luck < 0.05:
            store.database.tend()
        elif match.previous and luck < 0.052:
            fixed = amend(match, match.number, []).match
            tell("sent", saved.id, line_of(fixed))
            tell("saved", saved.id, line_of(store.games.rewrite(*write, fixed).match))
        elif match.previous and (match.outcome or luck < 0.15):
            tell("sent", saved.id, line_of(match.previous))
            tell("saved", saved.id, line_of(store.games.undo(*write).match))
        else:
            entry = completed(match, [draw(match.prompt, rng)], rng).entry
            tell("sent", saved.id, line_of(match.play(*entry)))
            tell("saved", saved.id, line_of(save_entry(store, *write, entry).match))


def killed(folder, tables, rng):
    """What a child said before it was killed."""
    (reading, writing), seed = os.pipe(), rng.random()
    if not (child := os.fork()):
        try:
            play_until_killed(folder, tables, Random(seed), writing)
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        # One kill in ten does not wait for play to begin, and so may land in the opening.
        first = pipe.readline() if rng.random() < 0.9 else b""
        time.sleep(rng.uniform(0, 0.08))
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return [json.loads(line) for line in (first + pipe.read()).splitlines()]


def run(folder, kills, seed=0):
    rng, tally, shown, sent = Random(seed), Counter(), {}, {}
    for kill in range(kills + 1):
        with closing(Store(folder)) as store:
            tally["false alarms"] += bool(store.warning)
            for table in shown:
                found = line_of(store.games.load(table).match)
                tally["lost"] += found not in (shown[table], sent.get(table))
                tally["unanswered"] += found == sent.get(table) != shown[table]
                shown[table] = found
            if kill % 10 == 0:
                store.bin.empty(time.time())
                for table in shown:
                    store.bin.put(table)
                new = [store.games.create(new_match(game, "ABC")) for game in PACKAGES]
                shown = {saved.id: line_of(saved.match) for saved in new}
        tally["bad backups"] += latest_good(folder) != next(iter(backups(folder)), None)
        sent = {}
        for news, table, line in killed(folder, list(shown), rng) if kill < kills else ():
            (shown if news == "saved" else sent)[table] = line
            tally["acknowledged"] += news == "saved"
        print(f"kill {kill} of {kills}", end="\r", file=sys.stderr)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tally = run(Path(scratch) / "data", options.kills, options.seed)
    print(f"{options.kills} kills, {tally['acknowledged']} acknowledged moves, undos and fixes")
    print(f"Games that lost one: {tally['lost']} (target 0)")
    print(f"Saved but killed before the answer: {tally['unanswered']}")
    print(f"False warnings of loss: {tally['false alarms']}; bad backups: {tally['bad backups']}")
    sys.exit(bool(tally["lost"] + tally["false alarms"] + tally["bad backups"]))


if __name__ == "__main__":
    main()
