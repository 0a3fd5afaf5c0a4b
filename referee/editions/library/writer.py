"""Editions as files, in the form that every spreadsheet opens correctly."""

import csv
import io
import shutil
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import wrap
from typing import Any, TypeAlias

import tomli_w

from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.editions.disk import check_folder, making, reason, write_file
from referee.editions.faults import EditionError
from referee.editions.files import MANIFEST
from referee.editions.reader import Edition, built_in
from referee.editions.tables.cells import fits, parse
from referee.editions.tables.columns import Schema, Table, schema_of
from referee.editions.tables.grids import FORMULA
from referee.editions.tables.manifest import BASED_ON, ENCODING, FORMAT

Cells: TypeAlias = Mapping[str, str]
"""A row's text by column, with any notes after the table's own columns."""
REPLACE_ADVICE = (
    "The file of a table in this list is the whole table: delete a row, and it is gone. "
    "Take a table off the list, and its file need hold only the rows and columns that "
    "you change. A table without a file stays as it is built in."
)


@dataclass(frozen=True)
class WorkingCopy:
    """An edition as text, which need not be playable yet."""

    game: Game[Any, Any]
    settings: Cells
    tables: Mapping[str, tuple[Cells, ...]]
    based_on: int
    encoding: str = ""
    """Kept for the next table that its author saves from a spreadsheet."""

    @classmethod
    def of(cls, edition: Edition) -> "WorkingCopy":
        """Raises `EditionError` if a file is unread: saving would lose it."""
        if edition.unchecked is None:
            raise EditionError(edition.name, edition.findings.problems)
        tables = {
            name: tuple(
                {column.name: entry.text(column) for column in table.columns.values()}
                | {title: note for title, note in entry.line.notes.items() if note}
                for entry in edition.tables[name]
            )
            for name, table in edition.schema.tables.items()
        }
        encoding = edition.decoder.encoding.name if edition.decoder.encoding else ""
        return cls(edition.game, dict(edition.settings), tables, edition.based_on, encoding)

    @property
    def schema(self) -> Schema:
        return schema_of(self.game.id)

    @property
    def base(self) -> "WorkingCopy":
        return WorkingCopy.of(built_in(self.game.id, self.based_on))

    def named(self, name: str) -> "WorkingCopy":
        name = name[: self.schema.settings["name"].most]
        return replace(self, settings={**self.settings, "name": name})

    def files(self, every_table: bool = False) -> dict[str, bytes]:
        """The tables that differ from the built-in ones, and then the TOML file."""
        usual = self.base.tables
        files = {
            f"{name}.csv": _csv(self.schema.tables[name], rows)
            for name, rows in self.tables.items()
            if every_table or rows != usual[name]
        }
        return files | {MANIFEST: self._toml()}

    def _toml(self) -> bytes:
        parts = [tomli_w.dumps({"format": FORMAT, "game": self.game.id})]
        if self.based_on > 1:
            parts.append(tomli_w.dumps({BASED_ON: self.based_on}))
        if self.encoding:
            parts.append(tomli_w.dumps({ENCODING: self.encoding}))
        for name, column in self.schema.settings.items():
            text = self.settings[name]
            value = parse(column, text) if text and fits(column, text) else text
            comment = f"\n# {column.description}\n" if column.description else ""
            parts.append(comment + tomli_w.dumps({name: value}))
        parts += ["\n", *(f"# {line}\n" for line in wrap(REPLACE_ADVICE, 76))]
        names = ", ".join(f'"{name}"' for name in self.tables)
        return "".join([*parts, f"replace = [{names}]\n"]).encode()


def titles_of(table: Table, rows: Sequence[Cells]) -> list[str]:
    return list(dict.fromkeys([*table.columns, *(title for row in rows for title in row)]))


def _csv(table: Table, rows: tuple[Cells, ...]) -> bytes:
    titles = titles_of(table, rows)
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{cell}" if FORMULA.match(cell) else cell for cell in cells]
        for cells in [titles, *([row.get(title, "") for title in titles] for row in rows)]
    )
    # Without the byte-order mark, Excel garbles accents and curly quotes.
    return file.getvalue().encode("utf-8-sig")


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of a new edition, or none of it. The folder may exist if it is empty."""
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise FoodCourtError(f"{folder} already exists and is not an empty folder. Name a new one.")
    existed = not check_folder(folder)
    parent = folder if existed else folder.parent
    try:
        with making(parent), tempfile.TemporaryDirectory(prefix=".", dir=parent) as temp:
            scratch = Path(temp) / "edition"
            for name, data in files.items():
                write_file(scratch / name, data)
            if not existed:
                scratch.rename(folder)
            for path in list(scratch.iterdir()) if existed else ():
                shutil.move(path, folder)
    except OSError as error:
        raise FoodCourtError(f"{folder} cannot be saved: {reason(error)}") from error
