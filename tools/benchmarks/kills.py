"""SIGKILL the server at random moments in play, and look for every acknowledged move.

Each game is tapped as fast as the server answers, so that most kills land inside a move.
"""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from referee.core.autoplay import completed, draw
from referee.games import PACKAGES
from tests.server import Server, new_match
from tests.wire import Wire


class Tally(NamedTuple):
    acknowledged: int
    lost: int
    """Times that a game was not as its device had last been shown it, nor one tap further."""
    saved_unanswered: int


class Table:
    def __init__(self, server, game_id, rng):
        self.server, self.game_id, self.rng = server, game_id, rng
        self.shown = self.sent = new_match(game_id, ("Ann", "Bo", "Cy"))
        self.id, self.acknowledged = server.save(self.shown), 0

    def tap(self, wire):
        match = self.shown
        if match.previous and (match.outcome or self.rng.random() < 0.1):
            self.sent = match.previous
            wire.tap("undo")
        else:
            move = draw(match.prompt, self.rng)
            self.sent = completed(match, [move], self.rng)
            wire.play(move)
        assert (wire.notice, wire.seen["number"]) == ("", self.sent.number), wire.notice
        self.shown = self.sent
        self.acknowledged += 1

    def tap_until_killed(self, wire):
        with wire, suppress(ConnectionClosed):
            while True:
                self.tap(wire)


def run(folder, kills, seed=0, games=tuple(PACKAGES)):
    rng, server = Random(seed), Server(folder)
    playing = [Table(server, game_id, Random(rng.random())) for game_id in games]
    tables, lost, unanswered = list(playing), 0, 0
    for kill in range(kills + 1):
        with ThreadPoolExecutor(len(games)) as pool, server:
            # The server opens the database first, so any mending after the kill is its own.
            for table in tables:
                found = server.match(table.id)
                lost += found.entries() not in (table.shown.entries(), table.sent.entries())
                unanswered += found.entries() == table.sent.entries() != table.shown.entries()
                table.shown = table.sent = found
            if kill == kills:
                break
            for place, table in enumerate(playing):
                if table.shown.outcome:
                    playing[place] = Table(server, table.game_id, table.rng)
                    tables.append(playing[place])
            wires = [Wire(server.host_link(page="table", table=table.id)) for table in playing]
            for table, wire in zip(playing, wires, strict=True):
                table.tap(wire)
            tapping = pool.map(Table.tap_until_killed, playing, wires)
            time.sleep(rng.uniform(0.05, 1))
        list(tapping)
        print(f"kill {kill + 1} of {kills}", end="\r", file=sys.stderr)
    assert "Traceback" not in server.output(), server.output()
    return Tally(sum(table.acknowledged for table in tables), lost, unanswered)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        tally = run(Path(scratch) / "data", options.kills, options.seed)
    print(f"{options.kills} kills, {tally.acknowledged} acknowledged moves and undos")
    print(f"Games that lost an acknowledged move: {tally.lost} (target 0)")
    print(f"Taps saved but killed before their answer: {tally.saved_unanswered}")
    sys.exit(bool(tally.lost))


if __name__ == "__main__":
    main()
