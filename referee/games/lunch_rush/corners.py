"""What a foil's corner says, so that a fanned hand can be read."""

from typing import NamedTuple

from referee.games.lunch_rush.effects import Effect
from referee.games.lunch_rush.tables import Foil
from referee.text import Message


class Corner(NamedTuple):
    sign: str
    """Large, where another card has its number."""
    word: str


NO_CORNER = Corner("", "")
# Each is the sign, and under it the word.
_CORNERS: dict[Effect, Message] = {
    "win-tie": Message("Win\na tie"),
    "block": Message("Stop\na steal"),
    "wild-dish": Message("Any\ndish"),
    "mystery-dish": Message("Roll\na dish"),
    "nudge": Message("±{amount}\nhunger"),
    "hungrier": Message("+{amount}\nhunger"),
    "fuller": Message("−{amount}\nhunger"),
    "flip": Message("Flip\nhunger"),
    "no-waste": Message("No\nwaste"),
    "double": Message("×2\nscore"),
    "tip": Message("+{amount}\nscore"),
    "complaint": Message("−{amount}\nscore"),
    "no-loss": Message("No\nloss"),
}


def corner(foil: Foil) -> Corner:
    return Corner(*str(_CORNERS[foil.effect].having(amount=foil.amount)).split("\n"))
