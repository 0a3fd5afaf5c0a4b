"""How each player stands: the race to the target, the bank, places and actions."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.pieces import stat
from referee.dashboard.parts.parts import die_face
from referee.dashboard.parts.regions import region
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Build, State
from referee.games.leftovers.turns import actions_for
from referee.games.leftovers.winning import PLACES_TO_WIN
from referee.games.leftovers.wording import capital
from referee.text import _


def summary(state: State, seat: int) -> Node:
    player, target = state.players[seat], state.rules.target
    if player.left or player.out:
        return h.div(".standing.soft")[_("Has left") if player.left else _("Out: plays the couple")]
    if not state.round:
        return h.div(".standing")[_setting_up(state, seat)]
    held = list(fridge.controllers(state).values()).count(seat)
    is_turn = seat == state.turn
    actions = state.actions if is_turn else actions_for(player.foods, state.rules.round_down)
    shown = None if state.outcome else actions
    return region("standing", _standing, player.active, target, player.bank, held, shown, is_turn)


def _standing(
    active: int, target: int, bank: int, held: int, actions: int | None, is_turn: bool
) -> Node:
    """`actions` are those left, or else those that the player's next turn would bring."""
    race = (
        _("{points} short of {target}", points=target - active, target=target)
        if active < target
        else _("Reached {target}", target=target)
    )
    return h.div(".standing")[
        h.div(".gauge", style=f"--full:{min(1, active / target):.0%}")[race],
        h.div(".tally")[
            stat("points", [h.span(".unseen")[_("banked:"), " "], h.b[bank]]),
            h.span(class_={"close": held >= PLACES_TO_WIN - 1})[
                _("{held}/{places} places", held=held, places=PLACES_TO_WIN)
            ],
            actions is not None
            and h.span(class_="left" if is_turn else "soft")[
                _("{n:# action|# actions}", n=actions),
                is_turn and h.span(".unseen")[" ", _("left", "of actions")],
            ],
        ],
    ]


def _setting_up(state: State, seat: int) -> Node:
    player = state.players[seat]
    shelf = capital(fridge.place_name(state, state.order.index(seat))) if state.order else ""
    doing = _("Army ready") if player.ready or player.side else _("Choosing an army…")
    return [
        h.div(".tally.seating")[h.span[[die_face(face) for face in player.rolls]], shelf],
        isinstance(state.step, Build) and h.div(class_={"left": player.ready})[doing],
    ]
