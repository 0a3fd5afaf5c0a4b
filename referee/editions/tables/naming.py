"""Which file, or which sheet of a workbook, holds which table."""

import re
from typing import NamedTuple

from referee.core.errors import did_you_mean, nearest
from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.files import NOTES, NUMBERS, WORKBOOKS, Files, is_manifest, package_of
from referee.editions.tables.columns import Schema, Table
from referee.editions.tables.grids import Record, Sheet, header_score
from referee.editions.tables.workbooks import Workbook, Workbooks, top
from referee.editions.text import label

SETTINGS_SHEET = "edition"
_SUFFIXES = re.compile(r"(\.(csv|tsv|txt|xlsx|xlsm|xls|ods|numbers))+$", re.I)
_SAVE_AS = "It cannot be read as it is. Save it as .xlsx or CSV."
_UNREAD = {
    ".xls": _SAVE_AS,
    ".xlsb": _SAVE_AS,
    ".fods": _SAVE_AS,
    ".numbers": NUMBERS,
    ".gsheet": "It is only a link to Google Sheets. There, choose File › Download › Excel.",
}
# What browsers, file managers and exports add: “(1)”, “-2”, “copy”, “ - Sheet1”, “-Table 1”.
_ADDED = re.compile(
    r"^copy of |(?: ?\(\d{1,3}\)|[ _-]\d{1,2}|[ _-]{1,3}(?:copy|(?:sheet|table) ?\d{1,2}))$", re.I
)
_MOST_WORKBOOKS = 10


class Source(NamedTuple):
    file: str
    sheet: Sheet | None = None
    """None if the whole file is the table's."""

    def __str__(self) -> str:
        return f"{self.file}, sheet {quoted(self.sheet.title)}" if self.sheet else self.file


def undecorated(name: str) -> str:
    """As it was before it was copied, or downloaded twice."""
    for _ in range(3):
        name = _ADDED.sub("", name)
    return name


class Sources:
    """Finds each table. A stray one is never passed over in silence."""

    def __init__(self, schema: Schema, books: Workbooks, findings: Findings) -> None:
        self.schema, self.books, self.findings = schema, books, findings
        self.found: dict[str, Source | None] = {}
        """None where it is in doubt."""
        self.whole_workbooks: dict[str, Workbook] = {}
        self.is_whole = True
        """False if a workbook that may hold any of the tables could not be opened."""
        self._known = {label(name): name for name in schema.tables}
        self._strays: list[tuple[Source, str]] = []

    def find(self, files: Files, manifest: str) -> None:
        """`manifest` is the TOML file, or the workbook that has the settings."""
        stems = {}
        for name in dict.fromkeys(package_of(name) or name for name in files):
            base = name.removesuffix("/").rpartition("/")[2]
            if is_manifest(base) or (NOTES.match(base) and name != manifest):
                continue
            if (stem := _SUFFIXES.sub("", base)) != base and not name.endswith("/"):
                stems[name] = stem
            elif advice := _advice(base):
                self.findings.doubt(Fault(advice, name.removesuffix("/")))
        # Those with the plainest claim go first.
        books = 0
        for name in sorted(stems, key=lambda n: (not self._table(stems[n]), _is_ods(n))):
            table = self._table(stems[name]) or self._table(undecorated(stems[name]))
            is_whole = name == manifest or (table is None and name.lower().endswith(WORKBOOKS))
            if "/" in name or _advice(name) or not (table or is_whole):
                self._strays.append((Source(name), stems[name]))
            elif is_whole and (books := books + 1) <= _MOST_WORKBOOKS:
                self._whole_workbook(name, stems[name])
            elif is_whole or (self._table(stems[name]) in self.found and _is_ods(name)):
                self._strays.append((Source(name), stems[name]))  # What a CSV was saved from.
            elif table:
                self._claim(table, Source(name))
        for source, stem in self._strays:
            if source.sheet:
                self._stray_sheet(source, source.sheet)
            else:
                self._stray_file(source.file, stem)

    def mind_other_sheets(self) -> None:
        """A workbook that is named for a table holds only that, which its author may not know."""
        for name, source in self.found.items():
            book = source and not source.sheet and self.books.opened(source.file)
            for table in self.schema.tables if book and len(book.sheets) > 1 else ():
                if source and book and table not in self.found and (sheets := book.named(table)):
                    message = (
                        f"It is not read, since the file is named for “{name}” alone. To have "
                        "every sheet read, give the file another name, such as tables.xlsx."
                    )
                    self.findings.doubt(Fault(message, str(Source(source.file, sheets[0]))))

    def _table(self, stem: str) -> str | None:
        # Google Sheets names a download “Workbook - sheet.csv”.
        return self._known.get(label(stem.rpartition(" - ")[2]))

    def _claim(self, table: str, source: Source) -> None:
        if table in self.found:
            other = self.found[table]
            rival = "Another file" if not other else other if other.sheet else quoted(other.file)
            message = f"{rival} is also the table “{table}”. Keep one, and move the other out."
            self.findings.problems.append(Fault(message, str(source)))
        self.found[table] = None if table in self.found else source

    def _whole_workbook(self, name: str, stem: str) -> None:
        try:
            book = self.books.open(name)
        except UnreadableError as error:
            self.findings.problems.append(Fault(str(error), name))
            self.is_whole = False
            return
        ours = {sheet: self._known.get(label(sheet.title)) for sheet in book.sheets}
        if not any(ours.values()) and not book.named(SETTINGS_SHEET):
            self._strays.append((Source(name), stem))
            return
        self.whole_workbooks[name] = book
        for sheet, table in ours.items():
            if table:
                self._claim(table, Source(name, sheet))
            elif not NOTES.match(sheet.title) and label(sheet.title) != SETTINGS_SHEET:
                self._strays.append((Source(name, sheet), sheet.title))

    def _stray_file(self, name: str, stem: str) -> None:
        table, advice = self._table(stem), _advice(name)
        if table in self.found or (table is None and "/" in name):
            self.findings.doubt(Fault("This file is not read.", name))
        elif table or advice:
            misplaced = "It cannot be read as it is. Move it beside edition.toml."
            self.findings.problems.append(Fault(advice or misplaced, name))
            self.found |= {table: None} if table else {}
        elif (close := self._meant(stem)) or not name.lower().endswith(".txt"):
            self._no_such_table(Source(name), stem, close)

    def _stray_sheet(self, source: Source, sheet: Sheet) -> None:
        try:
            records = [] if sheet.is_hidden else top(sheet)
        except UnreadableError as error:
            self.findings.problems.append(Fault(str(error), str(source)))
            return
        lacking = [table for name, table in self.schema.tables.items() if name not in self.found]
        headed = [table.name for table in lacking if any(_heads(r, table) for r in records)]
        if (close := self._meant(sheet.title) or next(iter(headed), None)) in headed:
            self._no_such_table(source, sheet.title, close)
        elif records:
            self.findings.doubt(
                Fault("It is not named after a table, so is not read.", str(source))
            )

    def _no_such_table(self, source: Source, name: str, close: str | None) -> None:
        hint = did_you_mean(close or name, self.schema.tables)
        if not source.sheet and source.file.lower().endswith(WORKBOOKS):
            hint += " Name the file after its table, or each sheet after its own."
        message = f"There is no table {quoted(name)}. {hint} If it holds notes, start its name"
        self.findings.problems.append(Fault(f"{message} with “notes”.", str(source)))
        if close:
            self.found.setdefault(close, None)

    def _meant(self, stem: str) -> str | None:
        within = (name for name in self.schema.tables if name in stem.lower())
        return nearest(stem, self.schema.tables) or next(within, None)


def _advice(name: str) -> str:
    """For a kind of spreadsheet that cannot be read."""
    return _UNREAD.get(name[name.rfind(".") :].lower(), "")


def _is_ods(name: str) -> bool:
    return name.lower().endswith(".ods")


def _heads(record: Record, table: Table) -> bool:
    titles = {label(cell[:80]) for cell in record.cells if cell}
    return header_score(record.cells, table) > 1 and titles >= set(map(label, table.key))
