"""Choosing a preset army, as it would fit on the player's shelf."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.words import count, listed
from referee.dashboard.games.leftovers.drafts import BUILD, PRESETS, REPLACING, Draft
from referee.dashboard.games.leftovers.figures import design_figure
from referee.dashboard.games.leftovers.pieces import stats
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, colours
from referee.dashboard.parts.pictures import picture
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import preset
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.strength import strength_of
from referee.games.leftovers.tables import ARMY_POINTS, Army
from referee.games.leftovers.turns import actions_for


def presets(draft: Draft) -> Node:
    return h.div(".presets")[[_preset(draft, army) for army in draft.content.armies]]


def _preset(draft: Draft, army: Army) -> Node:
    scene, seat, content = draft.scene, draft.seat, draft.content
    foods = preset(content, army.id, room_for(scene.state, seat))
    strengths = [strength_of(content, food.group, food.qualities) for food in foods]
    ranks = [design_figure(content, food) for food in foods]
    actions = count(actions_for(len(foods), scene.state.rules.round_down), "action")
    rivals = [player.name for player in scene.state.players if player.side == army.id]
    taken = h.span(".taken.clip")[f"Chosen by {listed(rivals)}"] if rivals else None
    edit = draft.switch_to(REPLACING + army.id) if draft.is_hand_built else draft.start_from(army)
    return h.div(".preset", style=colours(army.colour))[
        h.button(taps.play(Move("preset", (seat, army.id))))[
            h.span(".rays")[picture(army.picture, content), taken],
            h.b[army.name],
            h.span(".blurb")[army.blurb],
            h.span(".ranks")[ranks],
            h.small[f"{count(len(foods), 'food')}, {actions} a turn"],
            h.small["Best ", stats(max(strengths, key=lambda strength: strength.value))],
        ],
        button("Edit", edit, name=f"Edit {army.name}"),
    ]


def heading(draft: Draft) -> str:
    name = draft.scene.state.players[draft.seat].name
    if army := draft.replacement:
        return f"{name}: replace your own army with {army.name}?"
    return f"{name}: {'choose an army' if draft.shows_presets else 'build your army'}."


def _replace(draft: Draft, army: Army) -> Node:
    built = f"{count(len(draft.army), 'food')} for {ARMY_POINTS - draft.spare} points"
    return [
        h.p(".hint", role="alert")[f"You would lose what you have built: {built}."],
        h.div(".orders")[
            button("Keep mine", draft.switch_to(BUILD), "primary"),
            button("Replace it", draft.start_from(army), "danger"),
        ],
    ]


def controls(draft: Draft) -> Node:
    if army := draft.replacement:
        return _replace(draft, army)
    scene, state = draft.scene, draft.scene.state
    shelf = fridge.places(state)[state.order.index(draft.seat)]
    others = [
        button(
            f"{state.players[seat].name} first",
            Draft(scene, seat).switch_to(PRESETS),
            "quiet",
        )
        for seat in scene.seats
        if seat != draft.seat and not draft.army
    ]
    room = count(draft.room, "food")
    own = "Back to your own" if draft.army else "Build your own"
    hint = f"Tap one, or spend {ARMY_POINTS} points yourself. The {shelf} has room for {room}."
    if draft.is_hand_built:
        hint = "Tap one to field it in place of the army that you have built."
    return [
        h.p(".hint")[hint],
        h.div(".orders")[button(own, draft.switch_to(BUILD), "wide"), others],
    ]
