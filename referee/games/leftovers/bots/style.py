"""What a bot cares about, and the plans that it weighs. Every score is in points."""

from functools import lru_cache
from typing import NamedTuple

from referee.core.moves import Move
from referee.games.leftovers.odds import chance_of
from referee.games.leftovers.strength import Dice


class Style(NamedTuple):
    spite: float
    """What a point taken from a lone rival is worth, beside the point gained."""
    caution: float
    """How much a point that might be lost weighs."""
    patience: float
    """How much of what a rest restores is worth waiting for."""
    thrift: float
    """What is gained by leaving a point in the bank, where no rival can take it."""
    nerve: float
    """The worst throw-out chance that it takes by choice."""
    territory: float
    """How much a step towards three places counts, beside a step towards the target."""


SENSIBLE = Style(spite=2.0, caution=0.6, patience=0.5, thrift=0.28, nerve=1 / 3, territory=0.55)
BOLD = Style(spite=2.5, caution=0.3, patience=0.3, thrift=-0.1, nerve=1 / 2, territory=1.0)


SURE_WIN = 1000.0
RESTLESS_FROM = 20
"""From this round a bot fears nothing, or two careful ones might wait and hide for ever."""


def restless(style: Style) -> Style:
    return style._replace(caution=0, thrift=-0.1, nerve=1 / 2)


class Plan(NamedTuple):
    score: float
    move: Move


@lru_cache(maxsize=1 << 15)
def odds(
    offence: Dice,
    defence: Dice,
    halvings: int = 0,
    bonus: int = 0,
    fresh: bool = False,
    kept_sixes: bool = False,
    splash: int = 0,
) -> float:
    return float(chance_of(offence, defence, halvings, bonus, fresh, kept_sixes, splash))


def punch(dice: Dice) -> float:
    """The average total."""
    return 3.5 * dice.dice + dice.points
