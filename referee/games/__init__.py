"""The games. Each is a package with a `GAME`, and its built-in content in `edition/N/`."""

from importlib import import_module
from typing import Any

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.game import Game

# Imported on demand, so that a command pays only for the game that it names.
PACKAGES = {
    "leftovers": "referee.games.leftovers",
    "lunch-rush": "referee.games.lunch_rush",
    "takeover": "referee.games.takeover",
}


def get_game(game_id: str) -> Game[Any, Any]:
    if game_id not in PACKAGES:
        raise BadSetupError(f"There is no game “{game_id}”. {did_you_mean(game_id, PACKAGES)}")
    game: Game[Any, Any] = import_module(PACKAGES[game_id]).GAME
    return game


def all_games() -> list[Game[Any, Any]]:
    return [get_game(game_id) for game_id in PACKAGES]
