"""Everything that this device may know about one food."""

import htpy as h
from htpy import Node

from referee.core.words import listed
from referee.dashboard.frame.parts import colours
from referee.dashboard.frame.pictures import picture
from referee.dashboard.leftovers.pieces import LeftoversScene, name_of, picture_of, stat, stats
from referee.games.leftovers import fridge
from referee.games.leftovers.fighting import divisor
from referee.games.leftovers.state import FRESH, Food, State

FRESH_COLOUR = "#14808a"


def portrait(scene: LeftoversScene, food: Food) -> Node:
    colour = FRESH_COLOUR if food.owner == FRESH else scene.standings[food.owner].colour
    image = picture(picture_of(scene.state, food), scene.content)
    return h.div(".portrait.rays", style=colours(colour))[image]


def food_card(scene: LeftoversScene, food: Food) -> Node:
    state = scene.state
    qualities = [f"VERY {name}" if name in food.very else name for name in food.qualities]
    return h.div(".food-card")[
        portrait(scene, food),
        h.div(".about")[
            h.h3[name_of(state, food)],
            h.p[_kind(state, food)],
            food.group and stats(food.strength),
        ],
        h.div(".notes")[
            bool(qualities) and h.p(".qualities")[[h.span[name] for name in qualities]],
            food.tired > 0 and h.p[stat("tired", _tiredness(food))],
            h.p(".soft")[_notes(state, food)],
        ],
    ]


def _kind(state: State, food: Food) -> str:
    if not food.group:
        return "Unexplored" if food.owner == FRESH else "A secret"
    if food.veiled:
        return f"{'Seen' if food.shown else 'Claims'} to be {food.group}"
    return f"{fridge.stage(food).capitalize()} {food.group}, worth {food.strength.value}"


def _tiredness(food: Food) -> str:
    share = "half" if food.tired == 1 else f"1/{divisor(food.tired)}"
    return f"Attacks at {share} strength"


def _notes(state: State, food: Food) -> str:
    if food.owner == FRESH:
        return "It rolls its sixes again." if food.group else "Explore it to learn its group."
    if food.veiled:
        return "It may be stronger than it looks." if food.group else ""
    rivals = [state.players[seat].name for seat in sorted(food.explored_by - {food.owner})]
    notes = (
        f"Explored by {listed(rivals)}." if rivals else "No rival has explored it.",
        f"Its cover is {food.cover}." if food.cover and state.rules.secret else "",
    )
    return " ".join(filter(None, notes))
