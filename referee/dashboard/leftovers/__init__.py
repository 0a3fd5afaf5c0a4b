"""Marauding Leftovers on screen."""

from referee.dashboard.leftovers.screen import LeftoversScreen

SCREEN = LeftoversScreen()
