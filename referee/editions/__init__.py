"""Reads and checks content tables, built-in or the user's."""

from pathlib import Path
from typing import Any

from referee.core.errors import FoodCourtError
from referee.core.game import Game
from referee.editions.reader import Edition, built_in, read_path
from referee.games import get_game


def load_content(game_id: str, edition: Path | None = None) -> Any:
    """A game's content: built-in, or as the edition in a folder or zip changes it.

    Raises `FoodCourtError`, whose message lists every problem.
    """
    if edition is None:
        return built_in(game_id).content
    return for_game(get_game(game_id), read_path(Path(edition))).content


def for_game(game: Game[Any, Any], edition: Edition) -> Edition:
    if edition.game.id != game.id:
        raise FoodCourtError(
            f"The edition “{edition.name}” is for {edition.game.title}, not {game.title}."
        )
    return edition
