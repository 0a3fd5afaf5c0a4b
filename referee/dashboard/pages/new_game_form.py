"""The choices made so far on the set-up page."""

from dataclasses import dataclass, field
from typing import Any

from referee.core.game import Game
from referee.core.setup import Player, Setting, Side, dealt
from referee.dashboard.frame.settings import tapped_rule
from referee.dashboard.frame.taps import Tap


@dataclass
class Form:
    game: Game[Any, Any]
    players: list[Player]
    house_rules: dict[str, Setting] = field(default_factory=dict)

    @classmethod
    def blank(cls, game: Game[Any, Any]) -> "Form":
        defaults = {rule.id: rule.default for rule in game.house_rules}
        return cls(game, [Player("")] * game.seats[0], defaults)

    @property
    def has_room(self) -> bool:
        return len(self.players) < self.game.seats[-1]

    def seated(self, sides: tuple[Side, ...]) -> list[Player]:
        """Everyone with a side of their own, as far as the sides go round."""
        if not self.game.picks_sides(self.house_rules):
            return [Player(player.name) for player in self.players]
        # A side chosen under another edition may be gone.
        known = {side.id for side in sides}
        return dealt([p if p.side in known else Player(p.name) for p in self.players], sides)

    def update(self, tap: Tap, sides: tuple[Side, ...]) -> None:
        self.players = [
            Player(tap.fields.get(f"name-{seat}", player.name), player.side)
            for seat, player in enumerate(self.seated(sides))
        ]
        seat = tap.number() % len(self.players)
        if tap.action == "add":
            self._add(tap.text())
        elif tap.action == "party" and len(tap.args) in self.game.seats:
            self.players = [Player(tap.text(seat)) for seat in range(len(tap.args))]
        elif tap.action == "remove" and len(self.players) > self.game.seats[0]:
            del self.players[seat]
        elif tap.action == "side":
            self._swap_side(seat, tap.text(1))
        elif tap.action == "rule":
            self.house_rules |= tapped_rule(self.game.house_rules, tap)

    def _add(self, name: str) -> None:
        empty = [seat for seat, player in enumerate(self.players) if not player.name.strip()]
        if name and empty:
            self.players[empty[0]] = self.players[empty[0]]._replace(name=name)
        elif self.has_room:
            self.players.append(Player(name))

    def _swap_side(self, seat: int, side: str) -> None:
        old = self.players[seat].side
        self.players = [p._replace(side=old) if p.side == side else p for p in self.players]
        self.players[seat] = self.players[seat]._replace(side=side)
