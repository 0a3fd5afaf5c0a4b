"""Every edition, by game, with ways to copy, upload and bring one back."""

from typing import Any

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.words import count
from referee.dashboard.editor.fields import heading
from referee.dashboard.frame.parts import button, dialog, page_header, row, upload
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import Tap, act, go
from referee.dashboard.frame.visit import Frame, Visit
from referee.editions.faults import EditionError
from referee.editions.limits import ZIP_BYTES
from referee.editions.reader import Edition
from referee.editions.summary import changed_settings, changes
from referee.games import all_games


def frame(visit: Visit) -> Frame:
    library = visit.room.library
    editions: dict[str, Edition] = {}
    unread: dict[str, FoodCourtError] = {}
    for name in library.all_names():
        try:
            edition = library.read(name)
            if edition.draft is None:
                raise EditionError(name, edition.findings.problems)
            editions[name] = edition
        except FoodCourtError as error:
            unread[name] = error
    refusal = _refusal(visit)
    page = h.main(".page.editions", data_key="/", inert=bool(refusal))[
        page_header(
            "Editions", "common/pencil", upload("Upload an edition", act("upload"), ZIP_BYTES)
        ),
        h.p["Change a card or a table once, and the printed kit, the referee and the lab follow."],
        [_game(game, editions) for game in all_games()],
        [_unread(name, error) for name, error in unread.items()],
        _bin(library.binned()),
    ]
    return Frame([page, refusal])


def _game(game: Game[Any, Any], editions: dict[str, Edition]) -> Node:
    lines = [_line(name, each) for name, each in editions.items() if each.game.id == game.id]
    new = act("copy", game.id, "")
    return h.section(".card.stack")[
        h.header(".game")[
            picture(game.picture),
            h.h2[game.title],
            button("New edition", new, "primary", name=f"New edition of {game.title}"),
        ],
        bool(lines) and h.ul(".shelf")[lines],
    ]


def _line(name: str, edition: Edition) -> Node:
    problems, game = edition.findings.problems, edition.game.id
    found = [f"{heading(t)}: {text}" for t in edition.tables if (text := str(changes(edition, t)))]
    found += [f"{heading(key)}: {value}" for key, value in changed_settings(edition).items()]
    play = None if problems else go("new", game=game, edition=name)
    return h.li[
        h.div[
            h.b[name],
            h.small(".fault")[f"{count(len(problems), 'problem')} to put right"]
            if problems
            else h.small(".soft")[" · ".join(found) or "No changes yet"],
        ],
        row(
            button("Edit", go("editions", edition=name), name=f"Edit {name}"),
            button("Play", play, name=f"Play {name}"),
            button("Copy", act("copy", game, name), name=f"Copy {name}"),
            _delete(name),
        ),
    ]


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
            h.summary[f"{count(len(lines), 'edition')} in the bin"], h.ul(".shelf")[lines]
        ]
    )


def _refusal(visit: Visit) -> Node:
    if visit.dialog[:1] != ("refused",):
        return None
    first, *rest = str(visit.dialog[-1]).split("\n")
    lines = [h.li[h.p[line.strip()]] for line in rest]
    return h.div(".editions")[dialog("Not uploaded", h.p[h.b[first]], h.ul(".problems")[lines])]


def _upload(visit: Visit, name: str, data: bytes) -> None:
    try:
        visit.go("editions", edition=visit.room.library.upload(data, name))
    except EditionError as error:
        visit.dialog = ("refused", str(error))


def take(visit: Visit, tap: Tap) -> None:
    library = visit.room.library
    if tap.action == "upload":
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
