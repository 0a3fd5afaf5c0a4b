"""What an edition has been, for Undo and Redo. It is kept in the edition's own folder.

So every tab and device shares it, and it outlives a restart, a new name and the bin. Each step is a
file that holds all the tables as that step left them. The last one that is done is the present.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from referee.core.content import Cells
from referee.editions.disk import write_file
from referee.editions.library.writer import WorkingCopy

MOST_UNDONE = 100
_DONE, _UNDONE = ".done", ".undone"


class Change(BaseModel, frozen=True):
    label: str = "the change to its files"
    table: str = ""
    rows: tuple[int | None, int | None] = (None, None)
    """The one that was open before it, and after."""


class Step(BaseModel, frozen=True):
    change: Change
    revisions: list[str]
    """The last is its own. A word that is typed letter by letter passes through the others."""
    settings: Cells
    tables: Mapping[str, tuple[Cells, ...]]

    def restored(self, now: WorkingCopy) -> WorkingCopy:
        settings, tables = {**now.settings, **self.settings}, {**now.tables, **self.tables}
        return replace(now, settings=settings, tables=tables).named(now.settings["name"])


def revision_of(edited: WorkingCopy) -> str:
    """The same for the same tables and settings, under any name."""
    stated = repr((edited.named("").settings, edited.tables))
    return hashlib.sha256(stated.encode()).hexdigest()[:16]


class History:
    """Hold the library's lock while using one."""

    def __init__(self, edition_folder: Path, game_id: str) -> None:
        self._folder = edition_folder / f".history-{game_id}"

    @property
    def present(self) -> Step | None:
        return next(_read(self._paths(_DONE)[-1:]), None)

    @property
    def previous(self) -> Step | None:
        return next(_read(self._paths(_DONE)[-2:-1]), None)

    @property
    def next(self) -> Step | None:
        return next(_read(self._paths(_UNDONE)[:1]), None)

    def at(self, revision: str) -> Step | None:
        paths = [*self._paths(_UNDONE)[::-1], *self._paths(_DONE)[::-1]]
        return next((step for step in _read(paths) if revision in step.revisions), None)

    def catch_up(self, edited: WorkingCopy) -> None:
        """Files that were changed in a spreadsheet make a step too, so Undo skips nothing."""
        if (present := self.present) is None or present.revisions[-1] != revision_of(edited):
            self.add(Change(), edited)

    def add(self, change: Change, edited: WorkingCopy) -> None:
        done = self._paths(_DONE)
        for path in [*self._paths(_UNDONE), *done[:-MOST_UNDONE]]:
            path.unlink()
        number = int(done[-1].stem) + 1 if done else 1
        _write(self._folder / f"{number:08}{_DONE}", change, [], edited)

    def amend(self, edited: WorkingCopy) -> None:
        """The present step leads to this instead."""
        if (present := self.present) and present.revisions[-1] != revision_of(edited):
            _write(self._paths(_DONE)[-1], present.change, present.revisions, edited)

    def go_back(self) -> None:
        path = self._paths(_DONE)[-1]
        path.replace(path.with_suffix(_UNDONE))

    def go_forward(self) -> None:
        path = self._paths(_UNDONE)[0]
        path.replace(path.with_suffix(_DONE))

    def _paths(self, suffix: str) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 8 + suffix))


def _read(paths: list[Path]) -> Iterator[Step]:
    """A damaged step only ends the history there."""
    for path in paths:
        with suppress(OSError, ValidationError):
            yield Step.model_validate_json(path.read_bytes())


def _write(path: Path, change: Change, passed: list[str], edited: WorkingCopy) -> None:
    revisions = [*passed, revision_of(edited)]
    step = Step(change=change, revisions=revisions, settings=edited.settings, tables=edited.tables)
    write_file(path, step.model_dump_json().encode())
