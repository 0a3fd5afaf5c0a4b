"""What the lab needs to know about this game."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from referee.core.lab import LabHints
from referee.core.setup import Setting, Setup
from referee.games.leftovers import GAME
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.state import State


class LeftoversLab(LabHints[State, LeftoversContent]):
    def setup(
        self,
        players: int,
        sides: Sequence[str],
        content: LeftoversContent,
        house_rules: Mapping[str, Setting],
        rng: Random,
    ) -> Setup[LeftoversContent]:
        """Players may share a preset, as they must where an edition has too few to go round."""
        if not sides and players > len(content.armies):
            sides = [content.armies[seat % len(content.armies)].id for seat in range(players)]
        return super().setup(players, sides, content, house_rules, rng)

    def turn_order(self, state: State) -> tuple[int, ...]:
        return state.order or super().turn_order(state)

    def events(self, state: State) -> Iterable[str]:
        return ("a capture between rivals",) if state.rival_captures else ()


LAB = LeftoversLab(GAME)
