"""Each game's screen, by the game's id."""

from importlib import import_module
from typing import Any

from referee.dashboard.parts.screen import Screen

PACKAGES = {
    "leftovers": "referee.dashboard.games.leftovers",
    "lunch-rush": "referee.dashboard.games.lunch_rush",
    "takeover": "referee.dashboard.games.takeover",
}


def get_screen(game_id: str) -> Screen[Any, Any]:
    screen: Screen[Any, Any] = import_module(PACKAGES[game_id]).SCREEN
    return screen
