"""Content as a saved game keeps it. What a later release refuses in an edition locks no game."""

import re
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from pydantic import ValidationError

from referee.core.autoplay import draw
from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.core.setup import Setup
from referee.editions import limits
from referee.editions.faults import UnreadableError, quoted
from referee.editions.pictures.kinds import data_uri, media_type, uri_bytes
from referee.editions.pictures.pixels import pixels
from referee.editions.tables.columns import schema_of

# By its shape alone, so that a game outlives a picture that a later release renames.
_BUILT_IN = re.compile(r"([a-z0-9-]+/[a-z0-9-]+)?")
_BOUNDS = {"greater_than_equal", "less_than_equal", "string_too_long", "string_too_short"}
_BLANK = data_uri(b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
_TRIAL_GAMES, _TRIAL_MOVES = 5, 400


def stored_content(game: Game[Any, Any], data: Mapping[str, Any]) -> Content:
    """Tables that were checked when their game began. Only their shape is checked now."""
    try:
        content: Content = game.content_type.model_validate(data)
    except ValidationError as error:
        if any(each["type"] not in _BOUNDS for each in error.errors()):
            raise _invalid(error) from error
        tables = {
            name: tuple(table.row_type.model_construct(**row) for row in data[name])
            for name, table in schema_of(game.id).tables.items()
            if name in data
        }
        content = game.content_type.model_construct(**{**data, **tables})
    # A backup may come from anyone, so an unsafe picture is still never shown.
    pictures = dict.fromkeys(content.pictures, _BLANK)
    for name, uri in content.pictures.items():
        with suppress(UnreadableError):
            pictures[name] = _safe(uri)
    return content.model_copy(update={"pictures": pictures})


def imported_content(game: Game[Any, Any], data: Mapping[str, Any]) -> Content:
    """Tables from an exported game, which anyone may have written."""
    for name, rows in data.items():
        if isinstance(rows, list | tuple | dict) and len(rows) > 2 * limits.ROWS:
            raise FoodCourtError(f"Its table {quoted(str(name))} has too many rows.")
    try:
        content: Content = game.content_type.model_validate(data)
    except ValidationError as error:
        raise _invalid(error) from error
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


def check_playable(game: Game[Any, Any], setup: Setup[Any]) -> None:
    """Tables that today's checks fault may be older than the checks, so they get a trial."""
    problem = next(setup.content.problems(), None)
    try:
        for seed in range(_TRIAL_GAMES if problem else 0):
            state, rng = game.start(setup), Random(seed)
            for _ in range(_TRIAL_MOVES):
                if prompt := game.prompt(state):
                    state, _ruling = game.apply(state, draw(prompt, rng))
    except Exception as error:  # Unsound tables trip the rules in any number of ways.
        assert problem is not None
        raise FoodCourtError(f"Its tables cannot be played: {problem.message}") from error


def _invalid(error: ValidationError) -> FoodCourtError:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"]))[:80]
    return FoodCourtError(f"Its tables are not valid at {where}: {first['msg']}.")


def _named_pictures(game_id: str, content: Content) -> set[str]:
    return {
        getattr(row, column.name)
        for table in schema_of(game_id).tables.values()
        for column in table.columns.values()
        if column.kind == "picture"
        for row in getattr(content, table.name)
    }


def _safe(uri: str) -> str:
    from referee.editions.pictures.svg import clean_svg  # Most games have no pictures to wait for.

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
