"""One game is one game, however many copies of it arrive. Moves decide between them, never clocks.

A game has one row that counts. Any other version of it is set aside in the bin.
"""

import sqlite3
import time
from enum import Enum, auto
from typing import NamedTuple

from referee.store.encoding import SetupData
from referee.store.rows import UNSURE, GameRows, new_id

_BEYOND_CHANCE = 12
"""Two games with the same set-up do not share this many entries in a row by accident."""


class Change(Enum):
    BROUGHT_BACK = auto()
    """It was missing, in the bin, unreadable or behind."""
    PUT_IN_BIN = auto()
    """It was missing, and had been deleted where it came from."""
    MOVED_ON = auto()
    """The game here is later, and stays."""
    NONE = auto()


class Merged(NamedTuple):
    id: str
    change: Change


def merge(db: sqlite3.Connection, theirs: GameRows, same_folder: bool = False) -> Merged:
    """Take in a game from an export or a backup. No move of either version is dropped.

    Only within one folder's own history can the later version be the shorter, by an undo.
    """
    here = versions_of(db, theirs)
    ours = next((rows for rows in here if not rows.head["set_aside"]), None)
    if theirs.head["set_aside"]:
        if all(_played(rows) != _played(theirs) for rows in here):
            _add(db, theirs.changed(identity=(ours or theirs).head["identity"]))
        return Merged(theirs.id, Change.NONE)
    if ours is None:
        added = _add(db, theirs)
        return Merged(added, Change.PUT_IN_BIN if theirs.head["deleted"] else Change.BROUGHT_BACK)
    deleted = ours.head["deleted"] if theirs.head["deleted"] else 0
    is_undone = same_folder and theirs.whole("changes") > ours.whole("changes") and theirs.opens
    if is_undone or _is_later(theirs, ours, here):
        replace(db, ours, theirs.changed(deleted=deleted))
        return Merged(ours.id, Change.PUT_IN_BIN if deleted else Change.BROUGHT_BACK)
    if not any(_holds(rows, theirs) for rows in here):
        set_aside(db, theirs.changed(identity=ours.head["identity"]))
    if ours.head["deleted"] and not deleted:
        _write(db, ours.changed(deleted=0), ours)
        return Merged(ours.id, Change.BROUGHT_BACK)
    return Merged(ours.id, Change.NONE if _played(ours) == _played(theirs) else Change.MOVED_ON)


def bring_back(db: sqlite3.Connection, binned: GameRows) -> str:
    """Out of the bin, in place of any other version. Gives the id that it now has."""
    others = (rows for rows in versions_of(db, binned) if rows.id != binned.id)
    ours = next((rows for rows in others if not rows.head["set_aside"]), None)
    back = binned.changed(deleted=0, set_aside=False)
    if ours is None:
        _write(db, back, binned)
        return back.id
    db.execute("DELETE FROM games WHERE id = ?", (binned.id,))
    if _played(ours) != _played(back):
        set_aside(db, ours)
    # The host's choice is a change too, so that no older backup reverses it.
    changes = max(ours.whole("changes"), back.whole("changes")) + 1
    _write(db, back.changed(id=ours.id, identity=ours.head["identity"], changes=changes), ours)
    return ours.id


def replace(db: sqlite3.Connection, ours: GameRows, theirs: GameRows) -> None:
    """Under our id, so that links and seats hold. Ours is kept if it has moves of its own."""
    if not _holds(theirs, ours):
        set_aside(db, ours)
    changes = max(ours.whole("changes"), theirs.whole("changes"))
    _write(db, theirs.changed(id=ours.id, changes=changes, **_known_as(ours, theirs)), ours)


def set_aside(db: sqlite3.Connection, rows: GameRows) -> None:
    rows.changed(id=new_id(), deleted=time.time(), set_aside=True).write(db)


def versions_of(db: sqlite3.Connection, game: GameRows) -> list[GameRows]:
    """The likeliest to be the one that counts comes first."""
    head = game.head
    is_unsure = str(head["identity"]).startswith(UNSURE)
    # A program's export is dated as it is written, so any game could be the one.
    sql = """
        SELECT id, identity = :identity OR id = :id FROM games
        WHERE identity = :identity OR id = :id OR (game = :game AND (:unsure OR identity GLOB :glob)
            AND (:undated OR started BETWEEN :started - 1 AND :started + 1))
        ORDER BY deleted > 0, id != :id, changes DESC
    """
    values = head | {"unsure": is_unsure, "glob": f"{UNSURE}*"}
    found = db.execute(sql, values | {"undated": head["identity"] == UNSURE}).fetchall()
    candidates = ((GameRows.read(db, game_id), is_sure) for game_id, is_sure in found)
    return [rows for rows, sure in candidates if rows and (sure or _look_alike(rows, game))]


def _look_alike(a: GameRows, b: GameRows) -> bool:
    """Whether two games are one, going only by what they hold."""
    if a.head["guided"] != b.head["guided"] or not SetupData.alike(
        a.head["setup"], b.head["setup"]
    ):
        return False
    first, second = sorted(([row.moves for row in rows.entries] for rows in (a, b)), key=len)
    early, late = sorted(_seconds(rows) for rows in (a, b))
    if early == late != int(late):
        return True
    # An export keeps its start only to the second.
    if early == int(late):
        return _begins(second, first) or not _runs(first).isdisjoint(_runs(second))
    is_telling = len(first) >= _BEYOND_CHANCE and not a.head["guided"]
    is_undated = UNSURE in (a.head["identity"], b.head["identity"])
    return is_undated and is_telling and _begins(second, first)


def _is_later(theirs: GameRows, ours: GameRows, here: list[GameRows]) -> bool:
    if _played(theirs) == _played(ours):
        return not ours.opens and theirs.opens
    if _begins(_played(ours), _played(theirs)) or not (theirs.opens or not ours.opens):
        return False
    has_more_changes = theirs.whole("changes") > ours.whole("changes")
    if _begins(_played(theirs), _played(ours)):
        # Unless those further entries were played here too, and then undone or fixed away.
        return has_more_changes or not any(_holds(rows, theirs) for rows in here)
    return has_more_changes or (theirs.opens and not ours.opens)


def _known_as(ours: GameRows, theirs: GameRows) -> dict[str, object]:
    """A sure identity outlasts an unsure one, and the first date a later."""
    sure = theirs if str(ours.head["identity"]).startswith(UNSURE) else ours
    sure = ours if str(sure.head["identity"]).startswith(UNSURE) else sure
    return {"identity": sure.head["identity"], "started": _seconds(ours) or _seconds(theirs)}


def _add(db: sqlite3.Connection, rows: GameRows) -> str:
    if GameRows.read(db, rows.id):
        rows = rows.changed(id=new_id())
    if rows.head["identity"] == UNSURE:
        rows = rows.changed(identity=UNSURE + rows.id)
    _write(db, rows, rows)
    return rows.id


def _write(db: sqlite3.Connection, rows: GameRows, was: GameRows) -> None:
    # Past any revision that a device has seen, even of a database that is lost.
    revision = max(was.whole("revision") + 1, time.time_ns() // 1_000_000)
    rows.with_log().changed(revision=revision).write(db)


def _played(rows: GameRows) -> list[str]:
    return [row.moves for row in rows.played]


def _holds(rows: GameRows, other: GameRows) -> bool:
    """Whether it has every move that the other has played, if only to redo."""
    return _begins([row.moves for row in rows.entries], _played(other))


def _begins(moves: list[str], start: list[str]) -> bool:
    return moves[: len(start)] == start


def _runs(moves: list[str]) -> set[tuple[str, ...]]:
    return set(zip(*(moves[skip:] for skip in range(_BEYOND_CHANCE)), strict=False))


def _seconds(rows: GameRows) -> float:
    started = rows.head["started"]
    return started if isinstance(started, float) and 0 <= started < 2**53 else 0.0
