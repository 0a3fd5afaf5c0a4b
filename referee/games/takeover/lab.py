"""What the lab needs to know about this game."""

from collections.abc import Iterable

from referee.core.lab import LabHints
from referee.games.takeover import GAME
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.state import State


class TakeoverLab(LabHints[State, TakeoverContent]):
    def turn_order(self, state: State) -> tuple[int, ...]:
        return (*range(state.first, len(state.owners)), *range(state.first))

    def events(self, state: State) -> Iterable[str]:
        return state.events


LAB = TakeoverLab(GAME)
