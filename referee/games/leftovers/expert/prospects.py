"""What an army could do with its next few actions. Points are counted in hundreds."""

from functools import lru_cache
from typing import NamedTuple

from referee.core.model import Features
from referee.games.leftovers.bots.style import odds, punch
from referee.games.leftovers.state import Food, State
from referee.games.leftovers.strength import Dice, Strength

_FIGHTERS = 3
_PLAIN = Dice(1), Dice(2)
"""The defence of five fresh foods in six, and of the sixth."""
_PLAIN_STAKE = 0.35


class Fridge(NamedTuple):
    armies: list[list[Food]]
    """By seat, the strongest first."""
    fresh: list[Food]
    """Those explored."""
    unexplored: list[int]
    """How many, by place."""


class Prospects(NamedTuple):
    gain: float
    """About what its actions would bring: those left in this turn, or else those of its next."""
    features: Features


def _stake(food: Strength) -> float:
    return (food.value + 15 + 2 * punch(food.offence) + punch(food.defence)) / 100


@lru_cache(maxsize=1 << 15)
def _attacks(
    fighters: tuple[tuple[Strength, int], ...],
    prey: Strength,
    qualities: int,
    bonuses: tuple[int, ...],
) -> tuple[tuple[float, ...], float]:
    """What each would gain on average, less what a splash would cost; and the best odds.

    `qualities` counts the prey's, and is -1 for fresh food.
    """
    is_fresh, gains, best = qualities < 0, [], 0.0
    prize = _stake(prey) * (5 / 6 if is_fresh else 1 + max(0, 5 - qualities) / 6)
    for (own, tired), bonus in zip(fighters, bonuses, strict=True):
        wins = odds(own.offence, prey.defence, tired, bonus, is_fresh)
        gain, best = wins * prize, max(best, wins)
        if prey.splash:
            splashes = odds(prey.offence, own.defence, 1, 0, False, False, prey.splash)
            gain -= 1.5 * splashes * _stake(own)
        gains.append(max(0.0, gain))
    return tuple(gains), best


@lru_cache(maxsize=4096)
def _finds(fighters: tuple[tuple[Strength, int], ...], bonuses: tuple[int, ...]) -> float:
    """The best odds against a fresh food that has yet to be explored."""
    return max(
        sum(
            n * odds(own.offence, guard, tired, bonus, True)
            for n, guard in zip((5, 1), _PLAIN, strict=True)
        )
        / 6
        for (own, tired), bonus in zip(fighters, bonuses, strict=True)
    )


def prospects(state: State, fridge: Fridge, seat: int, now: int, actions: int) -> Prospects:
    me, content, army = state.players[seat], state.rules.content, fridge.armies[seat][:_FIGHTERS]
    is_resting, away = seat == state.turn and not now, content.place_bonus
    fighters = tuple([(f.strength, f.tired * (f.attacked or not is_resting)) for f in army])
    bonuses = [
        tuple([away * (f.place != at) for f in army]) for at in range(len(fridge.unexplored))
    ]
    short, moves = state.rules.target - me.active - me.bank, now or actions
    open_, near, far, weakest, finish = [], [0.0], [0.0], [], [0.0]
    for food in fridge.fresh:
        gains, wins = _attacks(fighters, food.strength, -1, bonuses[food.place])
        open_.append(gains)
        if food.strength.value + content.fresh_earnings >= short:
            finish.append(wins)
    forage = max(map(max, open_), default=0.0)
    raids, rivals = [0.0], sum(map(len, fridge.armies)) - me.foods
    for other, theirs in enumerate(fridge.armies):
        for food in theirs if other != seat else ():
            gains, wins = _attacks(
                fighters, food.strength, len(food.qualities), bonuses[food.place]
            )
            weakest.append(wins)
            is_known = seat in food.explored_by
            is_far = not is_known and fridge.unexplored[food.place]
            (raids if is_known else far if is_far else near).append(max(gains))
            if is_known:
                open_.append(gains)
            is_in_reach = is_known or (moves > 1 and not is_far)
            if is_in_reach and (
                rivals == 1 or food.strength.value + content.rival_earnings >= short
            ):
                finish.append(wins)
    finds = [_finds(fighters, bonuses[at]) for at, n in enumerate(fridge.unexplored) if n]
    find = max(finds, default=0.0)
    first, second = _two_best(open_)
    scouting = max(find * _PLAIN_STAKE, *near)
    gain = (
        max(first, scouting / 4)
        if moves == 1
        else max(first + second, scouting, first + scouting / 4)
    )
    gain = max(gain, first + scouting) if moves > 2 else gain
    soon = (gain, first, second, forage, max(raids), max(near), max(finish), find * (short <= 25))
    none = (0.0,) * len(soon)
    return Prospects(
        gain,
        (
            *(soon + none if now else none + soon),
            find,
            max(far),
            sum(raids) / 3,
            sum(near) / 3,
            sum(far) / 3,
            min(weakest, default=0.0),
            sum(weakest) / max(1, len(weakest)),
            min(weakest, default=0.0) / max(1, rivals),
        ),
    )


def _two_best(attacks: list[tuple[float, ...]]) -> tuple[float, float]:
    """The best attack, and the best on another food. An attacker is tired for its second."""
    if not attacks:
        return 0.0, 0.0
    best, *others = sorted(attacks, key=max, reverse=True)
    used = best.index(first := max(best))
    again = [max(0.3 * each[used], *each[:used], *each[used + 1 :], 0.0) for each in others]
    return first, max(again, default=0.0)
