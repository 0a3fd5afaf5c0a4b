"""A table's file as numbered rows of tidy text."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.tables.columns import Table
from referee.editions.text import label, tidy

FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would run text that starts like this, so it is written behind an apostrophe."""
_SEPARATORS = ",;\t|"
_SAMPLE = 20_000
_LONGEST_CELL = 32_767


class Shown(NamedTuple):
    """How a workbook shows a cell that it keeps as a number."""

    text: str
    is_sure: bool = True


class Record(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""
    shown: Mapping[int, Shown] = {}


class Merge(NamedTuple):
    """Cells merged down a column."""

    at: int
    first_row: int
    last_row: int


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    records: Callable[[int | None], Iterator[Record]]
    """Down to this row, or all."""
    merges: Callable[[], Iterator[Merge]]


class Grid(NamedTuple):
    records: list[Record]
    """Without the empty ones."""
    separator: str = ""
    """Empty for a workbook, whose cells cannot spill into each other."""
    may_lack_letters: bool = False
    """Whether it may have been saved in an encoding that has only some."""


def header_score(cells: list[str], table: Table) -> int:
    """How many of the table's columns this row names."""
    return len({label(cell[:80]) for cell in cells if cell} & set(map(label, table.columns)))


def best_score(records: list[Record], table: Table) -> int:
    return max((header_score(record.cells, table) for record in records), default=0)


def within_limit(records: Iterator[Record]) -> list[Record]:
    """The header is not counted."""
    found, size = [], 0
    for record in islice(records, limits.ROWS + 2):
        found.append(record)
        # A workbook stores repeated text once, so a small file can hold any amount.
        if (size := size + sum(map(len, record.cells))) > limits.UNPACKED_WORKBOOK_BYTES:
            raise UnreadableError("It holds too much text.", record.number)
    if len(found) > limits.ROWS + 1:
        raise UnreadableError(f"It has more than {limits.ROWS:,} rows.")
    return found


def cell_text(text: str) -> str:
    """Of a workbook's cell, no more than Excel allows."""
    return tidy(text[:_LONGEST_CELL])


def read_csv(text: str, table: Table) -> Grid:
    def score(separator: str) -> int:
        return best_score(list(islice(_records(text[:_SAMPLE], separator), 30)), table)

    separator = max((s for s in _SEPARATORS if s in text[:_SAMPLE]), key=score, default=",")
    records = within_limit(_records(text, separator))
    if any(record.fault for record in records):
        # Spaces after a closing quote are the one slip that has a single meaning.
        closed = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
        records = within_limit(_records(closed, separator))
    return Grid(records, separator)


def _records(text: str, separator: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while True:
        number += 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            fault = (
                "A quotation mark is not closed, or text follows it. Put the whole cell in "
                'quotes, and double any inside it: "Say ""cheese"" twice".'
            )
            yield Record(number, [], fault)
            continue
        if "".join(cells).strip():
            if any(cell.strip() for cell in cells[limits.COLUMNS :]):
                raise UnreadableError(f"It has more than {limits.COLUMNS} columns.", number)
            yield Record(number, [_unguarded(tidy(cell)) for cell in cells[: limits.COLUMNS]])


def _unguarded(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2:
        return cell[2:-1]  # How some programs stop Excel from changing a value.
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
