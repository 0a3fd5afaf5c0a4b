"""Asking what was served."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.buttons import (
    back,
    card_button,
    foil_buttons,
    grid,
    why_not,
)
from referee.dashboard.games.lunch_rush.pieces import LunchScene, dish_picture, signed
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.screen import Pick
from referee.dashboard.parts.taps import pick, play
from referee.games.lunch_rush.scoring import plate, points
from referee.games.lunch_rush.serving import NO_FOOD
from referee.games.lunch_rush.tables import FOODS
from referee.text import _

_SEVERAL = "several"


def serve(scene: LunchScene, moves: Sequence[Move]) -> Node:
    rules = scene.state.rules
    meals = {move.numbers(len(move.args)): move for move in moves if move.kind == "serve"}
    larger = {meal: move for meal, move in meals.items() if len(meal) > 1 or meal[0] not in FOODS}
    if larger and rules.any_meal and scene.pick[:1] == (_SEVERAL,):
        return _fill_a_tray(scene, meals) if rules.full else [_listed("totals", larger), back()]
    if larger and rules.any_meal:
        several: Node = button(
            _("Several cards…") if rules.full else _("More than 6…"), pick(_SEVERAL)
        )
    elif rules.full:
        several = bool(larger) and _listed("sums", larger)
    else:
        several = h.small(".soft")[_("For several cards, tap their total.")]
    dishes = [_dish(scene, (size,), meals.get((size,))) for size in FOODS]
    unfed = [_("No food"), h.small[_worth(scene, ())]]
    return [
        grid("cards", dishes),
        several,
        grid("list", NO_FOOD in moves and button(unfed, play(NO_FOOD)), foil_buttons(scene, moves)),
    ]


def _worth(scene: LunchScene, meal: tuple[int, ...]) -> str:
    return signed(points(scene.state.rules, scene.state.customer._replace(meal=meal)))


def _dish(scene: LunchScene, meal: tuple[int, ...], move: Move | None, picks: Pick = ()) -> Node:
    """The button for the last dish of this meal."""
    state, size = scene.state, meal[-1]
    worth = _worth(scene, meal) if move or picks else why_not(state, state.holder, size)
    if scene.pick[:1] == (_SEVERAL,):
        name = _("Add {size}: {worth}", size=size, worth=worth)
    else:
        name = _("Serve {size}: {worth}", size=size, worth=worth)
    art = dish_picture(state.rules, state.holder, size)
    return card_button(
        str(size), art, worth, name, play(move) if move else pick(*picks) if picks else None
    )


def _listed(css: str, meals: dict[tuple[int, ...], Move]) -> Node:
    return grid(css, [button(plate(meal), play(move)) for meal, move in meals.items()])


def _fill_a_tray(scene: LunchScene, meals: dict[tuple[int, ...], Move]) -> Node:
    """Any combination may be served, and there are too many to list."""

    def move_for(dishes: tuple[int, ...]) -> Move | None:
        return meals.get(tuple(sorted(dishes, reverse=True)))

    tray = tuple(size for size in scene.pick[1:] if isinstance(size, int))
    move = move_for(tray)
    tray = tray if move else ()
    more = [(*tray, size) for size in FOODS]
    return [
        grid("cards", [_dish(scene, m, None, (_SEVERAL, *m) if move_for(m) else ()) for m in more]),
        button(
            _("Serve {meal}", meal=plate(tray)) if move else _("Tap each card"),
            move and play(move),
            "primary",
        ),
        back(),
    ]
