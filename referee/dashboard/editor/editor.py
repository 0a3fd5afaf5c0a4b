"""One device at work on one edition. Every change is saved at once, playable or not."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.dashboard.editor import changes
from referee.dashboard.editor.changes import SETTINGS, KeyRefusedError
from referee.dashboard.frame.taps import Tap
from referee.editions.columns import Column
from referee.editions.library import Library
from referee.editions.limits import PICTURE_BYTES
from referee.editions.reader import Edition
from referee.editions.writer import Draft

_MOST_UNDONE = 100


class Change(NamedTuple):
    label: str
    before: Draft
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
    steps: list[Change] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    """Why the last thing typed was not taken, by column."""
    revision: str = ""
    edition: Edition = field(init=False)
    draft: Draft = field(init=False)

    def open(self, name: str) -> None:
        with self.library.lock:
            if name != self.name:
                self.name, self.table, self.row, self.revision, self.refused = (
                    name,
                    "",
                    None,
                    "",
                    {},
                )
            self.read()

    def read(self) -> None:
        """Undo is forgotten if anyone else has changed the edition, since it would undo them."""
        before = self.revision
        self._load()
        if self.revision != before:
            self.steps.clear()

    def _load(self) -> None:
        self.edition = self.library.read(self.name)
        self.draft = Draft.of(self.edition)
        stated = repr((self.draft.named("").settings, self.draft.tables))
        self.revision = hashlib.sha256(stated.encode()).hexdigest()[:16]
        self.show(self.table, self.row)

    @property
    def tables(self) -> list[str]:
        return [*self.draft.tables, *([SETTINGS] if len(self.draft.settings) > 1 else [])]

    @property
    def columns(self) -> dict[str, Column]:
        return {column.name: column for column in changes.columns_of(self.draft, self.table)}

    @property
    def title(self) -> str:
        return changes.title_of(self.draft, self.table, self.row or 0)

    @property
    def seen(self) -> dict[str, str | int | None]:
        return {"revision": self.revision, "table": self.table, "row": self.row}

    def address(self, column: str) -> str:
        return f"{self.table} {self.row} {column}"

    def show(self, table: str, row: object = None) -> None:
        if table != self.table:
            self.group = ""
        self.table = table if table in self.tables else self.tables[0]
        rows = len(changes.rows_of(self.draft, self.table))
        self.row = row if isinstance(row, int) and 0 <= row < rows else None
        if self.table == SETTINGS:
            self.row = 0

    def take(self, tap: Tap) -> None:
        """Whatever was typed comes with every tap, and goes first."""
        with self.library.lock:
            self.read()
            self.show(str(tap.seen.get("table")), tap.seen.get("row"))
            self.refused = {}
            typed = dict(self._typed(tap))
            edits = tap.action in ("set", "step", "add", "copy-row", "delete-row", "undo")
            if (typed or edits) and tap.seen.get("revision") != self.revision:
                raise FoodCourtError(
                    "This edition has just been changed elsewhere, so that was not saved. "
                    "Here it is as it stands."
                )
            for column, text in typed.items():
                self.set(column, text)
            self._act(tap)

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
                self.group, self.row = tap.text(), None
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
            case "add" | "copy-row" if self.table != SETTINGS:
                self._add(tap.action == "copy-row")
            case "delete-row" if self.table != SETTINGS and self.row is not None:
                after = changes.without_row(self.draft, self.table, self.row)
                self._change(f"deleting {self.title}", after)
                self.row = None

    def set(self, name: str, text: str) -> None:
        if self.row is None or name not in self.columns:
            return
        try:
            after = changes.with_cell(self.draft, self.table, self.row, self.columns[name], text)
        except KeyRefusedError as error:
            self.refused[name] = str(error)
            return
        label = f"the change of {name.replace('_', ' ')}"
        # A word typed letter by letter is one change.
        again = [(step.label, step.place) for step in self.steps[-1:]]
        if again == [(label, (self.table, self.row))]:
            self._save(after)
        elif after != self.draft:
            self._change(label, after)

    def _step(self, name: str, by: int) -> None:
        if self.row is not None and (column := self.columns.get(name)):
            text = changes.rows_of(self.draft, self.table)[self.row][name] or "0"
            value = int(text) + by if text.removeprefix("-").isdecimal() else column.least
            self.set(name, str(max(column.least, min(value, column.most))))

    def _add(self, copy: bool) -> None:
        rows, described = self.draft.tables[self.table], self.draft.schema.tables[self.table]
        alike = [at for at, row in enumerate(rows) if self.group in ("", row[described.key[0]])]
        model = self.row if copy else alike[-1] if alike else None
        self._change("the new row", changes.with_copy(self.draft, self.table, model))
        self.row = len(rows)
        # What only one row may have, such as a suit or a roll, stays with the original.
        for fault in self.edition.findings.problems:
            column = described.columns.get(fault.column)
            here = (fault.table, fault.line) == (self.table, self.row)
            if here and column and column.default in ("", 0) and column.name not in described.key:
                self._save(changes.with_cell(self.draft, self.table, self.row, column, ""))

    def _change(self, label: str, after: Draft) -> None:
        step = Change(label, self.draft, (self.table, self.row))
        self._save(after)
        self.steps = [*self.steps[-_MOST_UNDONE:], step]

    def _save(self, draft: Draft) -> None:
        self.library.save(self.name, draft.named(self.draft.settings["name"]))
        self._load()
