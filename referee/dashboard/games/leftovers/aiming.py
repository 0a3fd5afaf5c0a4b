"""A target is picked: the likeliest attacker stands ready, and its first die starts the fight."""

import htpy as h
from htpy import Node

from referee.core.dice import FACES, die
from referee.core.moves import Move
from referee.dashboard.games.leftovers.focus import LOOK, Focus
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, die_face
from referee.games.leftovers.state import Food

_LISTED = 2


def heading(attacker: Food) -> str:
    if not (dice := attacker.strength.offence.dice):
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


def first_die(attacker: Food, target: Food) -> Node:
    if not attacker.strength.offence.dice:
        return None
    attack = Move("attack", (attacker.id, target.id))
    faces = [h.button(taps.play(attack, die(face)))[die_face(face)] for face in FACES]
    return h.div(".dice-pad", role="group", aria_label="Attack: the die shows")[faces]
