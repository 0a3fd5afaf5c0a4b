"""Choosing a preset army, as it would fit on the player's shelf."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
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
from referee.text import _, term


def presets(draft: Draft) -> Node:
    return h.div(".presets")[[_preset(draft, army) for army in draft.content.armies]]


def _preset(draft: Draft, army: Army) -> Node:
    scene, seat, content = draft.scene, draft.seat, draft.content
    foods = preset(content, army.id, room_for(scene.state, seat))
    strengths = [strength_of(content, food.group, food.qualities) for food in foods]
    ranks = [design_figure(content, food) for food in foods]
    actions = actions_for(len(foods), scene.state.rules.round_down)
    rivals = [player.name for player in scene.state.players if player.side == army.id]
    taken = h.span(".taken.clip")[_("Chosen by {rivals}", rivals=rivals)] if rivals else None
    edit = draft.switch_to(REPLACING + army.id) if draft.is_hand_built else draft.start_from(army)
    return h.div(".preset", style=colours(army.colour))[
        h.button(taps.play(Move("preset", (seat, army.id))))[
            h.span(".rays")[picture(army.picture, content), taken],
            h.b[term(army.name)],
            h.span(".blurb")[term(army.blurb)],
            h.span(".ranks")[ranks],
            h.small[
                _(
                    "{foods:# food|# foods}, {actions:# action|# actions} a turn",
                    foods=len(foods),
                    actions=actions,
                )
            ],
            h.small[
                _("Best", "of an army’s foods"),
                " ",
                stats(max(strengths, key=lambda strength: strength.value)),
            ],
        ],
        button(_("Edit"), edit, name=_("Edit {army}", army=term(army.name))),
    ]


def heading(draft: Draft) -> str:
    name = draft.scene.state.players[draft.seat].name
    if army := draft.replacement:
        return _("{name}: replace your own army with {army}?", name=name, army=term(army.name))
    return (
        _("{name}: choose an army.", name=name)
        if draft.shows_presets
        else _("{name}: build your army.", name=name)
    )


def _replace(draft: Draft, army: Army) -> Node:
    foods, points = len(draft.army), ARMY_POINTS - draft.spare
    warning = _(
        "You would lose what you have built: {foods:# food|# foods} for {points} points.",
        foods=foods,
        points=points,
    )
    return [
        h.p(".hint", role="alert")[warning],
        h.div(".orders")[
            button(_("Keep mine"), draft.switch_to(BUILD), "primary"),
            button(_("Replace it"), draft.start_from(army), "danger"),
        ],
    ]


def controls(draft: Draft) -> Node:
    if army := draft.replacement:
        return _replace(draft, army)
    scene, state = draft.scene, draft.scene.state
    place = fridge.place_name(state, state.order.index(draft.seat))
    others = [
        button(
            _("{name} first", name=state.players[seat].name),
            Draft(scene, seat).switch_to(PRESETS),
            "quiet",
        )
        for seat in scene.seats
        if seat != draft.seat and not draft.army
    ]
    own = _("Back to your own") if draft.army else _("Build your own")
    hint = _(
        "Tap one, or spend {points} points yourself. The {place} has room for {foods:# food|# "
        "foods}.",
        points=ARMY_POINTS,
        place=place,
        foods=draft.room,
    )
    if draft.is_hand_built:
        hint = _("Tap one to field it in place of the army that you have built.")
    return [
        h.p(".hint")[hint],
        h.div(".orders")[button(own, draft.switch_to(BUILD), "wide"), others],
    ]
