"""Everything that this device may know about one food."""

import htpy as h
from htpy import Node

from referee.core.words import listed
from referee.dashboard.games.leftovers.figures import food_figure
from referee.dashboard.games.leftovers.pieces import (
    LeftoversScene,
    guessed,
    name_of,
    short_dice,
    stat,
    stats,
)
from referee.dashboard.parts.parts import colours
from referee.games.leftovers import fridge
from referee.games.leftovers.rolls import divisor
from referee.games.leftovers.state import FRESH, Food, State

FRESH_COLOUR = "#14808a"


def colour_of(scene: LeftoversScene, owner: int) -> str:
    return FRESH_COLOUR if owner == FRESH else scene.standings[owner].colour


def portrait(scene: LeftoversScene, food: Food, side: int | None = None) -> Node:
    """In its owner's colour, unless it is fighting for another `side`."""
    colour = colour_of(scene, food.owner if side is None else side)
    return h.div(".portrait.rays", style=colours(colour))[food_figure(scene.state, food)]


def food_card(scene: LeftoversScene, food: Food) -> Node:
    state = scene.state
    qualities = [f"VERY {name}" if name in food.very else name for name in food.qualities]
    return h.div(".food-card")[
        portrait(scene, food),
        h.div(".about")[
            h.h3[name_of(state, food)],
            h.p[_kind(state, food), " ", h.span(".slot")[fridge.where(state, food)]],
            food.group and (_glimpsed(food) if food.veiled else stats(food.strength)),
        ],
        h.div(".notes")[
            bool(qualities) and h.p(".qualities")[[h.span[name] for name in qualities]],
            food.tired > 0 and h.p[stat("tired", _tiredness(food))],
            h.p(".soft")[_notes(state, food)],
        ],
    ]


def _glimpsed(food: Food) -> Node:
    offence, defence = short_dice(food)
    splash = food.strength.splash or "?"
    return h.span(".stats")[
        stat("offence", offence), stat("defence", defence), stat("splash", splash)
    ]


def _evidence(food: Food) -> str:
    """Which of a secret food's figures were seen, which are guesses, and which are unknown."""
    dice = dict(zip(("offence", "defence"), guessed(food), strict=True))
    guesses = [what for what, is_guess in dice.items() if is_guess]
    seen, unknown = [what for what in dice if what not in guesses], ["value"]
    (seen if food.strength.splash else unknown).append("splash")
    notes = (
        seen and f"Last seen: {listed(seen)}.",
        guesses and f"Guessed from plain {food.group}: {listed(guesses)}.",
        f"Unknown: {listed(unknown)}.",
    )
    return " ".join(note for note in notes if note)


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
        return _evidence(food) if food.group else ""
    rivals = [state.players[seat].name for seat in sorted(food.explored_by - {food.owner})]
    notes = (
        f"Explored by {listed(rivals)}." if rivals else "No rival has explored it.",
        f"Its cover is {food.cover}." if food.cover and state.rules.secret else "",
    )
    return " ".join(filter(None, notes))
