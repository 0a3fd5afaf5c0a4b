"""Every edition, by game, with ways to copy, upload and bring one back."""

from typing import Any

import htpy as h
from htpy import Node

from referee import check
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.words import count
from referee.dashboard.pages import letters
from referee.dashboard.pages.editor import table_upload
from referee.dashboard.pages.editor.fields import heading
from referee.dashboard.parts.parts import button, dialog, page_header, row, upload
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act, go
from referee.dashboard.parts.visit import Frame, Visit
from referee.editions.faults import MOST_SHOWN, EditionError
from referee.editions.library.saving import safe_name
from referee.editions.library.summary import changed_settings, changes
from referee.editions.limits import ZIP_BYTES
from referee.editions.reader import Edition
from referee.games import all_games

_MOST_DOUBTS = 3


def frame(visit: Visit) -> Frame:
    if letters.is_asked(visit):
        return letters.frame(visit)
    library = visit.room.library
    editions: dict[str, Edition] = {}
    unread: dict[str, FoodCourtError] = {}
    for name in library.all_names():
        try:
            edition = library.read(name)
            if edition.unchecked is None and not edition.decoder.is_unsure:
                raise EditionError(name, edition.findings.problems)
            editions[name] = edition
        except FoodCourtError as error:
            unread[name] = error
    report = _report(visit, editions)
    page = h.main(".page.editions", data_key="/", inert=bool(report))[
        page_header(
            "Editions", "common/pencil", upload("Upload an edition", act("upload"), ZIP_BYTES)
        ),
        h.p["Change a card or a table once, and the printed kit, the referee and the lab follow."],
        h.p(".soft")["Upload a zip of an edition’s folder, a workbook, or one table’s CSV file."],
        [_game(game, editions) for game in all_games()],
        [_unread(name, error) for name, error in unread.items()],
        _bin(library.binned()),
    ]
    return Frame([page, report])


def _game(game: Game[Any, Any], editions: dict[str, Edition]) -> Node:
    lines = [_line(name, each) for name, each in editions.items() if each.game.id == game.id]
    new = act("copy", game.id, "")
    return h.section(".card.stack")[
        h.header(".game")[
            picture(game.picture),
            h.h2[game.title],
            button("New edition", new, "primary", name=f"New edition of {game.title}"),
        ],
        bool(lines) and h.ul(".listing")[lines],
    ]


def _line(name: str, edition: Edition) -> Node:
    game, decoder = edition.game.id, edition.decoder
    play = None if edition.findings.problems else go("new", game=game, edition=name)
    choose = go("letters", edition=name)
    if decoder.is_unsure:
        ask = button("Check the letters", choose, "primary", name=f"Check the letters of {name}")
        return h.li[
            h.div[h.b[name], h.small(".fault")["Its letters cannot be read yet."]],
            row(ask, _delete(name)),
        ]
    return h.li[
        h.div[h.b[name], _state(edition), _doubts(edition)],
        row(
            bool(decoder.unmarked) and button("Letters", choose, name=f"Letters of {name}"),
            button("Edit", go("editions", edition=name), name=f"Edit {name}"),
            button("Play", play, name=f"Play {name}"),
            button("Copy", act("copy", game, name), name=f"Copy {name}"),
            _delete(name),
        ),
    ]


def _state(edition: Edition) -> Node:
    if problems := check.problems(edition):
        return h.small(".fault")[f"{count(len(problems), 'problem')} to put right"]
    found = [f"{heading(t)}: {text}" for t in edition.tables if (text := str(changes(edition, t)))]
    found += [f"{heading(key)}: {value}" for key, value in changed_settings(edition).items()]
    return h.small(".soft")[" · ".join(found) or "No changes yet"]


def _doubts(edition: Edition) -> Node:
    doubts = edition.findings.doubts
    more = len(doubts) - _MOST_DOUBTS
    lines = [*map(str, doubts[:_MOST_DOUBTS]), *([f"… and {more:,} more."] if more > 0 else [])]
    return bool(lines) and h.p(".caution.report")["\n".join(lines)]


def _delete(name: str) -> Node:
    return button("Delete", act("delete", name), "danger", name=f"Delete {name}")


def _unread(name: str, error: FoodCourtError) -> Node:
    return h.section(".card.stack")[
        h.header(".game")[h.h2[name], _delete(name)],
        h.p["Its files, in the editions folder on the laptop, cannot be read."],
        h.p(".report")[str(error)],
    ]


def _bin(names: list[str]) -> Node:
    lines = [
        h.li[h.div[h.b[name]], button("Restore", act("restore", name), name=f"Restore {name}")]
        for name in names
    ]
    return (
        bool(lines)
        and h.details(".card", data_key="bin")[
            h.summary[f"{count(len(lines), 'edition')} in the bin"], h.ul(".listing")[lines]
        ]
    )


def _report(visit: Visit, editions: dict[str, Edition]) -> Node:
    """On the last upload."""
    match visit.dialog:
        case _ if table_upload.is_open(visit):
            return h.div(".editions")[table_upload.which_edition(visit, editions)]
        case ("refused", str(text)):
            first, *rest = text.split("\n")
            return _listing("Not uploaded", first, rest)
        case ("uploaded", str(name), str(text)):
            onward = row(button("Open it", go("editions", edition=name), "primary"))
            first = f"“{name}” is here. Check that this is as you meant:"
            return _listing("Uploaded", first, text.split("\n"), onward)
    return None


def _listing(title: str, first: str, lines: list[str], *more: Node) -> Node:
    listing = h.ul(".problems.report")[[h.li[h.p[line.strip()]] for line in lines]]
    return h.div(".editions")[dialog(title, h.p[h.b[first]], listing, more)]


def _upload(visit: Visit, file_name: str, data: bytes) -> None:
    library = visit.room.library
    try:
        edition = library.examine(data, file_name)
        name = library.keep(edition)
    except EditionError as error:
        visit.dialog = ("refused", str(error))
        return
    if name != (wanted := safe_name(edition.name)):
        visit.notice = f"“{wanted}” is as it was. This upload is beside it, as “{name}”."
    # Files that were not read are not kept, so this is the one chance to name them.
    if doubts := [str(each) for each in edition.findings.doubts]:
        visit.dialog = ("uploaded", name, "\n".join(doubts[:MOST_SHOWN]))
    else:
        visit.go("editions", edition=name)


def take(visit: Visit, tap: Tap) -> None:
    library = visit.room.library
    if letters.is_asked(visit):
        letters.take(visit, tap)
    elif tap.action == "upload" and table_upload.is_one(tap.upload.name):
        table_upload.hold(visit, tap)
    elif tap.action == "table-into":
        # Its dialog stays open, and goes on over that edition.
        visit.params = {"page": "editions", "edition": tap.text(1) or library.copy(tap.text())}
    elif tap.action == "upload":
        _upload(visit, tap.upload.name, tap.upload.read(ZIP_BYTES))
    elif tap.action == "copy":
        visit.go("editions", edition=library.copy(tap.text(), tap.text(1)))
    elif tap.action == "delete":
        library.delete(tap.text())
        visit.notice = (
            f"“{tap.text()}” is in the bin, at the foot of this page. Its games carry on."
        )
    elif tap.action == "restore":
        library.restore(tap.text())
