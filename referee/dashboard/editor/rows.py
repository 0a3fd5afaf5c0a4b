"""A table as lines to tap. The one that is tapped opens where it stands."""

import re

import htpy as h
from htpy import Node

from referee.dashboard.editor.changes import SETTINGS, rows_of, title_of
from referee.dashboard.editor.editor import Editor
from referee.dashboard.editor.fields import LONG_TEXT, field, heading, shown_text, thumbnail, told
from referee.dashboard.editor.previews import preview
from referee.dashboard.frame.parts import button, row
from referee.dashboard.frame.taps import act
from referee.editions.columns import Column
from referee.editions.faults import Fault
from referee.editions.writer import Cells

_ON_A_PHONE = 3


def table(editor: Editor) -> Node:
    if editor.table == SETTINGS:
        return h.section(".card.table-card")[_open_row(editor)]
    rows, described = editor.draft.tables[editor.table], editor.draft.schema.tables[editor.table]
    first = described.columns[described.key[0]]
    noun = re.sub(r"\B(?=[A-Z])", " ", described.row_type.__name__).lower()
    usual = editor.draft.base.tables[editor.table]
    groups = list(dict.fromkeys(cells[first.name] for cells in rows)) if first.refers else []
    group = editor.group if editor.group in groups else ""
    widths = _widths(editor)
    lines = [
        h.li(data_key=f"{editor.table} {at}")[
            _open_row(editor) if at == editor.row else _line(editor, at, widths, cells not in usual)
        ]
        for at, cells in enumerate(rows)
        if at == editor.row or group in ("", cells[first.name])
    ]
    filters = [button(g or "All", act("group", g), pressed=g == group) for g in ("", *groups)]
    add = f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return h.section(".card.table-card", aria_label=heading(editor.table))[
        h.div(".row.above")[
            filters if groups else h.span(".soft")["Tap a row to change it."],
            button(f"+ {add}", act("add"), "last", name=add),
        ],
        h.div(".line.titles", aria_hidden="true")[
            h.span(".is-mark"),
            [h.span(class_=css)[_title(editor.columns[name])] for name, css in widths.items()],
        ],
        h.ul[lines],
    ]


def _widths(editor: Editor) -> dict[str, str]:
    """Each column's classes. Pictures come first; a narrow screen drops the lesser columns."""
    columns = sorted(editor.columns.values(), key=lambda column: column.kind != "picture")
    pictures = [column.name for column in columns if column.kind == "picture"]
    brief = [c.name for c in columns if _look(c) not in ("picture", "title", "long")]
    brief = [name for name in brief if not name.endswith("_name")]
    kept = {*pictures[-1:], "name", "title", *brief[:_ON_A_PHONE]}
    return {c.name: f"is-{_look(c)}{'' if c.name in kept else ' lesser'}" for c in columns}


def _look(column: Column) -> str:
    if column.name in ("name", "title"):
        return "title"
    return "long" if _is_long(column) else column.kind


def _is_long(column: Column) -> bool:
    return column.kind == "text" and column.most > LONG_TEXT


def _title(column: Column) -> str:
    return "" if column.kind == "picture" else heading(column.name)


def _line(editor: Editor, at: int, widths: dict[str, str], changed: bool) -> Node:
    cells, columns = editor.draft.tables[editor.table][at], editor.columns
    faulty = bool(_faults(editor, at))
    mark, state = (
        ("!", " (has a problem)") if faulty else ("●", " (changed)") if changed else ("", "")
    )
    return h.button(
        ".line.faulty" if faulty else ".line",
        act("show", editor.table, at),
        aria_label=f"Edit {title_of(editor.draft, editor.table, at)}{state}",
    )[
        h.span(".is-mark", title=state.strip(" ()") or None)[mark],
        [h.span(class_=css)[_cell(editor, columns[name], cells)] for name, css in widths.items()],
    ]


def _cell(editor: Editor, column: Column, cells: Cells) -> Node:
    if column.kind in ("picture", "colour"):
        return thumbnail(editor, column, cells[column.name])
    return cells[column.name] or (shown_text(column, "") if column.default else "")


def _faults(editor: Editor, at: int) -> list[Fault]:
    problems = editor.edition.findings.problems
    if editor.table == SETTINGS:
        return [fault for fault in problems if fault.file == editor.edition.manifest]
    return [fault for fault in problems if (fault.table, fault.line) == (editor.table, at)]


def _open_row(editor: Editor) -> Node:
    at = editor.row or 0
    cells, faults = rows_of(editor.draft, editor.table)[at], _faults(editor, at)

    def about(name: str) -> list[str]:
        if name in editor.refused:
            return [editor.refused[name]]
        return [told(fault) for fault in faults if fault.column == name]

    return h.div(".open", data_key=f"open {editor.table} {at}")[
        editor.table != SETTINGS
        and h.header(".row")[
            h.h2[editor.title],
            row(
                button("Copy", act("copy-row"), name="Copy this row"),
                button("Delete", act("delete-row"), "danger", name="Delete this row"),
                button("Done", act("show", editor.table), "primary"),
            ),
        ],
        h.div(".cells")[
            [
                field(editor, column, cells[name], about(name))
                for name, column in editor.columns.items()
            ]
        ],
        preview(editor),
    ]
