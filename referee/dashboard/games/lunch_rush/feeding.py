"""How a customer was fed, and the face that they make about it."""

from enum import Enum, auto

from referee.games.lunch_rush.state import Customer

A_BIT = 2
"""A meal that misses the hunger by more is far out."""


class Fed(Enum):
    NOTHING = auto()
    FAR_TOO_LITTLE = auto()
    TOO_LITTLE = auto()
    JUST_RIGHT = auto()
    TOO_MUCH = auto()
    FAR_TOO_MUCH = auto()


_FACES = {Fed.JUST_RIGHT: "delighted", Fed.TOO_MUCH: "stuffed", Fed.FAR_TOO_MUCH: "stuffed"}


def gap(customer: Customer) -> int:
    return sum(customer.meal or ()) - customer.hunger


def fed(customer: Customer) -> Fed | None:
    """By the food alone, whatever foils do to the score. None until the food is down."""
    if customer.meal is None:
        return None
    if not customer.meal:
        return Fed.NOTHING
    if (over := gap(customer)) > 0:
        return Fed.TOO_MUCH if over <= A_BIT else Fed.FAR_TOO_MUCH
    if over < 0:
        return Fed.TOO_LITTLE if over >= -A_BIT else Fed.FAR_TOO_LITTLE
    return Fed.JUST_RIGHT


def face(customer: Customer) -> str:
    """A picture's name. One whose hunger is not known is drawn as the shadow of a middling one."""
    if not customer.hunger:
        return "customers/hunger-4"
    mood = f"-{_FACES.get(how, 'starved')}" if (how := fed(customer)) else ""
    return f"customers/hunger-{customer.hunger}{mood}"
