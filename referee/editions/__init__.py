"""Reads and checks content tables, built-in or the user's."""

import logging
from pathlib import Path
from typing import Any

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.editions.reader import Edition, built_in, read_path
from referee.games import get_game


def load_content(game_id: str, edition: Path | None = None) -> Any:
    """A game's content: built-in, or as the edition in a folder, zip or workbook has it.

    Raises `FoodCourtError`, whose message lists every problem.
    """
    if edition is None:
        return built_in(game_id).content
    return heeded(for_game(get_game(game_id), read_path(Path(edition))))


def heeded(edition: Edition) -> Content:
    """Its content, with a warning in the log of anything that may have been misread."""
    content = edition.content
    for doubt in edition.findings.doubts:
        logging.getLogger(__name__).warning("Warning: %s", doubt)
    return content


def for_game(game: Game[Any, Any], edition: Edition) -> Edition:
    if edition.game.id != game.id:
        raise FoodCourtError(
            f"The edition “{edition.name}” is for {edition.game.title}, not {game.title}."
        )
    return edition
