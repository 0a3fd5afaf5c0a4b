"""What can happen at lunch. The Scorekeeper is not told of bids, steals, or who played a card."""

from dataclasses import dataclass

from referee.core.events import Event
from referee.games.lunch_rush.state import Customer


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    hunger: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    """The customer goes to this seat's counter."""

    seat: int
    hunger: int
    """0 if the Scorekeeper has yet to hear it."""


@dataclass(frozen=True, slots=True)
class Stolen(Event):
    thief: int
    victim: int
    hunger: int
    card: int
    """A 7, or the foil that takes a customer back."""


@dataclass(frozen=True, slots=True)
class Served(Event):
    seat: int
    customer: Customer


@dataclass(frozen=True, slots=True)
class JokerPlayed(Event):
    seat: int | None


@dataclass(frozen=True, slots=True)
class FoilPlayed(Event):
    seat: int | None
    card: int


@dataclass(frozen=True, slots=True)
class HungerChanged(Event):
    was: int
    now: int
    is_rolled: bool
    """By a joker's die, which may come up the same, rather than by a foil."""


@dataclass(frozen=True, slots=True)
class Scored(Event):
    seat: int
    customer: Customer
    points: int
    was: int | None = None
    """What they had scored, if the Scorekeeper is scoring them anew."""
