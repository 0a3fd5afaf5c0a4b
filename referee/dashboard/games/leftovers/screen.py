"""Joins the parts of the screen."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from htpy import Node

from referee.core.events import Event
from referee.core.setup import Setting
from referee.core.tabletop import Tabletop
from referee.dashboard.games.leftovers import armies, builder, calculator, controls, players
from referee.dashboard.games.leftovers.couple import cued
from referee.dashboard.games.leftovers.drafts import draft_of
from referee.dashboard.games.leftovers.duel import duel
from referee.dashboard.games.leftovers.focus import Focus
from referee.dashboard.games.leftovers.honours import honours
from referee.dashboard.games.leftovers.moments import moments
from referee.dashboard.games.leftovers.naming import naming
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.games.leftovers.roll_off import opening
from referee.dashboard.games.leftovers.sheet import sheet
from referee.dashboard.games.leftovers.shelves import shelves
from referee.dashboard.parts.screen import Pick, Screen
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.house_rules import SECRET, TARGET
from referee.games.leftovers.state import Build, Fight, RollOff, State
from referee.text import Message, _

_ROUNDS = {2: 10, 3: 12, 4: 12}
_WORK = {
    Tabletop.SCREEN: Message("The referee rolls every die. You only scheme."),
    Tabletop.DICE: Message(
        "You roll, and the screen is the fridge. There is nothing to print or cut."
    ),
    Tabletop.KIT: Message(
        "The cards show what is where, and whose. The tablet keeps every figure."
    ),
}


class LeftoversScreen(Screen[State, LeftoversContent]):
    work = _WORK
    ending_title = Message("See the honours")

    def board(self, scene: LeftoversScene) -> Node:
        if _is_building(scene):
            draft = draft_of(scene)
            return armies.presets(draft) if draft.shows_presets else builder.bench(draft)
        if isinstance(scene.state.step, RollOff):
            return opening(scene.state)
        return shelves(Focus(scene))

    def ending(self, scene: LeftoversScene) -> Node:
        return honours(scene)

    def controls(self, scene: LeftoversScene) -> Node:
        if _is_building(scene):
            draft = draft_of(scene)
            return armies.controls(draft) if draft.shows_presets else builder.controls(draft)
        return controls.controls(Focus(scene))

    def heading(self, scene: LeftoversScene) -> str:
        if _is_building(scene):
            return armies.heading(draft_of(scene))
        return controls.heading(Focus(scene)) or cued(scene, super().heading(scene))

    def player(self, scene: LeftoversScene, seat: int) -> Node:
        return players.summary(scene.state, seat)

    def moments(self, scene: LeftoversScene, events: Sequence[Event]) -> Iterable[Node]:
        return moments(scene, events)

    def under_way(self, scene: LeftoversScene) -> Node:
        step = scene.state.step
        return duel(scene, step) if isinstance(step, Fight) else naming(scene)

    def private_sheet(self, scene: LeftoversScene) -> Node:
        own = sheet(scene)
        return h.div(".leftovers")[own] if own else None

    def calculator(self, content: LeftoversContent, pick: Pick) -> Node:
        return calculator.calculator(content, pick)

    def usual_length(self, players: int, house_rules: Mapping[str, Setting]) -> int | None:
        # These two change the length too much for the measured figure to hold.
        if house_rules.get("target", TARGET) != TARGET or house_rules.get("round-down"):
            return None
        return _ROUNDS.get(players)

    def advice(self, players: int, house_rules: Mapping[str, Setting]) -> str:
        if house_rules.get(SECRET):
            return _("People who share the tablet are asked to pass it before each private look.")
        return ""


def _is_building(scene: LeftoversScene) -> bool:
    return isinstance(scene.state.step, Build) and bool(scene.moves and scene.seats)
