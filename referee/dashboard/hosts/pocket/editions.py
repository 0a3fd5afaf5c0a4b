"""The editions that a pocket can play: those built into it, and those that a backup brought."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.editions.library import Library
from referee.editions.reader import Edition
from referee.editions.stored import stored_content
from referee.games import get_game


class BuiltInEditions(Library):
    def __init__(self, folder: Path, built: Mapping[str, Mapping[str, Any]]) -> None:
        """`built` has each game's editions by name, as the laptop read them."""
        super().__init__(folder)
        self._built = built
        self._content = cache(lambda game, name: stored_content(get_game(game), built[game][name]))

    def names(self, game_id: str) -> list[str]:
        return list(dict.fromkeys([*self._built.get(game_id, ()), *super().names(game_id)]))

    def content(self, game_id: str, name: str) -> Content:
        if name in self._built.get(game_id, ()):
            return self._content(game_id, name)
        return super().content(game_id, name)

    def read(self, name: str) -> Edition:
        try:
            return super().read(name)
        except ImportError as error:
            raise FoodCourtError(
                "Only the laptop can read an edition’s pictures and workbooks."
            ) from error
