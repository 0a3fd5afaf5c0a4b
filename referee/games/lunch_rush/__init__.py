"""Lunch Rush: rival restaurants bid for customers, then try to serve just what they want."""

from referee.games.lunch_rush.game import LunchRush

GAME = LunchRush()
