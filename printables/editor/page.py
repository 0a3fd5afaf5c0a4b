"""One edition on the desk: its tables, its problems, and the ways on to lab, printer and table."""

from functools import partial
from urllib.parse import quote

import htpy as h
import streamlit as st
from htpy import Node

from printables.editor import rows
from printables.editor.desk import Desk
from printables.editor.dialogs import open_dialog, problem_line
from printables.editor.fields import heading
from printables.editor.natives import STYLE, TYPING, run_script
from printables.editor.previews import stamp
from printables.editor.shelf import shelf_page
from referee.core.words import count
from referee.dashboard.frame.parts import button, download
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.surface import show
from referee.dashboard.frame.taps import Tap, act
from referee.dashboard.frame.uploads import uploader
from referee.dashboard.frame.visit import Visit
from referee.dashboard.server.offers import offer
from referee.editions.limits import MB, ZIP_BYTES

_ONWARD = (("Balance", "lab"), ("Print", "print"), ("Play", "new"))


def editions_page(visit: Visit) -> None:
    name, library = visit.params.get("edition", ""), visit.court.library
    if name not in library.all_names():
        shelf_page(visit)
        return
    desk: Desk = visit.draft(f"edition {name}").setdefault("desk", Desk(library, name))
    with library.lock:
        desk.read()
    pulse, channel = visit.court.pulse, f"editor-{visit.device.id}"
    live = (channel, pulse.stamp(channel))
    covering = open_dialog(desk, visit.dialog, partial(pulse.beat, channel))
    page = h.main(".page", inert=bool(covering))[
        _header(desk), _tabs(desk), _problems(desk), rows.table(desk)
    ]
    markup = [STYLE, h.div(".editions", data_key=name)[TYPING, page, covering]]
    show(visit, markup, partial(_on_tap, visit, desk), seen=desk.seen, live=live)
    with st.container(key="editor-unseen"):
        run_script()
        uploader(visit, "Add a picture", ZIP_BYTES // MB, partial(_add_picture, visit, desk))


def _header(desk: Desk) -> Node:
    edition = desk.edition
    make = partial(desk.library.download, desk.name)
    address = offer(stamp(edition), quote(f"{desk.name}.zip"), "application/zip", make)
    return h.header(".page-head")[
        button("‹ Editions", act("leave"), "quiet"),
        picture(edition.game.picture),
        h.h1[desk.name, h.small["Saved as you type"]],
        h.div(".row")[
            button("Rename", act("ask", "rename")),
            download("Download", address),
            [
                button(
                    label,
                    None if edition.findings.problems else act("leave", page),
                    "primary" if page == "new" else "",
                )
                for label, page in _ONWARD
            ],
        ],
    ]


def _tabs(desk: Desk) -> Node:
    undo = f"Undo {desk.steps[-1].label}" if desk.steps else "Undo"
    return h.nav(".row.tabs", aria_label="Tables")[
        [button(heading(t), act("show", t), pressed=t == desk.table) for t in desk.tables],
        h.div(".row.last")[
            button(h.span(".clip")[f"↶ {undo}"], act("undo") if desk.steps else None, "undo"),
            button("Check", act("ask", "check")),
        ],
    ]


def _problems(desk: Desk) -> Node:
    """One line at the foot of the screen, so that nothing moves under a finger as it appears."""
    problems = desk.edition.findings.problems
    more = button(count(len(problems), "problem"), act("ask", "check"))
    return h.div(role="status", class_={"trouble": bool(problems)})[
        bool(problems)
        and [h.ul(".problems")[problem_line(desk, problems[0])], len(problems) > 1 and more]
    ]


def _on_tap(visit: Visit, desk: Desk, tap: Tap) -> None:
    desk.take(tap)
    if tap.action == "ask":
        visit.open_dialog(tap.text())
    elif tap.action == "rename":
        name = desk.library.rename(desk.name, tap.fields.get("name", ""))
        visit.draft(f"edition {desk.name}").clear()
        visit.draft(f"edition {name}")["desk"], desk.name = desk, name
        visit.go("editions", edition=name)
    elif tap.action == "leave" and tap.args:
        visit.go(tap.text(), game=desk.edition.game.id, edition=desk.name)
    elif tap.action == "leave":
        visit.go("editions")
    elif tap.action != "type":
        visit.close_dialog()


def _add_picture(visit: Visit, desk: Desk, file_name: str, data: bytes) -> None:
    if visit.dialog[:1] == ("picture",):
        with desk.library.lock:
            desk.read()
            desk.set(str(visit.dialog[1]), desk.library.add_picture(desk.name, file_name, data))
        visit.close_dialog()
