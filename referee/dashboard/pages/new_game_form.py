"""The choices made so far on the set-up page."""

from collections.abc import Mapping
from typing import Any

from referee.core.computers import LEVELS, Computer
from referee.core.game import Game
from referee.core.setup import HouseRule, Player, Setting, Side, dealt
from referee.dashboard.parts.settings import tapped_rule
from referee.dashboard.parts.taps import Tap
from referee.play.drafts import Draft

CHARACTERS = ("Toastbot", "Sir Spork", "Waffles", "Ladle", "Chip", "Nutmeg")


class SetupDraft(Draft):
    players: tuple[Player, ...] = ()
    house_rules: dict[str, Setting] = {}  # noqa: RUF012
    levels: dict[int, str] = {}  # noqa: RUF012
    """Of the computer players, by seat."""
    real_dice: bool = False


class Form:
    def __init__(self, game: Game[Any, Any], sides: tuple[Side, ...], draft: SetupDraft) -> None:
        self.game, self.sides = game, sides
        self.players = list(draft.players) or [Player("")] * game.seats[0]
        self._chosen = {r.id: draft.house_rules.get(r.id, r.default) for r in game.house_rules}
        self._usual = {r.id: r.default for r in game.house_rules if not r.is_setting}
        self.levels = {seat: level for seat, level in draft.levels.items() if level in LEVELS}
        self.real_dice = draft.real_dice

    @property
    def computers(self) -> dict[int, Computer]:
        return {seat: Computer(level, self.real_dice) for seat, level in self.levels.items()}

    @property
    def may_add_computer(self) -> bool:
        return self.has_room or self._spare_seat is not None

    @property
    def _spare_seat(self) -> int | None:
        """The last that is nobody's yet. The first is for whoever holds the tablet."""
        spare = [seat for seat, p in enumerate(self.players) if seat and not p.name.strip()]
        return next((seat for seat in reversed(spare) if seat not in self.levels), None)

    @property
    def draft(self) -> SetupDraft:
        return SetupDraft(
            players=tuple(self.players),
            house_rules=self._chosen,
            levels=self.levels,
            real_dice=self.real_dice,
        )

    @property
    def house_rules(self) -> dict[str, Setting]:
        """A rule that has been put out of use keeps its setting for when it is back."""
        chosen = self._chosen | dict(self.game.computers_need if self.levels else {})
        return {
            rule.id: chosen[rule.id] if rule.applies(chosen) else rule.default
            for rule in self.game.house_rules
        }

    @property
    def is_first_game(self) -> bool:
        return self._first_game.items() <= self._chosen.items()

    @property
    def _first_game(self) -> dict[str, Setting]:
        """Its house rules, and no others. The referee's settings are left as they are."""
        return self._usual | dict(self.game.rulebook.first_game.house_rules)

    @property
    def has_room(self) -> bool:
        return self.can_seat(len(self.players) + 1)

    def can_seat(self, players: int) -> bool:
        return self.game.seats[0] <= players <= self._most_players(self.house_rules)

    def obstacle(self, rule: HouseRule, value: Setting) -> str:
        if self.levels and self.game.computers_need.get(rule.id, value) != value:
            return self.game.computers_need_why
        most = self._most_players(self.house_rules | {rule.id: value})
        if most >= min(len(self.players), self._most_players(self.house_rules)):
            return ""
        label = dict(rule.choices).get(value, rule.label)
        return f"“{label}” is for {most} players at most."

    def _most_players(self, settings: Mapping[str, Setting]) -> int:
        limits = [self.game.seats[-1]]
        if self.sides and self.game.picks_sides(settings):
            limits.append(len(self.sides))
        for rule in self.game.house_rules:
            limits += [most for value, most in rule.most_players if value == settings[rule.id]]
        return min(limits)

    def seated(self) -> list[Player]:
        """Everyone with a side of their own, as far as the sides go round."""
        if not self.game.picks_sides(self.house_rules):
            return [Player(player.name) for player in self.players]
        # A side chosen under another edition may be gone.
        known = {side.id for side in self.sides}
        return dealt([p if p.side in known else Player(p.name) for p in self.players], self.sides)

    def update(self, tap: Tap) -> None:
        self.players = [
            Player(tap.fields.get(f"name-{seat}", player.name), player.side)
            for seat, player in enumerate(self.seated())
        ]
        seat = tap.number() % len(self.players)
        if tap.action == "add":
            self._add(tap.text())
        elif tap.action == "party" and self.can_seat(len(tap.args)):
            self.players = [Player(tap.text(seat)) for seat in range(len(tap.args))]
            self.levels = {}
        elif tap.action == "add-computer" and self.may_add_computer:
            self._add_computer()
        elif tap.action == "level" and seat in self.levels and tap.text(1) in LEVELS:
            self.levels[seat] = tap.text(1)
        elif tap.action == "real-dice":
            self.real_dice = not self.real_dice
        elif tap.action == "first-game":
            self._chosen |= self._usual if self.is_first_game else self._first_game
        elif tap.action == "remove":
            self._remove(seat)
        elif tap.action == "side":
            self._swap_side(seat, tap.text(1))
        elif tap.action == "rule":
            for rule in self.game.house_rules:
                tapped = tapped_rule([rule], tap)
                if tapped and not self.obstacle(rule, tapped[rule.id]):
                    self._chosen |= tapped

    def _add(self, name: str) -> None:
        empty = [seat for seat, player in enumerate(self.players) if not player.name.strip()]
        if name and empty:
            self.players[empty[0]] = self.players[empty[0]]._replace(name=name)
        elif self.has_room:
            self.players.append(Player(name))

    def _add_computer(self) -> None:
        taken = {player.name.strip().casefold() for player in self.players}
        name = next((name for name in CHARACTERS if name.casefold() not in taken), "")
        if (seat := self._spare_seat) is None:
            seat = len(self.players)
            self.players.append(Player(name))
        self.players[seat], self.levels[seat] = self.players[seat]._replace(name=name), "medium"

    def _remove(self, seat: int) -> None:
        """At the smallest table, a computer leaves its seat to a person."""
        if len(self.players) > self.game.seats[0]:
            del self.players[seat]
            self.levels = {at - (at > seat): lv for at, lv in self.levels.items() if at != seat}
        elif self.levels.pop(seat, None):
            self.players[seat] = self.players[seat]._replace(name="")

    def _swap_side(self, seat: int, side: str) -> None:
        old = self.players[seat].side
        self.players = [p._replace(side=old) if p.side == side else p for p in self.players]
        self.players[seat] = self.players[seat]._replace(side=side)
