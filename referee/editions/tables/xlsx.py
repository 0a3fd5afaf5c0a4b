"""The sheets of an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from functools import partial
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.tables.cells import DATE, UNCALCULATED, written
from referee.editions.tables.grids import Merge, Record, Sheet, Shown, cell_text
from referee.editions.tables.number_formats import shown

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_LAST_ROW = 1_048_576
# Strict workbooks differ from the usual ones only in these names, as far as cells go.
_STRICT = re.compile(rb"""(?<=["'])http://purl\.oclc\.org/ooxml/(\w+)/""")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_INDEX = "[Content_Types].xml"
_PART_NAME = re.compile(rb"""(?:(?<=Target=)|(?<=PartName=))("[^"]*"|'[^']*')""")
# The built-in date formats of Excel in Chinese, Japanese, Korean and Thai.
_LOCAL_DATES = {*range(27, 37), *range(50, 59), *range(71, 82)}

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def sheets(parts: Mapping[str, bytes]) -> list[Sheet]:
    """`parts` is the workbook, unzipped, by names in lower case."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in parts.items():
            if name.endswith(".rels") or name == _INDEX.lower():
                data = _PART_NAME.sub(lambda found: found[0].lower().replace(b"\\", b"/"), data)
            name = _INDEX if name == _INDEX.lower() else name
            archive.writestr(name, _STRICT.sub(_USUAL, data) if b"purl.oclc" in data else data)
    values, formulas = (_open(file.getvalue(), results) for results in (True, False))
    return [
        Sheet(
            str(sheet.title),
            sheet.sheet_state != "visible",
            partial(_records, sheet, sources),
            # The streaming reader, which alone is safe on a vast sheet, skips merged cells.
            partial(_merges, parts[sheet._worksheet_path]),
        )
        for sheet, sources in zip(values.worksheets, formulas.worksheets, strict=True)
    ]


def _open(data: bytes, results: bool) -> Any:
    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    # openpyxl would take these for plain numbers.
    local = {at for at, style in enumerate(book._cell_styles) if style.numFmtId in _LOCAL_DATES}
    book._date_formats = {*book._date_formats, *local}
    return book


def _rows(sheet: Any, last: int | None) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state the size wrongly.
    yield from sheet.iter_rows(max_row=last, max_col=limits.COLUMNS)


def _records(values: Any, formulas: Any, last: int | None) -> Iterator[Record]:
    blank = None
    rows = zip(_rows(values, last), _rows(formulas, last), strict=True)
    for number, (row, sources) in enumerate(rows, 1):
        if number > _LAST_ROW:
            raise UnreadableError(f"It has more than {limits.ROWS:,} rows.")
        if sources is blank:  # One object stands for every row that the file skips.
            continue
        if any(source.value is not None for source in sources):
            cells = [_text(cell, source) for cell, source in zip(row, sources, strict=True)]
            looks = {at: look for at, cell in enumerate(row) if cells[at] and (look := _look(cell))}
            if any(cells):
                yield Record(number, cells, shown=looks)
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
    return cell_text(unescape(written(value)))


def _look(cell: Any) -> Shown | None:
    if isinstance(cell.value, bool):
        return Shown(str(cell.value).upper())
    if not isinstance(cell.value, int | float):
        return None
    try:
        return shown(cell.value, cell.number_format)
    except IndexError:  # The file lacks the style that the cell names.
        return None


def _merges(sheet: bytes) -> Iterator[Merge]:
    for area in _MERGED.finditer(sheet):
        left, top, _, bottom = (edge or 0 for edge in range_boundaries(area[1].decode()))
        yield Merge(left - 1, top, bottom)
