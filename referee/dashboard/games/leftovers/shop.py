"""Buying for one food, beside the fridge: how it would look and fight, and the risk of the bin."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.odds import percent
from referee.dashboard.games.leftovers.focus import EVERY_OFFER, SPEND, Focus
from referee.dashboard.games.leftovers.purchases import offers, purchase
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.regions import region
from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import Food
from referee.text import _


def shop(focus: Focus, food: Food, *more: Node) -> Node:
    best, rest = offers(focus, food)
    if focus.shows_every_offer:
        shown, switch = best + rest, button(_("Only the best"), taps.pick(SPEND, food.id))
    else:
        shown, switch = (
            best,
            button(_("{n} more", "offers", n=len(rest)), taps.pick(EVERY_OFFER, food.id)),
        )
    content = focus.scene.content
    return [
        _bin_warning(focus, food),
        h.div(".purchases.shop")[
            [region(f"offer-{n}", purchase, content, offer) for n, offer in enumerate(shown)]
        ],
        h.div(".orders")[bool(rest) and switch, more],
    ]


def _bin_warning(focus: Focus, food: Food) -> Node:
    risk = throw_out_chance(food)
    if not risk or not focus.moves_of(food, "buy"):
        return None
    faces = int(risk * len(FACES))
    if risk == 1:
        warning = _("A new quality gets it binned on any roll:")
    elif faces == 1:
        warning = _("A new quality gets it binned on a 1:")
    elif faces == 2:
        warning = _("A new quality gets it binned on 1 or 2:")
    else:
        warning = _("A new quality gets it binned on 1 to {face}:", face=faces)
    return h.p(".bin-warning")[
        warning,
        " ",
        h.b(".risk")[percent(risk)],
        bool(focus.moves_of(food, "very")) and [". ", _("VERY is safe.")],
    ]
