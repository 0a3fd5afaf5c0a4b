"""An entry as it is stored: its moves, and what came of them when it was played."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import ValidationError

from referee.core.log import entry_text
from referee.core.match import Entry, Match
from referee.store.encoding import ENTRY, entry_data, entry_from
from referee.store.errors import StoreError
from referee.text import ENGLISH, Message, speaking


class Maker(NamedTuple):
    """How an entry came to be made."""

    seat: int | None = None
    """Whose own device made it, if anyone's."""
    rolled: bool = False
    """Whether the referee rolled or drew for any of it."""


BY_HAND = Maker()


class EntryRow(NamedTuple):
    number: int
    moves: str
    """As JSON."""
    seat: int | None = None
    said: str | None = None
    """The public line of the log. Format 1 kept neither this nor the digest."""
    digest: str | None = None
    rolled: bool = False

    @classmethod
    @speaking(ENGLISH)
    def of(cls, step: Match[Any], maker: Maker = BY_HAND) -> "EntryRow":
        """The row for a match's last entry."""
        moves = json.dumps(entry_data(step.entry))
        try:
            ENTRY.validate_json(moves)
        except ValidationError as error:
            raise StoreError(
                Message("That move is too large or too odd to save, and was not made.")
            ) from error
        return cls(
            step.number, moves, maker.seat, entry_text(step, None), digest_of(step), maker.rolled
        )

    @property
    def entry(self) -> Entry | None:
        """None if the row is spoilt."""
        try:
            return entry_from(ENTRY.validate_json(self.moves))
        except ValidationError:
            return None

    def agrees_with(self, step: Match[Any]) -> bool:
        return self.digest is None or self.digest == digest_of(step, self.entry)


def digest_of(step: Match[Any], as_stored: Entry | None = None) -> str:
    """Of an entry and all that it led to, but of no wording. This is part of the stored format."""
    prompt, outcome = step.prompt, step.outcome
    facts = (
        entry_data(as_stored or step.entry),
        [(player.score, player.playing) for player in step.standings],
        step.game.position(step.state),
        prompt and prompt.seats,
        outcome and (outcome.ending, outcome.winners),
    )
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12]


def entry_rows(match: Match[Any], undone: Iterable[Entry] = ()) -> list[EntryRow]:
    return [EntryRow.of(step) for step in match.replay(undone).backwards()][::-1]


def write_entries(
    db: sqlite3.Connection, game_id: str, first: int, rows: Iterable[EntryRow]
) -> None:
    """In place of those from number `first` on."""
    db.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, first))
    sql = "REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)"
    db.executemany(sql, [(game_id, *row) for row in rows])
