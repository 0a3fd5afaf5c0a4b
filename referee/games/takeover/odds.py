"""Who wins a contest, how likely that is, and how to say it (FT7, FT28)."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from icepool import Die, d6, highest

from referee.core.odds import chance
from referee.games.takeover.regions import ATTACK_BONUS, NORTHEAST, SOUTHWEST, Leaders
from referee.text import Message, Text


class Edge(NamedTuple):
    """What leading a region adds to a contest."""

    bonus: int = 0
    """To the attacker's die."""
    holds_ties: bool = False
    """Whether a tie goes to the defender."""

    @classmethod
    def of(cls, leaders: Leaders, attacker: int, defender: int) -> "Edge":
        if not leaders:
            return NO_EDGE
        bonus = ATTACK_BONUS * (leaders.get(SOUTHWEST.id) == attacker)
        return cls(bonus, leaders.get(NORTHEAST.id) == defender)

    @property
    def shift(self) -> int:
        """Losing ties is the same as rolling one lower."""
        return self.bonus - self.holds_ties


NO_EDGE = Edge()


def attacker_wins(attack: int, *defence: int) -> bool:
    return attack >= max(defence)


@cache
def attacker_chance(dice: tuple[int, ...] = (), edge: Edge = NO_EDGE) -> Fraction:
    """Given the dice so far: the attacker's, then the defender's two. 0 is a die not yet rolled."""
    attack, *defence = (Die([face]) if face else d6 for face in (*dice, 0, 0, 0)[:3])
    return chance(attack + edge.shift >= highest(*defence))


@cache
def is_settled(dice: tuple[int, ...], edge: Edge) -> bool:
    """Whether the dice still to be rolled cannot change the result."""
    return attacker_chance(dice, edge) in (0, 1)


def is_won(dice: Sequence[int], edge: Edge = NO_EDGE) -> bool:
    """For dice that settle the contest, though they may be fewer than three."""
    return attacker_wins(dice[0] + edge.shift, *dice[1:], 1)


def verdict(attacker: Text, defender: Text, dice: Sequence[int], edge: Edge = NO_EDGE) -> Message:
    attack, defence = dice[0] + edge.bonus, dice[1:]
    best = max(defence, default=0)
    if not defence and is_won(dice, edge):
        words = Message("{attacker}’s {roll} cannot be beaten, so {defender} need not roll.")
    elif not defence:
        words = Message(
            "{attacker}’s {roll} cannot win against the leader of the Northeast, so {defender} "
            "need not roll."
        )
    elif attack > best:
        words = Message("{attacker}’s {roll} beats {defender}’s {best} ({dice}).")
    elif attack < best:
        words = Message("{attacker}’s {roll} loses to {defender}’s {best} ({dice}).")
    elif edge.holds_ties:
        words = Message(
            "{attacker}’s {roll} ties with {defender}’s {best} ({dice}), and a tie goes to the "
            "leader of the Northeast."
        )
    else:
        words = Message(
            "{attacker}’s {roll} ties with {defender}’s {best} ({dice}), and a tie goes to the "
            "attacker."
        )
    roll = f"{dice[0]} + {edge.bonus} = {attack}" if edge.bonus else attack
    thrown = (
        Message("the higher of {faces}", faces=defence)
        if defence[1:]
        else Message("one die is enough")
    )
    return words.having(attacker=attacker, defender=defender, roll=roll, best=best, dice=thrown)
