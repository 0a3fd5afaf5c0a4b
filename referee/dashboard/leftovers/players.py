"""How each player stands: the race to the target, the bank, places and actions."""

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.frame.parts import die_face
from referee.dashboard.leftovers.pieces import stat
from referee.games.leftovers import fridge
from referee.games.leftovers.state import Build, State
from referee.games.leftovers.turns import actions_for
from referee.games.leftovers.winning import PLACES_TO_WIN


def summary(state: State, seat: int) -> Node:
    player, target = state.players[seat], state.rules.target
    if player.left or player.out:
        return h.div(".standing.soft")["Has left" if player.left else "Out: no food left"]
    if not state.round:
        return h.div(".standing")[_setting_up(state, seat)]
    held = list(fridge.controllers(state).values()).count(seat)
    to_go = target - player.active
    return h.div(".standing")[
        h.div(".gauge", style=f"--full:{min(1, player.active / target):.0%}")[
            f"{to_go} short of {target}" if to_go > 0 else f"Reached {target}"
        ],
        h.div(".tally")[
            stat("points", [h.span(".unseen")["banked: "], h.b[player.bank]]),
            h.span(class_={"close": held >= PLACES_TO_WIN - 1})[f"{held}/{PLACES_TO_WIN} places"],
            _actions(state, seat),
        ],
    ]


def _actions(state: State, seat: int) -> Node:
    if state.outcome:
        return None
    if seat == state.turn:
        return h.b(".left")[count(state.actions, "action"), h.span(".unseen")[" left"]]
    coming = actions_for(state.players[seat].foods, state.rules.round_down)
    return h.span(".soft")[count(coming, "action")]


def _setting_up(state: State, seat: int) -> Node:
    player = state.players[seat]
    latest = player.rolls[-1:] if len(player.rolls) % 2 else player.rolls[-2:]
    shelf = fridge.places(state)[state.order.index(seat)].capitalize() if state.order else ""
    doing = "Army ready" if player.ready or player.side else "Choosing an army…"
    return [
        h.div(".tally.rolls")[h.span[[die_face(face) for face in latest]], shelf],
        isinstance(state.step, Build) and h.div(class_={"left": player.ready})[doing],
    ]
