"""The row that is being edited: its fields, its preview, and what can be done to it."""

import htpy as h
from htpy import Node

from referee.dashboard.pages.editor import ordering
from referee.dashboard.pages.editor.changes import SETTINGS, rows_of
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import field, told
from referee.dashboard.pages.editor.previews import preview
from referee.dashboard.parts.parts import REPEATS, button, row
from referee.dashboard.parts.taps import act
from referee.editions.faults import Fault

_MOST_WARNINGS = 2


def _faults(editor: Editor, at: int) -> list[Fault]:
    problems = editor.problems
    if editor.table == SETTINGS:
        return [fault for fault in problems if fault.file == editor.edition.manifest]
    return [fault for fault in problems if (fault.table, fault.line) == (editor.table, at)]


def open_row(editor: Editor) -> Node:
    at = editor.row or 0
    cells, faults = rows_of(editor.edited, editor.table)[at], _faults(editor, at)

    def about(name: str) -> list[str]:
        if name in editor.refused:
            return [editor.refused[name]]
        return [told(fault) for fault in faults if fault.column == name]

    # A number that is only the row's place changes by moving the row.
    is_in_order = editor.table == SETTINGS or ordering.is_in_order(editor.edited, editor.table)
    number = ordering.number_column(editor.edited, editor.table) if is_in_order else ""
    hidden = {number, *editor.edition.game.content_type.unused(editor.table, cells)}
    return h.div(".open", data_key=f"open {editor.table} {at}")[
        editor.table != SETTINGS and _header(editor, cells[number] if number else ""),
        h.div(".cells")[
            [
                field(editor, column, cells[name], about(name))
                for name, column in editor.columns.items()
                if name not in hidden or about(name)
            ],
            [h.p(".cell.wide.caution")[warning] for warning in _warnings(editor)],
        ],
        preview(editor),
    ]


def _warnings(editor: Editor) -> list[str]:
    """The game's own, about the open row or another of the same army."""
    if editor.table == SETTINGS:
        return []
    rows, key = (
        editor.edited.tables[editor.table],
        editor.edited.schema.tables[editor.table].key[0],
    )
    found = [
        fault.message
        for fault in editor.warnings
        if fault.table == editor.table and rows[fault.line or 0][key] == rows[editor.row or 0][key]
    ]
    more = len(found) - _MOST_WARNINGS
    return found[:_MOST_WARNINGS] + [f"Check lists {more} more."] * (more > 0)


def _header(editor: Editor, number: str) -> Node:
    rows = editor.in_view
    place = rows.index(editor.row or 0)

    def move(arrow: str, by: int, way: str) -> Node:
        action = act("move", rows[place + by]) if 0 <= place + by < len(rows) else None
        return button(arrow, action, way, name=f"Move this row {way}")

    return h.header(".row")[
        h.h2[editor.title, not editor.title.endswith(number) and h.small[f" no. {number}"]],
        h.div(".row.moves", REPEATS)[
            move("↑", -1, "up"),
            move("↓", 1, "down"),
            button("Move to…", act("ask", "move") if rows[1:] else None),
        ],
        row(
            button("Insert a copy", act("copy-row")),
            button("Delete", act("delete-row"), "danger", name="Delete this row"),
            button("Done", act("show", editor.table), "primary"),
        ),
    ]
