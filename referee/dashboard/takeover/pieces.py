"""What several parts of the screen show: emblems and odds."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.odds import percent
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.screen import Scene
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.state import State
from referee.games.takeover.tables import Chain

TakeoverScene: TypeAlias = Scene[State, TakeoverContent]


def chain_of(state: State, seat: int) -> Chain:
    return state.content.chain[state.owners[seat].chain]


def emblem(state: State, seat: int) -> Node:
    return picture(chain_of(state, seat).emblem, state.content, "emblem")


@lru_cache(maxsize=256)
def odds_bar(who: str, chance: Fraction, does: str = "wins") -> Markup:
    exact = f"({chance.numerator} in {chance.denominator})" if 0 < chance < 1 else ""
    return Markup(
        h.div(".odds", style=f"--chance:{float(chance):.0%}")[
            h.span(".clip")[who], f" {does} ", h.b[percent(chance)], h.small[f" {exact}"]
        ]
    )
