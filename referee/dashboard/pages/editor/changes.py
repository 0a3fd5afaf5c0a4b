"""What the editor can do to a working copy. Each gives a new one, and leaves the old for undo."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from referee.core.content import Cells
from referee.core.errors import FoodCourtError
from referee.editions import limits
from referee.editions.library.writer import WorkingCopy
from referee.editions.tables.cells import fits, parse
from referee.editions.tables.columns import Column, Table
from referee.editions.text import folded, list_items, tidy

SETTINGS = "settings"
"""Edited as a table of one row."""
_LONGEST_CELL = 500


class RefusedError(FoodCourtError):
    """A change would lose a row, or what tells it from the others."""


def columns_of(edited: WorkingCopy, table: str) -> list[Column]:
    if table == SETTINGS:
        return [column for name, column in edited.schema.settings.items() if name != "name"]
    return list(edited.schema.tables[table].columns.values())


def rows_of(edited: WorkingCopy, table: str) -> tuple[Cells, ...]:
    return (edited.settings,) if table == SETTINGS else edited.tables[table]


def noun_of(table: Table) -> str:
    """ "food name"."""
    return re.sub(r"\B(?=[A-Z])", " ", table.row_type.__name__).lower()


def title_of(edited: WorkingCopy, table: str, row: int) -> str:
    if table == SETTINGS:
        return "Settings"
    cells, described = edited.tables[table][row], edited.schema.tables[table]
    key = " ".join(cells[name] for name in described.key)
    return cells.get("name") or cells.get("title") or f"{described.row_type.__name__} {key}"


def names_in(edited: WorkingCopy, table: str) -> dict[str, str]:
    """What players call each row, by the key that other tables know it by."""
    key = edited.schema.tables[table].key[0]
    return {c[key]: c.get("short_name") or c.get("name") or c[key] for c in edited.tables[table]}


def with_cell(edited: WorkingCopy, table: str, row: int, column: Column, text: str) -> WorkingCopy:
    """Rows that name this one follow it when it is renamed."""
    text = tidy(re.sub("[\x00-\x1f\ud800-\udfff]", " ", text[:_LONGEST_CELL]))
    if text and column.pattern and fits(column, text):
        text = str(parse(column, text))
    if table == SETTINGS:
        return replace(edited, settings={**edited.settings, column.name: text})
    rows, key = list(edited.tables[table]), edited.schema.tables[table].key
    old, rows[row] = rows[row][column.name], {**rows[row], column.name: text}
    if column.name in key and not text and column.default is None:
        raise RefusedError(f"The {column.name} cannot be empty, so it is still “{old}”.")
    edited, is_listed = with_rows(edited, table, rows), any(_listing(edited, table))
    if key != (column.name,) or not (is_listed or any(referring(edited, table))):
        return edited
    others = {folded(cells[column.name]) for at, cells in enumerate(rows) if at != row}
    if folded(text) in others:
        raise RefusedError(f"Another row is “{text}”, so this one is still “{old}”.")
    if is_listed and list_items(text) != [text]:
        raise RefusedError(f"A comma or semicolon would make two of it, so it is still “{old}”.")
    if folded(old) in others:  # A row that was listed twice leaves everything to its twin.
        return edited
    for other, name in referring(edited, table):
        renamed = [{**c, name: text} if c[name] == old else c for c in edited.tables[other.name]]
        edited = with_rows(edited, other.name, renamed)
    edited = relisted(edited, table, old, text)
    named = [n for n, c in edited.schema.settings.items() if c.refers == table]
    followed = {name: text for name in named if folded(edited.settings[name]) == folded(old)}
    return replace(edited, settings={**edited.settings, **followed})


def with_picture_replaced(edited: WorkingCopy, old: str, new: str) -> WorkingCopy:
    """In every row that names it."""
    for name, table in edited.schema.tables.items():
        columns = [column.name for column in table.columns.values() if column.kind == "picture"]
        rows = [{**c, **{n: new for n in columns if c[n] == old}} for c in edited.tables[name]]
        edited = with_rows(edited, name, rows)
    return edited


def stepped(column: Column, text: str, by: int) -> str:
    value = int(text or 0) + by if (text or "0").removeprefix("-").isdecimal() else column.least
    return str(max(column.least, min(value, column.most)))


def relisted(edited: WorkingCopy, table: str, old: str, new: str) -> WorkingCopy:
    """A name with a comma, as a spreadsheet can give it, stands in lists as several items."""
    whole = re.compile(rf"(?<=, ){re.escape(', '.join(list_items(old)))}(?=, )")
    for other, name in _listing(edited, table):
        rows = list(edited.tables[other])
        for at, cells in enumerate(rows):
            items, found = whole.subn(lambda _: new, f", {', '.join(list_items(cells[name]))}, ")
            if found:
                rows[at] = {**cells, name: ", ".join(list_items(items))}
        edited = with_rows(edited, other, rows)
    return edited


def _listing(edited: WorkingCopy, table: str) -> Iterator[tuple[str, str]]:
    """The tables and columns that hold lists of this table's rows, as of qualities."""
    for other in edited.schema.tables.values():
        yield from ((other.name, c.name) for c in other.columns.values() if c.lists == table)


def with_rows(edited: WorkingCopy, table: str, rows: Sequence[Cells]) -> WorkingCopy:
    if len(rows) > limits.ROWS:
        raise FoodCourtError(f"A table may have {limits.ROWS:,} rows at most.")
    return replace(edited, tables={**edited.tables, table: tuple(rows)})


def referring(edited: WorkingCopy, table: str) -> Iterator[tuple[Table, str]]:
    for other in edited.schema.tables.values():
        yield from ((other, c.name) for c in other.columns.values() if c.refers == table)
