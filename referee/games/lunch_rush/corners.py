"""What a foil's corner says, so that a fanned hand can be read."""

from typing import NamedTuple

from referee.games.lunch_rush.effects import Effect
from referee.games.lunch_rush.tables import Foil


class Corner(NamedTuple):
    sign: str
    """Large, where another card has its number."""
    word: str


NO_CORNER = Corner("", "")
_CORNERS: dict[Effect, Corner] = {
    "win-tie": Corner("Win", "a tie"),
    "block": Corner("Stop", "a steal"),
    "wild-dish": Corner("Any", "dish"),
    "mystery-dish": Corner("Roll", "a dish"),
    "nudge": Corner("±{amount}", "hunger"),
    "hungrier": Corner("+{amount}", "hunger"),
    "fuller": Corner("−{amount}", "hunger"),
    "flip": Corner("Flip", "hunger"),
    "no-waste": Corner("No", "waste"),
    "double": Corner("×2", "score"),
    "tip": Corner("+{amount}", "score"),
    "complaint": Corner("−{amount}", "score"),
    "no-loss": Corner("No", "loss"),
}


def corner(foil: Foil) -> Corner:
    sign, word = _CORNERS[foil.effect]
    return Corner(sign.format(amount=foil.amount), word)
