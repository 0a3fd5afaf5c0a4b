"""Each game's screen, by the game's id."""

from importlib import import_module
from typing import Any

from referee.dashboard.frame.screen import Screen

PACKAGES = {
    "leftovers": "referee.dashboard.leftovers",
    "lunch-rush": "referee.dashboard.lunch_rush",
    "takeover": "referee.dashboard.takeover",
}


def get_screen(game_id: str) -> Screen[Any, Any]:
    screen: Screen[Any, Any] = import_module(PACKAGES[game_id]).SCREEN
    return screen
