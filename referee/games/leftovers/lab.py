"""What the lab needs to know about this game."""

from collections.abc import Iterable

from referee.core.lab import LabHints
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.state import State


class LeftoversLab(LabHints[State, LeftoversContent]):
    def turn_order(self, state: State) -> tuple[int, ...]:
        return state.order or super().turn_order(state)

    def events(self, state: State) -> Iterable[str]:
        return ("a capture between rivals",) if state.rival_captures else ()


LAB = LeftoversLab(GAME)
