"""What the board shows while the players roll for shelves."""

import htpy as h
from htpy import Node

from referee.dashboard.games.leftovers.cards import FRESH_COLOUR
from referee.dashboard.parts.parts import colours
from referee.dashboard.parts.pictures import picture
from referee.games.leftovers.state import State
from referee.games.leftovers.winning import PLACES_TO_WIN


def opening(state: State) -> Node:
    return h.div(".opening.rays", style=colours(FRESH_COLOUR))[
        h.div[picture("leftovers/couple"), picture("leftovers/fridge")],
        h.p[
            h.b["Three ways to win. "],
            f"Own foods worth {state.rules.target} points, control {PLACES_TO_WIN} places, "
            "or be the last army left.",
        ],
    ]
