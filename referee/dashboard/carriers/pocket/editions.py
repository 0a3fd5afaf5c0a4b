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
from referee.text import Message


class _NeedsLaptopError(FoodCourtError):
    """The edition needs a library that the pocket lacks."""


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
            raise _NeedsLaptopError(
                Message(
                    "“{name}” has pictures or an Excel workbook, which only the laptop can read. "
                    "To play it here, build it in with “referee pocket --edition”.",
                    name=name,
                )
            ) from error

    def left_out(self) -> list[str]:
        built = {name for names in self._built.values() for name in names}
        reasons = []
        for name in (name for name in self.all_names() if name not in built):
            try:
                self.read(name)
            except FoodCourtError as error:
                reasons += [str(error)] if isinstance(error, _NeedsLaptopError) else []
        return reasons
