"""Buying for one food: each quality's dice before and after, and the risk of the bin."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.dice import FACES
from referee.core.moves import Move
from referee.core.odds import percent
from referee.dashboard.frame import taps
from referee.dashboard.frame.pictures import picture
from referee.dashboard.leftovers.cards import food_card
from referee.dashboard.leftovers.focus import Focus
from referee.dashboard.leftovers.pieces import stat
from referee.games.leftovers.spending import improved, price, throw_out_chance
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import Dice, Strength, stage_of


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
    qualities, very = focus.scene.content.quality, kind == "very"
    suggested = focus.suggestion.move if focus.suggestion else None
    wares = [
        _ware(
            move,
            price(qualities[str(move.args[1])], very),
            food.strength,
            improved(focus.state, food, str(move.args[1]), very).strength,
            move == suggested,
        )
        for move in sorted(focus.moves_of(food, kind), key=lambda m: qualities[str(m.args[1])].cost)
    ]
    return bool(wares) and [
        h.h3[title, " ", h.small(class_="risk" if risky else "safe")[note]],
        h.div(".wares")[wares],
    ]


@lru_cache(maxsize=2048)
def _ware(move: Move, cost: int, before: Strength, after: Strength, marked: bool) -> Markup:
    name = f"{'VERY ' * (move.kind == 'very')}{move.args[1]}"
    changes = [
        stat(what, [f"{old} → ", h.b[new]])
        for what, old, new in (
            ("offence", before.offence.short, after.offence.short),
            ("defence", before.defence.short, after.defence.short),
            ("splash", str(before.splash), str(after.splash)),
        )
        if old != new
    ]
    stage = stage_of(after.value)
    if _is_weaker(before.offence, after.offence) or _is_weaker(before.defence, after.defence):
        remark = h.small(".risk")["weaker on average"]
    elif not changes:
        remark = h.small["adds value only"]
    else:
        remark = h.small[stage != stage_of(before.value) and f"turns {stage.capitalize()}"]
    return Markup(
        h.button(taps.play(move), class_=["btn ware", {"marked": marked}])[
            h.span(".title")[h.b[name], stat("points", cost)], changes, remark
        ]
    )


def _is_weaker(before: Dice, after: Dice) -> bool:
    """A fifth point turns four sure points into a die, which averages 3.5 (ML13)."""
    return 7 * after.dice + 2 * after.points < 7 * before.dice + 2 * before.points
