"""Inserting and deleting a row, with whatever belongs to it in the other tables."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import dist

from art.palette import channels
from referee.core.content import Belongings, Cells
from referee.core.errors import FoodCourtError
from referee.dashboard.editor.changes import noun_of, referring, relisted
from referee.dashboard.editor.ordering import by_number, number_column, with_order
from referee.editions.cells import fits, parse
from referee.editions.columns import Column, Table
from referee.editions.text import folded
from referee.editions.writer import Draft

_COLOURS = ("#2b62ad", "#d6459b", "#14808a", "#2e7d3a", "#7a4a21", "#5c6470", "#b08a00", "#1b2a6b")


def with_copy(draft: Draft, table: str, row: int | None) -> tuple[Draft, int]:
    """A new row after this one and like it, or else a blank one. Gives where it is, too."""
    described, content = draft.schema.tables[table], draft.game.content_type
    rows, at = by_number(draft, table, row or 0)
    if row is None:
        return with_order(draft, table, [*rows, _first(draft, table)]), len(rows)
    model, key = rows[at], described.key[0]
    cells = _told_apart(draft, described, content.copied(table, model))
    draft = with_order(draft, table, [*rows[: at + 1], cells, *rows[at + 1 :]])
    for other, name in referring(draft, table):
        if other.name in _belongings(draft, table).tables:
            theirs = by_number(draft, other.name)[0]
            copies = [{**each, name: cells[key]} for each in theirs if each[name] == model[key]]
            if name not in other.key and not number_column(draft, other.name):
                copies = _rekeyed(other.columns[other.key[-1]], copies, theirs)
            refitted = content.refitted(other.name, theirs, theirs, copies)
            draft = with_order(draft, other.name, refitted)
    return draft, at + 1


def without_row(draft: Draft, table: str, row: int) -> Draft:
    """The rows that name it go too, and its suit passes to a restaurant without one."""
    rows, at = by_number(draft, table, row)
    gone, key = rows.pop(at), draft.schema.tables[table].key[0]
    for role in _belongings(draft, table).roles:
        heir = next((n for n, cells in enumerate(rows) if not cells[role]), None)
        if heir is not None and all(cells[role] != gone[role] for cells in rows):
            rows[heir] = {**rows[heir], role: gone[role]}
    # A row that is listed twice leaves everything to its twin.
    if all(folded(cells[key]) != folded(gone[key]) for cells in rows):
        for other, name in referring(draft, table):
            theirs = by_number(draft, other.name)[0]
            kept = [cells for cells in theirs if cells[name] != gone[key]]
            if len(kept) < len(theirs):
                refitted = draft.game.content_type.refitted(other.name, theirs, kept, ())
                draft = with_order(draft, other.name, refitted)
        draft = relisted(draft, table, gone[key], "")
    return with_order(draft, table, rows)


def _belongings(draft: Draft, table: str) -> Belongings:
    found: Belongings = draft.game.content_type.belongings.get(table, Belongings(()))
    return found


def _first(draft: Draft, table: str) -> Cells:
    """An empty table begins again as the built-in one does."""
    blank = dict.fromkeys(draft.schema.tables[table].columns, "")
    return next(iter(draft.base.tables[table]), blank)


def _told_apart(draft: Draft, table: Table, model: Cells) -> Cells:
    rows, last = draft.tables[table.name], table.columns[table.key[-1]]
    if last.kind != "text":
        return model if len(table.key) == 1 else _missing(draft, table, model)
    cells = _rekeyed(last, [model], rows)[0]
    if last.name != "name" and cells.get("name"):
        cells = _rekeyed(table.columns["name"], [cells], rows)[0]
    cells |= {name: "" for name in table.columns if name.endswith("_name")}  # They follow the name.
    belongings = _belongings(draft, table.name)
    usual = draft.base.tables[table.name]
    spares = {role: [row[role] for row in usual] for role in belongings.roles}
    for name, values in (spares | dict(belongings.looks)).items():
        taken = {row[name] for row in rows}
        otherwise = "" if name in spares else cells[name]
        cells[name] = next((value for value in values if value not in taken), otherwise)
    for column in table.columns.values():
        if column.kind == "colour":
            cells[column.name] = _own_colour(column, (row[column.name] for row in rows))
    return cells


def _missing(draft: Draft, table: Table, model: Cells) -> Cells:
    """Where the game fixes the keys, as it does a deck's cards, the first that the owner lacks."""
    owner, *rest = table.key
    held = [
        [row[n] for n in rest] for row in draft.tables[table.name] if row[owner] == model[owner]
    ]
    usual = draft.base.tables[table.name]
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
