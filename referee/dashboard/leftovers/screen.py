"""Joins the parts of the screen."""

from htpy import Node

from referee.dashboard.frame.screen import Pick, Screen
from referee.dashboard.leftovers import armies, builder, calculator, controls, players, shop
from referee.dashboard.leftovers.drafts import draft_of
from referee.dashboard.leftovers.focus import Focus
from referee.dashboard.leftovers.pieces import LeftoversScene
from referee.dashboard.leftovers.shelves import shelves
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.state import Build, State


class LeftoversScreen(Screen[State, LeftoversContent]):
    def board(self, scene: LeftoversScene) -> Node:
        if _is_building(scene):
            draft = draft_of(scene)
            return builder.bench(draft) if draft else armies.presets(scene)
        focus = Focus(scene)
        return shop.shop(focus, focus.shopping) if focus.shopping else shelves(focus)

    def controls(self, scene: LeftoversScene) -> Node:
        if _is_building(scene):
            draft = draft_of(scene)
            return builder.controls(draft) if draft else armies.controls(scene)
        return controls.controls(Focus(scene))

    def heading(self, scene: LeftoversScene) -> str:
        if _is_building(scene):
            name = scene.state.players[armies.chooser(scene)].name
            return f"{name}: {'build your' if draft_of(scene) else 'choose an'} army."
        return controls.heading(Focus(scene)) or super().heading(scene)

    def player(self, scene: LeftoversScene, seat: int) -> Node:
        return players.summary(scene.state, seat)

    def calculator(self, content: LeftoversContent, pick: Pick) -> Node:
        return calculator.calculator(content, pick)


def _is_building(scene: LeftoversScene) -> bool:
    return isinstance(scene.state.step, Build) and bool(scene.moves)
