"""The sheets of an OpenDocument workbook, as LibreOffice and Google Sheets save it."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from referee.editions import limits
from referee.editions.faults import UnreadableError
from referee.editions.tables.cells import DATE, UNCALCULATED, written
from referee.editions.tables.grids import Merge, Record, Sheet, Shown, cell_text

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_ROW_GROUPS = {f"{_TABLE}table-{name}" for name in ("row-group", "header-rows", "rows")}
_SPACES = {f"{_TEXT}{name}" for name in ("s", "tab", "line-break")}


def sheets(parts: Mapping[str, bytes]) -> list[Sheet]:
    """`parts` is the workbook, unzipped, by names in lower case."""
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        raise UnreadableError("It is locked with a password. Save it again without one.")
    document = fromstring(parts["content.xml"])
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    return [
        Sheet(
            table.get(f"{_TABLE}name", ""),
            table.get(f"{_TABLE}style-name") in hidden,
            partial(_records, table),
            partial(_merges, table),
        )
        for table in document.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _row_elements(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _row_elements(child)


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")))


def _rows(table: Element) -> Iterator[tuple[range, Element]]:
    """Equal rows are stored once, and a sheet often ends with a million empty ones."""
    number = 1
    for row in _row_elements(table):
        yield range(number, number := number + _times(row, "rows-repeated")), row


def _cells(row: Element) -> Iterator[tuple[range, Element]]:
    at = 0
    for cell in row:
        if at < limits.COLUMNS and cell.tag == f"{_TABLE}table-cell":
            yield range(at, min(at + _times(cell, "columns-repeated"), limits.COLUMNS)), cell
        at += _times(cell, "columns-repeated")


def _records(table: Element, last: int | None) -> Iterator[Record]:
    for numbers, row in _rows(table):
        texts, looks = dict[int, str](), dict[int, Shown]()
        for places, cell in _cells(row):
            seen = cell_text(" ".join("".join(_words(p)) for p in cell.iterfind(f"{_TEXT}p")))
            if text := _value(cell, seen):
                texts |= dict.fromkeys(places, text)
                if seen and seen != text and not text.startswith(("\x00", "#")):
                    looks |= dict.fromkeys(places, Shown(seen))
        for number in numbers if texts else ():
            if last and number > last:
                return
            cells = [texts.get(at, "") for at in range(limits.COLUMNS)]
            yield Record(number, cells, shown=looks)


def _words(element: Element) -> Iterator[str]:
    yield " " if element.tag in _SPACES else element.text or ""
    for child in element:
        if child.tag.startswith(_TEXT):
            yield from _words(child)
        yield child.tail or ""


def _value(cell: Element, seen: str) -> str:
    kind, is_formula = cell.get(f"{_OFFICE}value-type"), f"{_TABLE}formula" in cell.attrib
    if cell.get(f"{_CALC}value-type") == "error" or (is_formula and re.match(r"Err:\d", seen)):
        return "#ERROR!"
    if kind in ("float", "percentage", "currency"):
        return f"{float(cell.attrib[f'{_OFFICE}value']):.15g}"
    if kind in ("date", "time"):
        return DATE + cell.get(f"{_OFFICE}date-value", seen)
    if kind == "boolean":
        return written(cell.get(f"{_OFFICE}boolean-value") == "true")
    if is_formula and kind is None and cell.find(f"{_TEXT}p") is None:
        return UNCALCULATED
    return seen or cell_text(cell.get(f"{_OFFICE}string-value", ""))


def _merges(table: Element) -> Iterator[Merge]:
    for numbers, row in _rows(table):
        for places, cell in _cells(row):
            if (height := _times(cell, "rows-spanned")) > 1:
                yield Merge(places.start, numbers.start, numbers.start + height - 1)
