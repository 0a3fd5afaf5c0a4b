"""Building an army: cost, class and dice follow every tap."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.drafts import BUILD, NAMING, PRESETS, Draft
from referee.dashboard.games.leftovers.figures import design_figure
from referee.dashboard.games.leftovers.naming import name_field
from referee.dashboard.games.leftovers.pieces import stat, stats
from referee.dashboard.games.leftovers.recipes import group_button, quality_button, toggled
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, choices
from referee.games.leftovers.designs import Design, army_fault, army_move
from referee.games.leftovers.names import called
from referee.games.leftovers.strength import stage_of, strength_of
from referee.games.leftovers.tables import ARMY_POINTS
from referee.games.leftovers.turns import actions_for
from referee.games.leftovers.wording import kind_of
from referee.text import _, term


def bench(draft: Draft) -> Node:
    content, food = draft.content, draft.food
    groups = [
        group_button(
            content,
            group,
            draft.change_to(draft.of_group(group.name)),
            food is not None and food.group == group.name,
        )
        for group in content.groups
    ]
    return h.div(".bench.card.stack")[
        _roster(draft),
        h.h3[_("Its food group") if food else _("Choose a food group for a new food")],
        h.div(".groups")[groups],
        food and _qualities(draft, food),
    ]


def _roster(draft: Draft) -> Node:
    content, recruits = draft.content, []
    for at, food in enumerate(draft.army):
        value = strength_of(content, food.group, food.qualities).value
        image = design_figure(content, food)
        name = _("{food}, worth {value}", food=called(content, food.name), value=value)
        recruits.append(
            button([image, value], draft.turn_to(at), name=name, pressed=at == draft.at)
        )
    cheapest = min(group.cost for group in content.groups)
    may_add = len(draft.army) < draft.room and draft.spare >= cheapest
    add = draft.turn_to(len(draft.army)) if may_add else None
    return h.div(".roster", role="group", aria_label=_("Your army"))[
        recruits, add and button(_("+ Add a food"), add, "add", pressed=draft.food is None)
    ]


def _qualities(draft: Draft, food: Design) -> Node:
    chips = [
        quality_button(
            quality,
            draft.change_to(food._replace(qualities=toggled(food.qualities, quality.name))),
            quality.name in food.qualities,
        )
        for quality in sorted(draft.content.qualities, key=lambda quality: quality.cost)
    ]
    covers = [
        (term(group) if group else _("random"), action, group == food.cover)
        for group in ("", *draft.content.group)
        if (action := draft.change_to(food._replace(cover=group)))
    ]
    return [
        h.h3[
            _("Its qualities"),
            " ",
            h.small[_("Every five points become a die. VERY is bought later, in play.")],
        ],
        h.div(".purchases")[chips],
        draft.scene.state.rules.secret and choices(_("Its cover, for bluffing explorers"), covers),
    ]


def controls(draft: Draft) -> Node:
    if draft.mode == NAMING and draft.food:
        save = button(_("Save the name"), draft.name_from("food-name"), "primary")
        return [
            name_field(draft.content, draft.food.name),
            h.div(".orders")[save, button(_("Back"), draft.switch_to(BUILD))],
        ]
    army, spent = draft.army, ARMY_POINTS - draft.spare
    fault = army_fault(draft.content, army, draft.room)
    actions = actions_for(len(army), draft.scene.state.rules.round_down)
    banked = bool(army and draft.spare) and [" ", _("Points left over are banked.")]
    ready = None if fault else taps.play(army_move(draft.seat, army))
    return [
        h.div(".budget", role="status")[
            h.div(".gauge", style=f"--full:{spent / ARMY_POINTS:.0%}")[
                _("{spent} of {points} spent,", spent=spent, points=ARMY_POINTS),
                " ",
                h.b[_("{points} left", points=draft.spare)],
            ],
            h.small(".soft")[
                _(
                    "{n} of {foods:# food|# foods}, for {actions:# action|# actions} a turn.",
                    n=len(army),
                    foods=draft.room,
                    actions=actions,
                ),
                banked,
            ],
        ],
        draft.food and _card(draft, draft.food),
        bool(army and fault) and h.p(".risk", role="alert")[fault],
        h.div(".orders")[
            draft.food and button(_("Rename"), draft.switch_to(NAMING)),
            draft.food and button(_("Remove", "a food"), draft.remove(), "danger"),
            button(_("Presets"), draft.switch_to(PRESETS)),
            button(_("Ready", "an army"), ready, "primary"),
        ],
    ]


def _card(draft: Draft, food: Design) -> Node:
    content = draft.content
    strength = strength_of(content, food.group, food.qualities)
    stage = stage_of(strength.value)
    return h.div(".food-card", role="status")[
        h.div(".portrait")[design_figure(content, food)],
        h.div(".about")[
            h.h3[called(content, food.name)],
            h.p[kind_of(stage, food.group), " ", stat("points", strength.value)],
            stats(strength),
        ],
    ]
