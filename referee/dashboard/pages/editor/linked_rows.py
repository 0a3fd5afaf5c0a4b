"""Inserting and deleting a row, with whatever belongs to it in the other tables."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import dist

from art.palette import channels
from referee.core.content import Cells, LinkedRows
from referee.core.errors import FoodCourtError
from referee.dashboard.pages.editor.changes import noun_of, referring, relisted
from referee.dashboard.pages.editor.ordering import by_number, number_column, with_order
from referee.editions.library.writer import WorkingCopy
from referee.editions.tables.cells import fits, parse
from referee.editions.tables.columns import Column, Table
from referee.editions.text import folded

_COLOURS = ("#2b62ad", "#d6459b", "#14808a", "#2e7d3a", "#7a4a21", "#5c6470", "#b08a00", "#1b2a6b")


def with_copy(edited: WorkingCopy, table: str, row: int | None) -> tuple[WorkingCopy, int]:
    """A new row after this one and like it, or else a blank one. Gives where it is, too."""
    described, content = edited.schema.tables[table], edited.game.content_type
    rows, at = by_number(edited, table, row or 0)
    if row is None:
        return with_order(edited, table, [*rows, _first(edited, table)]), len(rows)
    model, key = rows[at], described.key[0]
    cells = _told_apart(edited, described, content.copied(table, model))
    edited = with_order(edited, table, [*rows[: at + 1], cells, *rows[at + 1 :]])
    for other, name in referring(edited, table):
        if other.name in _linked(edited, table).tables:
            theirs = by_number(edited, other.name)[0]
            copies = [{**each, name: cells[key]} for each in theirs if each[name] == model[key]]
            if name not in other.key and not number_column(edited, other.name):
                copies = _rekeyed(other.columns[other.key[-1]], copies, theirs)
            refitted = content.refitted(other.name, theirs, theirs, copies)
            edited = with_order(edited, other.name, refitted)
    return edited, at + 1


def without_row(edited: WorkingCopy, table: str, row: int) -> WorkingCopy:
    """The rows that name it go too, and its suit passes to a restaurant without one."""
    rows, at = by_number(edited, table, row)
    gone, key = rows.pop(at), edited.schema.tables[table].key[0]
    for role in _linked(edited, table).roles:
        heir = next((n for n, cells in enumerate(rows) if not cells[role]), None)
        if heir is not None and all(cells[role] != gone[role] for cells in rows):
            rows[heir] = {**rows[heir], role: gone[role]}
    # A row that is listed twice leaves everything to its twin.
    if all(folded(cells[key]) != folded(gone[key]) for cells in rows):
        for other, name in referring(edited, table):
            theirs = by_number(edited, other.name)[0]
            kept = [cells for cells in theirs if cells[name] != gone[key]]
            if len(kept) < len(theirs):
                refitted = edited.game.content_type.refitted(other.name, theirs, kept, ())
                edited = with_order(edited, other.name, refitted)
        edited = relisted(edited, table, gone[key], "")
    return with_order(edited, table, rows)


def _linked(edited: WorkingCopy, table: str) -> LinkedRows:
    found: LinkedRows = edited.game.content_type.linked.get(table, LinkedRows(()))
    return found


def _first(edited: WorkingCopy, table: str) -> Cells:
    """An empty table begins again as the built-in one does."""
    blank = dict.fromkeys(edited.schema.tables[table].columns, "")
    return next(iter(edited.base.tables[table]), blank)


def _told_apart(edited: WorkingCopy, table: Table, model: Cells) -> Cells:
    rows, last = edited.tables[table.name], table.columns[table.key[-1]]
    if last.kind != "text":
        return model if len(table.key) == 1 else _missing(edited, table, model)
    cells = _rekeyed(last, [model], rows)[0]
    if last.name != "name" and cells.get("name"):
        cells = _rekeyed(table.columns["name"], [cells], rows)[0]
    cells |= {name: "" for name in table.columns if name.endswith("_name")}  # They follow the name.
    linked = _linked(edited, table.name)
    usual = edited.base.tables[table.name]
    spares = {role: [row[role] for row in usual] for role in linked.roles}
    for name, values in (spares | dict(linked.looks)).items():
        taken = {row[name] for row in rows}
        otherwise = "" if name in spares else cells[name]
        cells[name] = next((value for value in values if value not in taken), otherwise)
    for column in table.columns.values():
        if column.kind == "colour":
            cells[column.name] = _own_colour(column, (row[column.name] for row in rows))
    return cells


def _missing(edited: WorkingCopy, table: Table, model: Cells) -> Cells:
    """Where the game fixes the keys, as it does a deck's cards, the first that the owner lacks."""
    owner, *rest = table.key
    held = [
        [row[n] for n in rest] for row in edited.tables[table.name] if row[owner] == model[owner]
    ]
    usual = edited.base.tables[table.name]
    for row in sorted(usual, key=lambda row: row[owner] != model[owner]):
        if [row[name] for name in rest] not in held:
            return {**row, owner: model[owner]}
    raise FoodCourtError(
        f"“{model[owner]}” has a row for every {noun_of(table)} that there can be. "
        "To have more of one, raise its copies."
    )


def _rekeyed(column: Column, new: Sequence[Cells], old: Sequence[Cells]) -> list[dict[str, str]]:
    """Each with a number after its text in this column, so that it differs from all others."""
    taken, made = {folded(cells[column.name]) for cells in old}, []
    joiner = "-" if column.pattern or column.name == "id" else " "
    for cells in new:
        stem, _, number = (text := cells[column.name] or "new").rpartition(joiner)
        stem = stem if stem and number.isdecimal() and folded(stem) in taken else text
        names = (f"{stem[: column.most - 5]}{joiner}{n}" for n in count(2))
        name = next(name for name in names if folded(name) not in taken)
        taken.add(folded(name))
        made.append({**cells, column.name: name})
    return made


def _own_colour(column: Column, texts: Iterable[str]) -> str:
    """The one that is furthest from the nearest of those in use."""
    taken = [channels(str(parse(column, text))) for text in texts if fits(column, text)]
    return max(_COLOURS, key=lambda c: min((dist(channels(c), t) for t in taken), default=0))
