"""Choosing a preset army, as it would fit on the player's shelf."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.words import count, listed
from referee.dashboard.frame import taps
from referee.dashboard.frame.parts import button, colours
from referee.dashboard.frame.pictures import picture
from referee.dashboard.leftovers.drafts import BUILD, PRESETS, Draft
from referee.dashboard.leftovers.pieces import LeftoversScene, group_picture, stats
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import preset
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.strength import stage_of, strength_of
from referee.games.leftovers.tables import ARMY_POINTS, Army
from referee.games.leftovers.turns import actions_for


def presets(draft: Draft) -> Node:
    return h.div(".presets")[
        [_preset(draft.scene, draft.seat, army) for army in draft.content.armies]
    ]


def _preset(scene: LeftoversScene, seat: int, army: Army) -> Node:
    content = scene.content
    foods = preset(content, army.id, room_for(scene.state, seat))
    strengths = [strength_of(content, food.group, food.qualities) for food in foods]
    ranks = [
        picture(group_picture(content, food.group, stage_of(strength.value)), content)
        for food, strength in zip(foods, strengths, strict=True)
    ]
    actions = count(actions_for(len(foods), scene.state.rules.round_down), "action")
    rivals = [player.name for player in scene.state.players if player.side == army.id]
    taken = h.span(".taken.clip")[f"Chosen by {listed(rivals)}"] if rivals else None
    edit = Draft(scene, seat, foods).turn_to(0)
    return h.div(".preset", style=colours(army.colour))[
        h.button(taps.play(Move("preset", (seat, army.id))))[
            h.span(".rays")[picture(army.picture, content), taken],
            h.b[army.name],
            h.span(".blurb")[army.blurb],
            h.span(".ranks")[ranks],
            h.small[f"{count(len(foods), 'food')}, {actions} a turn"],
            h.small["Leader ", stats(max(strengths, key=lambda strength: strength.value))],
        ],
        button("Edit", edit, name=f"Edit {army.name}"),
    ]


def controls(draft: Draft) -> Node:
    scene, state = draft.scene, draft.scene.state
    shelf = fridge.places(state)[state.order.index(draft.seat)]
    others = [
        button(
            h.span(".clip")[f"{state.players[seat].name} first"],
            Draft(scene, seat).switch_to(PRESETS),
            "quiet",
        )
        for seat in scene.seats
        if seat != draft.seat and not draft.army
    ]
    room = count(draft.room, "food")
    own = "Back to your own" if draft.army else "Build your own"
    return [
        h.p(".hint")[
            f"Tap one, or spend {ARMY_POINTS} points yourself. The {shelf} has room for {room}."
        ],
        h.div(".orders")[button(own, draft.switch_to(BUILD), "wide"), others],
    ]
