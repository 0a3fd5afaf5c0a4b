"""What the board shows while the players roll for shelves."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.cards import FRESH_COLOUR
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.leftovers.state import State
from referee.games.leftovers.winning import PLACES_TO_WIN
from referee.text import _


def opening(state: State) -> Node:
    return h.div(".opening.rays", style=colours(FRESH_COLOUR))[
        h.div[picture("leftovers/couple"), picture("leftovers/fridge")],
        h.p[
            h.b[_("Three ways to win.")],
            " ",
            _(
                "Own foods worth {target} points, control {places} places, or be the last army "
                "left.",
                target=state.rules.target,
                places=PLACES_TO_WIN,
            ),
        ],
    ]
