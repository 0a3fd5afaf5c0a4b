"""Fast Food Takeover on screen."""

from referee.dashboard.games.takeover.screen import TakeoverScreen

SCREEN = TakeoverScreen()
