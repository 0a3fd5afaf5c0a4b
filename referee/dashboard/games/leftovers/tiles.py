"""One item in the fridge, and what tapping it does."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers.figures import figure_of
from referee.dashboard.games.leftovers.focus import LOOK, SPEND, Focus
from referee.dashboard.games.leftovers.pieces import guessed, short_dice, slot_spot
from referee.dashboard.parts import taps
from referee.dashboard.parts.moments import spot
from referee.dashboard.parts.pictures import small
from referee.dashboard.parts.regions import Region, piece, region
from referee.games.leftovers import fridge
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.state import FRESH, Fight, Food, Splash


class _Use(NamedTuple):
    """What a tap on a tile does."""

    tap: taps.Action
    verb: str = ""
    odds: str = ""
    css: str = ""


def tiles(focus: Focus, foods: list[Food]) -> list[Region]:
    """One for each slot, as far as the last that is filled."""
    state, marked, slots = focus.state, _marked(focus), list[Region]()
    for food in foods:
        slots += [region(str(slot), _gap) for slot in range(len(slots) + 1, food.number)]
        owner = state.players[food.owner].name if food.owner != FRESH else ""
        face = piece("face", _face, state.rules.content, food, fridge.is_butter(state, food))
        about = food, owner, fridge.where(state, food), _use(focus, food), food.id in marked
        slots.append(region(str(food.number), _tile, face, *about))
    return slots


def _gap() -> Node:
    return h.span(".gap")


def _marked(focus: Focus) -> tuple[int | str, ...]:
    """The foods that the panel is talking about."""
    step = focus.state.step
    if focus.scene.suggestion and step is None:
        move = focus.scene.suggestion.move
        return move.args if move.kind == "attack" else move.args[:1]
    if focus.food:
        return (focus.food.id, focus.attacker.id) if focus.attacker else (focus.food.id,)
    if isinstance(step, Fight | Splash):
        return step.food, step.target
    return (getattr(step, "food", -1),)


def _use(focus: Focus, food: Food) -> _Use:
    def aimed(action: taps.Action, verb: str, attacker: Food, target: Food) -> _Use:
        odds = focus.odds(attacker, target)
        css = "target likely" if focus.chance(attacker, target) * 2 >= 1 else "target"
        return _Use(action, f"{verb}, {odds} to win: ", odds, css)

    if picked := focus.picked_to(LOOK):
        if Move("attack", (picked.id, food.id)) in focus.legal:
            return aimed(taps.pick(LOOK, food.id, picked.id), "Aim", picked, food)
        if focus.attacker and food.owner == focus.attacker.owner:
            return aimed(taps.pick(LOOK, picked.id, food.id), "Choose", food, picked)
    if food.owner == FRESH and (explore := Move("explore", (food.id,))) in focus.legal:
        return _Use(taps.play(explore), "Explore: ")
    if food is focus.food:
        return _Use(taps.pick())
    only_spends = not focus.state.actions and food.id in focus.buyers
    return _Use(taps.pick(SPEND if only_spends else LOOK, food.id))


def _tile(face: Region, food: Food, owner: str, where: str, use: _Use, is_marked: bool) -> Node:
    side = f"s{food.owner}" if owner else "fresh" if food.group else "tub"
    css = ["food", side, food.tired > 0 and "tired", use.css, is_marked and "marked"]
    label = use.verb + _described(food, owner, where)
    return h.button(use.tap, spot(slot_spot(food)), class_=css, aria_label=label)[
        face,
        use.odds and h.em[use.odds],
    ]


def _face(content: LeftoversContent, food: Food, is_butter: bool) -> Node:
    name = food.name
    if food.veiled:
        name = f"{food.group}{'?' * (food.shown is None)}" if food.group else "secret"
    offence, defence = short_dice(food)
    return [
        small(figure_of(content, food, is_butter)),
        h.u[food.number],
        name and h.b[h.span[name]],
        food.group and h.small[food.owner != FRESH and h.i(".o")[offence], h.i(".d")[defence]],
    ]


def _described(food: Food, owner: str, where: str) -> str:
    strength = food.strength
    if not food.group:
        return f"{owner}’s secret food, {where}" if owner else f"unexplored food, {where}"
    if not owner:
        return f"{food.name}, fresh {food.group}, {where}, defence {strength.defence}"
    what = f"{food.name}, {owner}’s {fridge.stage(food).capitalize()} worth {strength.value}"
    offence = defence = seen = ""
    if food.veiled:
        what, seen = f"{owner}’s {food.group}, as far as you know", "last seen as "
        offence, defence = ("guessed as " if is_guess else seen for is_guess in guessed(food))
    splash = f", splash {seen}{strength.splash}" if strength.splash else ""
    dice = f"offence {offence}{strength.offence}, defence {defence}{strength.defence}{splash}"
    return f"{what}, {where}, {dice}{', tired' if food.tired else ''}"
