"""A whole edition as one Excel workbook, with a sheet for each table."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from referee.editions import limits
from referee.editions.library.writer import REPLACE_ADVICE, Cells, WorkingCopy, titles_of
from referee.editions.tables.cells import fits, parse
from referee.editions.tables.columns import Column, Table
from referee.editions.tables.grids import FORMULA
from referee.editions.tables.manifest import BASED_ON, FORMAT
from referee.editions.tables.naming import SETTINGS_SHEET
from referee.editions.tables.settings_sheet import HEADER

_TEXT = "@"
"""The format under which a spreadsheet keeps “100%” and “7-11” as they are typed."""
# What XML cannot hold, and text that would be taken for the escape of such a thing.
_ESCAPED = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_WIDEST = 60
_LONGEST_LIST = 250
_BOLD, _WRAPPED = Font(name="Calibri", size=11, bold=True), Alignment(wrap_text=True)


def workbook(edited: WorkingCopy) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for name, rows in edited.tables.items():
        _table(book.create_sheet(name), edited.schema.tables[name], rows)
    _settings(book.create_sheet(SETTINGS_SHEET), edited)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _table(sheet: Any, table: Table, rows: Sequence[Cells]) -> None:
    columns = [table.columns.get(title, Column(title, "text")) for title in titles_of(table, rows)]
    values = [[_value(column, row.get(column.name, "")) for column in columns] for row in rows]
    _fill(sheet, [[column.name for column in columns], *values])
    for at, column in enumerate(columns, 1):
        letter = get_column_letter(at)
        if column.kind != "number":
            sheet.column_dimensions[letter].number_format = _TEXT
        choices = ",".join(("yes", "no") if column.kind == "flag" else filter(None, column.choices))
        if 0 < len(choices) <= _LONGEST_LIST:
            menu = DataValidation(type="list", formula1=f'"{choices}"', allow_blank=True)
            menu.add(f"{letter}2:{letter}{limits.ROWS + 1}")
            sheet.add_data_validation(menu)


def _settings(sheet: Any, edited: WorkingCopy) -> None:
    settings = [
        (name, _value(column, edited.settings[name]), column.description)
        for name, column in edited.schema.settings.items()
    ]
    rows: list[Sequence[str | int]] = [HEADER, ("format", FORMAT), ("game", edited.game.id)]
    rows += [(BASED_ON, edited.based_on, "The version of the built-in tables that it changes.")]
    advice = REPLACE_ADVICE.replace("file", "sheet")
    _fill(sheet, [*rows, *settings, ("replace", ", ".join(edited.tables), advice)])
    for cell in sheet["C"]:
        cell.alignment = _WRAPPED


def _value(column: Column, text: str) -> str | int:
    is_number = column.kind == "number" and text and fits(column, text)
    return int(parse(column, text)) if is_number else text


def _fill(sheet: Any, rows: Iterable[Sequence[str | int]]) -> None:
    widths: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        for at, value in enumerate(row, 1):
            widths[at] = max(widths.get(at, 0), len(str(value)))
            if isinstance(value, int):
                sheet.cell(number, at, value)
            elif value:
                cell = sheet.cell(number, at, _ESCAPED.sub(lambda m: f"_x{ord(m[0]):04X}_", value))
                # openpyxl takes any text that starts with “=” for a formula.
                cell.data_type, cell.number_format = "s", _TEXT
                cell.quotePrefix = bool(FORMULA.match(value))
    for cell in sheet[1]:
        cell.font = _BOLD
    for at, width in widths.items():
        sheet.column_dimensions[get_column_letter(at)].width = min(width + 3, _WIDEST)
    sheet.freeze_panes = "A2"
