"""Buying for one food: each quality's dice before and after, and the risk of the bin."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES
from referee.core.odds import percent
from referee.dashboard.games.leftovers.cards import food_card
from referee.dashboard.games.leftovers.focus import EVERY_NAME, SPEND, Focus
from referee.dashboard.games.leftovers.pieces import stat
from referee.dashboard.games.leftovers.purchases import Offer, offers, purchase
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.regions import region
from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import Food, Taint

_MOST_IN_THE_PANEL, _FEW = 9, 3


def fits_the_panel(focus: Focus, food: Food) -> bool:
    """The usual conquest has only a few choices, and then the fridge stays in view."""
    return isinstance(focus.state.step, Taint) and (
        len(offers(focus, food, "buy")) <= _MOST_IN_THE_PANEL
    )


def shop(focus: Focus, food: Food) -> Node:
    risk = throw_out_chance(food)
    warning = f"{percent(risk)} chance of the bin" if risk else "no throw-out roll"
    bank = focus.state.players[food.owner].bank
    return h.div(".shop.card.stack")[
        h.div(".counter")[
            food_card(focus.scene, food), h.div(".purse")[stat("points", h.b[bank]), "to spend"]
        ],
        _aisle(focus, food, "very", "VERY", "doubles a quality, with no throw-out roll", False),
        _aisle(focus, food, "buy", "A new quality", warning, risk > 0),
    ]


def purchases(focus: Focus, offered: list[Offer]) -> Node:
    suggested = focus.scene.suggestion.move if focus.scene.suggestion else None
    css = "purchases few" if len(offered) <= _FEW else "purchases"
    return h.div(class_=css)[
        [region(f"offer-{n}", purchase, o, suggested in o.moves) for n, o in enumerate(offered)]
    ]


def every_name(focus: Focus, food: Food) -> Node:
    """Qualities with one price and one effect share a button, unless the name matters."""
    if focus.shows_every_name:
        return button("Group by effect", taps.pick(SPEND, food.id))
    offered = (offer for kind in ("buy", "very") for offer in offers(focus, food, kind))
    has_twins = any(len(offer.moves) > 1 for offer in offered)
    return has_twins and button("Other names", taps.pick(EVERY_NAME, food.id))


def bin_warning(focus: Focus, food: Food) -> Node:
    """For the panel, which stays in view while a phone scrolls through the shop."""
    risk = throw_out_chance(food)
    if not risk or not focus.moves_of(food, "buy"):
        return None
    faces = int(risk * len(FACES))
    rolls = "any roll" if risk == 1 else "a 1" if faces == 1 else f"1 to {faces}"
    return h.p(".bin-warning")[
        picture("leftovers/bin"),
        h.span[f"After a new quality it is thrown out on {rolls}: ", h.b(".risk")[percent(risk)]],
    ]


def _aisle(focus: Focus, food: Food, kind: str, title: str, note: str, risky: bool) -> Node:
    offered = offers(focus, food, kind)
    return bool(offered) and [
        h.h3[title, " ", h.small(class_="risk" if risky else "safe")[note]],
        purchases(focus, offered),
    ]
