"""Importing a game, and backing up or restoring everything."""

from pathlib import Path

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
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
from referee.text import Message, _
from referee.text.dates import day_and_time

_ALREADY_HERE = {
    Change.NONE: Message("This game was here already."),
    Change.MOVED_ON: Message("This game is here already, in a later state than that file."),
}


def _frame(visit: Visit) -> Frame:
    page = h.main(".page")[
        page_header(
            _("Import and backups"), "leftovers/fridge", button(_("Past games"), go("history"))
        ),
        h.div(".columns")[_to_keep(), h.div(".stack")[_one_game(), _automatic(visit)]],
    ]
    return Frame(page)


def _take(visit: Visit, tap: Tap) -> None:
    if tap.action == "back-up":
        visit.notice = _("Backed up as {file}.", file=back_up(visit.store).name)
    elif tap.action == "import":
        arrival = visit.store.games.adopt(read_export(tap.upload.read(MOST_BYTES)))
        if arrival.change is Change.DISAGREES:
            visit.go("disagreements", then="table")
        else:
            visit.go("table", table=arrival.id)
            visit.notice = str(_ALREADY_HERE.get(arrival.change, ""))
    elif tap.action == "restore-file":
        _restore(visit, tap.upload.path)
    elif tap.action == "restore":
        path = next((b.path for b in backups(visit.room.folder) if b.path.name == tap.text()), None)
        if path is None:
            raise FoodCourtError(Message("That backup has just made way for a newer one."))
        _restore(visit, path)


def _restore(visit: Visit, backup: Path) -> None:
    restored = restore(visit.store, backup)
    visit.notice = _report(restored)
    if restored.disagree:
        visit.go("disagreements")


PAGE = Page(_frame, _take)


def _one_game() -> Node:
    return h.section(".card.stack")[
        h.h2[_("One game")],
        h.p[_("A game that is here already is brought up to date, and never counted twice.")],
        row(upload(_("Import a game (.json)"), act("import"), MOST_BYTES)),
    ]


def _automatic(visit: Visit) -> Node:
    if not visit.venue.is_laptop:
        return None
    found = backups(visit.room.folder)
    lines = [_line(backup) for backup in found]
    return h.section(".card.stack")[
        h.h2[_("On the laptop")],
        h.p[_("Every game and edition is backed up every five minutes, as you play.")],
        h.p(".soft")[
            _("Last backed up on {when}.", when=day_and_time(found[0].when))
            if found
            else _("None yet.", "backups")
        ],
        row(button(_("Back up now"), act("back-up"))),
        bool(found)
        and h.details[
            h.summary[_("Restore from {n:# backup|# backups}", n=len(found))],
            h.ul(".log")[lines],
            h.small(".address")[str(found[0].path.parent)],
        ],
    ]


def _line(backup: Backup) -> Node:
    when = day_and_time(backup.when)
    return h.li[
        h.p[when],
        button(_("Restore"), act("restore", backup.path.name), name=_("Restore {when}", when=when)),
    ]


def _to_keep() -> Node:
    return h.section(".card.stack")[
        h.h2[_("To keep elsewhere")],
        h.p[_("One file with every game and edition.")],
        h.p(".soft")[
            _(
                "Restoring brings back what is missing, deleted or damaged. It removes nothing, "
                "and asks you if a game has gone two ways."
            )
        ],
        row(
            download(_("Download a backup"), "files/backup"),
            upload(_("Restore a backup (.zip)"), act("restore-file"), MOST_UNPACKED_BYTES),
        ),
        BLOCKED_DOWNLOADS,
    ]


def _report(restored: Restored) -> str:
    games, editions, moved_on, in_bin, disagree, left_out = restored
    back = [_("{n:# game|# games}", n=games)] * bool(games)
    back += [_("{n:# edition|# editions}", n=editions)] * bool(editions)
    said = (
        back and _("Restored {things}.", things=back),
        not (back or in_bin or disagree) and _("Nothing in that backup was missing."),
        moved_on
        and _("{n:# game has|# games have} been played since, and kept every move.", n=moved_on),
        in_bin and _("{n:# deleted game is|# deleted games are} back in the bin.", n=in_bin),
        *left_out[:3],
    )
    return " ".join(str(each) for each in said if each)
