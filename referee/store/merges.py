"""Which spellings of a name are one person. No saved game is changed by that.

Each merge is a preference of its own, and so is each undoing of one. No row is ever rewritten,
so a restore or a rebuild, which go row by row, end with the decisions of both sides.
"""

import secrets
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress

from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError

from referee.store.database import Database

_MERGED, _UNDONE = "merged:", "unmerged:"


class Merge(BaseModel):
    model_config = ConfigDict(frozen=True)

    spelling: str
    into: str
    at: FiniteFloat

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((self.spelling.casefold(), self.into.casefold()))


class People:
    """Who a name stands for. Capitals never tell two people apart."""

    def __init__(self, merges: Iterable[Merge]) -> None:
        self._into: dict[str, str] = {}
        for merge in merges:
            spelling, into = self.called(merge.spelling).casefold(), self.called(merge.into)
            # Two folders may have merged the same names in opposite directions.
            if spelling != into.casefold():
                self._into[spelling] = into

    def called(self, name: str) -> str:
        while name.casefold() in self._into:
            name = self._into[name.casefold()]
        return name

    def at_one_table(self, names: Sequence[str]) -> list[str]:
        """Nobody has two seats, so merged names that meet in a game stay apart for that game."""
        taken, people = {name.casefold() for name in names}, []
        for name in names:
            person = self.called(name)
            people.append(name if person.casefold() in taken else person)
            taken.add(person.casefold())
        return people


class Merges:
    def __init__(self, database: Database) -> None:
        self._database = database

    def standing(self) -> dict[str, Merge]:
        """By id, the earliest first. A pair that two folders both merged is there once."""
        first: dict[frozenset[str], tuple[str, Merge]] = {}
        for merge_id, merge in self._not_undone():
            first.setdefault(merge.pair, (merge_id, merge))
        return dict(first.values())

    def people(self) -> People:
        return People(self.standing().values())

    def add(self, spelling: str, into: str) -> None:
        with self._database.writing() as db:
            # The order decides which name is kept, and a clock can be put back.
            at = max([time.time(), *(merge.at + 0.001 for _, merge in self._not_undone())])
            row = Merge(spelling=spelling, into=into, at=at).model_dump_json()
            name = _MERGED + secrets.token_hex(8)
            db.execute("INSERT INTO preferences VALUES (?, ?)", (name, row))

    def undo(self, merge_id: str) -> None:
        """Nothing happens if it is undone already."""
        with self._database.writing() as db:
            merges = dict(self._not_undone())
            for other_id, other in merges.items():
                if merge_id in merges and other.pair == merges[merge_id].pair:
                    db.execute("INSERT INTO preferences VALUES (?, 'true')", (_UNDONE + other_id,))

    def _not_undone(self) -> list[tuple[str, Merge]]:
        sql = "SELECT name, json FROM preferences WHERE name GLOB ? OR name GLOB ?"
        found = self._database.rows(sql, f"{_MERGED}*", f"{_UNDONE}*")
        rows, merges = {str(name): text for name, text in found}, []
        for name, text in rows.items():
            merge_id = name.removeprefix(_MERGED)
            if name.startswith(_MERGED) and _UNDONE + merge_id not in rows:
                with suppress(ValidationError):
                    merges.append((merge_id, Merge.model_validate_json(text)))
        return sorted(merges, key=lambda each: (each[1].at, each[0]))
