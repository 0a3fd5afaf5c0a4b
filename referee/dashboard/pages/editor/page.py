"""One edition being edited: its tables, its problems, and the ways to lab, printer and table."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.pages import letters
from referee.dashboard.pages.editor import edition_list, rows
from referee.dashboard.pages.editor.dialogs import open_dialog
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import heading
from referee.dashboard.pages.editor.report import problem_line
from referee.dashboard.pages.lab.bench import TOPIC as LAB
from referee.dashboard.parts.parts import button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit

# editor.js puts what was typed in the one, and taps the other when the typing pauses.
_TYPING = h.div(hidden=True)[h.input(name="typed"), h.button(".typist", act("type"))]


def _editor(visit: Visit) -> Editor | None:
    """None on the list of editions, and while one waits for its encoding to be chosen."""
    name, library = visit.params.get("edition", ""), visit.room.library
    if name not in library.all_names() or letters.is_asked(visit):
        return None
    editor = visit.room.kept(visit.device, "editor", lambda: Editor(library, name))
    editor.open(name)
    return editor


def _frame(visit: Visit) -> Frame:
    if (editor := _editor(visit)) is None:
        return edition_list.frame(visit)
    topic = f"editor-{visit.device.id}"
    covering = open_dialog(editor, visit.dialog, partial(visit.room.changes.tell, topic))
    page = h.main(".page", inert=bool(covering))[
        _header(editor), _tabs(editor), _problems(editor), rows.table(editor)
    ]
    html = h.div(".editions", data_key=editor.name)[_TYPING, page, covering]
    return Frame(html, editor.seen, topic)


def _take(visit: Visit, tap: Tap) -> None:
    if (editor := _editor(visit)) is None:
        return edition_list.take(visit, tap)
    before = editor.revision
    visit.notice = editor.take(tap)
    if editor.revision != before:
        visit.room.changes.tell(LAB)  # Results that are open in another tab are out of date.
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
    edition, plays = editor.edition, not editor.edition.findings.problems
    return h.header(".page-head")[
        button("‹ Editions", act("leave"), "quiet"),
        picture(edition.game.picture),
        h.h1[editor.name, h.small["Saved as you type"]],
        h.div(".row")[
            button("Rename", act("ask", "rename")),
            button("Download", act("ask", "download")),
            button("Balance", act("leave", "lab") if plays else None),
            button("Print", None if editor.problems else act("leave", "print")),
            button("Play", act("leave", "new") if plays else None, "primary"),
        ],
    ]


def _tabs(editor: Editor) -> Node:
    undo = f"Undo {editor.steps[-1].label}" if editor.steps else "Undo"
    return h.nav(".row.tabs", aria_label="Tables")[
        row([button(heading(t), act("show", t), pressed=t == editor.table) for t in editor.tables]),
        h.div(".row.last")[
            button(h.span(".clip")[f"↶ {undo}"], act("undo") if editor.steps else None, "undo"),
            button("Check", act("ask", "check")),
        ],
    ]


def _problems(editor: Editor) -> Node:
    """One line at the foot of the screen, so that nothing moves under a finger as it appears."""
    problems = editor.problems
    more = button(count(len(problems), "problem"), act("ask", "check"))
    return h.div(role="status", class_={"trouble": bool(problems)})[
        bool(problems)
        and [h.ul(".problems")[problem_line(editor, problems[0])], len(problems) > 1 and more]
    ]
