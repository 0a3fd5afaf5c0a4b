"""Choosing a preset army, as it would fit on the player's shelf."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.words import count
from referee.dashboard.frame import taps
from referee.dashboard.frame.parts import button, choices, colours
from referee.dashboard.frame.pictures import picture
from referee.dashboard.leftovers.drafts import Draft
from referee.dashboard.leftovers.pieces import LeftoversScene, group_picture, stats
from referee.games.leftovers import fridge
from referee.games.leftovers.content import ARMY_POINTS, Army
from referee.games.leftovers.designs import preset
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.strength import stage_of, strength_of
from referee.games.leftovers.turns import actions_for

_CHOOSER = "chooser"


def chooser(scene: LeftoversScene) -> int:
    """A shared tablet serves the players one at a time, in any order."""
    match scene.pick:
        case (_, int(seat)) | (_, _, int(seat), *_) if seat in scene.seats:
            return seat
    return scene.seats[0]


def presets(scene: LeftoversScene) -> Node:
    seat = chooser(scene)
    return h.div(".presets")[[_preset(scene, seat, army) for army in scene.content.armies]]


def _preset(scene: LeftoversScene, seat: int, army: Army) -> Node:
    content = scene.content
    foods = preset(content, army.id, room_for(scene.state, seat))
    strengths = [strength_of(content, food.group, food.qualities) for food in foods]
    ranks = [
        picture(group_picture(content, food.group, stage_of(strength.value)), content)
        for food, strength in zip(foods, strengths, strict=True)
    ]
    actions = count(actions_for(len(foods), scene.state.rules.round_down), "action")
    inspect = Draft(scene, seat, foods).turn_to(0)
    return h.div(".preset", style=colours(army.colour))[
        h.button(taps.play(Move("preset", (seat, army.id))))[
            h.span(".rays")[picture(army.picture, content)],
            h.b[army.name],
            h.span(".blurb")[army.blurb],
            h.span(".ranks")[ranks],
            h.small[
                f"{count(len(foods), 'food')}, {actions}. Best: ",
                stats(max(strengths, key=lambda strength: strength.value)),
            ],
        ],
        button("Edit", inspect, name=f"Edit {army.name}"),
    ]


def controls(scene: LeftoversScene) -> Node:
    state, seat = scene.state, chooser(scene)
    shelf = fridge.places(state)[state.order.index(seat)]
    others = [
        (h.span(".clip")[state.players[other].name], taps.pick(_CHOOSER, other), other == seat)
        for other in scene.seats
    ]
    room = count(room_for(state, seat), "food")
    return [
        h.p[f"Tap one, or spend {ARMY_POINTS} points yourself. The {shelf} has room for {room}."],
        button("Build your own", Draft(scene, seat).turn_to(0)),
        len(others) > 1 and choices("Choosing now", others),
    ]
