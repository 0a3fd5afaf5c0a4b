"""Reads and checks content tables, built-in or the user's."""

import csv
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from referee.core.errors import FoodCourtError
from referee.games import PACKAGES, get_game


@cache
def load_content(game_id: str, edition: Path | None = None) -> Any:
    """A game's content: built-in, or as an edition changes it."""
    game = get_game(game_id)
    folder = edition or Path(str(files(PACKAGES[game_id]) / "edition"))
    data = tomllib.loads((folder / "edition.toml").read_text("utf-8"))
    data.pop("game"), data.pop("format")
    for table in folder.glob("*.csv"):
        rows = csv.DictReader(table.read_text("utf-8").splitlines())
        data[table.stem] = [{name: cell for name, cell in row.items() if cell} for row in rows]
    content = game.content_type.model_validate(data)
    if problems := list(content.problems()):
        raise FoodCourtError("\n".join(map(str, problems)))
    return content
