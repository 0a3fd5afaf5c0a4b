"""One edition being edited: its tables, its problems, and the ways to lab, printer and table."""

from functools import partial

import htpy as h
from htpy import Node

from referee.core.errors import FoodCourtError
from referee.core.words import count
from referee.dashboard.pages import letters
from referee.dashboard.pages.editor import edition_list, rows, table_upload
from referee.dashboard.pages.editor.dialogs import open_dialog
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import heading
from referee.dashboard.pages.editor.report import problem_line
from referee.dashboard.pages.editor.typed import Typed, mark_taken, new_texts, typist
from referee.dashboard.pages.lab.bench import TOPIC as LAB
from referee.dashboard.parts.parts import button, row
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.taps import Tap, act
from referee.dashboard.parts.visit import Frame, Page, Visit
from referee.editions.library import Library

_TOPIC = "editions"


def _editor(visit: Visit) -> Editor | None:
    """None on the list of editions, and while one waits for its encoding to be chosen."""
    params, library = visit.params, visit.room.library
    if params.get("edition") not in library.all_names() or letters.is_asked(visit):
        return None
    editor: Editor | None = visit.work.get("editor")
    if editor is None or _address(editor) != params:
        place = params.get("show", ""), visit.number("row"), params.get("of", "")
        editor = Editor(library, params["edition"], *place, visit.number("part") or 0)
        visit.work = {"editor": editor}
    editor.read()
    return editor


def _address(editor: Editor) -> dict[str, str]:
    """A tab's whole place, so that Back, a reload and a restart find it, and no other tab does."""
    place = {
        "show": "" if editor.table == editor.tables[0] else editor.table,
        "row": "" if editor.row is None else str(editor.row),
        "of": editor.group,
        "part": str(editor.page or ""),
    }
    return {"page": "editions", "edition": editor.name} | {k: v for k, v in place.items() if v}


def _frame(visit: Visit) -> Frame:
    if (editor := _editor(visit)) is None:
        listing = edition_list.frame(visit)
        return listing._replace(html=[typist(visit), listing.html], follows=_TOPIC)
    if table_upload.is_open(visit):
        covering = table_upload.what_it_changes(visit, editor)
    else:
        covering = open_dialog(editor, visit.dialog, partial(visit.room.changes.tell, _TOPIC))
    page = h.main(".page", inert=bool(covering))[
        _header(editor), _tabs(editor), _problems(editor), rows.table(editor)
    ]
    visit.params = _address(editor)
    whole = h.div(".editions", data_key=editor.name, data_revision=editor.revision)
    return Frame(whole[typist(visit), page, covering], editor.seen, _TOPIC)


def _take(visit: Visit, tap: Tap) -> None:
    editor, library = _editor(visit), visit.room.library
    with library.lock:
        texts = new_texts(visit, tap)
        here = [each for each in texts if editor and each.edition == editor.name]
        try:
            news = [_type_elsewhere(library, each) for each in texts if each not in here]
            news.append(editor.take(tap, here) if editor else "")
        finally:
            mark_taken(visit, texts)
    visit.notice = " ".join(filter(None, news))
    if editor:
        _go_on(visit, editor, tap)
    else:
        edition_list.take(visit, tap)
    for topic in (_TOPIC, LAB):
        visit.room.changes.tell(topic)


def _type_elsewhere(library: Library, typed: Typed) -> str:
    """In an edition that was left before the text had been sent."""
    editor = Editor(library, typed.edition)
    try:
        editor.read()
        return editor.type(typed)
    except FoodCourtError as error:
        return f"“{typed.text}” was not saved. {error}"


def _go_on(visit: Visit, editor: Editor, tap: Tap) -> None:
    if tap.action == "rename":
        editor.name = editor.library.rename(editor.name, tap.fields.get("name", ""))
    if tap.action in table_upload.ACTIONS:
        table_upload.take(visit, editor, tap)
    elif tap.action != "type":
        visit.dialog = (tap.text(),) if tap.action == "ask" else ()
    visit.params = _address(editor)
    if tap.action == "leave" and tap.args:
        visit.go(tap.text(), game=editor.edition.game.id, edition=editor.name)
    elif tap.action == "leave":
        visit.go("editions")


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
    undo, redo = editor.undoable, editor.redoable
    return h.nav(".row.tabs", aria_label="Tables")[
        row([button(heading(t), act("show", t), pressed=t == editor.table) for t in editor.tables]),
        h.div(".row.last")[
            button(h.span(".clip")[f"↶ Undo {undo}"], act("undo") if undo else None, "undo"),
            button("Redo", act("redo") if redo else None, name=f"Redo {redo}".strip()),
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
