"""What a review finds. Chances and their changes are fractions of one win."""

from dataclasses import dataclass
from typing import NamedTuple

from referee.core.expert import Chances
from referee.text import Text


class Point(NamedTuple):
    entry: int
    chances: Chances


class TurningPoint(NamedTuple):
    entry: int
    seat: int
    before: float
    after: float
    text: Text
    moves: int
    """How many of the entry's moves had been made by its end."""


class Decision(NamedTuple):
    entry: int
    seat: int
    played: Text
    other: Text
    """The better move, or after a good one the next best."""
    gain: float
    """Over the other move, as far as the player could tell. A loss is negative."""
    is_obvious: bool
    """Whether the sensible bot would have done the same."""
    moves: int
    """How many of the entry's moves came before it."""


class Account(NamedTuple):
    """How one player's chance got from `start` to `end`."""

    start: float
    own_decisions: float
    rivals_decisions: float
    luck: float
    corrections: float
    end: float

    @property
    def decisions(self) -> float:
        return self.own_decisions + self.rivals_decisions


class Rolls(NamedTuple):
    seat: int
    source: str
    """ "real", "referee", or "any" where the log does not tell them apart."""
    faces: tuple[int, ...]
    """How many ones, twos and so on."""
    mean: float
    rarity: float | None
    """How often so many fair dice stray this far from 3.5, either way. None for too few."""
    verdict: str
    """ "hot", "cold", "ordinary" or "too few"."""


@dataclass(frozen=True)
class Review:
    chart: tuple[Point, ...]
    turning_point: TurningPoint | None
    accounts: tuple[Account, ...]
    """By seat. Empty where the log holds no decisions."""
    accuracies: tuple[float, ...]
    """By seat, as for accounts: the share of what was at stake in its decisions that it kept."""
    decisions: tuple[Decision, ...]
    """Every one that offered a real choice."""
    dice: tuple[Rolls, ...]
    caveats: tuple[str, ...]

    def made(self, seat: int) -> int:
        return sum(decision.seat == seat for decision in self.decisions)

    def best(self, seat: int) -> list[Decision]:
        found = [d for d in self.decisions if d.seat == seat and d.gain >= WORTH_A_WORD]
        shown = sorted(found, key=lambda d: (d.is_obvious, -d.gain))[:_SHOWN]
        return sorted(shown, key=lambda decision: -decision.gain)

    def costliest(self, seat: int) -> list[Decision]:
        found = [d for d in self.decisions if d.seat == seat and d.gain <= -WORTH_A_WORD]
        return sorted(found, key=lambda decision: decision.gain)[:_SHOWN]


WORTH_A_WORD = 0.02
"""The expert cannot tell moves apart that are closer than this."""
_SHOWN = 2
