"""What can happen on the board. Players are seats, and squares are positions."""

from dataclasses import dataclass

from referee.core.events import Event
from referee.games.takeover.odds import Edge
from referee.games.takeover.state import Cause, Place


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Planted(Event):
    seat: int
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Closed(Event):
    seat: int
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class TakenOver(Event):
    seat: int
    rival: int
    place: Place


@dataclass(frozen=True, slots=True)
class WentBankrupt(Event):
    seat: int
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Contested(Event):
    """A contest is settled. `dice` is the attacker's, then any that the defender rolled."""

    seat: int
    rival: int
    cause: Cause
    dice: tuple[int, ...]
    edge: Edge
    won: bool


@dataclass(frozen=True, slots=True)
class WalkedOver(Event):
    """The roll against a rival with nothing to fight over."""

    seat: int
    face: int
    won: bool


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class Saved(Event):
    """A kept card has cancelled a loss."""

    seat: int
    card: int


@dataclass(frozen=True, slots=True)
class LeadChanged(Event):
    region: str
    seat: int | None
    was: int | None


@dataclass(frozen=True, slots=True)
class ReachedTen(Event):
    """The run home has begun."""

    seat: int
