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
from referee.games.leftovers.names import called
from referee.games.leftovers.state import FRESH, Fight, Food, Splash
from referee.games.leftovers.wording import FIGURES, STAGES
from referee.text import Text, _, term


class _Use(NamedTuple):
    """What a tap on a tile does."""

    tap: taps.Action
    verb: str = ""
    """Spoken before the food."""
    odds: str = ""
    css: str = ""


def tiles(focus: Focus, foods: list[Food]) -> list[Region]:
    """One for each slot, as far as the last that is filled."""
    state, marked, slots = focus.state, _marked(focus), list[Region]()
    for food in foods:
        slots += [region(str(slot), _gap) for slot in range(len(slots) + 1, food.number)]
        owner = state.players[food.owner].name if food.owner != FRESH else ""
        face = piece("face", _face, state.rules.content, food, fridge.is_butter(state, food))
        about = (
            state.rules.content,
            food,
            owner,
            str(fridge.where(state, food)),
            _use(focus, food),
            food.id in marked,
        )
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
        return _Use(action, _("{button}, {chance} to win:", button=verb, chance=odds), odds, css)

    if picked := focus.picked_to(LOOK):
        if Move("attack", (picked.id, food.id)) in focus.legal:
            return aimed(taps.pick(LOOK, food.id, picked.id), _("Aim"), picked, food)
        if focus.attacker and food.owner == focus.attacker.owner:
            return aimed(taps.pick(LOOK, picked.id, food.id), _("Choose"), food, picked)
    if food.owner == FRESH and (explore := Move("explore", (food.id,))) in focus.legal:
        return _Use(taps.play(explore), _("Explore:"))
    if food is focus.food:
        return _Use(taps.pick())
    only_spends = not focus.state.actions and food.id in focus.buyers
    return _Use(taps.pick(SPEND if only_spends else LOOK, food.id))


def _tile(
    face: Region,
    content: LeftoversContent,
    food: Food,
    owner: str,
    where: str,
    use: _Use,
    is_marked: bool,
) -> Node:
    side = f"s{food.owner}" if owner else "fresh" if food.group else "tub"
    css = ["food", side, food.tired > 0 and "tired", use.css, is_marked and "marked"]
    label = f"{use.verb} {_described(content, food, owner, where)}".lstrip()
    return h.button(use.tap, spot(slot_spot(food)), class_=css, aria_label=label)[
        face,
        use.odds and h.em[use.odds],
    ]


def _face(content: LeftoversContent, food: Food, is_butter: bool) -> Node:
    name = called(content, food.name)
    if food.veiled:
        name = f"{term(food.group)}{'?' * (food.shown is None)}" if food.group else _("secret")
    offence, defence = short_dice(food)
    return [
        small(figure_of(content, food, is_butter)),
        h.u[food.number],
        name and h.b[h.span[name]],
        food.group and h.small[food.owner != FRESH and h.i(".o")[offence], h.i(".d")[defence]],
    ]


def _described(content: LeftoversContent, food: Food, owner: str, slot: str) -> str:
    """A list of facts, for a screen reader."""
    name, strength = called(content, food.name), food.strength
    if not food.group:
        return (
            _("{name}’s secret food, {slot}", name=owner, slot=slot)
            if owner
            else _("unexplored food, {slot}", slot=slot)
        )
    if not owner:
        return _(
            "{food}, fresh {group}, {slot}, defence {dice}",
            food=name,
            group=term(food.group),
            slot=slot,
            dice=strength.defence.words,
        )
    if food.veiled:
        what = _("{name}’s {group}, as far as you know", name=owner, group=term(food.group))
    else:
        what = _(
            "{food}, {name}’s {stage} worth {value}",
            food=name,
            name=owner,
            stage=STAGES[fridge.stage(food)],
            value=strength.value,
        )
    guesses = guessed(food)
    facts = (
        what,
        slot,
        _figure(food, "offence", strength.offence.words, guesses[0]),
        _figure(food, "defence", strength.defence.words, guesses[1]),
        _figure(food, "splash", str(strength.splash)) if strength.splash else "",
        _("tired") if food.tired else "",
    )
    return ", ".join(filter(None, facts))


def _figure(food: Food, what: str, dice: Text, is_guess: bool = False) -> str:
    figure = FIGURES[what]
    if is_guess:
        return _("{figure} guessed as {dice}", figure=figure, dice=dice)
    return (
        _("{figure} last seen as {dice}", figure=figure, dice=dice)
        if food.veiled
        else f"{figure} {dice}"
    )
