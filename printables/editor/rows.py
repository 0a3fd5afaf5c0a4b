"""A table as lines to tap. The one that is tapped opens where it stands."""

import re

import htpy as h
from htpy import Node

from printables.editor.changes import SETTINGS, rows_of, title_of
from printables.editor.desk import Desk
from printables.editor.fields import LONG_TEXT, field, heading, shown_text, thumbnail, told
from printables.editor.previews import preview
from referee.dashboard.frame.parts import button, row
from referee.dashboard.frame.taps import act
from referee.editions.columns import Column
from referee.editions.faults import Fault
from referee.editions.writer import Cells

_ON_A_PHONE = 3


def table(desk: Desk) -> Node:
    if desk.table == SETTINGS:
        return h.section(".card.table-card")[_open_row(desk)]
    rows, described = desk.draft.tables[desk.table], desk.draft.schema.tables[desk.table]
    first = described.columns[described.key[0]]
    noun = re.sub(r"\B(?=[A-Z])", " ", described.row_type.__name__).lower()
    usual = desk.draft.base.tables[desk.table]
    groups = list(dict.fromkeys(cells[first.name] for cells in rows)) if first.refers else []
    group = desk.group if desk.group in groups else ""
    widths = _widths(desk)
    lines = [
        h.li(data_key=f"{desk.table} {at}")[
            _open_row(desk) if at == desk.row else _line(desk, at, widths, cells not in usual)
        ]
        for at, cells in enumerate(rows)
        if at == desk.row or group in ("", cells[first.name])
    ]
    filters = [button(g or "All", act("group", g), pressed=g == group) for g in ("", *groups)]
    add = f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return h.section(".card.table-card", aria_label=heading(desk.table))[
        h.div(".row.above")[
            filters if groups else h.span(".soft")["Tap a row to change it."],
            button(f"+ {add}", act("add"), "last", name=add),
        ],
        h.div(".line.titles", aria_hidden="true")[
            h.span(".is-mark"),
            [h.span(class_=css)[_title(desk.columns[name])] for name, css in widths.items()],
        ],
        h.ul[lines],
    ]


def _widths(desk: Desk) -> dict[str, str]:
    """Each column's classes. Pictures come first; a narrow screen drops the lesser columns."""
    columns = sorted(desk.columns.values(), key=lambda column: column.kind != "picture")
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


def _line(desk: Desk, at: int, widths: dict[str, str], changed: bool) -> Node:
    cells, columns = desk.draft.tables[desk.table][at], desk.columns
    faulty = bool(_faults(desk, at))
    mark, state = (
        ("!", " (has a problem)") if faulty else ("●", " (changed)") if changed else ("", "")
    )
    return h.button(
        ".line.faulty" if faulty else ".line",
        act("show", desk.table, at),
        aria_label=f"Edit {title_of(desk.draft, desk.table, at)}{state}",
    )[
        h.span(".is-mark", title=state.strip(" ()") or None)[mark],
        [h.span(class_=css)[_cell(desk, columns[name], cells)] for name, css in widths.items()],
    ]


def _cell(desk: Desk, column: Column, cells: Cells) -> Node:
    if column.kind in ("picture", "colour"):
        return thumbnail(desk, column, cells[column.name])
    return cells[column.name] or (shown_text(column, "") if column.default else "")


def _faults(desk: Desk, at: int) -> list[Fault]:
    problems = desk.edition.findings.problems
    if desk.table == SETTINGS:
        return [fault for fault in problems if fault.file == desk.edition.manifest]
    return [fault for fault in problems if (fault.table, fault.line) == (desk.table, at)]


def _open_row(desk: Desk) -> Node:
    at = desk.row or 0
    cells, faults = rows_of(desk.draft, desk.table)[at], _faults(desk, at)

    def about(name: str) -> list[str]:
        if name in desk.refused:
            return [desk.refused[name]]
        return [told(fault) for fault in faults if fault.column == name]

    return h.div(".open", data_key=f"open {desk.table} {at}")[
        desk.table != SETTINGS
        and h.header(".row")[
            h.h2[desk.title],
            row(
                button("Copy", act("copy-row"), name="Copy this row"),
                button("Delete", act("delete-row"), "danger", name="Delete this row"),
                button("Done", act("show", desk.table), "primary"),
            ),
        ],
        h.div(".cells")[
            [field(desk, column, cells[name], about(name)) for name, column in desk.columns.items()]
        ],
        preview(desk),
    ]
