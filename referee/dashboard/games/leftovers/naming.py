"""The explorer may name a find (ML8). It has a name already, so nobody has to."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, text_field
from referee.games.leftovers.corrections import FOOD_NAME
from referee.games.leftovers.names import suggestions
from referee.games.leftovers.state import FRESH, Food

_TYPING = "typing"


def naming(scene: LeftoversScene) -> Node:
    state = scene.state
    if state.find is None or state.steps:
        return None
    seat, food = state.find[0], state.foods[state.find[1]]
    if seat not in scene.own or food.owner != FRESH:
        return None
    if scene.pick == (_TYPING,):
        return keyboard(food, button("Back", taps.pick()))
    names = [
        button(
            name,
            taps.play(Move(FOOD_NAME, (food.id, name))) if nth else taps.pick(),
            pressed=not nth,
        )
        for nth, name in enumerate(suggestions(state, food))
    ]
    label = f"{state.players[seat].name} found it, and may name it"
    return h.div(".names", role="group", aria_label=label)[
        h.small(".soft", aria_hidden="true")[label], names, button("Type…", taps.pick(_TYPING))
    ]


def keyboard(food: Food, back: Node) -> Node:
    save = taps.play_typed(Move(FOOD_NAME, (food.id,)), "food-name")
    return [
        text_field("food-name", "Its new name", food.name),
        h.div(".orders")[button("Save the name", save, "primary"), back],
    ]
