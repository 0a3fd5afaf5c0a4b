"""A rulebook's examples and tables, as data that paper and screen each draw in their own way.

Their words are plain, never markup, since an edition's names are among them.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

SET_UP, ROUND, SUMMARY = "set-up", "round", "summary"
"""The figures that every game has. On paper, the kit draws the set-up with its own pieces."""


class Art(NamedTuple):
    picture: str
    label: str = ""
    badge: str = ""
    """A small symbol in its corner."""
    over: tuple[str, ...] = ()
    """Pictures laid over it."""


class Card(NamedTuple):
    picture: str
    corner: str
    colour: str
    label: str = ""
    badge: str = ""
    is_square: bool = False
    """A square of a board, with its number in the corner."""


class Roll(NamedTuple):
    faces: tuple[int, ...]
    label: str = ""
    ignored: tuple[int, ...] = ()
    """The positions of the dice that do not count."""


class Heap(NamedTuple):
    picture: str
    number: int
    label: str = ""
    shop: str = ""
    """A colour, if each picture is the sign on a token in the shape of a shop."""

    @property
    def across(self) -> int:
        """It has at most two rows."""
        return max(self.number, 1) if self.number < 4 else -(-self.number // 2)


Prop: TypeAlias = Art | Card | Roll | Heap | str
"""Text is a sign between the others, such as "+ 3"."""
THEN = "→"


class Panel(NamedTuple):
    """A worked example. Its result is computed by the rules, never typed in."""

    props: tuple[Prop, ...]
    caption: str = ""
    lead: str = ""
    """In bold, before the caption."""


Cell: TypeAlias = str | Art | Roll


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    shares: tuple[float, ...]
    """The columns' proportions."""

    @staticmethod
    def named_by(row: tuple[Cell, ...]) -> int | None:
        """The column of the row's name: its first words, unless they are a number."""
        at, words = next((at, cell) for at, cell in enumerate(row) if isinstance(cell, str))
        return None if words.isdigit() else at


Figure: TypeAlias = tuple[Panel | Table, ...]
Figures: TypeAlias = Mapping[str, Figure]
