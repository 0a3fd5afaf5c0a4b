"""Marauding Leftovers: armies of spoiled food fight over a fridge."""

from referee.games.leftovers.game import Leftovers

GAME = Leftovers()
