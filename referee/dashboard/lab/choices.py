"""One device's experiment: its settings, and the run that it last started."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from referee.core.content import Content
from referee.core.errors import BadSetupError
from referee.core.game import Game
from referee.core.setup import HouseRule, Setting
from referee.dashboard.frame.settings import tapped_rule
from referee.dashboard.frame.taps import Tap
from referee.games import lab_hints
from referee.lab.background import Run
from referee.lab.playout import RANDOM
from referee.lab.simulation import Experiment

SIZES = (100, 500, 2000, 10_000)


@dataclass
class Choices:
    game: Game[Any, Any]
    players: int = 2
    games: int = SIZES[1]
    bot: str = "sensible"
    chosen: dict[str, Setting] = field(default_factory=dict)
    """Only the house rules that were tapped: the game fills in the rest as suits its bots."""
    run: Run | None = None

    @property
    def bots(self) -> tuple[str, ...]:
        return (*self.game.bots, RANDOM)

    def update(self, tap: Tap) -> None:
        if tap.action == "players" and tap.number() in self.game.seats:
            self.players = tap.number()
        elif tap.action == "games" and tap.number() in SIZES:
            self.games = tap.number()
        elif tap.action == "bot" and tap.text() in self.bots:
            self.bot = tap.text()
        elif tap.action == "rule":
            self.chosen |= tapped_rule(self.game.house_rules, tap)

    def experiment(self, content: Content) -> Experiment:
        return Experiment(
            self.game.id,
            content,
            self.players,
            self.games,
            bots=(self.bot,),
            house_rules=dict(self.chosen),
        )

    def settings(self, content: Content) -> Mapping[str, Setting]:
        return self._as_played(content, self.chosen)

    def offered(self, content: Content) -> list[HouseRule]:
        """Not the rules that the lab sets for itself, such as how much the referee counts."""
        return [
            rule
            for rule in self.game.house_rules
            if all(self._as_played(content, {rule.id: v})[rule.id] == v for v in rule.values)
        ]

    def _as_played(self, content: Content, chosen: Mapping[str, Setting]) -> Mapping[str, Setting]:
        try:
            hints = lab_hints(self.game.id)
            return hints.setup(self.players, (), content, chosen, Random(0)).house_rules
        except BadSetupError:
            # Running it will say what is wrong; until then, show what was asked for.
            return {rule.id: rule.default for rule in self.game.house_rules} | dict(chosen)
