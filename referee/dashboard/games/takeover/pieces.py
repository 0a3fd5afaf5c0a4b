"""What several parts of the screen show: emblems, pawns and odds."""

from fractions import Fraction
from typing import TypeAlias

import htpy as h
from htpy import Node

from referee.core.odds import percent
from referee.dashboard.parts.pictures import picture
from referee.dashboard.parts.screen import Scene
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.state import Place, State
from referee.games.takeover.tables import Chain
from referee.text import _

TakeoverScene: TypeAlias = Scene[State, TakeoverContent]
_PAWN = "M20 3a16 16 0 0 1 10 28.5L35 45q1 5-4 5H9q-5 0-4-5l5-13.5A16 16 0 0 1 20 3z"


def chain_of(state: State, seat: int) -> Chain:
    return state.content.chain[state.owners[seat].chain]


def emblem(state: State, seat: int) -> Node:
    return picture(chain_of(state, seat).emblem, state.content, "emblem")


def pawn_figure(emblem_address: str) -> Node:
    return h.svg(".figure", viewBox="0 0 40 53")[
        h.path(".halo", d=_PAWN),
        h.path(d=_PAWN),
        h.circle(cx=20, cy=19, r=12),
        h.image(href=emblem_address, x=10, y=9, width=20, height=20),
    ]


def place_spot(place: Place) -> str:
    """For pieces to travel to. A token that stands there is `on-PLACE`."""
    return place if isinstance(place, str) else f"square-{place}"


def odds_bar(who: str, chance: Fraction, label: str = "") -> Node:
    exact = _("({wins} in {tries})", wins=chance.numerator, tries=chance.denominator)
    return h.div(".odds", style=f"--chance:{float(chance):.0%}")[
        h.span(".clip")[who],
        f" {label or _('wins', 'between a name and its odds')} ",
        h.b[percent(chance)],
        h.small[" ", exact if 0 < chance < 1 else None],
    ]
