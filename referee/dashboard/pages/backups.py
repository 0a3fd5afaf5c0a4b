"""Importing a game, and backing up or restoring everything."""

from pathlib import Path

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.words import count, listed
from referee.dashboard.pages.saved_games import day_and_time
from referee.dashboard.parts.parts import (
    BLOCKED_DOWNLOADS,
    button,
    download,
    page_header,
    row,
    upload,
)
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.store.backups import Backup, back_up, backups
from referee.store.edition_files import MOST_UNPACKED_BYTES
from referee.store.exports import read_export
from referee.store.json_file import MOST_BYTES
from referee.store.restore_backup import Restored, restore
from referee.store.taking_in import Change

_ALREADY_HERE = {
    Change.NONE: "This game was here already.",
    Change.MOVED_ON: "This game is here already, in a later state than that file.",
}


def _frame(visit: Visit) -> Frame:
    page = h.main(".page")[
        page_header("Import and backups", "leftovers/fridge", button("Past games", go("history"))),
        h.div(".columns")[_to_keep(), h.div(".stack")[_one_game(), _automatic(visit)]],
    ]
    return Frame(page)


def _take(visit: Visit, tap: Tap) -> None:
    if tap.action == "back-up":
        visit.notice = f"Backed up as {back_up(visit.store).name}."
    elif tap.action == "import":
        arrival = visit.store.games.adopt(read_export(tap.upload.read(MOST_BYTES)))
        if arrival.change is Change.DISAGREES:
            visit.go("disagreements", then="table")
        else:
            visit.go("table", table=arrival.id)
            visit.notice = _ALREADY_HERE.get(arrival.change, "")
    elif tap.action == "restore-file":
        _restore(visit, tap.upload.path)
    elif tap.action == "restore":
        path = next((b.path for b in backups(visit.room.folder) if b.path.name == tap.text()), None)
        if path is None:
            raise FoodCourtError("That backup has just made way for a newer one.")
        _restore(visit, path)


def _restore(visit: Visit, backup: Path) -> None:
    restored = restore(visit.store, backup)
    visit.notice = _report(restored)
    if restored.disagree:
        visit.go("disagreements")


PAGE = Page(_frame, _take)


def _one_game() -> Node:
    return h.section(".card.stack")[
        h.h2["One game"],
        h.p["A game that is here already is brought up to date, and never counted twice."],
        row(upload("Import a game (.json)", act("import"), MOST_BYTES)),
    ]


def _automatic(visit: Visit) -> Node:
    if not visit.venue.is_laptop:
        return None
    found = backups(visit.room.folder)
    lines = [_line(backup) for backup in found]
    return h.section(".card.stack")[
        h.h2["On the laptop"],
        h.p["Every game and edition is backed up every five minutes, as you play."],
        h.p(".soft")[f"Last backed up on {day_and_time(found[0].when)}." if found else "None yet."],
        row(button("Back up now", act("back-up"))),
        bool(found)
        and h.details[
            h.summary[f"Restore from {count(len(found), 'backup')}"],
            h.ul(".log")[lines],
            h.small(".address")[str(found[0].path.parent)],
        ],
    ]


def _line(backup: Backup) -> Node:
    when = day_and_time(backup.when)
    return h.li[
        h.p[when], button("Restore", act("restore", backup.path.name), name=f"Restore {when}")
    ]


def _to_keep() -> Node:
    return h.section(".card.stack")[
        h.h2["To keep elsewhere"],
        h.p["One file with every game and edition."],
        h.p(".soft")[
            "Restoring brings back what is missing, deleted or damaged. It removes nothing, and "
            "asks you if a game has gone two ways."
        ],
        row(
            download("Download a backup", "files/backup"),
            upload("Restore a backup (.zip)", act("restore-file"), MOST_UNPACKED_BYTES),
        ),
        BLOCKED_DOWNLOADS,
    ]


def _report(restored: Restored) -> str:
    amounts = ((restored.games, "game"), (restored.editions, "edition"))
    back = listed([count(number, what) for number, what in amounts if number])
    text = f"Restored {back}." if back else ""
    if not (back or restored.in_bin or restored.disagree):
        text = "Nothing in that backup was missing."
    if restored.moved_on:
        games = count(restored.moved_on, "game has", "games have")
        text += f" {games} been played since, and kept every move."
    if restored.in_bin:
        text += (
            f" {count(restored.in_bin, 'deleted game is', 'deleted games are')} back in the bin."
        )
    return " ".join([text, *restored.left_out[:3]]).strip()
