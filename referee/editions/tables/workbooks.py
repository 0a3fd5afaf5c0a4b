"""A workbook's sheets as numbered rows of tidy text, whichever program saved it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from referee.core.words import listed
from referee.editions import limits
from referee.editions.faults import UnreadableError, quoted
from referee.editions.files import NUMBERS, File, Files, checked_zip, is_numbers, unpack
from referee.editions.tables.columns import Table
from referee.editions.tables.grids import Record, Sheet, best_score, within_limit
from referee.editions.text import label

_MOST_SHEETS = 50
_TOP_ROWS = 50


class Workbook:
    def __init__(self, data: bytes) -> None:
        archive = checked_zip(data, limits.UNPACKED_WORKBOOK_BYTES)
        parts = {part.filename: unpack(archive, part) for part in archive.infolist()}
        if is_numbers(parts):
            raise UnreadableError(NUMBERS)
        # A part's name may be in any case, and some programs zip with backslashes.
        parts = {name.lower().replace("\\", "/"): part for name, part in parts.items()}
        # Empty cells take time to read too. A filled one is about three tags.
        if sum(part.count(b"<") for part in parts.values()) > limits.WORKBOOK_TAGS:
            raise UnreadableError("It has too many cells. Copy the table into a new workbook.")
        # Imported here, since openpyxl is slow to import, and the pocket lacks it.
        if "content.xml" in parts:
            from referee.editions.tables.ods import sheets
        else:
            from referee.editions.tables.xlsx import sheets
        with _parsing():
            self.sheets = sheets(parts)
        if not self.sheets:
            raise UnreadableError("It has no sheets of cells.")
        if len(self.sheets) > _MOST_SHEETS:
            raise UnreadableError(f"It has more than {_MOST_SHEETS} sheets.")

    def named(self, name: str) -> list[Sheet]:
        return [sheet for sheet in self.sheets if label(sheet.title) == label(name)]

    def sheet_of(self, table: Table) -> Sheet:
        """The sheet named after the table, or else the only one with its header."""
        found = self.named(table.name)
        if not found and len(self.sheets) > 1:
            seen = [sheet for sheet in self.sheets if not sheet.is_hidden]
            found = [sheet for sheet in seen if best_score(top(sheet), table) > 1]
        if len(found) > 1:
            titles = listed([quoted(sheet.title) for sheet in found])
            raise UnreadableError(
                f"The sheets {titles} could each be the table. Name the right one “{table.name}”."
            )
        return (found or self.sheets)[0]


class Workbooks:
    """An edition's, each opened once however many tables it holds."""

    def __init__(self, files: Files) -> None:
        self._files, self._opened = files, dict[str, Workbook]()

    def open(self, name: str) -> Workbook:
        if name not in self._opened:
            self._opened[name] = _open(self._files[name])
        return self._opened[name]

    def opened(self, name: str) -> Workbook | None:
        return self._opened.get(name)


def _open(file: File) -> Workbook:
    data = file.read(limits.TABLE_BYTES, "a workbook")
    if not data.startswith(b"PK"):
        raise UnreadableError("It is locked, or is not a workbook. Save it as .xlsx.")
    return Workbook(data)


def top(sheet: Sheet) -> list[Record]:
    with _parsing():
        return within_limit(sheet.records(_TOP_ROWS))


def all_records(sheet: Sheet) -> list[Record]:
    """A cell merged down a column holds for each of its rows."""
    with _parsing():
        records = {record.number: record for record in within_limit(sheet.records(None))}
        for at, first, last in islice(sheet.merges(), limits.ROWS):
            if (above := records.get(first)) and at < limits.COLUMNS:
                look = {at: above.shown[at]} if at in above.shown else {}
                for number in [number for number in records if first < number <= last]:
                    below = records[number]
                    below.cells[at] = above.cells[at]
                    if look or at in below.shown:
                        others = {place: each for place, each in below.shown.items() if place != at}
                        records[number] = below._replace(shown=others | look)
    return within_limit(iter(records.values()))


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:  # The parsers have many ways to fail on a damaged file.
        raise UnreadableError("It is not a workbook that can be read. Save it as .xlsx.") from error
