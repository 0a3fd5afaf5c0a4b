"""Fast Food Takeover on screen."""

from referee.dashboard.takeover.screen import TakeoverScreen

SCREEN = TakeoverScreen()
