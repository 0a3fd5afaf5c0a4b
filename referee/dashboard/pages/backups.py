"""Importing a game, and backing up or restoring everything."""

from collections.abc import Callable
from datetime import datetime

import htpy as h
import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from referee.core.errors import FoodCourtError
from referee.core.words import count
from referee.dashboard.frame.parts import button, download, row
from referee.dashboard.frame.surface import page_header, show
from referee.dashboard.frame.taps import Tap, act
from referee.dashboard.frame.visit import Visit
from referee.store.backups import back_up, backups, restore
from referee.store.exports import import_game


def moment(when: datetime) -> str:
    return f"{when.day} {when:%b %Y, %H:%M:%S}"


def backups_page(visit: Visit) -> None:
    folder = visit.court.folder
    lines = [
        h.li[h.p[moment(when)], button("Restore", act("restore", path.name))]
        for when, path in backups(folder)
    ]
    page = h.main(".page")[
        page_header("Import and backups", "leftovers/unexplored"),
        h.section(".card.stack")[
            h.h2["Backups"],
            h.p[
                "Every game and edition is backed up on the laptop as you play. Restoring removes "
                "nothing: newer games stay, and a game that has changed since goes to the bin."
            ],
            row(
                download("Download a backup", "/files/backup"),
                button("Back up on the laptop now", act("back-up")),
            ),
            h.small(".address")[
                "A download leaves out unfinished games with secrets. The laptop’s own backups, "
                f"in {folder / 'backups'}, are whole."
            ],
            bool(lines)
            and h.details[
                h.summary[f"{count(len(lines), 'backup')} on the laptop"], h.ul(".log")[lines]
            ],
        ],
    ]
    show(visit, page, lambda tap: _on_tap(visit, tap))
    left, right = st.columns(2)
    with left:
        _uploader(visit, "Import an exported game (.json)", _import)
    with right:
        _uploader(visit, "Restore a downloaded backup (.zip)", _restore)


def _on_tap(visit: Visit, tap: Tap) -> None:
    if tap.action == "back-up":
        visit.say(f"Backed up as {back_up(visit.court.folder).name}.")
    for _, path in backups(visit.court.folder):
        if tap.action == "restore" and path.name == tap.text():
            _report(visit, restore(visit.store, path))


def _uploader(visit: Visit, label: str, use: Callable[[Visit, UploadedFile], None]) -> None:
    # A new key after each upload empties the widget, so the same file can be tried again.
    key = f"{label} {st.session_state.get('uploads', 0)}"

    def uploaded() -> None:
        file = st.session_state[key]
        st.session_state["uploads"] = st.session_state.get("uploads", 0) + 1
        try:
            if file is not None:
                use(visit, file)
        except FoodCourtError as error:
            visit.say(str(error))

    st.file_uploader(label, key=key, on_change=uploaded)


def _import(visit: Visit, file: UploadedFile) -> None:
    match, undone, started = import_game(file.getvalue())
    visit.go("table", table=visit.store.games.create(match, undone=undone, started=started).id)


def _restore(visit: Visit, file: UploadedFile) -> None:
    _report(visit, restore(visit.store, file))


def _report(visit: Visit, games: int) -> None:
    visit.say(f"Restored {count(games, 'game')}." if games else "All its games are already here.")
