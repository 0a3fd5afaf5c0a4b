"""An .xlsx file as numbered rows of tidy text."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from referee.core.words import listed
from referee.editions import limits
from referee.editions.cells import DATE, UNCALCULATED, written
from referee.editions.columns import Table
from referee.editions.faults import UnreadableError, quoted
from referee.editions.files import checked_zip, unpack
from referee.editions.grids import Grid, Record, best_score, within_limit
from referee.editions.text import label, tidy

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_LAST_ROW = 1_048_576
_MOST_SHEETS = 50

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_workbook(data: bytes, table: Table) -> Grid:
    archive = checked_zip(data, limits.UNPACKED_WORKBOOK_BYTES)
    try:
        # Empty cells take time to read too. A filled one is about three tags.
        parts = archive.infolist()
        if sum(unpack(archive, part).count(b"<") for part in parts) > limits.WORKBOOK_TAGS:
            raise UnreadableError("It has too many cells. Copy the table into a new workbook.")
        with closing(_open(data, True)) as values, closing(_open(data, False)) as formulas:
            title = _sheet_title(values.worksheets, table)
            records = within_limit(_records(values[title], formulas[title]))
            # The streaming reader, which alone is safe on a vast sheet, skips merged cells.
            _fill_merged(records, archive.read(values[title]._worksheet_path))
            return Grid(records)
    except UnreadableError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise UnreadableError("It is not a workbook that can be read. Save it as .xlsx.") from error


def _open(data: bytes, results: bool) -> Any:
    return load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)


def _sheet_title(sheets: list[Any], table: Table) -> str:
    """The sheet named after the table, or else the only one with its header."""
    if len(sheets) > _MOST_SHEETS:
        raise UnreadableError(f"It has more than {_MOST_SHEETS} sheets.")
    found = [sheet for sheet in sheets if label(sheet.title) == label(table.name)]
    if not found and len(sheets) > 1:
        shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
        found = [sheet for sheet in shown if best_score(_top(sheet), table) > 1]
    if len(found) > 1:
        titles = listed([quoted(sheet.title) for sheet in found])
        raise UnreadableError(
            f"The sheets {titles} could each be the table. Name the right one “{table.name}”."
        )
    return str((found or sheets)[0].title)


def _top(sheet: Any) -> list[Record]:
    rows = sheet.iter_rows(max_row=50, max_col=limits.COLUMNS, values_only=True)
    return [Record(0, [str(value) for value in row if value]) for row in rows]


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state the size wrongly.
    yield from sheet.iter_rows(max_col=limits.COLUMNS)


def _records(values: Any, formulas: Any) -> Iterator[Record]:
    blank = None
    for number, (row, sources) in enumerate(zip(_rows(values), _rows(formulas), strict=True), 1):
        if number > _LAST_ROW:
            raise UnreadableError(f"It has more than {limits.ROWS:,} rows.")
        if sources is blank:  # One object stands for every row that the file skips.
            continue
        if any(source.value is not None for source in sources):
            cells = [_text(cell, source) for cell, source in zip(row, sources, strict=True)]
            if any(cells):
                yield Record(number, cells)
        else:
            blank = sources


def _text(cell: Any, source: Any) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if source.data_type == "f" and cell.data_type != "str" else ""
    if isinstance(value, date | time | timedelta):
        return DATE + str(value).removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return tidy(unescape(written(value)))


def _fill_merged(records: list[Record], sheet: bytes) -> None:
    """A cell merged down a column holds for each of its rows."""
    cells = {record.number: record.cells for record in records}
    for area in _MERGED.findall(sheet)[: limits.ROWS]:
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(area.decode()))
        if top in cells and left <= limits.COLUMNS:
            for number in (number for number in cells if top < number <= bottom):
                cells[number][left - 1] = cells[top][left - 1]
