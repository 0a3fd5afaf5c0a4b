"""What to do with an action."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from referee.core.moves import Move
from referee.games.leftovers import fridge
from referee.games.leftovers.bots.outlook import Outlook
from referee.games.leftovers.bots.style import SURE_WIN, Plan, odds, punch
from referee.games.leftovers.fighting import place_bonus
from referee.games.leftovers.state import FRESH, GONE, Food
from referee.games.leftovers.strength import Dice
from referee.games.leftovers.turns import FOODS_PER_ACTION
from referee.games.leftovers.winning import PLACES_TO_WIN

_ATTACKERS = 4
_ELSEWHERE = Food(0, GONE, 0)
"""A target that shares its place with no attacker."""
_CURIOSITY = 0.2
"""A find takes a second action to conquer, and a rival may get there first."""
_RETAKEN, _ANSWERED, _HUNTED = 0.3, 0.1, 0.15
"""How likely a rival is to attack: a food that it lost, one that fought it, one it explored."""


class _Attacker(NamedTuple):
    """One of the few foods worth attacking with, and what holds whichever its target."""

    food: Food
    punch: float
    bonus: int
    """The place bonus that it meets away from its own place."""
    loss: float
    threat: float


def action_plans(outlook: Outlook) -> list[Plan]:
    attackers = [_attacker(outlook, food) for food in outlook.strongest[:_ATTACKERS]]
    plans = []
    for target in _unlike(outlook.reach.targets):
        score, food, _ = _best_attack(outlook, attackers, target)
        plans.append(Plan(score, Move("attack", (food.id, target.id))))
    for food in _unlike(outlook.reach.explorable):
        if food.owner == FRESH:
            promise = _promise(outlook, attackers, food)
        else:
            promise = _best_attack(outlook, attackers, food)[-1]
        plans.append(Plan(_CURIOSITY * promise + 0.01, Move("explore", (food.id,))))
    return plans if outlook.view.rules.first_game else [*plans, *_shuffles(outlook)]


def _attacker(outlook: Outlook, food: Food) -> _Attacker:
    strength, bonus = food.strength, place_bonus(outlook.view, food, _ELSEWHERE)
    threat = outlook.threat(strength.defence)
    return _Attacker(food, punch(strength.offence), bonus, outlook.loss(food), threat)


def _unlike(foods: list[Food]) -> Iterable[Food]:
    """The first of each set of foods that would make equal targets."""
    firsts: dict[object, Food] = {}
    for f in foods:
        firsts.setdefault((f.place, f.owner, f.strength, f.qualities, f.safe_quality, f.shown), f)
    return firsts.values()


def _best_attack(
    outlook: Outlook, attackers: list[_Attacker], target: Food
) -> tuple[float, Food, float]:
    """The best attack's score and food, and the best score with every food rested."""
    value, keep, guard = outlook.appraised(target)
    prize = outlook.prize(target.place, target.owner, value, keep)
    fresh, kept, style = target.owner == FRESH, outlook.view.rules.kept_sixes, outlook.style
    if not fresh:
        prize += outlook.disarming(target.strength.offence, guard)
        prize *= 1 - _RETAKEN * keep * outlook.threat(guard)
    best, best_score, best_rested = attackers[0].food, -1e9, 0.0
    for food, force, away, loss, threat in attackers:
        offence, bonus = food.strength.offence, 0 if food.place == target.place else away
        score = rested = odds(offence, guard, 0, bonus, fresh, kept) * prize
        if food.tired:
            score = odds(offence, guard, food.tired, bonus, fresh, kept) * prize
        if not food.attacked:
            # Attacking tires a rested food, and costs a tired one its rest.
            score -= style.patience * (rested - score if food.tired else style.caution * force / 3)
        if not fresh:
            danger = _exposure(food, target, threat) * loss
            score, rested = score - danger, rested - danger
        if score > best_score:
            best, best_score = food, score
        if rested > best_rested:
            best_rested = rested
    return best_score, best, best_rested


def _exposure(food: Food, target: Food, threat: float) -> float:
    """The chance of losing a food for attacking a rival's: to the splash, or to a later answer."""
    guard, splash = food.strength.defence, target.strength.splash
    back = odds(target.strength.offence, guard, 1, 0, False, False, splash) if splash else 0
    return back if target.owner in food.explored_by else back + _ANSWERED * threat


def _promise(outlook: Outlook, attackers: list[_Attacker], food: Food) -> float:
    """What an unexplored fresh food is worth to attack, on average."""
    content, view = outlook.content, outlook.view
    groups = list(content.group_by_roll.values())
    if fridge.is_butter(view, food):
        groups = [content.group[content.butter_group]]
    best = max(attackers, key=lambda a: a.punch - a.bonus * (a.food.place != food.place))
    chance = _chance_among(
        tuple([group.defence_dice for group in groups]),
        best.food.strength.offence,
        place_bonus(view, best.food, food),
        view.rules.kept_sixes,
    )
    value = sum([group.cost for group in groups]) / len(groups)
    return chance * outlook.prize(food.place, FRESH, value, 5 / 6)


@lru_cache(maxsize=1024)
def _chance_among(guards: tuple[int, ...], offence: Dice, bonus: int, kept_sixes: bool) -> float:
    """Against a fresh food whose group has any of these numbers of defence dice."""
    return sum(odds(offence, Dice(n + 1), 0, bonus, True, kept_sixes) for n in guards) / len(guards)


def _shuffles(outlook: Outlook) -> Iterator[Plan]:
    own, others, champion = outlook.own_items, outlook.other_items, outlook.strongest[0]
    spare = [f for f in outlook.strongest if own[f.place] > 1 or f.place not in outlook.sought]
    for place in outlook.reach.havens:
        if not own[place] and place in outlook.sought and spare:
            # An empty place is taken in one action, where a conquest takes two.
            wins = list(outlook.control.values()).count(outlook.seat) == PLACES_TO_WIN - 1
            score = SURE_WIN if wins else outlook.step_to_places
            yield Plan(score, Move("shuffle", (spare[-1].id, place)))
        elif others[place] > 2 and not others[champion.place] and champion in spare:
            score = 2 * outlook.content.place_bonus
            yield Plan(score, Move("shuffle", (champion.id, place)))
    if outlook.view.rules.shuffle_hides and outlook.me.foods > FOODS_PER_ACTION:
        for food in filter(outlook.exposed, outlook.reach.mine):
            score = _HUNTED * outlook.threat(food.strength.defence) * outlook.loss(food)
            yield Plan(score, Move("shuffle", (food.id, food.place)))
