"""Importing a game, and backing up or restoring everything."""

from functools import partial
from io import BytesIO

import htpy as h
import streamlit as st
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.words import count, listed
from referee.dashboard.frame.parts import button, download, row
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.uploads import uploader
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.saved_games import moment
from referee.store.backups import Backup, back_up, backups
from referee.store.exports import read_export
from referee.store.json_file import MOST_BYTES
from referee.store.restore_backup import Restored, restore

_MOST_BACKUP_MB = 200


def backups_page(visit: Visit) -> None:
    page = h.main(".page")[
        page_header("Import and backups", "leftovers/fridge", button("Past games", go("history"))),
        h.div(".columns")[_automatic(visit), _to_keep()],
    ]
    show(visit, page, lambda tap: _on_tap(visit, tap))
    left, right = st.columns(2)
    with left:
        uploader(
            visit, "Import an exported game (.json)", MOST_BYTES // 10**6, partial(_import, visit)
        )
    with right:
        uploader(
            visit, "Restore a downloaded backup (.zip)", _MOST_BACKUP_MB, partial(_restore, visit)
        )


def _automatic(visit: Visit) -> Node:
    found, trouble = backups(visit.court.folder), visit.store.backup_trouble
    lines = [_line(backup) for backup in found]
    return h.section(".card.stack")[
        h.h2["On the laptop"],
        trouble and h.p(".banner")[trouble],
        h.p["Every game and edition is backed up every five minutes, as you play."],
        h.p(".soft")[f"Last backed up on {moment(found[0].when)}." if found else "None yet."],
        row(button("Back up now", act("back-up"))),
        bool(found)
        and h.details[
            h.summary[f"Restore from {count(len(found), 'backup')}"],
            h.ul(".log")[lines],
            h.small(".address")[str(found[0].path.parent)],
        ],
    ]


def _line(backup: Backup) -> Node:
    when = moment(backup.when)
    return h.li[
        h.p[when], button("Restore", act("restore", backup.path.name), name=f"Restore {when}")
    ]


def _to_keep() -> Node:
    return h.section(".card.stack")[
        h.h2["To keep elsewhere"],
        h.p["One file with every game and edition, except unfinished games with secrets."],
        h.p(".soft")[
            "Restoring brings back what is missing, deleted or damaged. It removes nothing, and a "
            "game that has moved on stays as it is."
        ],
        row(download("Download a backup", "/files/backup")),
    ]


def _on_tap(visit: Visit, tap: Tap) -> None:
    folder = visit.court.folder
    if tap.action == "back-up":
        visit.say(f"Backed up as {back_up(visit.store).name}.")
    elif tap.action == "restore":
        path = next((b.path for b in backups(folder) if b.path.name == tap.text()), None)
        if path is None:
            raise FoodCourtError("That backup has just made way for a newer one.")
        visit.say(_report(restore(visit.store, path)))


def _import(visit: Visit, _name: str, data: bytes) -> None:
    visit.go("table", table=visit.store.games.adopt(read_export(data)).id)


def _restore(visit: Visit, _name: str, data: bytes) -> None:
    visit.say(_report(restore(visit.store, BytesIO(data))))


def _report(restored: Restored) -> str:
    amounts = ((restored.games, "game"), (restored.editions, "edition"))
    back = listed([count(number, what) for number, what in amounts if number])
    text = f"Restored {back}." if back else "Nothing in that backup was missing."
    if restored.moved_on:
        games = count(restored.moved_on, "game has", "games have")
        text += f" {games} been played since, and kept every move."
    return text
