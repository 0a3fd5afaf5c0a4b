"""Everything that this device may know about one food."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.figures import food_figure
from referee.dashboard.games.leftovers.pieces import (
    LeftoversScene,
    guessed,
    short_dice,
    stat,
    stats,
)
from referee.dashboard.parts.parts import colours
from referee.games.leftovers import fridge
from referee.games.leftovers.rolls import divisor
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.wording import FIGURES, kind_of, quality_words
from referee.text import _, term

FRESH_COLOUR = "#14808a"


def colour_of(scene: LeftoversScene, owner: int) -> str:
    return FRESH_COLOUR if owner == FRESH else scene.standings[owner].colour


def portrait(scene: LeftoversScene, food: Food, side: int | None = None) -> Node:
    """In its owner's colour, unless it is fighting for another `side`."""
    colour = colour_of(scene, food.owner if side is None else side)
    return h.div(".portrait.rays", style=colours(colour))[food_figure(scene.state, food)]


def food_card(scene: LeftoversScene, food: Food) -> Node:
    state = scene.state
    qualities = [quality_words(name, name in food.very) for name in food.qualities]
    return h.div(".food-card")[
        portrait(scene, food),
        h.div(".about")[
            h.h3[fridge.name_of(state, food)],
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
    guesses = [FIGURES[what] for what, is_guess in dice.items() if is_guess]
    seen = [FIGURES[what] for what, is_guess in dice.items() if not is_guess]
    unknown = [FIGURES["value"]]
    (seen if food.strength.splash else unknown).append(FIGURES["splash"])
    notes = (
        seen and _("Last seen: {figures}.", figures=seen),
        guesses
        and _("Guessed from plain {group}: {figures}.", group=term(food.group), figures=guesses),
        _("Unknown: {figures}.", figures=unknown),
    )
    return " ".join(note for note in notes if note)


def _kind(state: State, food: Food) -> str:
    if not food.group:
        return _("Unexplored") if food.owner == FRESH else _("A secret")
    if food.veiled:
        return (
            _("Seen to be {group}", group=term(food.group))
            if food.shown
            else _("Claims to be {group}", group=term(food.group))
        )
    return _(
        "{food}, worth {value}",
        food=kind_of(fridge.stage(food), food.group),
        value=food.strength.value,
    )


def _tiredness(food: Food) -> str:
    if food.tired == 1:
        return _("Attacks at half strength")
    return _("Attacks at 1/{n} strength", n=divisor(food.tired))


def _notes(state: State, food: Food) -> str:
    if food.owner == FRESH:
        return _("It rolls its sixes again.") if food.group else _("Explore it to learn its group.")
    if food.veiled:
        return _evidence(food) if food.group else ""
    rivals = [state.players[seat].name for seat in sorted(food.explored_by - {food.owner})]
    notes = (
        _("Explored by {rivals}.", rivals=rivals) if rivals else _("No rival has explored it."),
        _("Its cover is {group}.", group=term(food.cover))
        if food.cover and state.rules.secret
        else "",
    )
    return " ".join(filter(None, notes))
