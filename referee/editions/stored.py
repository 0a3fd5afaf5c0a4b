"""Content as a saved game keeps it."""

import re
from typing import Any

from pydantic import ValidationError

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.editions import limits
from referee.editions.columns import schema_of
from referee.editions.faults import UnreadableError, quoted
from referee.editions.pictures import data_uri, media_type, uri_bytes

# By its shape alone, so that a game outlives a picture that a later release renames.
_BUILT_IN = re.compile(r"([a-z0-9-]+/[a-z0-9-]+)?")


def stored_content(game: Game[Any, Any], data: object) -> Content:
    """Check tables that come from a saved or imported game as strictly as an edition's."""
    for name, rows in data.items() if isinstance(data, dict) else ():
        if isinstance(rows, list | tuple | dict) and len(rows) > 2 * limits.ROWS:
            raise FoodCourtError(f"Its table {quoted(str(name))} has too many rows.")
    try:
        content: Content = game.content_type.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:80]
        raise FoodCourtError(f"Its tables are not valid at {where}: {first['msg']}.") from error
    for problem in content.problems():
        raise FoodCourtError(f"Its tables cannot be played: {problem.message}")
    for name in _named_pictures(game.id, content) - content.pictures.keys():
        if not _BUILT_IN.fullmatch(name):
            raise FoodCourtError(f"Its tables name a picture that it lacks, {quoted(name)}.")
    pictures = {}
    for name, uri in content.pictures.items():
        try:
            pictures[name] = _safe(uri)
        except UnreadableError as error:
            raise FoodCourtError(f"Its picture {quoted(name)} is refused. {error}") from error
    return content.model_copy(update={"pictures": pictures})


def _named_pictures(game_id: str, content: Content) -> set[str]:
    return {
        getattr(row, column.name)
        for table in schema_of(game_id).tables.values()
        for column in table.columns.values()
        if column.kind == "picture"
        for row in getattr(content, table.name)
    }


def _safe(uri: str) -> str:
    from referee.editions.bitmaps import pixels  # Most games have no pictures to wait for.
    from referee.editions.svg import clean_svg

    try:
        data = uri_bytes(uri)
    except ValueError as error:
        raise UnreadableError("It is damaged.") from error
    if not uri.startswith(f"data:{media_type(data)};base64,"):
        raise UnreadableError("It is not the kind of picture that it claims to be.")
    if "svg" in media_type(data):
        return data_uri(clean_svg(data))
    pixels(data)
    return uri
