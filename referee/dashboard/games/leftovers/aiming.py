"""A target is picked: the likeliest attacker stands ready, and its first die starts the fight."""

import htpy as h
from htpy import Node

from referee.core.moves import Move
from referee.core.odds import percent
from referee.core.tabletop import Tabletop
from referee.dashboard.games.leftovers.focus import LOOK, Focus
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, dice_pad
from referee.games.leftovers import fridge
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.risks import risks
from referee.games.leftovers.rolls import is_settled
from referee.games.leftovers.state import Food
from referee.text import Message, _

_LISTED = 2
_RISKS = (Message("Win it"), Message("Keep it"), Message("Lose yours"))


def _real_dice(focus: Focus, attacker: Food, target: Food) -> int:
    """A secret food's true defence must have no say in what is shown."""
    state = focus.state
    is_foregone = not target.veiled and is_settled(
        attack_on(state, attacker, target), state.rules.kept_sixes
    )
    is_needless = is_foregone or focus.scene.tabletop is Tabletop.SCREEN
    return 0 if is_needless else attacker.strength.offence.dice


def heading(focus: Focus, attacker: Food, target: Food) -> str:
    if not (dice := _real_dice(focus, attacker, target)):
        return _("Attack with {attacker}?", attacker=fridge.name_of(focus.state, attacker))
    if dice > 1:
        return _(
            "Attack with {attacker}: tap its first roll.",
            attacker=fridge.name_of(focus.state, attacker),
        )
    return _(
        "Attack with {attacker}: tap its roll.", attacker=fridge.name_of(focus.state, attacker)
    )


def attackers(focus: Focus, attacker: Food, target: Food) -> Node:
    """Any other is chosen by tapping it in the fridge."""
    listed = focus.attackers[:_LISTED]
    if attacker not in listed:
        listed = [*listed[:-1], attacker]
    return h.div(".attackers", role="group", aria_label=_("The attacker"))[
        h.div(aria_hidden="true")[h.span, [h.small[risk] for risk in _RISKS]],
        [_attacker(focus, food, target, food is attacker) for food in listed],
    ]


def _attacker(focus: Focus, food: Food, target: Food, is_chosen: bool) -> Node:
    found = risks(focus.state, food, target)
    odds = ["?" if each is None else percent(each) + "?" * target.veiled for each in found]
    cells = [h.b[odds[0]], h.b[odds[1]], h.b(class_={"risky": bool(found.lose)})[odds[2]]]
    name, (win, keep, lose) = fridge.name_of(focus.state, food), odds
    spoken = _(
        "Use {food}: win it {win}, keep it {keep}, lose yours {lose}",
        food=name,
        win=win,
        keep=keep,
        lose=lose,
    )
    action = taps.pick(LOOK, target.id, food.id)
    return button([h.span[name], cells], action, "attacker", name=spoken, pressed=is_chosen)


def first_die(focus: Focus, attacker: Food, target: Food) -> Node:
    if not _real_dice(focus, attacker, target):
        return None
    return dice_pad(_("Attack: the die shows"), Move("attack", (attacker.id, target.id)))
