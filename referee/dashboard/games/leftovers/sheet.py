"""A player's own army on one sheet, to read in private or to print (ML35)."""

import htpy as h
from htpy import Node

from referee.core.words import count
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design, cost_of, preset
from referee.games.leftovers.rolls import divisor
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.state import Build, Food, State
from referee.games.leftovers.strength import Strength, strength_of
from referee.games.leftovers.tables import ARMY_POINTS

_COLUMNS = ("Offence", "Defence", "Splash", "Value", "Tired")


def sheet(scene: LeftoversScene) -> Node:
    state, seat = scene.state, scene.viewer
    if seat is None or not state.rules.secret:
        return None
    player = state.players[seat]
    if waiting := _yet_to_deploy(state, seat):
        active = cost_of(scene.content, waiting)
        bank, shelf = ARMY_POINTS - active, fridge.places(state)[state.order.index(seat)]
        entries = [
            _entry(food, shelf, strength_of(scene.content, food.group, food.qualities))
            for food in waiting
        ]
    else:
        active, bank = player.active, player.bank
        foods = sorted(fridge.foods_of(state, seat), key=lambda food: (food.place, food.number))
        entries = [
            _entry(food, fridge.where(state, food), food.strength, food.very, food.tired)
            for food in foods
        ]
    head = h.thead[h.tr[[h.th(scope="col")[column] for column in _COLUMNS]]]
    return h.div(".army-sheet")[
        h.h3[f"{player.name}’s army"],
        h.p[f"{count(len(entries), 'food')} · {active} active points · {bank} banked"],
        h.table[head, entries] if entries else None,
    ]


def _yet_to_deploy(state: State, seat: int) -> tuple[Design, ...]:
    player = state.players[seat]
    if not isinstance(state.step, Build) or player.left:
        return ()
    if player.side and not player.army:
        return preset(state.rules.content, player.side, room_for(state, seat))
    return player.army


def _entry(
    food: Food | Design, where: str, strength: Strength, very: tuple[str, ...] = (), tired: int = 0
) -> Node:
    """Two rows, since ten columns would not fit a phone."""
    qualities = ", ".join(f"VERY {name}" if name in very else name for name in food.qualities)
    figures = (
        strength.offence.short,
        strength.defence.short,
        strength.splash,
        strength.value,
        f"÷ {divisor(tired)}" if tired else "no",
    )
    return h.tbody[
        h.tr[
            h.th(scope="rowgroup", colspan=len(_COLUMNS))[
                h.div[h.b[food.name], h.span[where.capitalize()]],
                h.p[
                    f"{food.group.capitalize()}, cover: {food.cover or 'random'}. ",
                    h.i[qualities or "no qualities"],
                ],
            ]
        ],
        h.tr[[h.td[figure] for figure in figures]],
    ]
