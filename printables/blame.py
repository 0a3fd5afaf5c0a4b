"""Which rows of an edition a printing fault comes from."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from printables.cards.deck import Card
from printables.drawing.text import Style, text_width
from printables.errors import PrintError
from printables.kit import Kit
from referee.core.content import Content, Problem
from referee.editions.reader import built_in
from referee.editions.tables.columns import Kind, schema_of

Place: TypeAlias = tuple[str, int]
"""A table, and a row of it."""


class Cell(NamedTuple):
    table: str
    row: int
    column: str
    text: str


class Blame:
    def __init__(self, kit: Kit[Any], content: Content) -> None:
        self.kit, self.content = kit, content
        self._failing: dict[str, list[Place]] = {}

    def card(self, error: PrintError, name: str, fails: Callable[[Card], bool]) -> list[Problem]:
        """Several rows may share a card's name, so each row's own card is tried."""
        if name not in self._failing:
            named = self._named.get(name, [])
            shown = {row: self.kit.proof(self.content, *row) for row in named if named[1:]}
            failing = [row for row, card in shown.items() if isinstance(card, Card) and fails(card)]
            self._failing[name] = failing or named
        rows, message = self._failing[name], str(error)
        cells = self._holding(error, [cell for row in rows for cell in self._by_row.get(row, ())])
        # The words may be another row's, as a restaurant's name is on its cards.
        cells = cells or self._holding(error, self._own)
        columns = {cell[:2]: cell.column for cell in cells}
        found = [Problem(message, *row, columns.get(row, "")) for row in columns or rows]
        return found or [Problem(message)]

    def sheet(self, error: PrintError) -> list[Problem]:
        cells, message = self._holding(error, self._own), str(error)
        found = [Problem(message, *cell[:3]) for cell in cells]
        if error.character:
            found += self._also_unprintable(cells)
        return found or [Problem(message)]

    def named(self, message: str, name: str) -> Problem:
        return Problem(message, *self._named.get(name, [("", None)])[-1])

    def picture(self, message: str, name: str) -> Problem:
        cells = (cell for cell in self._cells(self.content, "picture") if cell.text == name)
        return next((Problem(message, *cell[:3]) for cell in cells), Problem(message))

    def _also_unprintable(self, found: list[Cell]) -> Iterator[Problem]:
        """A sheet stops at its first such character, and would meet the rest of the column next."""
        columns = {(cell.table, cell.column) for cell in found}
        for cell in self._own:
            if (cell.table, cell.column) in columns:
                try:
                    text_width(cell.text, Style())
                except PrintError as error:
                    yield Problem(str(error), *cell[:3])

    def _holding(self, error: PrintError, cells: list[Cell]) -> list[Cell]:
        """Those that hold the words that could not be set."""
        cells = [cell for cell in cells if error.character in cell.text]
        shared = {cell: _shared(cell.text, error.words) for cell in cells}
        most = max(shared.values(), default=0)
        return [cell for cell in cells if shared[cell] == most and (most or error.character)]

    @cached_property
    def _named(self) -> dict[str, list[Place]]:
        found: dict[str, list[Place]] = {}
        for cell in self._cells(self.content, "text"):
            if cell.column in ("name", "title"):
                found.setdefault(cell.text, []).append(cell[:2])
        return found

    @cached_property
    def _own(self) -> list[Cell]:
        """The words that the edition's author wrote. The built-in ones all print."""
        usual = {cell.text for cell in self._cells(built_in(self.kit.game.id).content, "text")}
        return [cell for cell in self._cells(self.content, "text") if cell.text not in usual]

    @cached_property
    def _by_row(self) -> dict[Place, list[Cell]]:
        return {row: list(cells) for row, cells in groupby(self._own, lambda cell: cell[:2])}

    def _cells(self, content: Content, kind: Kind) -> Iterator[Cell]:
        for name, table in schema_of(self.kit.game.id).tables.items():
            columns = [c.name for c in table.columns.values() if c.kind == kind and not c.refers]
            for at, row in enumerate(getattr(content, name)):
                yield from (Cell(name, at, c, text) for c in columns if (text := getattr(row, c)))


def _shared(cell: str, words: str) -> int:
    """How much of the cell is in the words, whatever case it was printed in."""
    cell, words = cell.casefold(), words.casefold()
    return min(len(cell), len(words)) if cell in words or words in cell else 0
