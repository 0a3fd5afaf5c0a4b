"""A table as lines to tap. The one that is tapped opens where it stands."""

from collections import Counter

import htpy as h
from htpy import Node

from referee.core.content import Cells
from referee.dashboard.pages.editor import ordering
from referee.dashboard.pages.editor.changes import SETTINGS, names_in, noun_of, title_of
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.pages.editor.fields import LONG_TEXT, heading, shown_text, thumbnail
from referee.dashboard.pages.editor.open_row import open_row
from referee.dashboard.parts.parts import button, upload
from referee.dashboard.parts.taps import act
from referee.editions.limits import TABLE_BYTES
from referee.editions.tables.columns import Column

_ON_A_PHONE = 3
_AT_ONCE = 200
_FAULTY, _CHANGED = "!", "●"


def table(editor: Editor) -> Node:
    if editor.table == SETTINGS:
        return h.section(".card.table-card")[open_row(editor)]
    rows, described = (
        editor.edited.tables[editor.table],
        editor.edited.schema.tables[editor.table],
    )
    noun, widths, marks = noun_of(described), _widths(editor), _marks(editor)
    shown, pages = paged(editor)
    lines = [
        h.li(data_key=f"{editor.table} {at}")[
            open_row(editor) if at == editor.row else _line(editor, at, widths, marks.get(at, ""))
        ]
        for at in shown
    ]
    add = f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    is_in_order = ordering.is_in_order(editor.edited, editor.table)
    return h.section(".card.table-card", aria_label=heading(editor.table))[
        h.div(".row.above")[
            _filters(editor) or h.span(".soft")["Tap a row to change, move or delete it."],
            not is_in_order and button(f"Number them 1 to {len(rows)}", act("renumber")),
            h.div(".row.last")[
                upload("Upload a table", act("upload-table"), TABLE_BYTES),
                button(f"+ {add}", act("add"), name=add),
            ],
        ],
        pages,
        h.div(".line.titles", aria_hidden="true")[
            h.span(".is-mark"),
            [h.span(class_=css)[_title(editor.columns[name])] for name, css in widths.items()],
        ],
        h.ul[lines],
    ]


def _filters(editor: Editor) -> list[Node]:
    if not (groups := editor.groups):
        return []
    first = editor.columns[editor.edited.schema.tables[editor.table].key[0]]
    names = names_in(editor.edited, first.refers) | {"": "All"}
    return [
        button(names.get(each, each), act("group", each), pressed=each == editor.group)
        for each in ("", *groups)
    ]


def paged(editor: Editor) -> tuple[list[int], Node]:
    """The rows to list, with the open one among them; and the way to the others."""
    rows = editor.in_view
    starts = range(0, len(rows), _AT_ONCE)
    if editor.row is not None:
        editor.page = rows.index(editor.row) // _AT_ONCE
    page = max(0, min(editor.page, len(starts) - 1))
    others = [
        button(f"{start + 1}–{min(start + _AT_ONCE, len(rows))}", act("page", n), pressed=n == page)
        for n, start in enumerate(starts)
    ]
    pager = h.div(".row.above.folders", role="group", aria_label="Rows")[others]
    return rows[page * _AT_ONCE :][:_AT_ONCE], len(starts) > 1 and pager


def _marks(editor: Editor) -> dict[int, str]:
    """By row. One whose number alone has changed is as it was."""
    edited, number = editor.edited, ordering.number_column(editor.edited, editor.table)
    names = [name for name in editor.columns if name != number]
    usual = Counter(tuple(cells[n] for n in names) for cells in edited.base.tables[editor.table])
    marks = {}
    for at, cells in enumerate(edited.tables[editor.table]):
        usual[key := tuple(cells[name] for name in names)] -= 1
        if usual[key] < 0:
            marks[at] = _CHANGED
    faulty = (fault.line for fault in editor.problems if fault.table == editor.table)
    return marks | {at: _FAULTY for at in faulty if at is not None}


def _widths(editor: Editor) -> dict[str, str]:
    """Each column's classes. Pictures come first; a narrow screen drops the lesser columns."""
    columns = sorted(editor.columns.values(), key=lambda column: column.kind != "picture")
    pictures = [column.name for column in columns if column.kind == "picture"]
    brief = [c.name for c in columns if not _look(c).startswith(("picture", "title", "long"))]
    brief = [name for name in brief if not name.endswith("_name")]
    kept = {*pictures[-1:], "name", "title", *brief[:_ON_A_PHONE]}
    return {c.name: f"is-{_look(c)}{'' if c.name in kept else ' lesser'}" for c in columns}


def _look(column: Column) -> str:
    if column.name in ("name", "title"):
        return "title" if column.default is None else "title is-optional"
    return "long" if _is_long(column) else column.kind


def _is_long(column: Column) -> bool:
    return column.kind == "text" and column.most > LONG_TEXT


def _title(column: Column) -> str:
    return "" if column.kind == "picture" else heading(column.name)


def _line(editor: Editor, at: int, widths: dict[str, str], mark: str) -> Node:
    cells, columns = editor.edited.tables[editor.table][at], editor.columns
    state = {_FAULTY: "has a problem", _CHANGED: "changed"}.get(mark)
    title = title_of(editor.edited, editor.table, at)
    return h.button(
        ".line.faulty" if mark == _FAULTY else ".line",
        act("show", editor.table, at),
        aria_label=f"Edit {title} ({state})" if state else f"Edit {title}",
    )[
        h.span(".is-mark", title=state)[mark],
        [h.span(class_=css)[_cell(editor, columns[name], cells)] for name, css in widths.items()],
    ]


def _cell(editor: Editor, column: Column, cells: Cells) -> Node:
    text = cells[column.name]
    if column.kind in ("picture", "colour"):
        return thumbnail(editor, column, text)
    if column.refers and text:
        name = names_in(editor.edited, column.refers).get(text, text)
        return [_colour_of(editor, column.refers, text), name]
    return text or (shown_text(column, "") if column.default else "")


def _colour_of(editor: Editor, table: str, key: str) -> Node:
    """So that the track can be read by its chains' colours, as the board is."""
    described = editor.edited.schema.tables[table]
    owners = (cells for cells in editor.edited.tables[table] if cells[described.key[0]] == key)
    owner, colour = next(owners, None), described.columns.get("colour")
    return thumbnail(editor, colour, owner["colour"]) if owner and colour else None
