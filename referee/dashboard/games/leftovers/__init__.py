"""Marauding Leftovers on screen."""

from referee.dashboard.games.leftovers.screen import LeftoversScreen

SCREEN = LeftoversScreen()
