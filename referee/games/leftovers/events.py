"""What can happen in the fridge. Each `Food` here is as an onlooker knows it."""

from dataclasses import dataclass

from referee.core.events import Event
from referee.games.leftovers.state import Fight, Food


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """An attack or a splash is settled. The foods are as they were before it."""

    fight: Fight
    food: Food
    target: Food
    offence: int
    defence: int

    @property
    def won(self) -> bool:
        return self.offence > self.defence


@dataclass(frozen=True, slots=True)
class Sniffed(Event):
    """The throw-out roll. There is no face when no new quality could be paid for."""

    food: Food
    face: int | None
    kept: bool
    binned_before: int = 0


@dataclass(frozen=True, slots=True)
class Added(Event):
    """To one place, for one owner, in neighbouring slots."""

    foods: tuple[Food, ...]


@dataclass(frozen=True, slots=True)
class Found(Event):
    """A fresh food's group is known."""

    food: Food


@dataclass(frozen=True, slots=True)
class ChangedHands(Event):
    food: Food
    was: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    food: Food
    was: Food
