"""Who is playing tonight, as the Print page asks it."""

from dataclasses import dataclass, field, replace
from typing import Any

import htpy as h
from htpy import Node

from printables.company import company
from printables.errors import PrintError
from printables.options import Options
from referee.core.content import Content
from referee.core.game import Game
from referee.core.setup import FIRST_GAME, HouseRule, Setting
from referee.dashboard.parts.added_sides import added_sides
from referee.dashboard.parts.parts import button, choices
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.settings import house_rules, tapped_rule
from referee.dashboard.parts.taps import Action, Tap, act
from referee.text import Message, _

_KITS = {
    "sheet": (
        Message("One sheet"),
        Message("A first game’s rules. With the referee and dice, that is all you need."),
    ),
    "first": (
        Message("First game"),
        Message("That sheet, and the board and pieces for its short game."),
    ),
    "full": (
        Message("Full game"),
        Message("Only what these players need, under your house rules."),
    ),
    "whole": (Message("Whole kit"), Message("Everything, for any number of players.")),
}


@dataclass
class Tonight:
    kit: str = "first"
    players: int = 2
    sides: list[str] = field(default_factory=list)
    """Those that were tapped, the latest first."""
    rules: dict[str, Setting] = field(default_factory=dict)
    added: tuple[str, ...] = ()
    """The edition's own sides, when it was last looked at."""

    def meet(self, game: Game[Any, Any], content: Content) -> None:
        """Whoever has just added a restaurant has come to print its cards."""
        added = added_sides(game, content)
        if new := [side for side in added.sides if side not in self.added]:
            self.kit = "full" if self._is_first else self.kit
            self.sides = list(dict.fromkeys([*new, *self.sides]))
            self.rules |= added.house_rules
        self.added = added.sides

    @property
    def _is_first(self) -> bool:
        return self.kit in ("sheet", "first")

    def options(self, game: Game[Any, Any], content: Content) -> Options:
        """Without any side, or seat, that the edition no longer has."""
        offered = [rule.id for rule in self._offered(game)]
        rules = tuple((name, self.rules[name]) for name in offered if name in self.rules)
        if self.kit == "whole":
            return Options(house_rules=rules)
        options = Options(players=self.players, first_game=self._is_first, house_rules=rules)
        for players in range(self.players, game.seats[0] - 1, -1):
            options = replace(options, players=players)
            if not _refusal(game, content, options):
                break
        if not self._has_sides(game):
            return options
        known = {side.id for side in game.sides(content)}
        return replace(options, sides=tuple(s for s in self.sides if s in known)[: options.players])

    def update(self, tap: Tap, game: Game[Any, Any], content: Content) -> bool:
        """Whether the tap was one of these choices."""
        match tap.action, *tap.args:
            case "kit", str(kit) if kit in _KITS:
                self.kit = kit
            case "players", int(players) if players in game.seats:
                self.players, self.kit = players, "full" if self.kit == "whole" else self.kit
            case "side", str(side):
                # It takes the place of the one that was chosen longest ago.
                chosen = company(game, content, self.options(game, content)).sides
                self.sides = list(dict.fromkeys([side, *chosen]))
            case "rule", *_:
                self.rules |= tapped_rule(self._offered(game), tap)
            case _:
                return False
        return True

    def card(self, game: Game[Any, Any], content: Content) -> Node:
        options = self.options(game, content)

        def obstacle(rule: HouseRule, value: Setting) -> str:
            rules = dict(options.house_rules) | {rule.id: value}
            other = replace(options, sides=(), house_rules=tuple(rules.items()))
            return _refusal(game, content, other)

        def seats(players: int) -> tuple[Node, Action | None, bool]:
            refused = _refusal(game, content, replace(options, players=players, sides=()))
            action = None if refused else act("players", players)
            return str(players), action, players == options.players

        kits = [
            (label, act("kit", name), name == self.kit) for name, (label, _about) in _KITS.items()
        ]
        return h.section(".card.stack.tonight")[
            h.h2[_("Who is playing tonight?")],
            choices(_("Players"), map(seats, game.seats)),
            choices(_("What to print"), kits),
            h.small(".soft")[_KITS[self.kit][1]],
            not self._is_first and house_rules(self._offered(game), self._set(game), obstacle),
            self._side_picker(game, content, options),
        ]

    def _offered(self, game: Game[Any, Any]) -> list[HouseRule]:
        """A first game has its own rules, and a whole kit has every side whatever the rules."""
        if self._is_first:
            return []
        moot = game.rule_of_sides if self.kit == "whole" else None
        return [
            rule
            for rule in game.house_rules
            if not rule.is_setting and rule is not moot and rule.id != FIRST_GAME
        ]

    def _set(self, game: Game[Any, Any]) -> dict[str, Setting]:
        chosen = {r.id: self.rules.get(r.id, r.default) for r in self._offered(game)}
        return game.settings(chosen | {FIRST_GAME: self._is_first})

    def _has_sides(self, game: Game[Any, Any]) -> bool:
        return self.kit not in ("whole", "sheet") and game.has_sides(self._set(game))

    def _side_picker(self, game: Game[Any, Any], content: Content, options: Options) -> Node:
        if not self._has_sides(game) or _refusal(game, content, options):
            return None
        chosen, sides = company(game, content, options).sides, game.sides(content)
        return (
            bool(sides)
            and h.details[
                h.summary[
                    _(
                        "Playing as {sides}",
                        sides=[side.name for side in sides if side.id in chosen],
                    )
                ],
                h.div(".sides-to-print", role="group", aria_label=_("Playing as"))[
                    [
                        button(
                            [picture(side.picture, content), side.name],
                            act("side", side.id),
                            pressed=side.id in chosen,
                        )
                        for side in sides
                    ]
                ],
            ]
        )


def _refusal(game: Game[Any, Any], content: Content, options: Options) -> str:
    try:
        company(game, content, options)
    except PrintError as error:
        return str(error)
    return ""
