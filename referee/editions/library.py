"""The editions kept in the data folder, a sub-folder each."""

import tomllib
from pathlib import Path

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.editions import load_content


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self, game_id: str) -> list[str]:
        found = sorted(self.folder.glob("*/edition.toml"))
        return [f.parent.name for f in found if tomllib.loads(f.read_text())["game"] == game_id]

    def path(self, name: str) -> Path:
        for path in self.folder.glob("*"):
            if path.name == name:
                return path
        raise FoodCourtError(f"There is no edition “{name}”.")

    def content(self, game_id: str, name: str) -> Content:
        """An empty name is the built-in edition."""
        content: Content = load_content(game_id, self.path(name) if name else None)
        return content
