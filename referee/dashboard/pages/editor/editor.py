"""One device at work on one edition. Every change is saved at once, playable or not."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from referee import check
from referee.core.errors import FoodCourtError
from referee.core.words import listed
from referee.dashboard.pages.editor import changes, linked_rows, ordering
from referee.dashboard.pages.editor.changes import SETTINGS, KeyRefusedError
from referee.dashboard.parts.taps import Tap
from referee.editions.faults import Fault
from referee.editions.library import Library
from referee.editions.library.writer import WorkingCopy
from referee.editions.limits import PICTURE_BYTES
from referee.editions.reader import Edition
from referee.editions.tables.columns import Column

_MOST_UNDONE = 100
_EDITS = ("set", "step", "add", "copy-row", "delete-row", "move", "renumber", "undo")


class Change(NamedTuple):
    label: str
    before: WorkingCopy
    place: tuple[str, int | None]


@dataclass
class Editor:
    library: Library
    name: str
    table: str = ""
    row: int | None = None
    """The one that is open."""
    group: str = ""
    """Shows only the rows of one restaurant, say."""
    page: int = 0
    """Of a table too long to list at once."""
    steps: list[Change] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """Why the last thing typed was not taken, by column."""
    revision: str = ""
    edition: Edition = field(init=False)
    edited: WorkingCopy = field(init=False)
    problems: list[Fault] = field(init=False)
    warnings: list[Fault] = field(init=False)
    """Only those that are quick to find."""

    def open(self, name: str) -> None:
        with self.library.lock:
            if name != self.name:
                self.name, self.table, self.row = name, "", None
                self.revision, self.refused = "", {}
            self.read()

    def read(self) -> None:
        """Undo is forgotten if anyone else has changed the edition, since it would undo them."""
        before = self.revision
        self._load()
        if self.revision != before:
            self.steps.clear()

    def _load(self) -> None:
        edition = self.library.read(self.name)
        if not self.revision or edition is not self.edition:
            self.edited, self.edition = WorkingCopy.of(edition), edition
            self.problems = check.problems(edition)
            self.warnings = [] if edition.findings.problems else check.quick_warnings(edition)
            stated = repr((self.edited.named("").settings, self.edited.tables))
            self.revision = hashlib.sha256(stated.encode()).hexdigest()[:16]
        self.show(self.table, self.row)

    @property
    def tables(self) -> list[str]:
        return [*self.edited.tables, *([SETTINGS] if len(self.edited.settings) > 1 else [])]

    @property
    def columns(self) -> dict[str, Column]:
        return {column.name: column for column in changes.columns_of(self.edited, self.table)}

    @property
    def title(self) -> str:
        return changes.title_of(self.edited, self.table, self.row or 0)

    @property
    def in_view(self) -> list[int]:
        """The rows of the chosen group, and the open one."""
        rows, key = self.edited.tables[self.table], self.edited.schema.tables[self.table].key[0]
        group = self.group if any(cells[key] == self.group for cells in rows) else ""
        return [at for at, cells in enumerate(rows) if at == self.row or group in ("", cells[key])]

    @property
    def seen(self) -> dict[str, str | int | None]:
        return {"revision": self.revision, "table": self.table, "row": self.row}

    def address(self, column: str) -> str:
        return f"{self.table} {self.row} {column}"

    def show(self, table: str, row: object = None) -> None:
        if table != self.table:
            self.group, self.page = "", 0
        self.table = table if table in self.tables else self.tables[0]
        rows = len(changes.rows_of(self.edited, self.table))
        self.row = row if isinstance(row, int) and 0 <= row < rows else None
        if self.table == SETTINGS:
            self.row = 0

    def take(self, tap: Tap) -> str:
        """Whatever was typed comes with every tap, and goes first. Gives any news for the user."""
        with self.library.lock:
            self.read()
            self.show(str(tap.seen.get("table")), tap.seen.get("row"))
            self.refused = {}
            typed = dict(self._typed(tap))
            if (typed or tap.action in _EDITS) and tap.seen.get("revision") != self.revision:
                raise FoodCourtError(
                    "This edition has just been changed elsewhere, so that was not saved. "
                    "Here it is as it stands."
                )
            for column, text in typed.items():
                self.set(column, text)
            self._act(tap)
            return "" if self.table == SETTINGS else self._arrange(tap)

    def _typed(self, tap: Tap) -> Iterator[tuple[str, str]]:
        with suppress(ValueError, TypeError):
            cells = dict(json.loads(tap.fields.get("typed", "")))
            yield from (
                (n, str(cells[at])) for n in self.columns if (at := self.address(n)) in cells
            )

    def _act(self, tap: Tap) -> None:
        match tap.action:
            case "show":
                self.show(tap.text(), *tap.args[1:2])
            case "group":
                self.group, self.page, self.row = tap.text(), 0, None
            case "page":
                self.page, self.row = tap.number(), None
            case "set":
                self.set(tap.text(), tap.text(1))
            case "add-picture":
                name, data = tap.upload.name, tap.upload.read(PICTURE_BYTES)
                self.set(tap.text(), self.library.add_picture(self.name, name, data))
            case "step":
                self._step(tap.text(), tap.number(1))
            case "undo" if self.steps:
                step = self.steps.pop()
                self._save(step.before)
                self.show(*step.place)

    def _arrange(self, tap: Tap) -> str:
        edited, table, row = self.edited, self.table, self.row
        match tap.action:
            case "add" | "copy-row":
                last = self.in_view[-1] if self.in_view else None
                after, at = linked_rows.with_copy(
                    edited, table, last if tap.action == "add" else row
                )
                self._change("the new row", after, at)
                return self._news("Added", self.title, edited)
            case "delete-row" if row is not None:
                title = self.title
                self._change(f"deleting {title}", linked_rows.without_row(edited, table, row), None)
                return self._news("Deleted", title, edited)
            case "move" if row is not None and 0 <= tap.number() < len(edited.tables[table]):
                after, at = ordering.with_row_moved(edited, table, row, tap.number())
                self._change(f"moving {self.title}", after, at)
            case "renumber":
                after = ordering.with_order(edited, table, ordering.by_number(edited, table)[0])
                self._change("the numbering", after, None)
        return ""

    def _news(self, verb: str, title: str, before: WorkingCopy) -> str:
        """What came or went in the tables that are not showing."""
        others = [
            f"{changes.noun_of(before.schema.tables[name])}s"
            for name, rows in before.tables.items()
            if name != self.table and len(rows) != len(self.edited.tables[name])
        ]
        return f"{verb} {title}, with its {listed(others)}." if others else ""

    def set(self, name: str, text: str) -> None:
        if self.row is None or name not in self.columns:
            return
        try:
            after = changes.with_cell(self.edited, self.table, self.row, self.columns[name], text)
        except KeyRefusedError as error:
            self.refused[name] = str(error)
            return
        if text and (broken := self._broken_picture(name)):
            after = changes.with_picture_replaced(after, broken, text)
        label = f"the change of {name.replace('_', ' ')}"
        # A word typed letter by letter is one change.
        again = [(step.label, step.place) for step in self.steps[-1:]]
        if again == [(label, (self.table, self.row))]:
            self._save(after)
        else:
            self._change(label, after, self.row)

    def _step(self, name: str, by: int) -> None:
        if self.row is not None and (column := self.columns.get(name)):
            text = changes.rows_of(self.edited, self.table)[self.row][name] or "0"
            value = int(text) + by if text.removeprefix("-").isdecimal() else column.least
            self.set(name, str(max(column.least, min(value, column.most))))

    def _broken_picture(self, name: str) -> str:
        """What the open row's cell names, if that is missing or unreadable. Others may name it."""
        if self.table == SETTINGS or self.columns[name].kind != "picture":
            return ""
        text = self.edited.tables[self.table][self.row or 0][name]
        is_missing = name in self.edition.tables[self.table][self.row or 0].faults
        is_unread = any(fault.file == text for fault in self.edition.findings.problems)
        return text if is_missing or is_unread else ""

    def _change(self, label: str, after: WorkingCopy, row: int | None) -> None:
        if after != self.edited:
            step = Change(label, self.edited, (self.table, self.row))
            self._save(after)
            self.steps = [*self.steps[-_MOST_UNDONE:], step]
        self.show(self.table, row)

    def _save(self, edited: WorkingCopy) -> None:
        self.library.save(self.name, edited.named(self.edited.settings["name"]))
        self._load()
