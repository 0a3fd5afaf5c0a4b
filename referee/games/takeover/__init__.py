"""Fast Food Takeover."""

from referee.games.takeover.game import Takeover

GAME = Takeover()
