"""One table's file, with no edition round it, laid over the rows that an edition has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from referee.core.content import Cells
from referee.editions import limits
from referee.editions.faults import EditionError, Fault, Findings, UnreadableError
from referee.editions.files import File
from referee.editions.tables.cells import fits, parse, storable, written
from referee.editions.tables.columns import Column, Table
from referee.editions.tables.decoding import Decoder
from referee.editions.tables.grids import Grid, best_score, read_csv
from referee.editions.tables.sheets import REMOVE, lines_of
from referee.editions.tables.workbooks import Workbook, all_records
from referee.editions.text import folded, label

_REMOVE = Column(REMOVE, "flag", default=False)


class Laid(NamedTuple):
    table: str
    alone: list[Cells]
    """The file's rows, in its order. A column that it lacks stays as it was."""
    among_others: list[Cells]
    """With the rows that it leaves out."""
    cautions: list[Fault]


@dataclass(frozen=True)
class LoneTable:
    """A CSV file, or a workbook of one sheet. Reading it may raise `UnreadableError`."""

    name: str
    data: bytes
    decoder: Decoder

    def fit(self, table: Table) -> tuple[bool, int, bool]:
        """The higher, the surer that it is this table: by its header, and then by its name."""
        records = self._grid(table).records
        keys = set(map(label, table.key))
        has_keys = any(keys <= set(map(label, record.cells)) for record in records[:30])
        return has_keys, best_score(records, table), table.name in self.name.casefold()

    def over(self, table: Table, rows: Sequence[Cells]) -> Laid:
        """A faulty cell is kept as it is, for the editor to point out."""
        findings = Findings()
        lines = lines_of(self.name, self._grid(table), table, findings)
        blank = dict.fromkeys(table.columns, "")
        places = {_key(table, cells): at for at, cells in enumerate(rows)}
        alone, merged = list[Cells](), dict[int | str, Cells](enumerate(rows))
        for line in lines:
            cells = {name: storable(text) for name, text in line.cells.items()}
            removes, at = cells.pop(REMOVE, ""), places.pop(_key(table, cells), None)
            if not fits(_REMOVE, removes):
                fault = Fault("It must be yes or no.", self.name, line.number, REMOVE)
                findings.problems.append(fault)
            elif parse(_REMOVE, removes):
                merged.pop(-1 if at is None else at, None)
            else:
                was = blank if at is None else rows[at]
                # Other tables know the row by its old spelling.
                key = {} if at is None else {name: was[name] for name in table.key}
                alone.append({**was, **cells, **key, **line.notes})
                merged[f"new {line.number}" if at is None else at] = alone[-1]
        if findings.problems:
            raise EditionError(self.name, findings.problems)
        return Laid(table.name, alone, list(merged.values()), findings.warnings)

    def _grid(self, table: Table) -> Grid:
        if not isinstance(held := self._held, str):
            return held
        grid = read_csv(held, table)
        return grid._replace(may_lack_letters=self.data.isascii() or bool(self.decoder.unmarked))

    @cached_property
    def _held(self) -> Grid | str:
        data = File(len(self.data), lambda: self.data).read(limits.TABLE_BYTES, "a table")
        if not data.startswith(b"PK\x03\x04"):
            return self.decoder.text(self.name, data)
        sheets = [sheet for sheet in Workbook(data).sheets if not sheet.is_hidden]
        if len(sheets) != 1:
            raise UnreadableError(
                "It is more than one table. “Upload an edition”, on the list of editions, takes it."
            )
        return Grid(all_records(sheets[0]))


def _key(table: Table, cells: Cells) -> tuple[str, ...]:
    columns = ((table.columns[name], cells[name]) for name in table.key)
    return tuple(folded(written(parse(c, text)) if fits(c, text) else text) for c, text in columns)
