"""A target is picked: the likeliest attacker stands ready, and its first die starts the fight."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.dashboard.games.leftovers.focus import LOOK, Focus
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, dice_pad
from referee.games.leftovers.state import Food

_LISTED = 2


def _real_dice(focus: Focus, attacker: Food) -> int:
    return 0 if focus.scene.tabletop is Tabletop.SCREEN else attacker.strength.offence.dice


def heading(focus: Focus, attacker: Food) -> str:
    if not (dice := _real_dice(focus, attacker)):
        return f"Attack with {attacker.name}?"
    return f"Attack with {attacker.name}: tap its {'first ' * (dice > 1)}roll."


def attackers(focus: Focus, attacker: Food, target: Food) -> Node:
    """Any other is chosen by tapping it in the fridge."""
    listed = focus.attackers[:_LISTED]
    if attacker not in listed:
        listed = [*listed[:-1], attacker]
    return h.div(".attackers", role="group", aria_label="The attacker")[
        (
            button(
                [h.span[h.span(".unseen")["Use "], food.name], h.b[focus.odds(food, target)]],
                taps.pick(LOOK, target.id, food.id),
                "attacker",
                pressed=food is attacker,
            )
            for food in listed
        )
    ]


def first_die(focus: Focus, attacker: Food, target: Food) -> Node:
    if not _real_dice(focus, attacker):
        return None
    return dice_pad("Attack: the die shows", Move("attack", (attacker.id, target.id)))
