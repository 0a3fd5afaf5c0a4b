"""Content is data: the tables that the referee, the bots and the printer all read."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Picture = Annotated[str, Field(max_length=200, json_schema_extra={"picture": True})]
"""A built-in picture such as "ribs/dish-5", or a key of `Content.pictures`."""


class Row(BaseModel):
    """One row of a table. Its fields are the columns: text, whole numbers, flags or literals."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    key: ClassVar[tuple[str, ...]]
    """The columns that identify a row, so that an edition can change just that one."""


class Problem(NamedTuple):
    """Why content cannot be played, and where to look."""

    message: str
    table: str = ""
    """Empty for a setting."""
    row: int | None = None
    """An index into the table, or None for the table as a whole."""
    column: str = ""


class Content(BaseModel):
    """One game's content. A field that is a tuple of rows is a table; any other is a setting."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(default="Built-in", max_length=80)
    pictures: dict[str, str] = Field(default_factory=dict, repr=False)
    """An edition's own pictures, as data URIs by file name, so that a game keeps its copy."""

    def problems(self) -> Iterator[Problem]:
        """Everything that makes these tables unplayable, though each cell is well formed."""
        return iter(())


def repeats(content: Content, table: str, *columns: str) -> Iterator[Problem]:
    """Each row that has the same key as an earlier one, or the same in these columns."""
    seen = set()
    for at, row in enumerate(getattr(content, table)):
        cells = [getattr(row, column) for column in columns or row.key]
        if (key := tuple(str(cell).casefold() for cell in cells)) in seen:
            shown = " ".join(str(cell) for cell in cells if cell)
            yield Problem(f"“{shown}” is listed twice.", table, at, (columns or row.key)[-1])
        seen.add(key)
