"""A real referee on loopback, for tests and benchmarks."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from referee.api import new_game
from referee.core.setup import Player, dealt
from referee.dashboard.carriers.laptop.keys import Keys
from referee.editions import load_content
from referee.games import get_game
from referee.store.store import Store

REFEREE = (sys.executable, "-c", "from referee.cli import main; main()")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def new_match(game_id, players=("Ann", "Bo"), **house_rules):
    """House rules are keywords, with `_` for `-`. Sides go in their table's order."""
    known = {rule.id.replace("-", "_"): rule.id for rule in get_game(game_id).house_rules}
    settings = {known.get(name, name): value for name, value in house_rules.items()}
    game = get_game(game_id)
    if game.picks_sides(game.settings(settings)):
        players = [Player(each) if isinstance(each, str) else each for each in players]
        players = dealt(players, game.sides(load_content(game_id)))
    return new_game(game_id, players, house_rules=settings)


class Server:
    def __init__(self, folder, command=REFEREE, flags=()):
        self.flags = flags
        self.folder, self.command, self.port = Path(folder), command, free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.log = self.folder.with_suffix(".log")
        self.keys = Keys.kept_in(self.folder)

    def start(self):
        where = ("--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.folder))
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *where, "--no-browser", *self.flags],
                stdout=log,
                stderr=log,
                cwd=self.folder.parent,
            )
        for _ in range(1200):
            assert self.process.poll() is None, self.output()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.1)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.output()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def output(self):
        return self.log.read_text("utf-8", errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def host_link(self, **params):
        query = "".join(f"&{name}={value}" for name, value in params.items())
        return f"{self.address}/?key={self.keys.host_key}{query}"

    def join_link(self, table):
        return self.address + self.keys.join_path(table)

    def save(self, match):
        """Put a game in the database, and give its id."""
        with closing(Store(self.folder)) as store:
            return store.games.create(match).id

    def match(self, table):
        """The game as the database holds it now."""
        with closing(Store(self.folder)) as store:
            return store.games.load(table).match
