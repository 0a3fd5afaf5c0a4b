"""What the lab asks of a game beyond its rules. A game's `lab.py` overrides what differs."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic

from referee.core.errors import BadSetupError, did_you_mean
from referee.core.game import Game, S
from referee.core.setup import FIRST_GAME, C, Player, Setting, Setup


class LabHints(Generic[S, C]):
    no_side = ""
    """The side under which the wins of a player without one are counted, if any."""

    def __init__(self, game: Game[S, C]) -> None:
        self.game = game

    def setup(
        self,
        players: int,
        sides: Sequence[str],
        content: C,
        house_rules: Mapping[str, Setting],
        rng: Random,
    ) -> Setup[C]:
        """A game for bots. The named sides play, with others drawn at random, in any seats."""
        known = [side.id for side in self.game.sides(content)]
        if not known and not sides:
            return self.seat([""] * players, content, house_rules)
        for side in sides:
            if side not in known:
                hint = did_you_mean(side, known) or f"{self.game.title} has no sides."
                raise BadSetupError(f"There is no side “{side}”. {hint}")
        if house_rules.get(FIRST_GAME) and not sides:
            usual = self.game.rulebook.first_game.sides
            sides = [side for side in usual if side in known][:players]
        spare = [side for side in known if side not in sides]
        if not len(sides) <= players <= len(sides) + len(spare):
            available = len(sides) if len(sides) > players else len(sides) + len(spare)
            raise BadSetupError(f"{available} sides cannot be dealt to {players} players.")
        dealt = [*sides, *rng.sample(spare, players - len(sides))]
        rng.shuffle(dealt)
        return self.seat(dealt, content, house_rules)

    def seat(
        self, sides: Sequence[str], content: C, house_rules: Mapping[str, Setting]
    ) -> Setup[C]:
        """A bot for each of these sides, in this order."""
        bots = [Player(f"Bot {seat + 1}", side) for seat, side in enumerate(sides)]
        return self.game.setup(bots, content, house_rules)

    def turn_order(self, state: S) -> tuple[int, ...]:
        """The seats, from whoever played first."""
        return tuple(range(len(self.game.standings(state))))

    def events(self, state: S) -> Iterable[str]:
        """Notable things that happened, to be counted: "a capture between rivals"."""
        return ()
