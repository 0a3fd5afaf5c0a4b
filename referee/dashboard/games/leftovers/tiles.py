"""One item in the fridge, and what tapping it does."""

from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.core.recent import Recent
from referee.dashboard.games.leftovers.figures import food_figure
from referee.dashboard.games.leftovers.focus import LOOK, SPEND, Focus
from referee.dashboard.games.leftovers.pieces import guessed, short_dice, slot_spot
from referee.dashboard.parts import taps
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Fight, Food, Splash, State


class _Use(NamedTuple):
    """What a tap on a tile does."""

    tap: str
    verb: str = ""
    odds: str = ""
    css: str = ""


class _Look(NamedTuple):
    """The part of a tile that does not depend on what is picked."""

    css: str
    label: str
    spot: str
    body: Markup


_TILE = Markup('<button class="{}" data-tap="{}" data-spot="{}" aria-label="{}{}">{}{}</button>')
_GAP = Markup('<span class="gap" aria-hidden="true"><u>{}</u></span>')
_looks = Recent[int, tuple[Food, str, _Look]](2048)
"""Each keeps its food alive, so that its id is not used again."""
_ODDS = Markup("<em>{}</em>")


def tiles(focus: Focus, foods: list[Food]) -> Markup:
    """One for each slot, as far as the last that is filled."""
    state, marked, drawn = focus.state, _marked(focus), list[Markup]()
    for food in foods:
        drawn += [_GAP.format(slot) for slot in range(len(drawn) + 1, food.number)]
        drawn.append(_tile(_known_look(state, food), _use(focus, food), food.id in marked))
    return Markup("".join(drawn))


def _known_look(state: State, food: Food) -> _Look:
    """A food that has not changed is the very same object, from one move to the next."""
    owner = state.players[food.owner].name if food.owner != FRESH else ""
    known = _looks.get(id(food))
    if known is None or known[1] != owner:
        look = _look(food, food_figure(state, food), owner, fridge.where(state, food))
        known = _looks.put(id(food), (food, owner, look))
    return known[2]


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
    def use(action: taps.Action, verb: str = "", odds: str = "", css: str = "") -> _Use:
        return _Use(action["data-tap"], verb, odds, css)

    def aimed(action: taps.Action, verb: str, attacker: Food, target: Food) -> _Use:
        odds = focus.odds(attacker, target)
        css = "target likely" if focus.chance(attacker, target) * 2 >= 1 else "target"
        return use(action, f"{verb}, {odds} to win: ", odds, css)

    if picked := focus.picked_to(LOOK):
        if (attack := Move("attack", (picked.id, food.id))) in focus.legal:
            return aimed(taps.play(attack), "Attack", picked, food)
        if focus.attacker and food.owner == focus.attacker.owner:
            return aimed(taps.pick(LOOK, picked.id, food.id), "Choose", food, picked)
    if food.owner == FRESH and (explore := Move("explore", (food.id,))) in focus.legal:
        return use(taps.play(explore), "Explore: ")
    css = "stranger" if food.id in focus.strangers else ""
    if food is focus.food:
        return use(taps.pick(), css=css)
    only_spends = not focus.state.actions and food.id in focus.buyers
    return use(taps.pick(SPEND if only_spends else LOOK, food.id), css=css)


# Drawing sixty tiles afresh would be most of the cost of a tap, so both halves are kept.
@lru_cache(maxsize=4096)
def _tile(look: _Look, use: _Use, marked: bool) -> Markup:
    css = " ".join(filter(None, (look.css, use.css, "marked" * marked)))
    odds = use.odds and _ODDS.format(use.odds)
    return _TILE.format(css, use.tap, look.spot, use.verb, look.label, look.body, odds)


@lru_cache(maxsize=2048)
def _look(food: Food, figure: Markup, owner: str, where: str) -> _Look:
    side = f"s{food.owner}" if owner else "fresh" if food.group else "tub"
    body = h.fragment[figure, h.u[food.number], side != "tub" and _face(food)]
    css = f"food {side}{' tired' if food.tired else ''}"
    return _Look(css, _described(food, owner, where), slot_spot(food), Markup(body))


def _face(food: Food) -> Node:
    strength = food.strength
    if food.veiled:
        title = f"{food.group}{'?' * (food.shown is None)}" if food.group else "secret"
        rank: Node = _how_known(food)
    else:
        title, rank = food.name, [fridge.stage(food).capitalize(), h.span[f" {strength.value}"]]
    offence, defence = short_dice(food)
    dice = food.group and [food.owner != FRESH and h.i(".o")[offence], h.i(".d")[defence]]
    return [h.b[title], h.small[rank], dice, strength.splash > 0 and h.i(".p")[strength.splash]]


def _how_known(food: Food) -> str:
    if food.shown is None:
        return "claimed" if food.group else "unknown"
    return "part seen" if any(guessed(food)) else "last seen"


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
