"""What the lab needs to know about this game."""

from collections.abc import Iterable, Mapping, Sequence

from referee.core.lab import LabHints
from referee.core.setup import Setting, Setup
from referee.games.takeover import GAME
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.house_rules import EVERY_PAWN
from referee.games.takeover.state import State


class TakeoverLab(LabHints[State, TakeoverContent]):
    def seat(
        self, sides: Sequence[str], content: TakeoverContent, house_rules: Mapping[str, Setting]
    ) -> Setup[TakeoverContent]:
        return super().seat(sides, content, {**house_rules, **EVERY_PAWN})

    def turn_order(self, state: State) -> tuple[int, ...]:
        return (*range(state.first, len(state.owners)), *range(state.first))

    def events(self, state: State) -> Iterable[str]:
        return state.events


LAB = TakeoverLab(GAME)
