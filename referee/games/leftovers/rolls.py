"""A fight's dice: whose each is, whether any more could matter, and the sums."""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple, TypeVar

from referee.games.leftovers.state import Fight
from referee.games.leftovers.strength import Dice
from referee.text import Message, Text

SIX = 6
T = TypeVar("T")


class Thrown(NamedTuple):
    splash: tuple[int, ...]
    offence: tuple[int, ...]
    defence: tuple[int, ...]


class Totals(NamedTuple):
    """Where dice went unrolled, a total is the least for a winner, and the most for a loser."""

    offence: int
    defence: int
    offence_sum: Text
    defence_sum: Text


def _by_its_dice(judge: Callable[[Fight, bool], T]) -> Callable[[Fight, bool], T]:
    """A cache that ignores who is fighting, since the same dice come round again and again."""

    @lru_cache(maxsize=1 << 14)
    def cached(dice: tuple[Any, ...], kept_sixes: bool) -> T:
        return judge(Fight(0, 0, 0, *dice), kept_sixes)

    return lambda fight, kept_sixes: cached(fight[3:], kept_sixes)


def thrown(fight: Fight) -> Thrown:
    faces, splash, dice = fight.faces, fight.splash, fight.offence.dice
    if not (splash and fight.skips_dice):
        return Thrown(faces[:splash], faces[splash : splash + dice], faces[splash + dice :])
    # Splash dice add so little that, left until last, they are seldom needed.
    last = dice + fight.defence.dice
    return Thrown(faces[last:], faces[:dice], faces[dice:last])


def unrolled(fight: Fight) -> tuple[int, int, int]:
    """How many splash, offence and defence dice. Fresh food's sixes are rolled again."""
    splash, attack, guard = thrown(fight)
    guarded = len(guard) - guard.count(SIX) * fight.fresh
    return (
        fight.splash - len(splash),
        fight.offence.dice - len(attack),
        fight.defence.dice - guarded,
    )


def is_rolled(fight: Fight) -> bool:
    return not any(unrolled(fight))


def can_win(fight: Fight, kept_sixes: bool) -> bool:
    _worst, best, weakest, _strongest = _limits(fight, kept_sixes)
    return best > weakest


@_by_its_dice
def is_settled(fight: Fight, kept_sixes: bool) -> bool:
    if not fight.skips_dice:
        return is_rolled(fight)
    worst, best, weakest, strongest = _limits(fight, kept_sixes)
    return worst > strongest or best <= weakest


def _limits(fight: Fight, kept_sixes: bool) -> tuple[int, int, int, float]:
    """The least and the most that the offence, and then the defence, can still come to."""
    (splash, attack, guard), (splashes, attacks, guards) = thrown(fight), unrolled(fight)
    force, sixes = sum(attack) + fight.offence.points, splash.count(SIX)
    worst = ((force + attacks) >> fight.halvings) + sixes
    best = ((force + SIX * attacks) >> fight.halvings) + sixes + splashes
    held, most = sum(guard) + fight.defence.points + fight.bonus, float(SIX * guards)
    if fight.fresh and kept_sixes:
        held, most = held + SIX * fight.more_sixes, inf if guards else 0
    elif fight.fresh:
        held, most = held - SIX * guard.count(SIX), (SIX - 1) * guards
    return worst, best, held + guards, held + most


@_by_its_dice
def totals(fight: Fight, kept_sixes: bool) -> Totals:
    """Both sides' totals, and the sums that give them, once the fight is settled."""
    (splash, attack, guard), (splashes, attacks, guards) = thrown(fight), unrolled(fight)
    offence = _offence(attack, fight.offence, fight.halvings, splash.count(SIX))
    drops, more = fight.fresh and not kept_sixes, fight.more_sixes if kept_sixes else 0
    defence = _defence(guard, fight.defence, fight.bonus, drops, more)
    if splashes or attacks or guards:
        worst, best, weakest, strongest = _limits(fight, kept_sixes)
        won = worst > strongest
        if splashes or attacks:
            offence = _limit(worst if won else best, won)
        if guards:
            defence = _limit(int(strongest) if won else weakest, not won)
    return Totals(offence[0], defence[0], offence[1], defence[1])


def _limit(total: int, is_least: bool) -> tuple[int, Text]:
    if is_least:
        return total, Message("(at least {total})", total=total)
    return total, Message("(at most {total})", total=total)


def _terms(faces: tuple[int, ...], dice: Dice) -> list[str]:
    return [*map(str, faces), *([str(dice.points)] if dice.points or not faces else [])]


@lru_cache(maxsize=1024)
def _offence(faces: tuple[int, ...], dice: Dice, halvings: int, sixes: int) -> tuple[int, Text]:
    total, terms = sum(faces) + dice.points, _terms(faces, dice)
    working: Text = " + ".join(terms)
    if halvings:
        total >>= halvings
        working = f"{f'({working})' if len(terms) > 1 else working} ÷ {divisor(halvings)}"
    if sixes:
        total += sixes
        working = Message("{sum} + {n:# six|# sixes}", sum=working, n=sixes)
    return total, _equals(working, total)


@lru_cache(maxsize=1024)
def _defence(
    faces: tuple[int, ...], dice: Dice, bonus: int, drops_sixes: bool, more_sixes: int
) -> tuple[int, Text]:
    if drops_sixes:
        faces = tuple(face for face in faces if face != SIX)
    total, working = sum(faces) + dice.points + bonus, " + ".join(_terms(faces, dice))
    if more_sixes:
        total += SIX * more_sixes
        working += f" + {more_sixes} × {SIX}"
    if bonus:
        return total, _equals(
            Message("{sum} + {bonus} for the place", sum=working, bonus=bonus), total
        )
    return total, _equals(working, total)


def divisor(halvings: int) -> str:
    """What a tired food's attack is divided by. Written out, it could run to any length."""
    return str(1 << halvings) if halvings <= 10 else f"2^{halvings}"


def _equals(working: Text, total: int) -> Text:
    if working == str(total):
        return working
    return Message("{sum} = {total}", sum=working, total=total)
