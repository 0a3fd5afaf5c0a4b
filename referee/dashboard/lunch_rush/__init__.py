"""Lunch Rush on screen."""

from referee.dashboard.lunch_rush.screen import LunchRushScreen

SCREEN = LunchRushScreen()
