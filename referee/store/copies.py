"""Telling how two copies of a game stand to each other. Moves decide that, never clocks."""

import sqlite3
from itertools import takewhile

from referee.core.cached import cached_property
from referee.core.match import Entry
from referee.store.encoding import SetupData
from referee.store.errors import ReadOnlyError
from referee.store.rows import UNSURE, GameRows, SavedGame, strike

_BEYOND_CHANCE = 12
"""Two games with the same set-up do not share this many entries in a row by accident."""
_JUDGED = ("game", "rules_version", "setup", "played", "summary", "started", "updated")


class Copy:
    def __init__(self, rows: GameRows) -> None:
        self.rows, self.head, self.id = rows, rows.head, rows.id

    @cached_property
    def saved(self) -> SavedGame | None:
        """None if it no longer replays."""
        try:
            return self.rows.fold()
        except ReadOnlyError:
            return None

    @cached_property
    def line(self) -> list[Entry | None]:
        """The entries that stand."""
        if self.saved:
            return [*self.saved.match.entries()]
        return [row.entry for row in self.rows.played]

    @property
    def changes(self) -> int:
        return self.rows.whole("changes")

    def is_stored_like(self, other: "Copy") -> bool:
        """So that there is no need to replay either."""
        a, b = ([[c.head[cell] for cell in _JUDGED], c.rows.tables] for c in (self, other))
        return a == b and self.rows.entries == other.rows.entries

    def shared(self, other: "Copy") -> int:
        """How many entries they begin with alike."""
        pairs = zip(self.line, other.line, strict=False)
        return len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])

    def holds(self, other: "Copy") -> bool:
        return self.shared(other) == len(other.line)

    def follows(self, earlier: "Copy") -> bool:
        """Whether it is that copy played on, rather than one with what that took back."""
        at = len(earlier.line)
        if not self.holds(earlier) or len(self.line) == at:
            return False
        entry = self.line[at]
        if entry and earlier.saved:
            is_undone = earlier.saved.undone[:1] == (entry,)
            if is_undone or strike(at + 1, entry) in earlier.saved.struck:
                return False
        # Before format 3, only this count shows that a fix removed entries.
        return self.changes >= earlier.changes


def copies_of(db: sqlite3.Connection, game: GameRows) -> list[Copy]:
    """Every one that is here. It guesses only where one of the two came with no identity."""
    head = game.head
    sure = db.execute("SELECT id FROM games WHERE identity = :identity OR id = :id", head)
    ids = {game_id: True for (game_id,) in sure}
    # A file with none may be a program's, dated as it was written, so any game could be the one.
    when = "" if head["identity"] == UNSURE else "AND started BETWEEN :started - 1 AND :started + 1"
    who = "" if str(head["identity"]).startswith(UNSURE) else f"AND identity GLOB '{UNSURE}*'"
    sql = f"SELECT id, setup FROM games WHERE game = :game {when} {who}"
    setups = db.execute(sql, head).fetchall()
    alike = {s for s in {setup for _, setup in setups} if SetupData.alike(s, head["setup"])}
    opening = [row.moves for row in game.entries[:1]]
    for game_id in (game_id for game_id, setup in setups if setup in alike):
        first = db.execute("SELECT moves FROM entries WHERE game = ? AND number = 1", (game_id,))
        if when or [moves for (moves,) in first] in (opening, []) or not opening:
            ids.setdefault(game_id, False)
    found = ((GameRows.read(db, game_id), is_sure) for game_id, is_sure in ids.items())
    return [Copy(rows) for rows, is_sure in found if rows and (is_sure or _look_alike(rows, game))]


def _look_alike(a: GameRows, b: GameRows) -> bool:
    """Whether two games with the same set-up may be one, going only by what they hold."""
    if a.head["guided"] != b.head["guided"]:
        return False
    first, second = sorted(([row.moves for row in rows.entries] for rows in (a, b)), key=len)
    begins = second[: len(first)] == first
    early, late = sorted((a.started, b.started))
    if early == late != int(late):
        return True
    # An export keeps its start only to the second.
    if early == int(late):
        return begins or not _runs(first).isdisjoint(_runs(second))
    is_telling = len(first) >= _BEYOND_CHANCE and not a.head["guided"]
    return UNSURE in (a.head["identity"], b.head["identity"]) and is_telling and begins


def _runs(moves: list[str]) -> set[tuple[str, ...]]:
    return set(zip(*(moves[skip:] for skip in range(_BEYOND_CHANCE)), strict=False))
