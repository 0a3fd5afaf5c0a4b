"""What the editor can do to a draft. Each gives a new draft, and leaves the old one for undo."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.core.content import Cells
from referee.core.errors import FoodCourtError
from referee.editions import limits
from referee.editions.cells import fits, parse
from referee.editions.columns import Column, Table
from referee.editions.text import folded, tidy
from referee.editions.writer import Draft

SETTINGS = "settings"
"""Edited as a table of one row."""
_LONGEST_CELL = 500


class KeyRefusedError(FoodCourtError):
    """A row would lose what tells it from the others."""


def columns_of(draft: Draft, table: str) -> list[Column]:
    if table == SETTINGS:
        return [column for name, column in draft.schema.settings.items() if name != "name"]
    return list(draft.schema.tables[table].columns.values())


def rows_of(draft: Draft, table: str) -> tuple[Cells, ...]:
    return (draft.settings,) if table == SETTINGS else draft.tables[table]


def noun_of(table: Table) -> str:
    """ "food name"."""
    return re.sub(r"\B(?=[A-Z])", " ", table.row_type.__name__).lower()


def title_of(draft: Draft, table: str, row: int) -> str:
    if table == SETTINGS:
        return "Settings"
    cells, described = draft.tables[table][row], draft.schema.tables[table]
    key = " ".join(cells[name] for name in described.key)
    return cells.get("name") or cells.get("title") or f"{described.row_type.__name__} {key}"


def with_cell(draft: Draft, table: str, row: int, column: Column, text: str) -> Draft:
    """Rows that name this one follow it when it is renamed."""
    text = tidy(re.sub("[\x00-\x1f\ud800-\udfff]", " ", text[:_LONGEST_CELL]))
    if text and column.pattern and fits(column, text):
        text = str(parse(column, text))
    if table == SETTINGS:
        return replace(draft, settings={**draft.settings, column.name: text})
    rows, key = list(draft.tables[table]), draft.schema.tables[table].key
    old, rows[row] = rows[row][column.name], {**rows[row], column.name: text}
    if column.name in key and not text and column.default is None:
        raise KeyRefusedError(f"It cannot be empty, so it is still “{old}”.")
    draft = with_rows(draft, table, rows)
    if key != (column.name,):
        return draft
    if sum(folded(other[column.name]) == folded(text) for other in rows) > 1:
        if any(referring(draft, table)) or any(_listing(draft, table)):
            raise KeyRefusedError(f"Another row is “{text}”, so this one is still “{old}”.")
        return draft
    for other, name in referring(draft, table):
        renamed = [{**c, name: text} if c[name] == old else c for c in draft.tables[other.name]]
        draft = with_rows(draft, other.name, renamed)
    draft = relisted(draft, table, old, text)
    named = [n for n, c in draft.schema.settings.items() if c.refers == table]
    followed = {name: text for name in named if draft.settings[name] == old}
    return replace(draft, settings={**draft.settings, **followed})


def with_picture_replaced(draft: Draft, old: str, new: str) -> Draft:
    """In every row that names it."""
    for name, table in draft.schema.tables.items():
        columns = [column.name for column in table.columns.values() if column.kind == "picture"]
        rows = [{**c, **{n: new for n in columns if c[n] == old}} for c in draft.tables[name]]
        draft = with_rows(draft, name, rows)
    return draft


def relisted(draft: Draft, table: str, old: str, new: str) -> Draft:
    for other, name in _listing(draft, table):
        rows = list(draft.tables[other])
        for at, cells in enumerate(rows):
            if old in (items := _items(cells[name])):
                kept = filter(None, (new if item == old else item for item in items))
                rows[at] = {**cells, name: ", ".join(kept)}
        draft = with_rows(draft, other, rows)
    return draft


def _listing(draft: Draft, table: str) -> Iterator[tuple[str, str]]:
    """The tables and columns that, as built in, hold lists of this table's rows: qualities."""
    usual, key = draft.base.tables, draft.schema.tables[table].key[0]
    names = {cells[key] for cells in usual[table]}
    for other, rows in usual.items():
        for name in draft.schema.tables[other].columns:
            lists = [_items(cells[name]) for cells in rows]
            if any(len(items) > 1 for items in lists) and all(set(x) <= names for x in lists):
                yield other, name


def _items(cell: str) -> list[str]:
    return [item for part in re.split("[,;]", cell) if (item := part.strip())]


def with_rows(draft: Draft, table: str, rows: Sequence[Cells]) -> Draft:
    if len(rows) > limits.ROWS:
        raise FoodCourtError(f"A table may have {limits.ROWS:,} rows at most.")
    return replace(draft, tables={**draft.tables, table: tuple(rows)})


def referring(draft: Draft, table: str) -> Iterator[tuple[Table, str]]:
    for other in draft.schema.tables.values():
        yield from ((other, c.name) for c in other.columns.values() if c.refers == table)
