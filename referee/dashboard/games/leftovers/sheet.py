"""A player's own army on one sheet, to read in private or to print (ML35)."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.games.leftovers import fridge
from referee.games.leftovers.designs import Design, cost_of, preset
from referee.games.leftovers.names import called
from referee.games.leftovers.rolls import divisor
from referee.games.leftovers.setting_up import room_for
from referee.games.leftovers.state import Build, Food, State
from referee.games.leftovers.strength import Strength, strength_of
from referee.games.leftovers.tables import ARMY_POINTS, Tables
from referee.games.leftovers.wording import capital, quality_words
from referee.text import Message, Text, _, term

_COLUMNS = (
    Message("Offence"),
    Message("Defence"),
    Message("Splash"),
    Message("Value"),
    Message("Tired"),
)


def sheet(scene: LeftoversScene) -> Node:
    state, seat = scene.state, scene.viewer
    if seat is None or not state.rules.secret:
        return None
    player = state.players[seat]
    if waiting := _yet_to_deploy(state, seat):
        active = cost_of(scene.content, waiting)
        bank, shelf = ARMY_POINTS - active, fridge.place_name(state, state.order.index(seat))
        entries = [
            _entry(
                scene.content, food, shelf, strength_of(scene.content, food.group, food.qualities)
            )
            for food in waiting
        ]
    else:
        active, bank = player.active, player.bank
        foods = sorted(fridge.foods_of(state, seat), key=lambda food: (food.place, food.number))
        entries = [
            _entry(
                scene.content, food, fridge.where(state, food), food.strength, food.very, food.tired
            )
            for food in foods
        ]
    head = h.thead[h.tr[[h.th(scope="col")[column] for column in _COLUMNS]]]
    return h.div(".army-sheet")[
        h.h3[_("{name}’s army", name=player.name)],
        h.p[
            _(
                "{foods:# food|# foods} · {active} active points · {bank} banked",
                foods=len(entries),
                active=active,
                bank=bank,
            )
        ],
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
    content: Tables,
    food: Food | Design,
    where: Text,
    strength: Strength,
    very: tuple[str, ...] = (),
    tired: int = 0,
) -> Node:
    """Two rows, since ten columns would not fit a phone."""
    qualities = ", ".join(str(quality_words(name, name in very)) for name in food.qualities)
    cover = term(food.cover) if food.cover else _("random")
    figures = (
        strength.offence.short,
        strength.defence.short,
        strength.splash,
        strength.value,
        f"÷ {divisor(tired)}" if tired else _("no"),
    )
    return h.tbody[
        h.tr[
            h.th(scope="rowgroup", colspan=len(_COLUMNS))[
                h.div[h.b[called(content, food.name)], h.span[capital(where)]],
                h.p[
                    _("{group!c}, cover: {cover}.", group=term(food.group), cover=cover),
                    " ",
                    h.i[qualities or _("no qualities")],
                ],
            ]
        ],
        h.tr[[h.td[figure] for figure in figures]],
    ]
