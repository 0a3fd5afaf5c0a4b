"""One tab at work on one edition. Every change is saved at once, playable or not."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from referee import check
from referee.core.content import Cells
from referee.core.errors import FoodCourtError
from referee.core.words import listed
from referee.dashboard.pages.editor import changes, linked_rows, ordering
from referee.dashboard.pages.editor.changes import SETTINGS, RefusedError
from referee.dashboard.pages.editor.following import followed
from referee.dashboard.pages.editor.history import Change, History, revision_of
from referee.dashboard.pages.editor.typed import Typed
from referee.dashboard.parts.taps import Tap
from referee.editions.disk import reason
from referee.editions.faults import Fault
from referee.editions.library import Library
from referee.editions.library.writer import WorkingCopy
from referee.editions.limits import PICTURE_BYTES
from referee.editions.reader import Edition
from referee.editions.tables.columns import Column

_EDITS = {
    *("set", "step", "add-picture", "add", "copy-row", "delete-row", "move", "renumber"),
    *("undo", "redo"),
}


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
    refused: dict[str, str] = field(default_factory=dict)
    """Why the last thing typed in the open row was not taken, by column."""
    revision: str = ""
    edition: Edition = field(init=False)
    edited: WorkingCopy = field(init=False)
    problems: list[Fault] = field(init=False)
    warnings: list[Fault] = field(init=False)
    """Only those that are quick to find."""
    _unfinished: tuple[Change, str] | None = None
    """This tab's last change to a cell, and the revision that it made."""

    def read(self) -> None:
        """The open row stays open, wherever a change elsewhere has put it."""
        with self.library.lock:
            before, row = self.edited if self.revision else None, self.row
            self._load()
            if before and before is not self.edited and row is not None:
                self.show(self.table, self._followed(before.tables, self.table, row))
            with suppress(OSError):  # It can still be looked at.
                self._history.catch_up(self.edited)

    def _load(self) -> None:
        edition = self.library.read(self.name)
        if not self.revision or edition is not self.edition:
            self.edited, self.edition = WorkingCopy.of(edition), edition
            self.problems = check.problems(edition)
            self.warnings = [] if edition.findings.problems else check.quick_warnings(edition)
            self.revision = revision_of(self.edited)
        self.show(self.table, self.row)

    @property
    def _history(self) -> History:
        return History(self.library.path(self.name), self.edition.game.id)

    @property
    def undoable(self) -> str:
        """What Undo would take back, if anything."""
        with self.library.lock:
            step = self._history.previous and self._history.present
        return step.change.label if step else ""

    @property
    def redoable(self) -> str:
        with self.library.lock:
            return step.change.label if (step := self._history.next) else ""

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
    def groups(self) -> list[str]:
        """What the table can be filtered by: the rows of another that its own belong to."""
        described = self.edited.schema.tables.get(self.table)
        if described is None or not described.columns[key := described.key[0]].refers:
            return []
        return list(dict.fromkeys(cells[key] for cells in self.edited.tables[self.table]))

    @property
    def in_view(self) -> list[int]:
        """The rows of the chosen group, and the open one."""
        rows, key = self.edited.tables[self.table], self.edited.schema.tables[self.table].key[0]
        return [at for at, row in enumerate(rows) if at == self.row or self.group in ("", row[key])]

    @property
    def seen(self) -> dict[str, str | int | None]:
        return {"revision": self.revision, "table": self.table, "row": self.row}

    def show(self, table: str, row: object = None) -> None:
        if table != self.table:
            self.group, self.page = "", 0
        self.table = table if table in self.tables else self.tables[0]
        self.group = self.group if self.group in self.groups else ""
        rows = len(changes.rows_of(self.edited, self.table))
        self.row = row if isinstance(row, int) and 0 <= row < rows else None
        if self.table == SETTINGS:
            self.row = 0

    def take(self, tap: Tap, typed: Iterable[Typed] = ()) -> str:
        """Whatever was typed comes with every tap, and goes first. Gives any news for the user."""
        with self._saving():
            self.read()
            seen, table, row = (tap.seen.get(name) for name in ("revision", "table", "row"))
            is_stale = seen != self.revision
            self.show(str(table), self._found(str(seen), str(table), row))
            self.refused, news = {}, []
            for each in typed:
                why = self.type(each)
                if tap.action == "type" and (each.table, each.row) == (table, row) and not is_stale:
                    self.refused |= {each.column: why} if why else {}
                else:
                    news.append(why)
            if tap.action not in ("type", "step"):
                self._unfinished = None
            if is_stale and tap.action in _EDITS:
                news.append(
                    "This edition has just been changed elsewhere, so that tap did nothing. "
                    "Here it is as it stands."
                )
            else:
                news += [self._act(tap), "" if self.table == SETTINGS else self._arrange(tap)]
            return " ".join(filter(None, news))

    def type(self, typed: Typed) -> str:
        """Gives why it was not taken, if it was not."""
        try:
            with self._saving():
                row = self._found(typed.revision, typed.table, typed.row)
                if row is None:
                    raise FoodCourtError("Its row has gone.")
                return self._set(typed.table, row, typed.column, typed.text)
        except FoodCourtError as error:
            return f"“{typed.text}” was not saved. {error}"

    def _found(self, revision: str, table: str, row: object) -> int | None:
        """Where the row is now that a screen of this revision showed there."""
        if table not in self.tables or not isinstance(row, int):
            return None
        if table == SETTINGS or revision == self.revision:
            return row if 0 <= row < len(changes.rows_of(self.edited, table)) else None
        then = self._history.at(revision)
        return self._followed(then.tables, table, row) if then else None

    def _followed(self, then: Mapping[str, tuple[Cells, ...]], table: str, row: int) -> int | None:
        if table not in then:
            return None
        number = ordering.number_column(self.edited, table)
        columns = [name for name in self.edited.schema.tables[table].columns if name != number]
        return followed(row, then[table], self.edited.tables[table], columns)

    def _act(self, tap: Tap) -> str:
        table, row, history = self.table, self.row, self._history
        match tap.action:
            case "show":
                self.show(tap.text(), *tap.args[1:2])
            case "group":
                self.group, self.page = tap.text(), 0
                self.show(table)
            case "page":
                self.page, self.row = tap.number(), None
            case "set" if row is not None:
                return self._set(table, row, tap.text(), tap.text(1))
            case "add-picture" if row is not None:
                name, data = tap.upload.name, tap.upload.read(PICTURE_BYTES)
                picture = self.library.add_picture(self.name, name, data)
                return self._set(table, row, tap.text(), picture)
            case "step" if row is not None and (column := self.columns.get(tap.text())):
                text = changes.rows_of(self.edited, table)[row][column.name]
                return self._set(
                    table, row, column.name, changes.stepped(column, text, tap.number(1))
                )
            case "undo" if (undone := history.present) and (step := history.previous):
                self._save(step.restored(self.edited))
                history.go_back()
                history.amend(self.edited)
                self.show(undone.change.table or table, undone.change.rows[0])
            case "redo" if step := history.next:
                self._save(step.restored(self.edited))
                history.go_forward()
                history.amend(self.edited)
                self.show(step.change.table or table, step.change.rows[1])
        return ""

    def _arrange(self, tap: Tap) -> str:
        edited, table, row = self.edited, self.table, self.row
        match tap.action:
            case "add" | "copy-row":
                last = self.in_view[-1] if self.in_view else None
                after, at = linked_rows.with_copy(
                    edited, table, last if tap.action == "add" else row
                )
                self.change(f"adding a row to {table}", after, at)
                return self._news("Added", self.title, edited)
            case "delete-row" if row is not None:
                title = self.title
                self.change(f"deleting {title}", linked_rows.without_row(edited, table, row), None)
                return self._news("Deleted", title, edited)
            case "move" if row is not None and 0 <= tap.number() < len(edited.tables[table]):
                after, at = ordering.with_row_moved(edited, table, row, tap.number())
                self.change(f"moving {self.title}", after, at)
            case "renumber":
                after = ordering.with_order(edited, table, ordering.by_number(edited, table)[0])
                self.change("the numbering", after, None)
        return ""

    def _news(self, verb: str, title: str, before: WorkingCopy) -> str:
        """What came or went in the tables that are not showing."""
        others = [
            f"{changes.noun_of(before.schema.tables[name])}s"
            for name, rows in before.tables.items()
            if name != self.table and len(rows) != len(self.edited.tables[name])
        ]
        return f"{verb} {title}, with its {listed(others)}." if others else ""

    def change(self, label: str, after: WorkingCopy, row: int | None) -> None:
        """One step for Undo, which leaves this row open."""
        with self._saving():
            self._commit(Change(label=label, table=self.table, rows=(self.row, row)), after)
        self.show(self.table, row)

    def _set(self, table: str, row: int, name: str, text: str) -> str:
        """Gives why the cell is as it was, if it is."""
        column = next((c for c in changes.columns_of(self.edited, table) if c.name == name), None)
        if column is None:
            return ""
        change = Change(
            label=f"the change of {name.replace('_', ' ')}", table=table, rows=(row, row)
        )
        try:
            after = changes.with_cell(self.edited, table, row, column, text)
            if text and (broken := self._broken_picture(table, row, column)):
                after = changes.with_picture_replaced(after, broken, text)
            # A word typed letter by letter is one change.
            if self._commit(change, after, self._unfinished == (change, self.revision)):
                self._unfinished = change, self.revision
        except RefusedError as error:
            return str(error)
        return ""

    def _broken_picture(self, table: str, row: int, column: Column) -> str:
        """What the cell names, if that is missing or unreadable. Other cells may name it too."""
        if table == SETTINGS or column.kind != "picture":
            return ""
        text = self.edited.tables[table][row][column.name]
        is_missing = column.name in self.edition.tables[table][row].faults
        is_unread = any(fault.file == text for fault in self.edition.findings.problems)
        return text if is_missing or is_unread else ""

    def _commit(self, change: Change, after: WorkingCopy, is_same_step: bool = False) -> bool:
        """Whether anything changed."""
        before, revision, place = self.edited, self.revision, (self.table, self.row)
        if after == before:
            return False
        self._history.catch_up(before)
        self._save(after)
        if any(len(rows) != len(self.edited.tables[name]) for name, rows in after.tables.items()):
            self._save(before)
            self.show(*place)
            raise RefusedError(
                "That is not saved: a row would be read as a comment, a heading or a total."
            )
        if is_same_step and not self._history.next:
            self._history.amend(self.edited)
        elif self.revision != revision:
            self._history.add(change, self.edited)
        return self.revision != revision

    def _save(self, edited: WorkingCopy) -> None:
        self.library.save(self.name, edited)
        self._load()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self.library.lock:
            try:
                yield
            except OSError as error:
                raise FoodCourtError(f"The edition cannot be saved: {reason(error)}") from error
