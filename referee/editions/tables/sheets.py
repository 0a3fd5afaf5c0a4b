"""Finds a table's header, and names the cells under it."""

import re
from typing import NamedTuple

from referee.core.errors import nearest
from referee.core.words import listed
from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.tables.cells import DATE, UNCALCULATED, fits
from referee.editions.tables.colour_cells import from_hex
from referee.editions.tables.columns import Column, Table
from referee.editions.tables.grids import Grid, Record, header_score
from referee.editions.text import label

REMOVE = "remove"
_NOTES = re.compile(r"note|comment|remark|todo|#|_|unnamed|(row|index|line|no\.?)$", re.I)
_LOST_LETTERS = re.compile(r"[^\W\d]\?{1,9}[^\W\d]|(^|\s)\?(\?|[^\W\d])")


class Line(NamedTuple):
    """A row as it was typed."""

    cells: dict[str, str]
    """By column, for those that the file has."""
    notes: dict[str, str]
    file: str
    number: int


def lines_of(name: str, grid: Grid, table: Table, findings: Findings) -> list[Line]:
    """Raises `UnreadableError` if no rows can be made out at all."""
    return _Sheet(name, table, grid, findings).lines()


class _Sheet:
    def __init__(self, name: str, table: Table, grid: Grid, findings: Findings) -> None:
        self.name, self.table, self.grid, self.findings = name, table, grid, findings
        at = self._header_at()
        self.above, self.header = grid.records[:at], grid.records[at]
        self.below = [record for record in grid.records[at + 1 :] if not self._is_aside(record)]
        self.columns: dict[str, int] = {}
        self.notes: dict[str, int] = {}

    def lines(self) -> list[Line]:
        self._name_columns()
        if missing := [f"“{name}”" for name in self.table.key if name not in self.columns]:
            message = f"The header lacks {listed(missing)}, which tells the rows apart."
            raise UnreadableError(message, self.header.number)
        for record in filter(self._looks_like_a_row, self.above):
            self._problem("This row is above the header. Move it below.", record.number)
        lines = []
        for record in self.below:
            if fault := record.fault or self._spill(record):
                self._problem(fault, record.number)
            cells = {name: self._typed(record, at, name) for name, at in self.columns.items()}
            notes = {name: _note(record, at) for name, at in self.notes.items()}
            if any(cells.values()):
                lines.append(Line(cells, notes, self.name, record.number))
        if self.grid.may_lack_letters:
            self._mind_lost_letters(lines)
        if lines and label(lines[-1].cells[self.table.key[0]]) in ("total", "totals", "sum"):
            self._problem("This looks like a row of totals. Delete it.", lines.pop().number)
        return lines

    def _typed(self, record: Record, at: int, name: str) -> str:
        """Where words are wanted, a workbook's number is what its cell shows: “100%”, not 1."""
        column, shown = self.table.columns.get(name), record.shown.get(at)
        is_words = column and column.kind in ("text", "colour")
        if not (column and shown and is_words and fits(column, shown.text)):
            return _cell(record, at)
        if not shown.is_sure:
            message = (
                f"The spreadsheet keeps it as a number, which is read as {quoted(shown.text)}. "
                "If you see something else there, format the cell as text, and retype it."
            )
            self.findings.doubt(Fault(message, self.name, record.number, name))
        return shown.text

    def _mind_lost_letters(self, lines: list[Line]) -> None:
        """Excel's plain CSV has “?” for each letter that the computer's own encoding lacks."""
        cells = ((line, name, text) for line in lines for name, text in line.cells.items())
        for line, name, text in cells:
            if _LOST_LETTERS.search(text):
                message = (
                    f"{quoted(text)} may have lost letters when it was saved. Save the table from "
                    "the spreadsheet again, as “CSV UTF-8” or as a workbook."
                )
                self.findings.doubt(Fault(message, self.name, line.number, name))
                return

    def _problem(self, message: str, row: int, column: str = "") -> None:
        self.findings.problems.append(Fault(message, self.name, row, column))

    def _header_at(self) -> int:
        records, scores = self.grid.records, []
        for record in records:
            scores.append(header_score(record.cells, self.table))
            if scores[-1] == len(self.table.columns):
                break
        if any(scores):
            return scores.index(max(scores))
        if broken := next((record for record in records if record.fault), None):
            raise UnreadableError(broken.fault, broken.number)
        raise UnreadableError(
            f"{'It has no header' if records else 'It is empty'}. Its first row should name the "
            f"columns, separated by commas: {','.join(self.table.columns)}"
        )

    def _is_aside(self, record: Record) -> bool:
        """A comment, a code fence, or the header again where two tables were pasted together."""
        filled = [cell for cell in record.cells if cell]
        comment = len(filled) == 1 and re.match(r"#(\s|$)|//|```", record.cells[0])
        return bool(comment) or record.cells == self.header.cells

    def _name_columns(self) -> None:
        known = {label(name): name for name in (*self.table.columns, REMOVE)} | {"delete": REMOVE}
        others = []
        for at, title in enumerate(self.header.cells):
            name = known.get(label(title))
            if name is None:
                others.append((at, title))
            elif name in self.columns:
                message = f"Columns {self.columns[name] + 1} and {at + 1} both have this name."
                self._problem(f"{message} Rename or delete one.", self.header.number, name)
            else:
                self.columns[name] = at
        for at, title in others:
            cells = [cell for record in self.below if (cell := _cell(record, at))]
            if meant := self._meant(title, cells):
                self.columns[meant] = at
                message = f"There is no such column. Did you mean “{meant}”? If it holds notes, "
                self._problem(f"{message}start its name with “note”.", self.header.number, title)
            elif cells:
                self.notes[title or f"notes {at + 1}"] = at
                if not _NOTES.match(title):
                    message = f"{'This' if title else f'Column {at + 1}'} is taken for notes."
                    self.findings.warnings.append(Fault(message, self.name, None, title))

    def _meant(self, title: str, cells: list[str]) -> str | None:
        """The missing column that this is, by its spelling or by what it holds."""
        if not title or _NOTES.match(title):
            return None
        missing = [name for name in (*self.table.columns, REMOVE) if name not in self.columns]
        if close := nearest(re.sub(r"\s*[(\[].*", "", title[:80]), missing):
            return close
        for column in (self.table.columns[name] for name in missing if name != REMOVE):
            telling = column.kind in ("number", "choice", "colour") or column.name in self.table.key
            if telling and cells and all(_tells(column, cell) for cell in cells):
                return column.name
        return None

    def _spill(self, record: Record) -> str:
        if not self.grid.separator or not any(record.cells[len(self.header.cells) :]):
            return ""
        extra = next(filter(None, record.cells[len(self.header.cells) :]))
        return (
            f"{quoted(extra)} is past the last column. If a cell holds a "
            f"{'tab' if self.grid.separator.isspace() else quoted(self.grid.separator)}, "
            "put that cell in quotes."
        )

    def _looks_like_a_row(self, record: Record) -> bool:
        """Rather than a title. Sorting a sheet can carry its header down among the rows."""
        columns = [(self.table.columns[n], at) for n, at in self.columns.items() if n != REMOVE]
        filled = sum(bool(_cell(record, at)) for _, at in columns)
        return filled > 1 and all(_tells(column, _cell(record, at)) for column, at in columns)


def _tells(column: Column, text: str) -> bool:
    """Whether it is like the column's cells. A word such as “red” could be anything."""
    return bool(from_hex(text)) if column.kind == "colour" and text else fits(column, text)


def _note(record: Record, at: int) -> str:
    if at in record.shown:
        return record.shown[at].text
    return _cell(record, at).removeprefix(DATE).removeprefix(UNCALCULATED)


def _cell(record: Record, at: int) -> str:
    return record.cells[at] if at < len(record.cells) else ""
