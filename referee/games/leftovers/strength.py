"""What a food is worth, and what it rolls (ML4, ML13, ML14, ML26)."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from referee.games.leftovers.tables import GAPABLE_FROM, INEDIBLE_FROM, Quality, Tables
from referee.text import Message, _

POINTS_PER_DIE = 5
MOST_POINTS = 14
Stage = Literal["fresh", "scrapable", "gapable", "inedible"]


class Dice(NamedTuple):
    dice: int = 0
    points: int = 0

    def __str__(self) -> str:
        return str(self.words)

    @property
    def words(self) -> Message:
        """ "1 die + 3", "2 dice", "flat 4"."""
        return _in_words(*self)

    @property
    def short(self) -> str:
        """ "1d+3", "2d", "4"."""
        if not self.dice:
            return str(self.points)
        return _("{dice}d", dice=self.dice) + (f"+{self.points}" if self.points else "")


@lru_cache(maxsize=256)
def _in_words(dice: int, points: int) -> Message:
    if not dice:
        return Message("flat {points}", points=points)
    if not points:
        return Message("{n:# die|# dice}", n=dice)
    return Message("{n:# die|# dice} + {points}", n=dice, points=points)


class Strength(NamedTuple):
    value: int = 0
    offence: Dice = Dice()
    defence: Dice = Dice()
    splash: int = 0
    offence_score: int = 0
    defence_score: int = 0
    """The scores are the points from qualities, before any become dice."""


@lru_cache(maxsize=1024)
def to_dice(points: int, own_dice: int = 0) -> Dice:
    dice, rest = divmod(min(points, MOST_POINTS), POINTS_PER_DIE)
    return Dice(own_dice + dice, rest)


def very_cost(quality: Quality) -> int:
    return 2 * quality.cost


def strength_of(
    content: Tables,
    group: str,
    qualities: Iterable[str] = (),
    very: Collection[str] = (),
    fresh: bool = False,
) -> Strength:
    base, table = content.group[group], content.quality
    value, offence, defence, splash = base.cost, 0, 0, 0
    for name in qualities:
        quality, times = table[name], 2 if name in very else 1
        value += quality.cost + (very_cost(quality) if times == 2 else 0)
        offence += quality.offence * times
        defence += quality.defence * times
        splash += quality.splash * times
    attack, guard = to_dice(offence, base.offence_dice), to_dice(defence, base.defence_dice + fresh)
    return Strength(value, attack, guard, splash, offence, defence)


def stage_of(value: int) -> Stage:
    """The class of a spoiled food."""
    if value < GAPABLE_FROM:
        return "scrapable"
    return "gapable" if value < INEDIBLE_FROM else "inedible"
