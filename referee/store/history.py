"""Lists of saved games, and the results that are kept beside them."""

import re
import time
from typing import Any, Literal, NamedTuple

from referee.store.database import Database
from referee.store.encoding import LATEST
from referee.store.merges import Merges
from referee.store.paper import PaperResult
from referee.store.records import Record, Records
from referee.store.summary import Summary
from referee.text import _

Shelf = Literal["playing", "finished", "deleted"]
_WHERE: dict[Shelf, str] = {
    "playing": "deleted = 0 AND finished = 0 AND (played OR NOT guided) ORDER BY updated DESC",
    "finished": "deleted = 0 AND finished = 1 ORDER BY updated DESC",
    "deleted": "deleted > 0 AND NOT undecided ORDER BY deleted DESC",
}
_LISTED = "id, game, updated, played, guided, summary, set_aside"
_CHALLENGES = (
    f"SELECT {_LISTED}, identity, started FROM games "
    "WHERE NOT set_aside AND instr(summary, '\"challenge\":[')"
)
_GAMES_FOR_NAMES = 30
_UNNAMED = re.compile(r"Player \d+")


def unnamed(seat: int) -> str:
    """The name for someone who gave none."""
    return _("Player {n}", n=seat + 1)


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


class _ErasedTry(Record):
    """By the game's identity."""

    game: str
    started: float
    summary: Summary


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.merges = Merges(database)
        self.paper = Records(database, "paper", PaperResult)
        self._erased = Records(database, "erased try", _ErasedTry)

    def shelf(self, shelf: Shelf, limit: int = -1, skip: int = 0) -> list[Listing]:
        """The latest first."""
        sql = f"SELECT {_LISTED} FROM games WHERE {_WHERE[shelf]} LIMIT ? OFFSET ?"
        return [listing(row) for row in self._database.rows(sql, limit, skip)]

    def challenges(self) -> list[Listing]:
        """The games played for a rung or a special, the earliest begun first. Erased ones count."""
        rows = self._database.rows(f"{_CHALLENGES} ORDER BY rowid")
        found = {
            each.id: (each.started, Listing("", each.game, 0, 0, False, each.summary, False))
            for each in self._erased.all()
        } | {row["identity"]: (row["started"], listing(row)) for row in rows}
        return [game for _started, game in sorted(found.values(), key=lambda each: each[0])]

    def keep_challenges(self) -> None:
        """Those in the bin, before it is emptied. One that was left unfinished is given up."""
        for row in self._database.rows(f"{_CHALLENGES} AND deleted > 0"):
            if summary := Summary.read(row["summary"]):
                summary.ending = summary.ending or "conceded"
                cells = {name: row[name] for name in ("game", "started")}
                self._erased.put(_ErasedTry(id=row["identity"], summary=summary, **cells))

    def find(self, identity: str) -> Listing | None:
        """The game that counts, unless it is in the bin."""
        sql = f"SELECT {_LISTED} FROM games WHERE identity = ? AND NOT set_aside AND +deleted = 0"
        return max(map(listing, self._database.rows(sql, identity)), default=None)

    def identity(self, game_id: str) -> str:
        rows = self._database.rows("SELECT identity FROM games WHERE id = ?", game_id)
        return str(rows[0][0]) if rows else ""

    def size(self, shelf: Shelf) -> int:
        ((games,),) = self._database.rows(f"SELECT count(*) FROM games WHERE {_WHERE[shelf]}")
        return int(games)

    def played_since(self, when: float) -> tuple[int, float]:
        """How many real games have been, and when the earliest of them last was."""
        sql = "SELECT count(*), min(updated) FROM games WHERE deleted = 0 AND NOT guided"
        ((games, earliest),) = self._database.rows(f"{sql} AND updated > ?", when)
        written = [each.written for each in self.paper.all() if each.written > when]
        return games + len(written), min([earliest or time.time(), *written])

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
            [
                p.name
                for seat, p in enumerate(game.summary.players)
                if not (p.computer or p.name == unnamed(seat) or _UNNAMED.fullmatch(p.name))
            ]
            for game in sorted(games, key=lambda game: -game.updated)
            if game.summary and not game.guided
        ]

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
