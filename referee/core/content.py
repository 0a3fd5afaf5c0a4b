"""Content is data: the tables that the referee, the bots and the printer all read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar, NamedTuple, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Picture = Annotated[str, Field(max_length=200, json_schema_extra={"picture": True})]
"""A built-in picture such as "ribs/dish-5", or a key of `Content.pictures`."""
Cells: TypeAlias = Mapping[str, str]
"""A row as the editor holds it: text by column, which need not be well formed yet."""

_SYMBOLS = "bone coin drip shield sword spore splash fly sun flame moon star leaf paw brain"
SPARE_SYMBOLS = tuple(f"symbols/{name}" for name in _SYMBOLS.split())


class Row(BaseModel):
    """One row of a table. Its fields are the columns: text, whole numbers, flags or literals."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    key: ClassVar[tuple[str, ...]]
    """The columns that identify a row, so that an edition can change just that one."""
    worded: ClassVar[tuple[str, ...]] = ()
    """The columns that players read. Their built-in cells are translated, and shown by `term`."""


class Problem(NamedTuple):
    """What is wrong with content, and where to look."""

    message: str
    table: str = ""
    """Empty for a setting."""
    row: int | None = None
    """An index into the table, or None for the table as a whole."""
    column: str = ""


class LinkedRows(NamedTuple):
    """What the editor minds when it adds or deletes a row that others name, such as a chain."""

    tables: tuple[str, ...]
    """A copy of it gets copies of its rows in these."""
    looks: Mapping[str, Sequence[str]] = {}
    """By column, the values from which a copy takes one that no other row has."""
    roles: tuple[str, ...] = ()
    """Columns whose every built-in value belongs to exactly one row, as a suit does."""


class Content(BaseModel):
    """One game's content. A field that is a tuple of rows is a table; any other is a setting."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    linked: ClassVar[Mapping[str, LinkedRows]] = {}
    """By table."""

    name: str = Field(default="Built-in", max_length=80)
    pictures: dict[str, str] = Field(default_factory=dict, repr=False)
    """An edition's own pictures, as data URIs by file name, so that a game keeps its copy."""

    def terms(self) -> Iterator[tuple[str, str]]:
        """Each cell that players read, with its table."""
        for table, rows in self:
            for row in rows if isinstance(rows, tuple) else ():
                cells = (getattr(row, name) for name in row.worded) if isinstance(row, Row) else ()
                yield from ((table, cell) for cell in cells if cell)

    def problems(self) -> Iterator[Problem]:
        """Everything that makes these tables unplayable, though each cell is well formed."""
        return iter(())

    def warnings(self, usual: Self) -> Iterator[Problem]:
        """What plays, but not as its author would expect from the `usual` tables."""
        return iter(())

    @classmethod
    def unused(cls, table: str, cells: Cells) -> Iterator[str]:
        """The columns that mean nothing in this row, so that the editor need not offer them."""
        return iter(())

    @classmethod
    def copied(cls, table: str, cells: Cells) -> Cells:
        """A row to go beside this one, where a true copy would break the game."""
        return cells

    @classmethod
    def refitted(
        cls, table: str, before: Sequence[Cells], kept: Sequence[Cells], added: Sequence[Cells]
    ) -> list[Cells]:
        """A table's rows, once another row has brought its linked rows or taken them away."""
        return [*kept, *added]


def repeats(content: Content, table: str, *columns: str) -> Iterator[Problem]:
    """Each row that has the same key as an earlier one, or the same in these columns."""
    seen = set()
    for at, row in enumerate(getattr(content, table)):
        cells = [getattr(row, column) for column in columns or row.key]
        if (key := tuple(str(cell).casefold() for cell in cells)) in seen:
            shown = " ".join(str(cell) for cell in cells if cell)
            yield Problem(f"“{shown}” is listed twice.", table, at, (columns or row.key)[-1])
        seen.add(key)
