"""Lays an edition's rows over the built-in ones, and reads their cells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from referee.core.errors import nearest
from referee.core.words import count, listed
from referee.editions.faults import Fault, Findings, UnreadableError, quoted
from referee.editions.tables.cells import parse, stand_in, storable, written
from referee.editions.tables.columns import Column, Table, Value
from referee.editions.tables.sheets import REMOVE, Line
from referee.editions.text import folded

Key: TypeAlias = tuple[str, ...]
ReadCell: TypeAlias = Callable[[Column, str], Value]

_REMOVE = Column(REMOVE, "flag", default=False)


@dataclass
class Entry:
    """A row of a table as the edition leaves it."""

    line: Line
    values: dict[str, Value] = field(default_factory=dict)
    """With a stand-in, where there is one, for each faulty cell."""
    faults: dict[str, str] = field(default_factory=dict)
    """By column."""
    usable: bool = True
    """Whether it is whole enough for the game's own checks."""

    def text(self, column: Column) -> str:
        """The cell as it would be written: as it was typed if faulty, and otherwise clean."""
        if column.name in self.faults or column.name not in self.values:
            return storable(self.line.cells.get(column.name, ""))
        value = self.values[column.name]
        return "" if not value and value == column.default else written(value)


def key_of(table: Table, values: Mapping[str, Value]) -> Key:
    return tuple(folded(written(values.get(name, "\0"))) for name in table.key)


def key_text(table: Table, values: Mapping[str, Value]) -> str:
    return " ".join(str(values[name]) for name in table.key if values.get(name))


class Overlay:
    def __init__(
        self, table: Table, base: Sequence[Entry], whole: bool, read: ReadCell, findings: Findings
    ) -> None:
        self.table, self.whole, self.read, self.findings = table, whole, read, findings
        self.base = {key_of(table, entry.values): entry for entry in base}
        self.known = [key_text(table, entry.values) for entry in self.base.values()]

    def entries(self, lines: Sequence[Line]) -> list[Entry]:
        """With `whole`, the file's rows in its order; otherwise changes in place, and new last."""
        rows: dict[Key | int, Entry] = {} if self.whole else dict(self.base.items())
        seen: dict[Key, int] = {}
        for line in lines:
            entry = Entry(line)
            for name in self.table.key:
                self._read_cell(entry, self.table.columns[name], None)
            key = key_of(self.table, entry.values)
            identified = len(entry.values) == len(self.table.key)
            if identified and key in seen:
                name = quoted(key_text(self.table, entry.values))
                entry.faults[self.table.key[-1]] = (
                    f"{name} is listed twice: also in row {seen[key]}."
                )
                identified = False
            seen.setdefault(key, line.number)
            if self._removes(entry, key) and identified:
                rows.pop(key, None)
                continue
            self._fill(entry, self.base.get(key))
            entry.usable = identified and len(entry.values) == len(self.table.columns)
            rows[key if identified else line.number] = entry
        if lines:
            self._mind_the_rest(seen, rows, lines[0].file)
        return list(rows.values())

    def _removes(self, entry: Entry, key: Key) -> bool:
        try:
            removes = bool(parse(_REMOVE, entry.line.cells.get(REMOVE, "")))
        except UnreadableError as error:
            entry.faults[REMOVE] = str(error)
            return False
        if removes and key not in self.base and not self.whole:
            message = f"There is no built-in row {self._unknown(entry)}"
            line = entry.line
            self.findings.problems.append(Fault(message, line.file, line.number, REMOVE))
        return removes

    def _unknown(self, entry: Entry, likeness: float = 0.6) -> str:
        name = key_text(self.table, entry.values)
        close = nearest(name, self.known, likeness)
        return f"{quoted(name)}." + (f" Did you mean “{close}”?" if close else "")

    def _fill(self, entry: Entry, old: Entry | None) -> None:
        lacking = []
        for name, column in self.table.columns.items():
            was = old.values[name] if old else None
            if name in self.table.key:
                if was is not None and not self.whole:
                    entry.values[name] = was  # Other tables know it by this spelling.
            elif name in entry.line.cells:
                self._read_cell(entry, column, was)
            elif (value := column.default if was is None else was) is not None:
                entry.values[name] = value
            else:
                lacking.append(name)
        if lacking:
            names = listed([f"“{name}”" for name in lacking])
            message = f"A new row needs {names}, and no built-in row is {self._unknown(entry)}"
            entry.faults.setdefault(self.table.key[-1], message)
        elif old is None and not self.whole and len(self.table.key) == 1:
            name = self.table.key[0]
            if self.table.columns[name].kind == "text" and "?" in (
                new := self._unknown(entry, 0.8)
            ):
                self._warn(f"This adds the new row {new}", entry.line, name)

    def _read_cell(self, entry: Entry, column: Column, was: Value | None) -> None:
        text = entry.line.cells[column.name]
        try:
            if not text and was and not self.whole and was != column.default:
                self._emptied(entry.line, column, was)
            entry.values[column.name] = self.read(column, text)
        except UnreadableError as error:
            entry.faults[column.name] = str(error)
            guesses = [stand_in(column, text), was]
            if column.name not in self.table.key:
                guesses += [
                    column.default,
                    {"number": column.least, "choice": None}.get(column.kind, ""),
                ]
            if (guess := next((g for g in guesses if g is not None), None)) is not None:
                entry.values[column.name] = guess

    def _emptied(self, line: Line, column: Column, was: Value) -> None:
        """Among changes, an empty cell might be meant to leave the built-in value alone."""
        old = quoted(written(was))
        if column.default:
            raise UnreadableError(
                f"It is empty, which could mean the built-in {old} or the usual "
                f"“{written(column.default)}”. Type the one that you mean."
            )
        if column.default is not None:
            self._warn(f"It is empty, which clears the built-in {old}.", line, column.name)

    def _warn(self, message: str, line: Line, column: str) -> None:
        self.findings.warnings.append(Fault(message, line.file, line.number, column))

    def _mind_the_rest(
        self, seen: Mapping[Key, int], rows: Mapping[Key | int, Entry], file: str
    ) -> None:
        """Speak up where a file looks written for the other way of combining."""
        absent = sum(key not in seen for key in self.base)
        left_out, name = f"It leaves out {count(absent, 'built-in row')}", self.table.name
        copied = sum(
            key in seen and key in rows and rows[key].values == old.values
            for key, old in self.base.items()
        )
        if self.whole and absent > len(self.base) / 2:
            message = f"{left_out}. To keep those, take “{name}” out of replace in edition.toml."
            self.findings.hints.append(Fault(message, file))
        elif not self.whole and absent and copied > len(self.base) / 2:
            message = f'{left_out}, still in play. To drop those, put replace = ["{name}"]'
            self.findings.warnings.append(Fault(f"{message} in edition.toml.", file))
