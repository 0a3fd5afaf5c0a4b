"""Lunch Rush on screen."""

from referee.dashboard.games.lunch_rush.screen import LunchRushScreen

SCREEN = LunchRushScreen()
