"""The exact chance of winning a fight."""

from fractions import Fraction
from functools import lru_cache

from icepool import Die, d6

from referee.core.odds import chance
from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import Dice

_FRESH_DIE = d6.reroll([6], depth="inf")
_IS_SIX = d6.map(lambda face: int(face == 6))


def win_chance(fight: Fight, kept_sixes: bool = False) -> Fraction:
    """Before any die is rolled."""
    return chance_of(
        fight.offence,
        fight.defence,
        fight.halvings,
        fight.bonus,
        fight.fresh,
        kept_sixes,
        fight.splash,
    )


@lru_cache(maxsize=1 << 15)
def chance_of(
    offence: Dice,
    defence: Dice,
    halvings: int = 0,
    bonus: int = 0,
    fresh: bool = False,
    kept_sixes: bool = False,
    splash: int = 0,
) -> Fraction:
    attack = _attack(offence, halvings, splash)
    # Sixes that are kept can run on for ever, but once they match the best attack, it has lost.
    depth = attack.max_outcome() // 6 if fresh and kept_sixes else None
    return chance(attack > _guard(defence.dice, defence.points + bonus, fresh, depth))


@lru_cache(maxsize=1024)
def _attack(offence: Dice, halvings: int, splash: int) -> Die[int]:
    total = (_sum(offence.dice, d6) + offence.points) // (1 << halvings)
    return total + _sum(splash, _IS_SIX)


@lru_cache(maxsize=1024)
def _guard(dice: int, points: int, fresh: bool, depth: int | None) -> Die[int]:
    die = d6 if not fresh else _FRESH_DIE if depth is None else d6.explode(depth=depth)
    return _sum(dice, die) + points


def _sum(dice: int, die: Die[int]) -> Die[int]:
    return dice @ die if dice else Die([0])
