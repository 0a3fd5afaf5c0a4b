"""The explorer may name a find (ML8). It has a name already, so nobody has to."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, text_field
from referee.games.leftovers.corrections import FOOD_NAME
from referee.games.leftovers.names import called, suggestions
from referee.games.leftovers.state import FRESH, Food
from referee.games.leftovers.tables import Tables
from referee.text import _

_TYPING = "typing"


def naming(scene: LeftoversScene) -> Node:
    state = scene.state
    if state.find is None or state.steps:
        return None
    seat, food = state.find[0], state.foods[state.find[1]]
    if seat not in scene.own or food.owner != FRESH:
        return None
    if scene.pick == (_TYPING,):
        return keyboard(scene.content, food, button(_("Back"), taps.pick()))
    names = [
        button(
            called(scene.content, name),
            taps.play(Move(FOOD_NAME, (food.id, name))) if nth else taps.pick(),
            pressed=not nth,
        )
        for nth, name in enumerate(suggestions(state, food))
    ]
    label = _("{name} found it, and may name it", name=state.players[seat].name)
    return h.div(".names", role="group", aria_label=label)[
        h.small(".soft", aria_hidden="true")[label], names, button(_("Type…"), taps.pick(_TYPING))
    ]


def name_field(content: Tables, name: str) -> Node:
    """A translation is not offered for editing: saved as it is, it would pass for typed."""
    is_translated = str(called(content, name)) != name
    return text_field("food-name", _("Its new name"), "" if is_translated else name)


def keyboard(content: Tables, food: Food, back: Node) -> Node:
    save = taps.play_typed(Move(FOOD_NAME, (food.id,)), "food-name")
    return [
        name_field(content, food.name),
        h.div(".orders")[button(_("Save the name"), save, "primary"), back],
    ]
