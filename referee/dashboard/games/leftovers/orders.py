"""What the player whose turn it is can do with, or to, the food that they picked."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.dashboard.games.leftovers import aiming
from referee.dashboard.games.leftovers.cards import food_card
from referee.dashboard.games.leftovers.focus import COVER, LOOK, RENAME, SHUFFLE, SPEND, Focus
from referee.dashboard.games.leftovers.naming import keyboard
from referee.dashboard.games.leftovers.shop import shop
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Food
from referee.games.leftovers.turns import END
from referee.text import Message, _, term

_SHUFFLING = Message("For an action, it can join a food of yours or take an empty place.")
_HIDING = Message("It can also stay where it is. Either way, rivals must explore it again.")


def heading(focus: Focus, food: Food) -> str:
    name = fridge.name_of(focus.state, food)
    if focus.shopping:
        return _(
            "Spend up to {bank} on {food}.", bank=focus.state.players[food.owner].bank, food=name
        )
    if focus.shuffles:
        return _("Tap the place to shuffle {food} to.", food=name)
    if focus.picked_to(COVER) and _may_cover(focus, food):
        return _("What does {food} pass for?", food=name)
    if focus.picked_to(RENAME) and _may_rename(focus, food):
        return _("Rename {food}.", food=name)
    if focus.picked_to(LOOK) and focus.moves_of(food, "attack"):
        return _("Tap a target. Each shows your chance to win.")
    return aiming.heading(focus, focus.attacker, food) if focus.attacker else ""


def orders(focus: Focus, food: Food) -> Node:
    back = button(_("Back"), taps.pick(LOOK, food.id))
    if focus.shopping:
        done = None if focus.state.actions else button(_("End turn"), taps.play(END), "primary")
        return shop(focus, food, _free(focus, food), button(_("Back"), taps.pick()), done)
    if focus.shuffles:
        return [h.p(".hint")[_SHUFFLING, focus.state.rules.shuffle_hides and [" ", _HIDING]], back]
    if focus.picked_to(COVER) and _may_cover(focus, food):
        covers = [
            button(
                term(group), taps.play(Move("cover", (food.id, group))), pressed=group == food.cover
            )
            for group in focus.scene.content.group
        ]
        return [h.p(".soft.hint")[_bluff(food)], h.div(".orders")[covers, back]]
    if focus.picked_to(RENAME) and _may_rename(focus, food):
        return keyboard(focus.scene.content, food, back)
    advice = _advice(focus, food)
    attacker = focus.attacker
    return [
        food_card(focus.scene, food),
        advice and h.p(".hint")[advice],
        attacker
        and [aiming.attackers(focus, attacker, food), aiming.first_die(focus, attacker, food)],
        _menu(focus, food),
    ]


def _may_cover(focus: Focus, food: Food) -> bool:
    return focus.state.rules.secret and food.owner == focus.state.turn


def _may_rename(focus: Focus, food: Food) -> bool:
    return bool(food.name) and food.owner in (FRESH, focus.state.turn)


def _bluff(food: Food) -> str:
    if (score := food.strength.defence_score) < 2:
        return _("It needs 2 defence points from qualities before it can bluff.")
    return _("An explorer who rolls under {score} is shown the cover.", score=score)


def _advice(focus: Focus, food: Food) -> str:
    """What stands in the way of a fight, or is easily missed before one."""
    state = focus.state
    if not state.actions:
        return ""
    if food.owner == state.turn:
        targets = [state.foods[int(move.args[1])] for move in focus.moves_of(food, "attack")]
        if not targets:
            return _("Nothing to attack yet: explore first.")
        is_guess = any(target.veiled for target in targets)
        return _("Odds with a ? rest on a defence guessed or last seen.") if is_guess else ""
    if food.owner == FRESH or state.turn in food.explored_by:
        return ""
    if Move("explore", (food.id,)) in focus.legal:
        return _("Explore it before you can attack it.")
    return _("First explore the {place}’s fresh food.", place=fridge.place_name(state, food.place))


def _menu(focus: Focus, food: Food) -> Node:
    explore = Move("explore", (food.id,))
    attack = focus.attacker and Move("attack", (focus.attacker.id, food.id))
    return h.div(".orders")[
        attack and button(_("Attack"), taps.play(attack), "primary"),
        explore in focus.legal and button(_("Explore it"), taps.play(explore), "primary"),
        food.id in focus.buyers and button(_("Spend"), taps.pick(SPEND, food.id)),
        bool(focus.moves_of(food, "shuffle")) and button(_("Shuffle"), taps.pick(SHUFFLE, food.id)),
        _free(focus, food),
        button(_("Back"), taps.pick()),
    ]


def _free(focus: Focus, food: Food) -> Node:
    """What costs neither an action nor points."""
    return [
        _may_cover(focus, food) and button(_("Cover"), taps.pick(COVER, food.id)),
        _may_rename(focus, food) and button(_("Rename"), taps.pick(RENAME, food.id)),
    ]
