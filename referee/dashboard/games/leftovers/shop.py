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


def shop(focus: Focus, food: Food, *more: Node) -> Node:
    best, rest = offers(focus, food)
    if focus.shows_every_offer:
        shown, switch = best + rest, button("Only the best", taps.pick(SPEND, food.id))
    else:
        shown, switch = best, button(f"{len(rest)} more", taps.pick(EVERY_OFFER, food.id))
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
    rolls = "any roll" if risk == 1 else {1: "a 1", 2: "1 or 2"}.get(faces, f"1 to {faces}")
    return h.p(".bin-warning")[
        f"A new quality gets it binned on {rolls}: ",
        h.b(".risk")[percent(risk)],
        bool(focus.moves_of(food, "very")) and ". VERY is safe.",
    ]
