"""From an edition's files to a game's content, with everything that is wrong on the way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files as package_files
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from referee.core.content import Content, Problem, Row
from referee.core.game import Game
from referee.editions import limits
from referee.editions.faults import MOST_SHOWN, EditionError, Fault, Findings, UnreadableError
from referee.editions.files import (
    WORKBOOKS,
    Files,
    is_manifest,
    open_path,
    package_of,
    settings_file,
)
from referee.editions.pictures.album import Album
from referee.editions.tables.cells import parse, written
from referee.editions.tables.columns import Column, Schema, Table, Value, schema_of
from referee.editions.tables.decoding import Decoder
from referee.editions.tables.grids import Grid, read_csv
from referee.editions.tables.manifest import Manifest
from referee.editions.tables.naming import Source, Sources, undecorated
from referee.editions.tables.overlay import Entry, Overlay
from referee.editions.tables.settings_sheet import manifest_in, mind_settings
from referee.editions.tables.sheets import lines_of
from referee.editions.tables.workbooks import Workbooks, all_records
from referee.editions.text import folded, list_items
from referee.games import PACKAGES, get_game


@dataclass
class Edition:
    """All that could be made of an edition, whether or not it can be played."""

    game: Game[Any, Any]
    name: str
    files: Files
    findings: Findings
    based_on: int
    """The version of the built-in tables that it was written against."""
    settings: dict[str, str] = field(default_factory=dict)
    tables: dict[str, list[Entry]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    """The file of each table that the edition holds."""
    unchecked: Any = None
    """The content, with stand-ins for faulty cells. None if a whole file could not be read."""
    decoder: Decoder = field(default_factory=Decoder)

    @property
    def schema(self) -> Schema:
        return schema_of(self.game.id)

    @property
    def base(self) -> "Edition":
        return built_in(self.game.id, self.based_on)

    @property
    def manifest(self) -> str:
        """The file that has its settings."""
        return settings_file(self.files)

    @property
    def content(self) -> Content:
        """Raises `EditionError` with every problem, if it has any."""
        if self.findings.problems:
            raise EditionError(self.name, self.findings.problems, self.findings.hints)
        content: Content = self.unchecked
        return content


def built_in(game_id: str, version: int | None = None) -> Edition:
    """Today's built-in tables, or an earlier version. Each stays as it was released."""
    return _built_in(game_id, version or _latest(game_id))


@cache
def _built_in(game_id: str, version: int) -> Edition:
    return read_files(open_path(_folder(game_id) / str(version)), "Built-in", version)


@cache
def _latest(game_id: str) -> int:
    return max(int(path.name) for path in _folder(game_id).glob("[0-9]*"))


def _folder(game_id: str) -> Path:
    get_game(game_id)
    return Path(str(package_files(PACKAGES[game_id]) / "edition"))


def name_from(file: str) -> str:
    """For an edition that gives itself none."""
    stem, _, _ = file.rpartition(".")
    return undecorated(stem) if file.lower().endswith(WORKBOOKS) else file.removesuffix(".zip")


def read_path(path: Path) -> Edition:
    """Raises `EditionError` only if it cannot tell which game the edition is for."""
    whole = path.absolute()
    name = whole.parent.name if is_manifest(whole.name) else name_from(whole.name)
    try:
        return read_files(open_path(path), name)
    except UnreadableError as error:
        raise EditionError(name, [Fault(str(error))]) from error


def read_files(files: Files, name: str, built_in_version: int = 0) -> Edition:
    """`name` serves if the edition gives itself none. Only built-in tables have a version."""
    findings, decoder, books, file = Findings(), Decoder(), Workbooks(files), settings_file(files)
    try:
        if is_manifest(file):
            manifest = Manifest.read(file, files[file], decoder, findings)
        else:
            manifest = manifest_in(file, books.open(file))
    except UnreadableError as error:
        raise EditionError(name, [Fault(str(error), file, error.row)]) from error
    game_id = manifest.game_id(findings)
    version = game_id and (built_in_version or manifest.based_on(_latest(game_id), findings))
    if not game_id or not version:
        raise EditionError(name, findings.problems)
    decoder.encoding = manifest.encoding(findings)
    edition = Edition(get_game(game_id), name, files, findings, version, decoder=decoder)
    _Reader(edition, manifest, books, None if built_in_version else edition.base).read()
    return edition


class _Reader:
    def __init__(
        self, edition: Edition, manifest: Manifest, books: Workbooks, base: Edition | None
    ) -> None:
        self.edition, self.manifest, self.books, self.base = edition, manifest, books, base
        self.schema, self.findings = edition.schema, edition.findings
        self.album = Album({n: file for n, file in edition.files.items() if not package_of(n)})
        self.sources = Sources(self.schema, books, self.findings)

    def read(self) -> None:
        settings = dict(self._settings())
        self.edition.name = str(settings["name"])
        is_whole = self._read_tables()
        for table in self.schema.tables.values():
            self._respell(table)
        for name in (name for name in settings if self.schema.settings[name].refers):
            settings[name] = self._speller(self.schema.settings[name])(str(settings[name]))
        tables = {name: tuple(self._rows(table)) for name, table in self.schema.tables.items()}
        data: dict[str, Any] = {**settings, **tables, "pictures": self.album.load(self.findings)}
        # With a table missing, the game's own checks would report its absence a hundred times.
        if is_whole:
            self.edition.unchecked = unchecked = self.edition.game.content_type.model_validate(data)
            found = list(islice(unchecked.problems(), MOST_SHOWN))
            self.findings.problems += filter(None, map(self._placed, found))
            if len(found) == MOST_SHOWN:
                self.findings.hints.append(Fault("Checking stopped there, so there may be more."))
        else:
            files = tuple(self.edition.sources.values())
            self.findings.warnings = [w for w in self.findings.warnings if w.file.startswith(files)]
        self.findings.problems.sort(
            key=lambda p: (p.file != self.manifest.file, p.file, p.row or 0)
        )

    def _cell(self, column: Column, text: str) -> Value:
        value = parse(column, text)
        return self.album.find(text) if column.kind == "picture" and text else value

    def _settings(self) -> Iterator[tuple[str, Value]]:
        given = self.manifest.settings(self.schema, self.findings)
        for name, column in self.schema.settings.items():
            value = getattr(self.base.content, name) if self.base else column.default
            if name == "name":
                value = self.edition.name[: column.most]
            try:
                value = self._cell(column, given[name]) if given.get(name) else value
                self.edition.settings[name] = "" if value is None else written(value)
            except UnreadableError as error:
                self.findings.problems.append(self.manifest.fault(str(error), name))
                self.edition.settings[name] = given[name]
            if value is not None:
                yield name, value

    def _read_tables(self) -> bool:
        """Whether every one could be read."""
        replaced, manifest = (
            self.manifest.replaced(self.schema, self.findings),
            self.edition.manifest,
        )
        self.sources.find(self.edition.files, manifest)
        read = [self._read_table(t, name in replaced) for name, t in self.schema.tables.items()]
        self.sources.mind_other_sheets()
        for name, book in self.sources.whole_workbooks.items():
            if name != manifest:
                mind_settings(name, book, self.manifest, self.findings)
        return all(read) and self.sources.is_whole and not self.edition.decoder.is_unsure

    def _grid(self, source: Source, table: Table) -> Grid:
        if source.sheet:
            return Grid(all_records(source.sheet))
        data = self.edition.files[source.file].read(limits.TABLE_BYTES, "a table")
        if data.startswith(b"PK\x03\x04"):
            return Grid(all_records(self.books.open(source.file).sheet_of(table)))
        decoder = self.edition.decoder
        grid = read_csv(decoder.text(source.file, data), table)
        return grid._replace(may_lack_letters=data.isascii() or source.file in decoder.unmarked)

    def _read_table(self, table: Table, whole: bool) -> bool:
        old = self.edition.tables[table.name] = self.base.tables[table.name] if self.base else []
        if not (source := self.sources.found.get(table.name)):
            return table.name not in self.sources.found
        file, self.edition.sources[table.name] = str(source), source.file
        try:
            lines = lines_of(file, self._grid(source, table), table, self.findings)
        except UnreadableError as error:
            self.findings.problems.append(Fault(str(error), file, error.row))
            return False
        if self.base is None:
            lines = [line._replace(file=f"the built-in {file}") for line in lines]
        overlay = Overlay(table, old, whole or not old, self._cell, self.findings)
        self.edition.tables[table.name] = overlay.entries(lines)
        return True

    def _respell(self, table: Table) -> None:
        entries = self.edition.tables[table.name] = list(self.edition.tables[table.name])
        for column in (c for c in table.columns.values() if c.refers or c.lists):
            spell = self._speller(column)
            for at, entry in enumerate(entries):
                typed = str(entry.values.get(column.name, ""))
                if (proper := spell(typed)) != typed:
                    entries[at] = replace(entry, values=entry.values | {column.name: proper})

    def _speller(self, column: Column) -> Callable[[str], str]:
        """A cell that names another table's rows may do so in any case."""
        table = self.schema.tables[column.refers or column.lists]
        names = (str(row.values.get(table.key[0], "")) for row in self.edition.tables[table.name])
        spellings = {folded(name): name for name in names}

        def spell(typed: str) -> str:
            items = list_items(typed) if column.lists else [typed]
            proper = [spellings.get(folded(item), item) for item in items]
            return typed if proper == items else ", ".join(proper)

        return spell

    def _rows(self, table: Table) -> Iterator[Row]:
        for at, entry in enumerate(self.edition.tables[table.name]):
            values: dict[str, Any] = entry.values
            row = None
            if not entry.faults:
                try:
                    row = table.row_type.model_validate(values)
                except ValidationError as error:  # A rule of the game's own for this kind of row.
                    for each in error.errors():
                        column = str(each["loc"][0]) if each["loc"] else table.key[-1]
                        entry.faults[column] = each["msg"].removeprefix("Value error, ")
            for column, message in entry.faults.items():
                file, number = entry.line.file, entry.line.number
                self.findings.problems.append(Fault(message, file, number, column, table.name, at))
            if entry.usable:
                yield row or table.row_type.model_construct(**values)

    def _placed(self, problem: Problem) -> Fault | None:
        """The game's complaint with its file and row, unless it only echoes a faulty cell."""
        if not problem.table:
            return self.manifest.fault(problem.message, problem.column)
        entries = self.edition.tables[problem.table]
        usable = [at for at, entry in enumerate(entries) if entry.usable]
        if problem.row is None:
            file = str(self.sources.found.get(problem.table) or f"the built-in {problem.table}.csv")
            fault = Fault(problem.message, file, None, problem.column, problem.table)
            return fault if len(usable) == len(entries) else None
        at = usable[problem.row]
        line = entries[at].line
        if problem.column in entries[at].faults:
            return None
        return Fault(problem.message, line.file, line.number, problem.column, problem.table, at)
