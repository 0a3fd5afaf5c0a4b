"""One edition being edited: its tables, its problems, and the ways to lab, printer and table."""

from functools import partial
from urllib.parse import quote

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.editor import rows, shelf
from referee.dashboard.editor.dialogs import open_dialog, problem_line
from referee.dashboard.editor.editor import Editor
from referee.dashboard.editor.fields import heading
from referee.dashboard.editor.previews import stamp
from referee.dashboard.frame.offers import offer
from referee.dashboard.frame.parts import button, download
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import Tap, act
from referee.dashboard.frame.visit import Frame, Page, Visit

_ONWARD = (("Balance", "lab"), ("Print", "print"), ("Play", "new"))


# editor.js puts what was typed in the one, and taps the other when the typing pauses.
_TYPING = h.div(hidden=True)[h.input(name="typed"), h.button(".typist", act("type"))]


def _editor(visit: Visit) -> Editor | None:
    """None on the list of editions."""
    name, library = visit.params.get("edition", ""), visit.room.library
    if name not in library.all_names():
        return None
    editor = visit.room.kept(visit.device, "editor", lambda: Editor(library, name))
    editor.open(name)
    return editor


def _frame(visit: Visit) -> Frame:
    if (editor := _editor(visit)) is None:
        return shelf.frame(visit)
    topic = f"editor-{visit.device.id}"
    covering = open_dialog(editor, visit.dialog, partial(visit.room.changes.tell, topic))
    page = h.main(".page", inert=bool(covering))[
        _header(editor), _tabs(editor), _problems(editor), rows.table(editor)
    ]
    html = h.div(".editions", data_key=editor.name)[_TYPING, page, covering]
    return Frame(html, editor.seen, topic)


def _take(visit: Visit, tap: Tap) -> None:
    if (editor := _editor(visit)) is None:
        return shelf.take(visit, tap)
    editor.take(tap)
    if tap.action == "ask":
        visit.dialog = (tap.text(),)
    elif tap.action == "rename":
        editor.name = editor.library.rename(editor.name, tap.fields.get("name", ""))
        visit.go("editions", edition=editor.name)
    elif tap.action == "leave" and tap.args:
        visit.go(tap.text(), game=editor.edition.game.id, edition=editor.name)
    elif tap.action == "leave":
        visit.go("editions")
    elif tap.action != "type":
        visit.dialog = ()
    return None


PAGE = Page(_frame, _take)


def _header(editor: Editor) -> Node:
    edition = editor.edition
    make = partial(editor.library.download, editor.name)
    address = offer(stamp(edition), quote(f"{editor.name}.zip"), "application/zip", make)
    return h.header(".page-head")[
        button("‹ Editions", act("leave"), "quiet"),
        picture(edition.game.picture),
        h.h1[editor.name, h.small["Saved as you type"]],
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


def _tabs(editor: Editor) -> Node:
    undo = f"Undo {editor.steps[-1].label}" if editor.steps else "Undo"
    return h.nav(".row.tabs", aria_label="Tables")[
        [button(heading(t), act("show", t), pressed=t == editor.table) for t in editor.tables],
        h.div(".row.last")[
            button(h.span(".clip")[f"↶ {undo}"], act("undo") if editor.steps else None, "undo"),
            button("Check", act("ask", "check")),
        ],
    ]


def _problems(editor: Editor) -> Node:
    """One line at the foot of the screen, so that nothing moves under a finger as it appears."""
    problems = editor.edition.findings.problems
    more = button(count(len(problems), "problem"), act("ask", "check"))
    return h.div(role="status", class_={"trouble": bool(problems)})[
        bool(problems)
        and [h.ul(".problems")[problem_line(editor, problems[0])], len(problems) > 1 and more]
    ]
