"""The order of a table's rows. Where they are numbered, the numbers follow it."""

from collections.abc import Sequence

from referee.core.content import Cells
from referee.dashboard.pages.editor.changes import with_rows
from referee.editions.library.writer import WorkingCopy


def number_column(edited: WorkingCopy, table: str) -> str:
    """The key of a table whose rows are known by their places, as squares are. Else nothing."""
    described = edited.schema.tables.get(table)
    if described is None or len(described.key) > 1:
        return ""
    return described.key[0] if described.columns[described.key[0]].kind == "number" else ""


def is_in_order(edited: WorkingCopy, table: str) -> bool:
    """Whether each number is its row's place. A spreadsheet may leave gaps, or any order."""
    name = number_column(edited, table)
    return not name or all(row[name] == str(n) for n, row in enumerate(edited.tables[table], 1))


def by_number(edited: WorkingCopy, table: str, row: int = 0) -> tuple[list[Cells], int]:
    """The rows as the game takes them, and where this one is among those."""
    rows, name = edited.tables[table], number_column(edited, table)
    numbers = [0]
    for cells in rows:
        # One without a number stays behind the row above it.
        text = cells[name] if name else ""
        numbers.append(int(text) if text.isdecimal() else numbers[-1])
    order = sorted(range(len(rows)), key=lambda at: numbers[at + 1])
    return [rows[at] for at in order], order.index(row) if rows else 0


def with_order(edited: WorkingCopy, table: str, rows: Sequence[Cells]) -> WorkingCopy:
    if name := number_column(edited, table):
        rows = [{**cells, name: str(number)} for number, cells in enumerate(rows, 1)]
    return with_rows(edited, table, rows)


def with_row_moved(edited: WorkingCopy, table: str, row: int, to: int) -> tuple[WorkingCopy, int]:
    """It takes the place of the row `to`. Gives where that is, too."""
    (rows, row), (_, to) = by_number(edited, table, row), by_number(edited, table, to)
    rows.insert(to, rows.pop(row))
    return with_order(edited, table, rows), to
