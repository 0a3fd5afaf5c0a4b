"""The choices made so far on the set-up page."""

from collections.abc import Mapping
from typing import Any

from referee.core.characters import CALLED
from referee.core.computers import LEVELS, Computer
from referee.core.game import Game
from referee.core.setup import FIRST_GAME, HouseRule, Player, Setting, Side, dealt
from referee.core.tabletop import Tabletop
from referee.dashboard.parts.added_sides import Added
from referee.dashboard.parts.settings import tapped_rule
from referee.dashboard.parts.taps import Tap
from referee.editions.library.marks import Printed
from referee.play.drafts import Draft
from referee.text import _


class SetupDraft(Draft):
    players: tuple[Player, ...] = ()
    house_rules: dict[str, Setting] = {}  # noqa: RUF012
    """Those that were tapped."""
    levels: dict[int, str] = {}  # noqa: RUF012
    """Of the computer players, by seat."""
    real_dice: bool = False
    tabletop: Tabletop | None = None
    mark: str = ""
    """Of the printed kit that was chosen."""
    kit_sides: tuple[str, ...] = ()


class Habits(Draft):
    """What was last on this device's table."""

    tabletops: dict[str, Tabletop] = {}  # noqa: RUF012


class Form:
    def __init__(
        self,
        game: Game[Any, Any],
        sides: tuple[Side, ...],
        draft: SetupDraft,
        habits: Habits,
        added: Added,
    ) -> None:
        self.game, self._habits = game, habits.tabletops
        self.players = list(draft.players) or [Player("")] * game.seats[0]
        self._chosen, self._tabletop = dict(draft.house_rules), draft.tabletop
        self.levels = {seat: level for seat, level in draft.levels.items() if level in LEVELS}
        self.real_dice, self.mark, self._kit_sides = draft.real_dice, draft.mark, draft.kit_sides
        self._sides, self._added = sorted(sides, key=lambda s: s.id not in added.sides), added

    @property
    def sides(self) -> tuple[Side, ...]:
        """Those that the players take now. A chosen kit's come first, as it has no others."""
        rules, by_id = self.house_rules, {side.id: side for side in self._sides}
        printed = self._kit_sides if self.game.has_sides(rules) else ()
        ids = dict.fromkeys([*printed, *(by_id if self.game.picks_sides(rules) else ())])
        return tuple(by_id[side] for side in ids if side in by_id)

    @property
    def computers(self) -> dict[int, Computer]:
        real_dice = self.real_dice and self.tabletop is not Tabletop.SCREEN
        return {seat: Computer(level, real_dice) for seat, level in self.levels.items()}

    @property
    def tabletop(self) -> Tabletop:
        usual = Tabletop.SCREEN if self._company == "alone" else Tabletop.DICE
        usual = self._habits.get(self._company, usual)
        return self._tabletop or self._habits.get(f"{self._company} {self.game.id}", usual)

    @property
    def _company(self) -> str:
        return "alone" if len(self.players) - len(self.levels) == 1 else "together"

    @property
    def habits(self) -> Habits:
        """Once this game starts. Dice serve for any game, and a kit for only one."""
        company, tabletop = self._company, self.tabletop
        habits = self._habits | {f"{company} {self.game.id}": tabletop}
        return Habits(tabletops=habits | ({} if tabletop is Tabletop.KIT else {company: tabletop}))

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
            tabletop=self._tabletop,
            mark=self.mark,
            kit_sides=self._kit_sides,
        )

    @property
    def house_rules(self) -> dict[str, Setting]:
        """A rule that has been put out of use keeps its setting for when it is back."""
        needed = self.game.computers_need if self.levels else {}
        chosen = self._rules_for_added_sides | self._chosen
        return self.game.settings_at(self.tabletop, chosen, **needed)

    @property
    def _rules_for_added_sides(self) -> dict[str, Setting]:
        """Unless a printed kit or a first game says how to play, or too many are playing."""
        rules = dict(self._added.house_rules)
        if not rules or self.mark or self._chosen.get(FIRST_GAME):
            return {}
        return rules if len(self.players) <= self._most_players(self.game.settings(rules)) else {}

    @property
    def offered(self) -> list[HouseRule]:
        return self.game.rules_to_offer(self.tabletop, self._chosen)

    def match_kit(self, mark: str, kit: Printed) -> None:
        """With no mark, it goes back to the usual game."""
        kept = (rule.id for rule in self.game.house_rules if rule.is_setting)
        self._chosen = {name: self._chosen[name] for name in kept if name in self._chosen}
        self._chosen |= kit.house_rules
        self.mark, self._kit_sides, self._tabletop = mark, kit.sides, Tabletop.KIT
        self.players = [Player(player.name) for player in self.players]

    @property
    def has_room(self) -> bool:
        return self.can_seat(len(self.players) + 1)

    def can_seat(self, players: int) -> bool:
        return self.game.seats[0] <= players <= self._most_players(self.house_rules)

    def obstacle(self, rule: HouseRule, value: Setting) -> str:
        if self.levels and self.game.computers_need.get(rule.id, value) != value:
            return str(self.game.computers_need_why)
        most = self._most_players(self.house_rules | {rule.id: value})
        if most >= min(len(self.players), self._most_players(self.house_rules)):
            return ""
        label = dict(rule.choices).get(value, rule.label)
        return _("“{rule}” is for {n} players at most.", rule=label, n=most)

    def _most_players(self, settings: Mapping[str, Setting]) -> int:
        return self.game.most_players(self._sides, settings)

    def seated(self) -> list[Player]:
        """Everyone with a side of their own, as far as the sides go round."""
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
        elif tap.action == "tabletop" and tap.text() in [*Tabletop]:
            self._tabletop = Tabletop(tap.text())
            if self._tabletop is not Tabletop.KIT:
                self.mark, self._kit_sides = "", ()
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
        name = next((name for name in reversed(CALLED) if name.casefold() not in taken), "")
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
