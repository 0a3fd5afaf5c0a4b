"""The tables, columns and settings that a game's content declares."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from referee.core.content import Colour, Row
from referee.games import get_game

Value: TypeAlias = bool | int | str
Kind: TypeAlias = Literal["text", "number", "flag", "choice", "colour", "picture"]

_COLOUR = get_args(Colour)[1].metadata[0].pattern


class Column(NamedTuple):
    """A table's column, or a setting."""

    name: str
    kind: Kind
    description: str = ""
    default: Value | None = None
    """None if it must be given."""
    choices: tuple[str, ...] = ()
    least: int = -(10**6)
    most: int = 10**6
    """The largest number, or the longest text."""
    pattern: str = ""
    refers: str = ""
    """The table whose rows it names: “restaurant” holds the key of a Restaurant."""
    lists: str = ""
    """The table of whose rows it names several, between commas."""


class Table(NamedTuple):
    name: str
    row_type: type[Row]
    columns: Mapping[str, Column]

    @property
    def key(self) -> tuple[str, ...]:
        return self.row_type.key


class Schema(NamedTuple):
    tables: Mapping[str, Table]
    settings: Mapping[str, Column]
    """The edition's name is the first."""


@cache
def schema_of(game_id: str) -> Schema:
    content_type = get_game(game_id).content_type
    described = content_type.model_json_schema()
    row_types = {
        name: get_args(content_type.model_fields[name].annotation)[0]
        for name, field in described["properties"].items()
        if field["type"] == "array"
    }
    named = {row.__name__.lower(): name for name, row in row_types.items() if len(row.key) == 1}

    def columns(model: Mapping[str, Any]) -> dict[str, Column]:
        return {
            name: _column(name, field)._replace(refers=named.get(name.rpartition("_")[2], ""))
            for name, field in model["properties"].items()
            if field["type"] not in ("array", "object")
        }

    tables = {
        name: Table(name, row, columns(described["$defs"][row.__name__]))
        for name, row in row_types.items()
    }
    return Schema(tables, columns(described))


def _column(name: str, field: Mapping[str, Any]) -> Column:
    kind: Kind = "text"
    if field["type"] != "string":
        kind = "flag" if field["type"] == "boolean" else "number"
    elif "enum" in field:
        kind = "choice"
    elif field.get("picture"):
        kind = "picture"
    elif field.get("pattern") == _COLOUR:
        kind = "colour"
    column = Column(name, kind, field.get("description", ""), field.get("default"))
    return column._replace(
        choices=tuple(field.get("enum", ())),
        least=field.get("minimum", column.least),
        most=field.get("maximum", field.get("maxLength", column.most)),
        pattern=field.get("pattern", ""),
        lists=field.get("lists", ""),
    )
