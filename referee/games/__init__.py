"""The games. Each is a package with a `GAME`, and its built-in content in `edition/N/`."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.game import Game
from referee.core.lab import LabHints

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


@cache
def lab_hints(game_id: str) -> LabHints[Any, Any]:
    """The `LAB` of the game's `lab.py`, or the default where it has no such file."""
    game = get_game(game_id)
    name = f"{PACKAGES[game_id]}.lab"
    return import_module(name).LAB if find_spec(name) else LabHints(game)


def all_games() -> list[Game[Any, Any]]:
    return [get_game(game_id) for game_id in PACKAGES]
