"""Taking in a game from an export or a backup. It never counts twice, and no move is dropped.

A copy that gives way is set aside in the bin. One that disagrees waits there for the host.
"""

import sqlite3
import time
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from referee.store.copies import Copy, copies_of
from referee.store.database import Database
from referee.store.rows import UNSURE, GameRows, new_id, struck_after


class Change(Enum):
    BROUGHT_BACK = auto()
    """It was missing, in the bin, unreadable or behind."""
    PUT_IN_BIN = auto()
    """It was missing, and had been deleted where it came from."""
    MOVED_ON = auto()
    """The game here is later, and stays."""
    DISAGREES = auto()
    NONE = auto()


class Arrival(NamedTuple):
    id: str
    change: Change
    writes: tuple[GameRows, ...] = ()


class Intake:
    """For the games of one file. Those that it holds apart stay apart."""

    def __init__(
        self, database: Database, paired: Collection[str] = (), same_folder: bool = False
    ) -> None:
        """In one folder's own history, the copy with more changes is the later, and none asks."""
        self._database, self._same_folder = database, same_folder
        self._paired = set(paired)

    def take(self, rows: GameRows, may_ask: bool = True) -> Arrival:
        """The caller makes it durable. Unless it `may_ask`, a disagreement writes nothing."""
        while True:
            with self._database.reading() as db:
                here = copies_of(db, rows)
            # Replaying is slow, so it holds no lock, and is done again if play overtook it.
            arrival = self._judge(here, Copy(rows))
            if arrival.change is Change.DISAGREES and not may_ask:
                return arrival
            writes = [each.with_log() for each in arrival.writes]
            with self._database.writing(durable=False) as db:
                sql = "SELECT 1 FROM games WHERE id = ? AND revision IS ?"
                if all(db.execute(sql, (c.id, c.head["revision"])).fetchone() for c in here):
                    for each in writes:
                        each.write(db)
                    if rows.is_assisted or any(copy.rows.is_assisted for copy in here):
                        _mark_assisted(db, arrival.id)
                    self._paired.add(arrival.id)
                    return arrival._replace(writes=())

    def _judge(self, here: list[Copy], theirs: Copy) -> Arrival:
        counting = [c for c in here if not c.head["set_aside"]]
        if theirs.head["set_aside"]:
            if any(c.is_stored_like(theirs) or c.line == theirs.line for c in here):
                return Arrival("", Change.NONE)
            ours = closest(counting, theirs)
            known = {"identity": (ours or theirs).head["identity"]}
            undecided = bool(ours and theirs.head["undecided"])
            added = _added(here, theirs.rows.changed(undecided=undecided, **known))
            return Arrival(added.id, Change.NONE, (added,))
        ours = closest([c for c in counting if c.id not in self._paired], theirs)
        if ours is None:
            added = _added(here, theirs.rows)
            change = Change.PUT_IN_BIN if theirs.head["deleted"] else Change.BROUGHT_BACK
            return Arrival(added.id, change, (added,))
        deleted = ours.head["deleted"] if theirs.head["deleted"] else 0
        if not ours.is_stored_like(theirs) and self._gives_way(ours, theirs):
            change = Change.PUT_IN_BIN if deleted else Change.BROUGHT_BACK
            return Arrival(ours.id, change, replaced(ours, theirs, deleted))
        change, writes = self._stays(here, ours, theirs)
        if ours.head["deleted"] and not deleted:
            writes += (renewed(ours.rows.changed(deleted=0), ours.rows),)
            change = change if change is Change.DISAGREES else Change.BROUGHT_BACK
        return Arrival(ours.id, change, writes)

    def _gives_way(self, ours: Copy, theirs: Copy) -> bool:
        if not ours.saved:
            # Where it has more moves than theirs, a repair may yet save them.
            return not ours.follows(theirs) if theirs.saved else theirs.follows(ours)
        is_later = self._same_folder and theirs.changes > ours.changes
        return bool(theirs.saved) and (is_later or theirs.follows(ours))

    def _stays(
        self, here: list[Copy], ours: Copy, theirs: Copy
    ) -> tuple[Change, tuple[GameRows, ...]]:
        if ours.is_stored_like(theirs) or ours.line == theirs.line:
            return Change.NONE, ()
        asks = bool(theirs.saved) and not (self._same_folder or theirs.head["deleted"])
        if ours.follows(theirs) or (not asks and ours.holds(theirs)):
            return Change.MOVED_ON, ()
        # The host has seen that one before, by fixing it or by choosing another.
        for aside in (c for c in here if c.head["set_aside"]):
            is_same = aside.line == theirs.line and (aside.changes >= theirs.changes or not asks)
            if is_same or aside.follows(theirs):
                return Change.DISAGREES if aside.head["undecided"] else Change.MOVED_ON, ()
        copy = set_aside(theirs.rows).changed(identity=ours.head["identity"], undecided=asks)
        return Change.DISAGREES if asks else Change.MOVED_ON, (copy,)


def _mark_assisted(db: sqlite3.Connection, game_id: str) -> None:
    """A game is, if any copy of it is."""
    if (rows := GameRows.read(db, game_id)) and not rows.is_assisted:
        renewed(rows.assisted(), rows).write(db)


def closest(copies: list[Copy], other: Copy) -> Copy | None:
    """There are several only where a host has kept both."""

    def nearness(copy: Copy) -> tuple[object, ...]:
        agrees = copy.follows(other) or other.follows(copy)
        is_live = not copy.head["deleted"]
        return copy.line == other.line, agrees, copy.shared(other), copy.id == other.id, is_live

    return max(copies, key=nearness) if copies[1:] else next(iter(copies), None)


def replaced(ours: Copy, theirs: Copy, deleted: float = 0) -> tuple[GameRows, ...]:
    """Under our id, so that links and seats hold. Ours is kept if it has moves of its own."""
    is_sure = not str(theirs.head["identity"]).startswith(UNSURE)
    was_unsure = str(ours.head["identity"]).startswith(UNSURE)
    rows = theirs.rows.changed(
        id=ours.id,
        identity=(theirs if is_sure and was_unsure else ours).head["identity"],
        started=ours.rows.started or theirs.rows.started,
        changes=max(ours.changes, theirs.changes),
        seed=ours.head["seed"],
        deleted=deleted,
        set_aside=False,
        undecided=False,
    )
    if ours.saved and theirs.saved:
        struck = struck_after(ours.saved, theirs.saved.match) | theirs.saved.struck
        rows = rows.changed(struck=" ".join(sorted(struck)))
    kept = () if theirs.holds(ours) else (set_aside(ours.rows),)
    return (
        *(each.changed(identity=rows.head["identity"]) for each in kept),
        renewed(rows, ours.rows),
    )


def set_aside(rows: GameRows) -> GameRows:
    return rows.changed(id=new_id(), deleted=time.time(), set_aside=True)


def renewed(rows: GameRows, was: GameRows) -> GameRows:
    """Past any revision that a device has seen, even of a database that is lost."""
    return rows.changed(revision=max(was.whole("revision") + 1, time.time_ns() // 1_000_000))


def _added(here: list[Copy], rows: GameRows) -> GameRows:
    if any(copy.id == rows.id for copy in here):
        rows = rows.changed(id=new_id())
    if rows.head["identity"] == UNSURE:
        rows = rows.changed(identity=UNSURE + rows.id)
    return renewed(rows, rows)
