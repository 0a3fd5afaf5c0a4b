"""Lists of saved games, and who won them."""

import csv
import io
import re
from collections import Counter
from datetime import datetime
from typing import Any, Literal, NamedTuple

from referee.store.database import Database
from referee.store.encoding import LATEST
from referee.store.merges import Merges
from referee.store.summary import Summary

Shelf = Literal["playing", "finished", "deleted"]
_WHERE: dict[Shelf, str] = {
    "playing": "deleted = 0 AND finished = 0 AND (played OR NOT guided) ORDER BY updated DESC",
    "finished": "deleted = 0 AND finished = 1 ORDER BY updated DESC",
    "deleted": "deleted > 0 AND NOT undecided ORDER BY deleted DESC",
}
_LISTED = "id, game, updated, played, guided, summary, set_aside"
_GAMES_FOR_NAMES = 30
_UNNAMED = re.compile(r"Player \d+")


class Listing(NamedTuple):
    id: str
    game: str
    updated: float
    played: int
    guided: bool
    summary: Summary | None
    """None where the record is unreadable."""
    set_aside: bool
    """Another version of a game, which never counts beside it."""


class Record(NamedTuple):
    name: str
    played: int
    won: int
    wins_by_game: Counter[str]


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.merges = Merges(database)

    def shelf(self, shelf: Shelf, limit: int = -1, skip: int = 0) -> list[Listing]:
        """The latest first."""
        sql = f"SELECT {_LISTED} FROM games WHERE {_WHERE[shelf]} LIMIT ? OFFSET ?"
        return [listing(row) for row in self._database.rows(sql, limit, skip)]

    def challenges(self) -> list[Listing]:
        """The games played for a rung or a special, the earliest begun first. The bin's count."""
        sql = (
            f"SELECT {_LISTED} FROM games WHERE NOT set_aside "
            "AND instr(summary, '\"challenge\":[') ORDER BY started, rowid"
        )
        return [listing(row) for row in self._database.rows(sql)]

    def size(self, shelf: Shelf) -> int:
        ((games,),) = self._database.rows(f"SELECT count(*) FROM games WHERE {_WHERE[shelf]}")
        return int(games)

    def played_since(self, when: float) -> tuple[int, float]:
        """How many real games have been, and when the earliest of them last was."""
        sql = "SELECT count(*), min(updated) FROM games WHERE deleted = 0 AND NOT guided"
        ((games, earliest),) = self._database.rows(f"{sql} AND updated > ?", when)
        return games, earliest

    def names(self, limit: int = 12) -> list[str]:
        """Who played lately. Read from the games, so a typo goes once it is fixed or deleted."""
        spelt: dict[str, str] = {}
        for party in self.parties():
            for name in party:
                spelt.setdefault(name.casefold(), name)
        return list(spelt.values())[:limit]

    def parties(self) -> list[list[str]]:
        """The named people of each recent game, in seat order. The latest game is first."""
        games = self.shelf("playing", _GAMES_FOR_NAMES) + self.shelf("finished", _GAMES_FOR_NAMES)
        return [
            [p.name for p in game.summary.players if not (p.computer or _UNNAMED.fullmatch(p.name))]
            for game in sorted(games, key=lambda game: -game.updated)
            if game.summary and not game.guided
        ]

    def records(self) -> list[Record]:
        """Wins by person, the most first. A shared win counts for each who shares it."""
        spelt: dict[str, str] = {}
        played = Counter[str]()
        won: dict[str, Counter[str]] = {}
        people = self.merges.people()
        for game, summary in self.results():
            players = [player for player in summary.players if not player.computer]
            names = people.at_one_table([player.name for player in players])
            for player, name in zip(players, names, strict=True):
                key = name.casefold()
                spelt.setdefault(key, name)
                played[key] += 1
                won.setdefault(key, Counter())[game.game] += player.won
        records = [Record(spelt[key], played[key], won[key].total(), won[key]) for key in played]
        return sorted(records, key=lambda record: (-record.won, record.played))

    def results_csv(self) -> bytes:
        """A row for each player of each finished game. The byte-order mark is for Excel."""
        out = io.StringIO()
        writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(
            ("finished", "game", "game_id", "player", "side", "score", "won", "ending", "length")
        )
        for game, summary in self.results():
            when = datetime.fromtimestamp(game.updated).isoformat(" ", "minutes")
            for p in summary.players:
                row = (when, game.game, f"game-{game.id}", p.name, p.side, p.score, int(p.won))
                writer.writerow(map(inert, (*row, summary.ending, summary.length)))
        return out.getvalue().encode("utf-8-sig")

    def results(self) -> list[tuple[Listing, Summary]]:
        """The games that count, the latest first."""
        games = (game for game in self.shelf("finished") if not (game.guided or game.set_aside))
        return [(game, game.summary) for game in games if game.summary]


def listing(row: Any) -> Listing:
    updated = row["updated"]
    if not (isinstance(updated, float) and 0 <= updated <= LATEST):
        updated = 0.0
    rest = bool(row["guided"]), Summary.read(row["summary"])
    return Listing(
        str(row["id"]), str(row["game"]), updated, row["played"], *rest, bool(row["set_aside"])
    )


def inert(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    is_risky = isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠\t\r"))
    return f"'{cell}" if is_risky else cell
